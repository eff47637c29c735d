import {
  type Corpus,
  createTokenizer,
  InputError,
  type TextOptions,
  type WorkOptions,
} from "@nlp/core";
import { jensenShannonDivergence } from "@nlp/info";
import {
  checkNumber,
  checkOptions,
  checkOrder,
  checkpoint,
  pickOptions,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { type DocumentOptions, documentList, TEXT_OPTIONS } from "../documents.js";
import { type Encoded, encodeDocuments } from "../overlap/encoded.js";
import { lengthenNgrams, tallyNgrams } from "../overlap/pair-table.js";

/** Options of `compareCorpora`. */
export interface CompareCorporaOptions extends TextOptions, DocumentOptions, WorkOptions {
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

type Pair<Item> = [Item, Item];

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
  counts: Pair<Int32Array>,
  totals: Pair<number>,
  side: number,
  top: number,
): { ngram: number; keyness: number }[] {
  const [here, there] = [counts[side], counts[1 - side]];
  const [hereTotal, thereTotal] = [totals[side], totals[1 - side]];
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

/** Spells n-grams from their numbers, by where each one ends. */
function speller(
  { ids, words }: Encoded,
  ngrams: Int32Array,
  size: number,
  order: number,
): (ngram: number) => string[] {
  const ends = new Int32Array(size);
  for (let position = 0; position < ids.length; position++) {
    if (ngrams[position] >= 0) ends[ngrams[position]] = position + 1;
  }
  return (ngram) => Array.from(ids.subarray(ends[ngram] - order, ends[ngram]), (id) => words[id]);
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
  checkOptions(options, ["order", "top", "prose", ...TEXT_OPTIONS, ...WORK_OPTIONS]);
  const highest = checkOrder(options.order ?? 2);
  const top = checkNumber("top", options.top ?? 10, { integer: true, minimum: 1 });
  const firstTexts = documentList(first);
  const texts = firstTexts.concat(documentList(second));
  const tokenizer = createTokenizer(pickOptions(options, TEXT_OPTIONS));
  const encoded = encodeDocuments(texts, tokenizer, options);
  const { ids, starts, words } = encoded;
  const boundary = starts[firstTexts.length];
  if (boundary === 0 || boundary === ids.length)
    throw new InputError(`the ${boundary === 0 ? "first" : "second"} corpus has no sentences`);
  const ngrams = ids.slice();
  const differences: CorpusDifference[] = [];
  for (let order = 1; order <= highest; order++) {
    checkpoint(options, "Comparing", order - 1, highest);
    const size = order === 1 ? words.length : lengthenNgrams(ids, ngrams);
    const counts: Pair<Int32Array> = [
      tallyNgrams(ids, ngrams, size, [0, boundary]),
      tallyNgrams(ids, ngrams, size, [boundary, ids.length]),
    ];
    const totals = counts.map((side) =>
      side.reduce((sum, count) => sum + count, 0),
    ) as Pair<number>;
    if (totals.includes(0)) break;
    const [p, q] = counts.map((side, index) =>
      new Float64Array(side).map((count) => count / totals[index]),
    );
    const spell = speller(encoded, ngrams, size, order);
    const typical = (side: number): TypicalNgram[] =>
      leaders(counts, totals, side, top).map(({ ngram, keyness }) => ({
        ngram: spell(ngram),
        counts: [counts[0][ngram], counts[1][ngram]],
        keyness,
      }));
    const divergence = jensenShannonDivergence(p, q);
    differences.push({ order, divergence, first: typical(0), second: typical(1) });
  }
  return differences;
}
