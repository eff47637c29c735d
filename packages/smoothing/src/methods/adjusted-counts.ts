import type { CountTable, NgramCounts } from "@nlp/core";
import { continuationCounts, type ParallelPass, type Workers } from "@nlp/plumbing";
import { openingRanges } from "../openings.js";

/** One order a part, the largest first. */
export const continuations: ParallelPass<{ higher: CountTable[]; counts: Uint32Array[] }> = {
  name: "continuations",
  run({ higher, counts }, part, parts) {
    continuationCounts(higher[parts - 1 - part], counts[parts - 1 - part]);
  },
};

/** Kneser-Ney's counts: below the top order, the number of distinct words before an n-gram. */
export function adjustedCounts({ tables }: NgramCounts, workers: Workers): Uint32Array[] {
  const counts = tables
    .slice(0, -1)
    .map(({ words }) => workers.allocate(Uint32Array, words.length));
  workers.run(continuations, { higher: tables.slice(1), counts }, counts.length);
  const openings = openingRanges(tables);
  for (const [level, adjusted] of counts.entries()) {
    // Nothing precedes <s>, so the n-grams that open with it keep their raw counts.
    const [start, end] = openings[level + 1];
    adjusted.set(tables[level].counts.subarray(start, end), start);
  }
  return [...counts, tables[tables.length - 1].counts];
}
