import { OptionError } from "@nlp/core";
import { checkFlag, checkNumber, checkObject } from "@nlp/plumbing";
import type { NgramModel } from "../model.js";
import { type State, step } from "../trie/step.js";
import { FIRST_WORD_PLACE, NextWords, UNKNOWN_PLACE } from "./next-words.js";
import { partition, rankingsOf } from "./rankings.js";

/** Which next words to list. */
export interface PredictOptions {
  /** The most words to give: 10 by default, and `Infinity` for all. */
  top?: number;
  /** What has been typed of the next token. It is normalised as the model's text was. */
  prefix?: string;
  /** Offer `<unk>` too. */
  includeUnknown?: boolean;
}

/** A possible next word. */
export interface Prediction {
  word: string;
  /** P(word | context), whatever the prefix. */
  probability: number;
  log10: number;
}

/** This many words are scored sooner than they are found in the rankings. */
const FEW_WORDS = 128;

export function predict(model: NgramModel, state: State, options: PredictOptions): Prediction[] {
  const { top = 10, prefix = "", includeUnknown } = checkObject("options", options, "{ top: 5 }");
  if (top !== Infinity) checkNumber("top", top, { integer: true, minimum: 1 });
  if (typeof prefix !== "string") throw new OptionError("prefix", "must be a string");
  const { words } = model.vocabulary;
  const rankings = rankingsOf(model);
  const { alphabetical } = rankings;
  let from = checkFlag("includeUnknown", includeUnknown) ? UNKNOWN_PLACE : FIRST_WORD_PLACE;
  let to = alphabetical.length;
  if (prefix !== "") {
    const typed = model.tokenizer.normalize(prefix);
    from = partition(FIRST_WORD_PLACE, to - 1, (place) => words[alphabetical[place]] < typed);
    to = partition(from, to - 1, (place) => words[alphabetical[place]].startsWith(typed));
  }
  const best: [id: number, log10: number][] = [];
  if (prefix !== "" && to - from <= FEW_WORDS) {
    const unused = state.slice();
    for (let place = from; place < to; place++) {
      const log10 = step(model.trie, state, alphabetical[place], unused);
      let at = best.length;
      while (at > 0 && best[at - 1][1] < log10) at--;
      if (at < top && log10 > -Infinity) best.splice(at, 0, [alphabetical[place], log10]);
      if (best.length > top) best.pop();
    }
  } else {
    const next = new NextWords(rankings, state, from, to);
    while (best.length < top) {
      const id = next.next();
      if (id < 0) break;
      best.push([id, next.log10]);
    }
  }
  return best.map(([id, log10]) => ({ word: words[id], probability: 10 ** log10, log10 }));
}
