import {
  type Corpus,
  type CountTable,
  InputError,
  type NgramCounts,
  OptionError,
  type Vocabulary,
  type WorkOptions,
} from "@nlp/core";
import { checkpoint, Encoder, locateNgram, START_ID, UNKNOWN_ID } from "@nlp/core/internal";
import { applyCutoffs, type Cut, completeCutoffs } from "./cutoffs.js";
import { openingRanges } from "./openings.js";
import { OrderEstimator, type WeightTable } from "./order-estimator.js";
import type { Plan, Smoother } from "./smoother.js";

export interface EstimateOptions extends WorkOptions {
  /** Held-out text, on which the smoother fits its weights or discounts. */
  dev?: Corpus;
  /**
   * Count cut-offs, unigrams first: n-grams seen that often or less are dropped, and their mass goes
   * to the order below. `[0, 0, 1]` drops the singletons from order 3 up.
   */
  prune?: readonly number[];
}

/** What every smoother produces: a probability for each n-gram, and a back-off weight for each context. */
export interface Estimate<Tables extends Iterable<WeightTable> = WeightTable[]> {
  /** Unigrams first. */
  tables: Tables;
  /** Whether each context's distribution sums to 1. */
  normalized: boolean;
  /** The method's name, and what it chose. */
  smoothing: { name: string } & Record<string, unknown>;
}

/** Refuses bad options before any long work, and returns one cut-off an order. */
export function checkEstimateOptions(
  smoother: Smoother,
  order: number,
  options: EstimateOptions,
): number[] {
  if (typeof smoother?.plan !== "function") {
    throw new OptionError("smoothing", "must be a smoother, such as kneserNey()");
  }
  if (options.dev !== undefined && !smoother.usesDev) {
    throw new OptionError(
      "dev",
      `has no use here: ${smoother.name} has nothing to fit with these settings`,
    );
  }
  return completeCutoffs(options.prune ?? smoother.prune?.slice(0, order) ?? [], order);
}

function encodeDev({ tokenizer, vocabulary }: NgramCounts, dev: Corpus): Int32Array {
  const encoder = new Encoder(tokenizer, (token) => vocabulary.id(token));
  encoder.addCorpus(dev);
  if (encoder.length === 0) throw new InputError("the dev text has no sentences");
  return encoder.ids.subarray(0, encoder.length);
}

function uniform(vocabulary: Vocabulary, countStart = false): Float64Array {
  const probabilities = new Float64Array(vocabulary.words.length).fill(
    1 / (vocabulary.size + Number(countStart)),
  );
  if (!countStart) probabilities[START_ID] = 0;
  if (vocabulary.closed) probabilities[UNKNOWN_ID] = 0;
  return probabilities;
}

/** Takes each table and rule off its list as it goes, so that its memory can be freed early. */
function* weightTables(
  tables: CountTable[],
  rules: Plan["rules"],
  base: Float64Array,
  cutoffs: number[],
  work: WorkOptions,
): Generator<WeightTable> {
  const openings = openingRanges(tables);
  let lower: Float64Array | undefined = base;
  let contexts: Cut | undefined;
  for (let level = 0; lower; level++) {
    checkpoint(work, "Smoothing", level, cutoffs.length);
    const [table] = tables.splice(0, 1);
    const [rule] = rules.splice(0, 1);
    const cutoff = cutoffs[level];
    const probabilities: Float64Array | undefined =
      tables.length > 0 ? new Float64Array(table.words.length) : undefined;
    const weights = new OrderEstimator({
      table,
      rule,
      lower,
      cutoff,
      opening: openings[level],
      probabilities,
    }).estimate();
    lower = probabilities;
    // Every word keeps its unigram: a cut one only loses its share.
    const ngrams = { counts: table.counts, cutoff: level === 0 ? -1 : cutoff };
    const kept = contexts && cutoff > 0 ? applyCutoffs(weights, contexts, ngrams) : weights;
    contexts = cutoffs[level + 1] > 0 ? ngrams : undefined;
    yield kept;
  }
}

/** `estimate`, working out each order only when it is asked for, to hold less in memory. */
export function estimateLazily(
  counts: NgramCounts,
  smoother: Smoother,
  options: EstimateOptions = {},
): Estimate<Iterable<WeightTable>> {
  const cutoffs = checkEstimateOptions(smoother, counts.order, options);
  const dev = options.dev === undefined ? undefined : encodeDev(counts, options.dev);
  const { rules, parameters, countStart } = smoother.plan(counts, {
    dev,
    notify: options.onNotice ?? (() => {}),
  });
  if (rules.length !== counts.order) {
    throw new OptionError(
      "smoothing",
      `must give one rule an order; got ${rules.length} for order ${counts.order}`,
    );
  }
  const prune = cutoffs.some((cutoff) => cutoff > 0) ? { prune: cutoffs } : {};
  return {
    tables: weightTables(
      [...counts.tables],
      [...rules],
      uniform(counts.vocabulary, countStart),
      cutoffs,
      options,
    ),
    normalized: rules.every(({ lowerOrder }) => typeof lowerOrder !== "number"),
    smoothing: { name: smoother.name, ...parameters, ...prune },
  };
}

/** Turns counts into probabilities. To score text, use `train` from `@nlp/ngram`, which calls this. */
export function estimate(
  counts: NgramCounts,
  smoother: Smoother,
  options: EstimateOptions = {},
): Estimate {
  const lazy = estimateLazily(counts, smoother, options);
  return { ...lazy, tables: [...lazy.tables] };
}

/** P(word | context) for every word id. The context is word ids, oldest first. */
export function nextDistribution({ tables }: Estimate, context: readonly number[]): Float64Array {
  const row = new Float64Array(tables[0].words.length);
  for (let length = 0; length <= context.length && length < tables.length; length++) {
    const parent = locateNgram(tables, context.slice(context.length - length));
    if (parent < 0) continue;
    const { starts, words, log10Probabilities, log10Backoffs } = tables[length];
    const weight = 10 ** log10Backoffs[parent];
    for (let word = 0; word < row.length; word++) row[word] *= weight;
    for (let index = starts[parent]; index < starts[parent + 1]; index++) {
      row[words[index]] = 10 ** log10Probabilities[index];
    }
  }
  return row;
}
