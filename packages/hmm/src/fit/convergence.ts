import type { Parameters } from "../model/parameters.js";

/** The gains of a run's last two iterations, the later one first. */
function lastGains(objectives: readonly number[]): [number, number] {
  const [before, last, now] = [-3, -2, -1].map((at) => objectives.at(at) ?? -Infinity);
  return [now - last, last - before];
}

/** Whether the last gain is so small that it may be rounding. Nothing is then left to climb. */
export function isStill(objectives: readonly number[], tolerance: number): boolean {
  const rounding = 1e-14 * (1 + Math.abs(objectives[objectives.length - 1]));
  return lastGains(objectives)[0] < Math.min(tolerance, rounding);
}

/** Whether gains are small and shrinking. Small ones that grow are the foot of a climb. */
export function isSlowing(objectives: readonly number[], tolerance: number): boolean {
  const [gain, previous] = lastGains(objectives);
  return previous < tolerance && gain <= previous;
}

/** Whether a run's gains are shrinking, and 50 more like its last would not bring it up to `best`. */
export function isHopeless(objectives: readonly number[], best: number): boolean {
  const [gain, previous] = lastGains(objectives);
  return gain <= previous && objectives[objectives.length - 1] + 50 * gain < best;
}

/**
 * A model that gains fewer nats than this from its transitions is on the plateau where random starts
 * begin: its states are alike, or follow no pattern. Gains there can shrink for long before they grow.
 */
export const PLATEAU = 0.5;

/** Makes every state lead where the states do on average, by their expected counts. */
export function forgetOrder(
  { size, transition, end }: Parameters,
  counts: Parameters,
  hasEnd: boolean,
): void {
  const arrivals = new Float64Array(size);
  for (let at = 0; at < transition.length; at++) arrivals[at % size] += counts.transition[at];
  const ends = hasEnd ? counts.end.reduce((sum, count) => sum + count) : 0;
  const total = arrivals.reduce((sum, count) => sum + count, ends);
  if (total === 0) return;
  for (let at = 0; at < transition.length; at++) transition[at] = arrivals[at % size] / total;
  if (hasEnd) end.fill(ends / total);
}
