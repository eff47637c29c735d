// Smoothing for counts that are never all in memory: a plan made from a summary of them, and its
// rules applied to some contexts at a time. These are the middle steps of `trainStream`.
import { LimitError, NgramCounts, type Tokenizer, type Vocabulary } from "@nlp/core";
import { checkKind, countsOfCounts, DEV_FACTS, END_ID } from "@nlp/plumbing";
import { type Estimate, makePlan } from "../estimate.js";
import { AT_HAND, devFacts, type Evidence } from "../evidence.js";
import { fitOnDev } from "../held-out.js";
import { estimateOrder, type OrderTask, type Probabilities } from "../order-estimator.js";
import { bareRules, probabilityType, uniform } from "../order-queue.js";
import type { Rule, Smoother } from "../smoother.js";

/** One order above the first. Its counts are the adjusted ones if the smoother `adjustsCounts`. */
export interface OrderSummary {
  /** Element `r` is how many n-grams have that count. The last element takes all higher counts. */
  countsOfCounts: Float64Array;
  /**
   * Six numbers for each position of the dev text whose context was seen: the position, the count of the
   * n-gram that ends there, the sum of its context's counts, and how many of those are 1, 2, and 3 or more.
   */
  devFacts: Float64Array[];
}

/** All that a smoother may know of counts that lie in shards. */
export interface CountSummary {
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  /** Each word's count. Unlike those of longer n-grams, it may pass 32 bits. */
  unigrams: Float64Array;
  /** How many distinct words precede each, if the smoother `adjustsCounts` and there are bigrams. */
  continuations?: Float64Array;
  /** From order 2 up. */
  orders: OrderSummary[];
  /** What `checkEstimateOptions` returned. */
  cutoffs: readonly number[];
  /** Held-out text as ids. */
  dev?: Int32Array;
  /** Set by the first plan that fits anything on that text. Later ones then need neither it nor its facts. */
  fitted?: number[][];
}

/** How to estimate each shard, and the unigrams, which are in none. */
export interface ShardPlan extends Omit<Estimate, "tables"> {
  rules: Rule[];
  /** The unigrams' probabilities. Those of every order must be kept in an array of this type. */
  probabilities: Probabilities;
  log10Probabilities: Float32Array;
}

/** Applies a rule to any run of one order's contexts. */
export function estimateShard(task: OrderTask): void {
  checkKind("task", task?.table && task.rule, "a table of counts with its rule");
  estimateOrder.run(task, 0, 1);
}

function needsAllCounts({ name }: Smoother): never {
  throw new LimitError(
    `the smoother ${name} reads or replaces the counts themselves, so they must all fit; raise \`memory\`, or lower \`order\``,
  );
}

function evidenceFrom(summary: CountSummary, smoother: Smoother, words: Int32Array): Evidence {
  const { vocabulary, unigrams, continuations = unigrams, orders } = summary;
  function* allFacts(dev: Int32Array): Generator<Float64Array> {
    const [facts] = devFacts(
      [{ starts: Int32Array.of(0, words.length), words }],
      [continuations],
      dev,
    );
    yield facts;
    for (const order of orders) {
      facts.fill(0);
      for (const rows of order.devFacts)
        for (let at = 0; at < rows.length; at += 1 + DEV_FACTS)
          facts.set(rows.subarray(at + 1, at + 1 + DEV_FACTS), DEV_FACTS * rows[at]);
      yield facts;
    }
  }
  return {
    counts: summary.cutoffs.map(() => new Uint32Array(0)),
    countsOfCounts(level, maximum) {
      if (level === 0) return countsOfCounts(continuations as unknown as Uint32Array, maximum);
      const tallies = orders[level - 1].countsOfCounts;
      if (maximum >= tallies.length - 1) needsAllCounts(smoother);
      return [...tallies.subarray(0, maximum + 1)];
    },
    isEmpty: (level) => level > 0 && orders[level - 1].countsOfCounts.every((tally) => tally === 0),
    fit(dev, ...rest) {
      summary.fitted ??= fitOnDev(vocabulary, dev, allFacts(dev), ...rest);
      return summary.fitted;
    },
  };
}

/**
 * Lets a smoother plan. It is given the unigrams, the order and the counts of counts as usual, and is
 * refused if it asks for more.
 */
export function planShards(
  summary: CountSummary,
  smoother: Smoother,
  onNotice: (message: string) => void = () => {},
): ShardPlan {
  checkKind("summary", summary?.orders && summary.unigrams, "a summary of counts");
  checkKind("smoothing", smoother?.plan, "a smoother, such as kneserNey()");
  const { vocabulary, tokenizer, orders, cutoffs, dev } = summary;
  // Nothing that reads these depends on their width.
  const unigrams = summary.unigrams as unknown as Uint32Array;
  const words = new Int32Array(unigrams.length).map((_zero, id) => id);
  const table = {
    starts: Int32Array.of(0, words.length),
    words,
    counts: unigrams,
    suffixes: words,
  };
  const absent = new Proxy(table, { get: () => needsAllCounts(smoother) });
  const tables = [table, ...orders.map(() => absent)];
  const sentences = unigrams[END_ID];
  const counts = new NgramCounts({ tables, vocabulary, tokenizer, sentences, hasFixedWords: true });

  const evidence = evidenceFrom(summary, smoother, words);
  const evidenceOf = (isAdjusted: boolean): Evidence =>
    isAdjusted === Boolean(smoother.adjustsCounts) ? evidence : needsAllCounts(smoother);
  counts.countsOfCounts = (order, maximum = 10) =>
    evidenceOf(false).countsOfCounts(order - 1, maximum);
  const context = { dev, onNotice, [AT_HAND]: { evidence: evidenceOf } };
  const { plan, ...method } = makePlan(counts, smoother, cutoffs, context);
  for (const [level, { counts: own }] of plan.rules.entries())
    if (own ? own !== evidence.counts[level] : smoother.adjustsCounts) needsAllCounts(smoother);

  const rules = bareRules(plan.rules, cutoffs);
  const type = probabilityType(rules);
  const probabilities = new type(words.length);
  const log10Probabilities = new Float32Array(words.length);
  estimateShard({
    table: { ...table, counts: (summary.continuations ?? unigrams) as Uint32Array },
    rule: rules[0],
    lower: type.from(uniform(vocabulary, plan.countStart)),
    cut: cutoffs[0] > 0 ? { counts: unigrams, cutoff: cutoffs[0] } : undefined,
    opening: [0, 0],
    probabilities,
    result: { log10Probabilities, log10Backoffs: new Float32Array(1) },
  });
  return { ...method, rules, probabilities, log10Probabilities };
}
