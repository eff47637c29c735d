// How a model cuts text into tokens, as far as its vocabulary shows.
import type { CompleteModel } from "@nlp/core";
import { MARKERS, SPACE } from "@nlp/plumbing";
import { UNSPACED_LETTER } from "../letters.js";

/** In a spelling, this ends a token. No token can hold it. */
export const CUT = "\n";

export interface TokenStyle {
  /** Tokens are whole words, single characters, or pieces, which may end after any label. */
  unit: "word" | "character" | "piece";
  /** What is spelled between two words, before each word, after each, and between a word's pieces. */
  between: string;
  opening: string;
  closing: string;
  joint: string;
}

const SPACE_TOKENS = [SPACE, "|", "▁", "<sp>", "_"];
const SAMPLE = 1000;
/** With fewer single letters than this and none for a space, they are a toy model's words. */
const SMALLEST_ALPHABET = 20;

/** Evenly spaced words of a vocabulary, without the markers. */
export function sampleWords({ vocabulary: { words } }: CompleteModel): string[] {
  const stride = Math.ceil(words.length / SAMPLE);
  const sample: string[] = [];
  for (let id = MARKERS.length; id < words.length; id += stride) sample.push(words[id]);
  return sample;
}

export function tokenStyle(model: CompleteModel): TokenStyle {
  const sample = sampleWords(model);
  const share = (pattern: RegExp): number =>
    sample.filter((word) => pattern.test(word)).length / sample.length;
  const words: TokenStyle = { unit: "word", between: "", opening: "", closing: CUT, joint: CUT };
  const areSingle = share(/^(.\p{M}*|<.+>)$/u) > 0.9;
  const space = areSingle && SPACE_TOKENS.find((token) => model.vocabulary.words.includes(token));
  if (space) return { ...words, unit: "character", between: space + CUT };
  const isAlphabet = sample.length >= SMALLEST_ALPHABET || share(UNSPACED_LETTER) > 0;
  if (model.tokenizer.settings.name === "chars" || (areSingle && isAlphabet))
    return { ...words, unit: "character" };
  if (share(/<\/w>$/) > 0.05) return { ...words, unit: "piece", closing: `</w>${CUT}` };
  if (share(/^##[^#]/) > 0.05) return { ...words, unit: "piece", joint: `${CUT}##` };
  if (share(/^▁/) > 0.05 || model.vocabulary.words.includes("▁"))
    return { ...words, unit: "piece", opening: "▁" };
  return words;
}
