import type { CountTable } from "@nlp/core";
import { continuationCounts, noWorkers, type ParallelPass, type Workers } from "@nlp/plumbing";
import type { PlanContext } from "./smoother.js";

/** The threads at hand while a plan is made. They are no part of what a user's smoother is given. */
export const workersOf = /* @__PURE__ */ new WeakMap<PlanContext, Workers>();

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
export function continuations(tables: readonly CountTable[], context: PlanContext): Uint32Array[] {
  const workers = workersOf.get(context) ?? noWorkers;
  workers.threadsFor(tables.reduce((sum, { words }) => sum + words.length, 0));
  const results = tables
    .slice(0, -1)
    .map(({ words }) => workers.allocate(Uint32Array, words.length));
  workers.run(countContinuations, { tables, results }, results.length);
  return results;
}
