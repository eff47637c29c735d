import { InputError, type Sentence, type Tokenizer, type WorkOptions } from "@nlp/core";
import { checkNumber } from "@nlp/plumbing";
import { encodeDocuments, firstCopies } from "../overlap/encoded.js";

export interface OverlapOptions {
  /**
   * The greatest share of a held-out part's tokens that may lie in sentences that an earlier part has
   * too. 0.1 by default, which allows for the stock phrases and headings of real text.
   */
  maximumOverlap?: number;
}

const NAMES = ["train", "dev", "test"];

/** Less than this moves a perplexity too little to mention. */
const NOTICEABLE = 0.02;

/** Refuses train, dev and test parts that have much text in common. */
export function checkOverlap(
  parts: readonly Sentence[][],
  tokenizer: Tokenizer,
  { maximumOverlap = 0.1, onNotice }: OverlapOptions & WorkOptions,
): void {
  checkNumber("maximumOverlap", maximumOverlap, { minimum: 0, maximum: 1 });
  const encoded = encodeDocuments(parts.flat(), tokenizer);
  const firsts = firstCopies(encoded);
  const { starts } = encoded;
  const edges = [0];
  for (const { length } of parts) edges.push(edges[edges.length - 1] + length);
  const overlaps: string[] = [];
  let greatest = 0;
  for (const [earlier, later] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ]) {
    const isEarlier = new Uint8Array(firsts.length);
    for (const first of firsts.subarray(edges[earlier], edges[earlier + 1])) isEarlier[first] = 1;
    const all = { sentences: 0, tokens: 0 };
    const shared = { ...all };
    for (let sentence = edges[later]; sentence < edges[later + 1]; sentence++) {
      const tokens = starts[sentence + 1] - starts[sentence] - 1;
      if (tokens < 0) continue;
      for (const tally of isEarlier[firsts[sentence]] ? [all, shared] : [all]) {
        tally.sentences++;
        tally.tokens += tokens;
      }
    }
    const share = shared.tokens / all.tokens;
    if (!(share > Math.min(maximumOverlap, NOTICEABLE))) continue;
    greatest = Math.max(greatest, share);
    overlaps.push(
      `${shared.sentences} of ${all.sentences} ${NAMES[later]} sentences (${(100 * share).toFixed(1)}% of the tokens) are also in ${NAMES[earlier]}`,
    );
  }
  if (overlaps.length === 0) return;
  const message = `the parts overlap, which makes perplexities too good: ${overlaps.join("; ")}`;
  if (greatest <= maximumOverlap) onNotice?.(message);
  else {
    throw new InputError(
      `${message}. Make them with \`split()\` or, if the text to come repeats as much, raise \`maximumOverlap\``,
    );
  }
}
