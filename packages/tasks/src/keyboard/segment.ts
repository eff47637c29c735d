import { completeModel, type LanguageModel } from "@nlp/core";
import { checkKind, refuseOptions } from "@nlp/plumbing";
import type { ChannelSettings } from "../correct/channel.js";
import { Pieces } from "./pieces.js";
import { respace } from "./spaces.js";
import type { Speller } from "./speller.js";
import { WholeWords } from "./whole-words.js";

/** The characters searched at once, so that a line of any length takes linear time and little memory. */
const PASSAGE = 1000;
/** A passage's last words may be cut short, so they are searched again. As many before them are its context. */
const OVERLAP_WORDS = 6;

export function spellerOf(model: LanguageModel, settings: ChannelSettings): Speller {
  const { name, custom } = completeModel(model).tokenizer.settings;
  const hasWords = custom || name === "whitespace" || name === "words";
  return new (hasWords ? WholeWords : Pieces)(model, settings);
}

function segment(speller: Speller, text: string): string[] {
  const words: string[] = [];
  let carried = "";
  for (let start = 0; start < text.length; start += PASSAGE) {
    const passage = carried + text.slice(start, start + PASSAGE);
    const sentence = [...words.slice(-OVERLAP_WORDS), ""].join(" ");
    const found = respace(speller, { sentence, text: passage }, { missing: 0, stray: -Infinity });
    const isLast = start + PASSAGE >= text.length;
    let done = 0;
    // A passage of few words is mostly spaces or one number, and all but its last word is settled.
    for (const word of isLast
      ? found
      : found.slice(0, found.length > 2 * OVERLAP_WORDS ? -OVERLAP_WORDS : -1)) {
      done = passage.indexOf(word, done) + word.length;
      words.push(word);
    }
    carried = passage.slice(done).replace(/\s+/g, " ");
    if (!isLast && carried.length > PASSAGE) {
      words.push(...carried.split(" ").filter(Boolean));
      carried = "";
    }
  }
  return words;
}

/** Finds the words of text that has no spaces. Get one from `createSegmenter`, and keep it. */
export interface WordSegmenter {
  /** The words, numbers and marks of one sentence, each as it was written. Any spaces in it still part words. */
  segment(text: string): string[];
}

/**
 * A segmenter for the language of any model. It chooses the words that make the text likeliest, and
 * prices a word that the model lacks by its letters.
 *
 * @example createSegmenter(model).segment("thewhitewhale") // ["the", "white", "whale"]
 */
export function createSegmenter(model: LanguageModel, ...surplus: []): WordSegmenter {
  refuseOptions(surplus.at(0));
  const speller = spellerOf(model, { errorRate: 0, maximumEdits: 0 });
  return {
    segment(text: string, ...more: []): string[] {
      checkKind("text", typeof text === "string", "a string");
      refuseOptions(more.at(0));
      return segment(speller, text);
    },
  };
}
