import type { Corpus } from "@nlp/core";
import { jensenShannonDivergence } from "@nlp/info";
import { checkNumber, checkOptions, checkOrder, checkpoint } from "@nlp/plumbing";
import {
  countsByOrder,
  encodeBoth,
  READING_OPTIONS,
  type ReadingOptions,
} from "../overlap/two-corpora.js";

/** Options of `compareCorpora`. */
export interface CompareCorporaOptions extends ReadingOptions {
  /** The longest n-grams to compare. 2 by default. */
  order?: number;
  /** How many n-grams of each order to list for each corpus. 10 by default. */
  top?: number;
}

/** An n-gram that sets one corpus apart from the other. */
export interface TypicalNgram {
  ngram: string[];
  /** In the first corpus and in the second. */
  counts: [number, number];
  /** The log-likelihood ratio G². Above 10.8, equal rates would give it once in a thousand times. */
  keyness: number;
}

/** How two corpora differ. */
export interface CorpusDifference {
  order: number;
  /** Jensen-Shannon, in bits, between the relative frequencies: 0 if equal, 1 if nothing is shared. */
  divergence: number;
  /** The n-grams that most set the first corpus apart. */
  first: TypicalNgram[];
  second: TypicalNgram[];
}

const term = (observed: number, expected: number): number =>
  observed > 0 ? observed * Math.log(observed / expected) : 0;

/** G² of the table whose rows are the corpora, and whose columns are this n-gram and all others. */
function keynessOf(here: number, hereTotal: number, there: number, thereTotal: number): number {
  const rate = (here + there) / (hereTotal + thereTotal);
  const row = (count: number, total: number): number =>
    term(count, rate * total) + term(total - count, (1 - rate) * total);
  return 2 * (row(here, hereTotal) + row(there, thereTotal));
}

/** The numbers and keyness of the n-grams whose rate is highest on `side` against the other. */
function leaders(
  counts: Int32Array[],
  totals: number[],
  side: number,
  top: number,
): { ngram: number; keyness: number }[] {
  const [here, there] = [counts[side], counts[1 - side]];
  const [hereTotal, thereTotal] = [totals[side], totals[1 - side]];
  // Sorting all the n-grams makes the whole comparison a fifth slower.
  let kept: { ngram: number; keyness: number }[] = [];
  let floor = 0;
  const trim = (): typeof kept =>
    kept.sort((left, right) => right.keyness - left.keyness).slice(0, top);
  for (let ngram = 0; ngram < here.length; ngram++) {
    if (here[ngram] * thereTotal <= there[ngram] * hereTotal) continue;
    const keyness = keynessOf(here[ngram], hereTotal, there[ngram], thereTotal);
    if (keyness <= floor || kept.push({ ngram, keyness }) < 2 * top) continue;
    kept = trim();
    floor = kept[top - 1].keyness;
  }
  return trim();
}

/**
 * How two corpora differ, for each order that both have n-grams of. Even two samples of one source
 * diverge, the more so the smaller they are and the higher the order.
 */
export function compareCorpora(
  first: Corpus,
  second: Corpus,
  options: CompareCorporaOptions = {},
): CorpusDifference[] {
  checkOptions(options, ["order", "top", ...READING_OPTIONS]);
  const highest = checkOrder(options.order ?? 2);
  const top = checkNumber("top", options.top ?? 10, { integer: true, minimum: 1 });
  const encoded = encodeBoth({ "first corpus": first, "second corpus": second }, options);
  const { ids, words } = encoded;
  const differences: CorpusDifference[] = [];
  for (const { order, ngrams, counts } of countsByOrder(encoded, highest)) {
    checkpoint(options, "Comparing", order - 1, highest);
    const totals = counts.map((side) => side.reduce((sum, count) => sum + count, 0));
    if (totals.includes(0)) break;
    const [p, q] = counts.map((side, index) =>
      new Float64Array(side).map((count) => count / totals[index]),
    );
    // An n-gram is spelled from a place where it ends.
    const ends = new Int32Array(p.length);
    for (let position = 0; position < ids.length; position++)
      if (ngrams[position] >= 0) ends[ngrams[position]] = position + 1;
    const typical = (side: number): TypicalNgram[] =>
      leaders(counts, totals, side, top).map(({ ngram, keyness }) => ({
        ngram: Array.from(ids.subarray(ends[ngram] - order, ends[ngram]), (id) => words[id]),
        counts: [counts[0][ngram], counts[1][ngram]],
        keyness,
      }));
    const divergence = jensenShannonDivergence(p, q);
    differences.push({ order, divergence, first: typical(0), second: typical(1) });
  }
  return differences;
}
