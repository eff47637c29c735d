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
    extendKeys(keys, rows, width, field, { starts, words });
  }
  return { keys, first, last };
}

/** Each key is the place of a row's words before `field`, or -1. Makes it the place of one word more. */
function extendKeys(
  keys: Int32Array,
  rows: Int32Array,
  width: number,
  field: number,
  { starts, words }: Ngrams,
): void {
  const first = starts[0];
  for (let row = 0; row < keys.length; row++) {
    const key = keys[row];
    if (key < 0) continue;
    keys[row] = findWord(
      words,
      starts[key] - first,
      starts[key + 1] - first,
      rows[row * width + field],
    );
  }
}
