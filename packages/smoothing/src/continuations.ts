import type { CountTable } from "@nlp/core";
import { continuationCounts, type ParallelPass, type Workers } from "@nlp/plumbing";

/** A part is an order, the largest first. */
export const countContinuations: ParallelPass<{
  tables: readonly CountTable[];
  results: Uint32Array[];
}> = {
  name: "countContinuations",
  run({ tables, results }, part, parts) {
    continuationCounts(tables[parts - part], results[parts - part - 1]);
  },
};

/** For each n-gram below the top order, by order: the number of distinct words before it. */
export function continuations(tables: readonly CountTable[], workers: Workers): Uint32Array[] {
  workers.threadsFor(tables.reduce((sum, { words }) => sum + words.length, 0));
  const results = tables
    .slice(0, -1)
    .map(({ words }) => workers.allocate(Uint32Array, words.length));
  workers.run(countContinuations, { tables, results }, results.length);
  return results;
}
