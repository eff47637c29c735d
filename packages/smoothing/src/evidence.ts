// All that the built-in smoothers ask of the counts above order 1. It is little enough to be gathered
// from shards (`node/summary.ts`), so they plan in the same way whether or not the counts fit in memory.
import type { CountTable, NgramCounts } from "@nlp/core";
import {
  contextFacts,
  countsOfCounts,
  DEV_FACTS,
  findNgram,
  noWorkers,
  type Workers,
} from "@nlp/plumbing";
import { fitOnDev, type LinearFamily } from "./held-out.js";
import type { PlanContext } from "./smoother.js";

export interface Evidence {
  /** For each order, what its rule should name as its `counts`. */
  counts: readonly Uint32Array[];
  /** Element `r` is how many of a level's counts equal `r`. Level 0 is the unigrams. */
  countsOfCounts(level: number, maximum: number): number[];
  isEmpty(level: number): boolean;
  /** As `fitOnDev`. */
  fit(dev: Int32Array, family: LinearFamily, initial: number[][], firstLevel: number): number[][];
}

/**
 * The key, in a plan's context, of what only the built-in smoothers use. It is registered, since a
 * program may load both the ESM and the CommonJS build.
 */
export const AT_HAND: unique symbol = /* @__PURE__ */ Symbol.for("@nlp/smoothing");

interface FullContext extends PlanContext {
  [AT_HAND]?: { workers?: Workers; evidence?: (isAdjusted: boolean) => Evidence };
}

/** Each order's `DEV_FACTS`, in one array that is overwritten for the next. */
export function* devFacts(
  tables: readonly Pick<CountTable, "starts" | "words">[],
  counts: readonly ArrayLike<number>[],
  dev: Int32Array,
): Generator<Float64Array> {
  const facts = new Float64Array(DEV_FACTS * dev.length);
  let contexts = new Int32Array(dev.length);
  for (const [level, table] of tables.entries()) {
    const known = new Map<number, number[]>();
    const longer = new Int32Array(dev.length + 1).fill(-1);
    facts.fill(0);
    for (let position = 0; position < dev.length; position++) {
      const context = contexts[position];
      if (context < 0) continue;
      const own =
        known.get(context) ??
        contextFacts(counts[level], table.starts[context], table.starts[context + 1]);
      known.set(context, own);
      facts.set(own, DEV_FACTS * position);
      const index = findNgram(table, context, dev[position]);
      if (index >= 0) facts[DEV_FACTS * position] = counts[level][index];
      longer[position + 1] = index;
    }
    yield facts;
    contexts = longer;
  }
}

/** The evidence of the raw counts, or of those that `adjust` makes of them. */
export function evidenceOf(
  { tables, vocabulary }: NgramCounts,
  context: FullContext,
  adjust?: (tables: readonly CountTable[], workers: Workers) => Uint32Array[],
): Evidence {
  const { evidence, workers = noWorkers } = context[AT_HAND] ?? {};
  if (evidence) return evidence(adjust !== undefined);
  const counts = adjust?.(tables, workers) ?? tables.map((table) => table.counts);
  return {
    counts,
    countsOfCounts: (level, maximum) => countsOfCounts(counts[level], maximum),
    isEmpty: (level) => counts[level].length === 0,
    fit: (dev, ...rest) => fitOnDev(vocabulary, dev, devFacts(tables, counts, dev), ...rest),
  };
}
