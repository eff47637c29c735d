import { OptionError, type Tokenizer, type Vocabulary } from "@nlp/core";
import { checkFlag, checkNumber, checkOptions } from "@nlp/plumbing";
import { FIRST_WORD_PLACE, NextWords, UNKNOWN_PLACE } from "./next-words.js";
import { log10After, type Outlook } from "./outlook.js";

/** Which next words to list. */
export interface PredictOptions {
  /** The most words to give: 10 by default, and `Infinity` for all. */
  top?: number;
  /** What has been typed of the next token. It is normalised as the model's text was. */
  prefix?: string;
  /** Offer `<unk>` too. */
  includeUnknown?: boolean;
}

export const PREDICT_OPTIONS = ["top", "prefix", "includeUnknown"] as const;

/** A possible next word. */
export interface Prediction {
  word: string;
  /** P(word | context), whatever the prefix. */
  probability: number;
  log10: number;
}

/** This many words are scored sooner than they are found in the rankings. */
const FEW_WORDS = 128;
/** Unigrams ranked beyond those asked for, since longer contexts override some. */
const SPARE_WORDS = 32;

export function predict(
  model: { vocabulary: Vocabulary; tokenizer: Tokenizer },
  outlook: Outlook,
  options: PredictOptions,
): Prediction[] {
  const { top = 10, prefix = "", includeUnknown } = checkOptions(options, PREDICT_OPTIONS);
  if (top !== Infinity) checkNumber("top", top, { integer: true, minimum: 1 });
  if (typeof prefix !== "string") throw new OptionError("prefix", "must be a string");
  const { vocabulary } = model;
  const { alphabetical } = outlook;
  let from = checkFlag("includeUnknown", includeUnknown) ? UNKNOWN_PLACE : FIRST_WORD_PLACE;
  let to = alphabetical.length;
  if (prefix !== "") [from, to] = vocabulary.prefixRange(model.tokenizer.normalize(prefix));
  const best: [id: number, log10: number][] = [];
  if (prefix !== "" && to - from <= FEW_WORDS) {
    for (let place = from; place < to; place++) {
      const log10 = log10After(outlook, alphabetical[place]);
      let at = best.length;
      while (at > 0 && best[at - 1][1] < log10) at--;
      if (at < top && log10 > -Infinity) best.splice(at, 0, [alphabetical[place], log10]);
      if (best.length > top) best.pop();
    }
  } else {
    const next = new NextWords(outlook, from, to, top + SPARE_WORDS);
    while (best.length < top) {
      const id = next.next();
      if (id < 0) break;
      best.push([id, next.log10]);
    }
  }
  return best.map(([id, log10]) => ({
    word: vocabulary.word(id),
    probability: 10 ** log10,
    log10,
  }));
}
