import {
  type Corpus,
  createTokenizer,
  InputError,
  type Sentence,
  START_ID,
  type TextOptions,
  type WorkOptions,
} from "@nlp/core";
import { pickOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { type DocumentOptions, documentList, TEXT_OPTIONS } from "../documents.js";
import { type Encoded, encodeDocuments } from "./encoded.js";
import { lengthenNgrams } from "./pair-table.js";

export type ReadingOptions = TextOptions & DocumentOptions & WorkOptions;

export const READING_OPTIONS = ["prose", ...TEXT_OPTIONS, ...WORK_OPTIONS] as const;

/** One corpus after the other. The second starts with document `second`. */
interface TwoCorpora extends Encoded {
  texts: Sentence[];
  second: number;
}

/** Each corpus stands under the name that an error gives it. */
export function encodeBoth(corpora: Record<string, Corpus>, options: ReadingOptions): TwoCorpora {
  const lists = Object.values(corpora).map(documentList);
  const texts = lists[0].concat(lists[1]);
  const tokenizer = createTokenizer(pickOptions(options, TEXT_OPTIONS));
  const encoded = encodeDocuments(texts, tokenizer, options);
  const second = lists[0].length;
  const empty = [0, encoded.ids.length].indexOf(encoded.starts[second]);
  if (empty >= 0) throw new InputError(`the ${Object.keys(corpora)[empty]} has no sentences`);
  return { ...encoded, texts, second };
}

/**
 * For each order in turn, how often each corpus has each n-gram. `ngrams` and `from` are those of
 * `lengthenNgrams`. `<s>` is never predicted, so it is not counted.
 */
export function* countsByOrder(
  { ids, words, starts, second }: TwoCorpora,
  highest: number,
  from = 0,
): Generator<{ order: number; ngrams: Int32Array; counts: Int32Array[] }> {
  const ngrams = ids.slice();
  for (let order = 1; order <= highest; order++) {
    const size = order === 1 ? words.length : lengthenNgrams(ids, ngrams, from);
    const counts = [new Int32Array(size), new Int32Array(size)];
    for (let position = 0; position < ids.length; position++) {
      if (ngrams[position] >= 0 && ids[position] !== START_ID)
        counts[position < starts[second] ? 0 : 1][ngrams[position]]++;
    }
    yield { order, ngrams, counts };
  }
}
