import type { Random } from "@nlp/core";
import { drawIndex } from "@nlp/plumbing";

export interface Points {
  values: Float64Array;
  width: number;
  count: number;
}

/** The value that has `share` of the sorted values below it. */
export const quantile = (sorted: Float64Array, share: number): number =>
  sorted[Math.floor(share * sorted.length)];

/**
 * Rows as points with no units. A column is measured in its mean step from row to row, which brings
 * out those that change slowly, and its outliers are pulled in. Or else it is measured in its mean
 * distance from its median, and outliers may have clusters of their own. A gap repeats the value before it.
 */
export function standardised(rows: readonly ArrayLike<number>[], bySteps: boolean): Points {
  const count = rows.length;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const values = new Float64Array(count * width);
  const all = new Float64Array(count);
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < count; row++) all[row] = rows[row][column];
    const sorted = all.filter(Number.isFinite).sort();
    const [low, median, high] = [0.02, 0.5, 0.98].map((share) => quantile(sorted, share));
    const margin = high - low || Infinity;
    const clip = (value: number, reach: number): number =>
      Math.min(Math.max(value, low - reach), high + reach) - median;
    let total = 0;
    for (let row = 0, last = 0; row < count; row++) {
      const value = clip(all[row], margin);
      if (Number.isFinite(value)) {
        total += Math.abs(bySteps ? value - last : value);
        last = value;
        all[row] = bySteps ? value : clip(all[row], 1000 * margin);
      } else all[row] = all[row - 1] ?? 0;
    }
    const scale = total > 0 ? sorted.length / total : 0;
    for (let row = 0; row < count; row++) values[row * width + column] = all[row] * scale;
  }
  return { values, width, count };
}

/** Lowers each point's squared distance to that from `centre`, if it is nearer. Returns their sum. */
function approach(
  { values, width, count }: Points,
  centre: Float64Array,
  distances: Float64Array,
  labels?: Int32Array,
  label = 0,
): number {
  let total = 0;
  for (let point = 0, at = 0; point < count; point++) {
    let distance = 0;
    for (let column = 0; column < width; column++, at++) {
      const gap = values[at] - centre[column];
      distance += gap * gap;
    }
    // Equal distances are common among counts, and rounding must not choose between them.
    if (distance < distances[point] * (1 - 1e-9)) {
      distances[point] = distance;
      if (labels) labels[point] = label;
    }
    total += distances[point];
  }
  return total;
}

/** Each point's cluster, by a few rounds of k-means from greedy k-means++ (Arthur and Vassilvitskii 2007). */
export function clusters(points: Points, size: number, random: Random): Int32Array {
  const { values, width, count } = points;
  const labels = new Int32Array(count);
  const distances = new Float64Array(count).fill(Number.MAX_VALUE / 2 / count);
  const trial = new Float64Array(count);
  for (let label = 0; label < size; label++) {
    let best = { total: Infinity, centre: values };
    for (let tries = label === 0 ? 1 : 2 + Math.log(size); tries >= 1; tries--) {
      const point = Math.max(0, drawIndex(distances, random));
      const centre = values.subarray(point * width, (point + 1) * width);
      trial.set(distances);
      const total = approach(points, centre, trial);
      if (total < best.total * (1 - 1e-9)) best = { total, centre };
    }
    approach(points, best.centre, distances, labels, label);
  }
  for (let round = 0, last = Infinity; round < 10; round++) {
    const sums = new Float64Array(size * width);
    const members = new Int32Array(size);
    for (let point = 0, at = 0; point < count; point++) {
      members[labels[point]]++;
      const row = labels[point] * width;
      for (let column = 0; column < width; column++) sums[row + column] += values[at++];
    }
    distances.fill(Infinity);
    let total = 0;
    for (const [label, memberCount] of members.entries()) {
      const centre = sums.slice(label * width, (label + 1) * width).map((sum) => sum / memberCount);
      if (memberCount > 0) total = approach(points, centre, distances, labels, label);
    }
    if (total > last * 0.995) break;
    last = total;
  }
  return labels;
}
