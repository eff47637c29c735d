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
  let next = 0;
  const sentences = parts.map((part) =>
    part.map(() => next++).filter((at) => starts[at + 1] > starts[at]),
  );
  const tokensIn = (list: number[]): number =>
    list.reduce((sum, at) => sum + starts[at + 1] - starts[at] - 1, 0);
  const overlaps: string[] = [];
  let greatest = 0;
  for (const [later, all] of sentences.entries()) {
    for (let earlier = 0; earlier < later; earlier++) {
      const isEarlier = new Uint8Array(firsts.length);
      for (const at of sentences[earlier]) isEarlier[firsts[at]] = 1;
      const shared = all.filter((at) => isEarlier[firsts[at]]);
      const share = tokensIn(shared) / tokensIn(all);
      if (!(share > Math.min(maximumOverlap, NOTICEABLE))) continue;
      greatest = Math.max(greatest, share);
      overlaps.push(
        `${shared.length} of ${all.length} ${NAMES[later]} sentences (${(100 * share).toFixed(1)}% of the tokens) are also in ${NAMES[earlier]}`,
      );
    }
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
