import { findWord } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import type { Workspace } from "./workspace.js";

type Ngrams = Pick<WeightTable, "starts" | "words">;

/**
 * For rows of `width` fields whose first words lie in `firstWords`, a start and an end: the n-grams
 * `first..last` of the order below that can be their contexts, and each row's place among those, or -1.
 */
export function findContexts(
  rows: Int32Array,
  width: number,
  firstWords: readonly number[],
  lower: readonly Ngrams[],
  space: Workspace,
): { keys: Int32Array; first: number; last: number } {
  let [first, last] = firstWords;
  const keys = space.take("keys", rows.length / width);
  for (let row = 0; row < keys.length; row++) keys[row] = rows[row * width] - first;
  for (let field = 1; field < lower.length; field++) {
    const starts = space.copy("starts", lower[field].starts, first, last + 1);
    [first, last] = [starts[0], starts[last - first]];
    const words = space.copy("words", lower[field].words, first, last);
    extendKeys(keys, rows, width, field, { starts, words }, lower[0].words.length);
  }
  return { keys, first, last };
}

/** A search among more words than twice this is first narrowed to that. */
const REACH = 16;

/** Each key is the place of a row's words before `field`, or -1. Makes it the place of one word more. */
function extendKeys(
  keys: Int32Array,
  rows: Int32Array,
  width: number,
  field: number,
  { starts, words }: Ngrams,
  vocabularySize: number,
): void {
  const first = starts[0];
  const scale = 1 / vocabularySize;
  const reach = REACH;
  for (let row = 0; row < keys.length; row++) {
    const key = keys[row];
    if (key < 0) continue;
    const word = rows[row * width + field];
    let start = starts[key] - first;
    let end = starts[key + 1] - first;
    if (end - start > 2 * reach) {
      // Ids are spread evenly, so a word lies near its share of the way, and a miss says how near.
      const density = (end - start) * scale;
      const guess = start + ((word * density) | 0);
      const better = guess + (((word - words[guess]) * density) | 0);
      const middle = Math.max(start + reach, Math.min(end - reach, better));
      if (words[middle - reach] <= word) start = middle - reach;
      if (words[middle + reach - 1] >= word) end = middle + reach;
    }
    keys[row] = findWord(words, start, end, word);
  }
}
