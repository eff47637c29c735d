import type { Random } from "@nlp/core";
import { clusters, type Points, standardised } from "./clusters.js";

/** A state for each position in some runs of positions, each from its first up to its second. */
export interface Assignment {
  runs: (readonly [start: number, end: number])[];
  labels: Int32Array;
}

/** Each `turn` guesses in another way. `isOrdered` says that states may come in their order. */
export interface Guessing {
  turn: number;
  isOrdered: boolean;
  random: Random;
}

/** A sample is made of runs, so that it shows what follows what. */
const RUN_LENGTH = 50;

/** About `wanted` positions, spread evenly over the sequences. No run crosses from one to the next. */
function sampleRuns(starts: Int32Array, wanted: number, random: Random): Assignment["runs"] {
  const total = starts[starts.length - 1];
  const count = total <= wanted ? 1 : Math.floor(wanted / RUN_LENGTH);
  const length = total <= wanted ? total : RUN_LENGTH;
  const runs: [number, number][] = [];
  for (let run = 0, sequence = 0; run < count; run++) {
    let first = Math.floor((run * total) / count + random() * (total / count - length));
    for (const end = first + length; first < end; first = runs[runs.length - 1][1]) {
      while (starts[sequence + 1] <= first) sequence++;
      runs.push([first, Math.min(end, starts[sequence + 1])]);
    }
  }
  return runs;
}

export function positionsOf(runs: Assignment["runs"]): number[] {
  return runs.flatMap(([start, end]) => Array.from({ length: end - start }, (_, at) => start + at));
}

/** For each position, the square roots of the shares that `width` clusters have within `reach` of it. */
function neighbourhoods({ runs, labels }: Assignment, width: number, reach: number): Points {
  const values = new Float64Array(labels.length * width);
  let first = 0;
  for (const [start, end] of runs) {
    const last = first + end - start;
    for (let at = first; at < last; at++) {
      const [from, to] = [Math.max(first, at - reach), Math.min(last, at + reach + 1)];
      for (let near = from; near < to; near++) values[at * width + labels[near]] += 1 / (to - from);
    }
    first = last;
  }
  return { values: values.map(Math.sqrt), width, count: labels.length };
}

/**
 * A guess at the states. Clusters of observations find states that differ in their means.
 * Clusters of neighbourhoods find lasting states that differ in any way, as in spread alone.
 */
export function guessStates(
  { size, modes }: { size: number; modes: number },
  features: (position: number) => ArrayLike<number>,
  starts: Int32Array,
  { turn, isOrdered, random }: Guessing,
): Assignment {
  const runs = sampleRuns(starts, Math.max(2000, 100 * size * modes), random);
  const positions = positionsOf(runs);
  const rows = positions.map(features);
  const points = standardised(rows, turn % 4 < 2);
  let sequence = 0;
  const progress = positions.map((position) => {
    while (starts[sequence + 1] <= position) sequence++;
    return (position - starts[sequence]) / (starts[sequence + 1] - starts[sequence]);
  });
  let labels: Int32Array;
  if (isOrdered && turn === 0) labels = Int32Array.from(progress, (share) => share * size);
  else if (points.width === 0) {
    let label = 0;
    labels = Int32Array.from(rows, () => {
      if (random() < 0.2) label = random() * size;
      return label;
    });
  } else if (turn % 2 === 0) labels = clusters(points, size, random);
  else {
    const width = 2 * size * modes + 2;
    const fine = { runs, labels: clusters(points, width, random) };
    labels = clusters(neighbourhoods(fine, width, [4, 2, 10][turn % 3]), size, random);
  }
  return { runs, labels: isOrdered ? byTime(labels, progress, size) : labels };
}

/** Numbers the labels by how early they come, on average. */
function byTime(labels: Int32Array, progress: number[], size: number): Int32Array {
  const [sums, counts] = [new Float64Array(size), new Float64Array(size)];
  for (const [at, label] of labels.entries()) {
    sums[label] += progress[at];
    counts[label]++;
  }
  const time = (label: number): number => sums[label] / counts[label] || 0;
  const order = [...sums.keys()].sort((left, right) => time(left) - time(right));
  return labels.map((label) => order.indexOf(label));
}
