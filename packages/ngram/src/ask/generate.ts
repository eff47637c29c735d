import {
  contextTokens,
  END_ID,
  type Random,
  SENTENCE_END,
  SENTENCE_START,
  type Sentence,
  START_ID,
} from "@nlp/core";
import { checkFlag, checkModel, checkNumber, checkObject, randomOf } from "@nlp/plumbing";
import type { NgramModel } from "../model.js";
import { stateAfter, step } from "../trie/step.js";
import { drawWord, type Sampling } from "./draw.js";
import { FIRST_WORD_PLACE, NextWords, UNKNOWN_PLACE } from "./next-words.js";
import { rankingsOf } from "./rankings.js";

/** Options of `generate` and `generateSentences`. */
export interface GenerateOptions {
  /** The sentence's opening. */
  prompt?: Sentence;
  /** 1 by default. The same model, options and seed give the same text. */
  seed?: number | Random;
  /** Words are drawn in proportion to P^(1/temperature). 1 by default; 0 always takes the likeliest. */
  temperature?: number;
  /** Draw only from this many of the likeliest words. */
  topK?: number;
  /** Draw only from the likeliest words that hold this share of the probability, before temperature. */
  topP?: number;
  /** The most tokens to add to the prompt: 200 by default, and 1,000 for a character model. */
  maximumTokens?: number;
  /** Draw `<unk>` like any word. By default it comes only where nothing else can. */
  includeUnknown?: boolean;
}

/** One sentence drawn from a model. */
export interface GeneratedSentence {
  text: string;
  /** The prompt's and the new ones, without boundary markers. */
  tokens: string[];
  /** Whether the model ended the sentence, and not `maximumTokens`. */
  complete: boolean;
}

/** Any lower and 64 bits no longer hold the weights. Only ties are left to draw from long before. */
const LOWEST_TEMPERATURE = 1e-6;

function samplingOf({ temperature = 1, topK = Infinity, topP = 1 }: GenerateOptions): Sampling {
  checkNumber("temperature", temperature, { minimum: 0 });
  if (topK !== Infinity) checkNumber("topK", topK, { integer: true, minimum: 1 });
  checkNumber("topP", topP, { above: 0, maximum: 1 });
  if (temperature === 0) return { temperature: 1, topK: 1, topP: 1 };
  return { temperature: Math.max(temperature, LOWEST_TEMPERATURE), topK, topP };
}

/**
 * Random sentences without end, all from one seed. None is empty.
 *
 * @example const [first, second] = generateSentences(model, { seed: 7 });
 */
export function generateSentences(
  model: NgramModel,
  options: GenerateOptions = {},
): Generator<GeneratedSentence, never> {
  checkModel(model, "trie");
  const { trie, vocabulary, tokenizer } = model;
  checkObject("options", options, '{ prompt: "el gato" }');
  const { prompt = "", maximumTokens = tokenizer.separates ? 1000 : 200 } = options;
  checkNumber("maximumTokens", maximumTokens, { integer: true, minimum: 1, maximum: 1e7 });
  const sampling = samplingOf(options);
  const random = randomOf(options.seed);
  const opening = contextTokens(prompt, model).filter(
    (token) => token !== SENTENCE_START && token !== SENTENCE_END,
  );
  const openingIds = [START_ID, ...opening.map((token) => vocabulary.id(token))];
  const rankings = rankingsOf(model);
  const from = checkFlag("includeUnknown", options.includeUnknown)
    ? UNKNOWN_PLACE
    : FIRST_WORD_PLACE;

  const sentence = (): GeneratedSentence => {
    const tokens = opening.slice();
    const state = stateAfter(trie, openingIds);
    for (;;) {
      const to = vocabulary.words.length - (tokens.length === 0 ? 1 : 0);
      let id = drawWord(new NextWords(rankings, state, from, to), sampling, random);
      if (id < 0) id = new NextWords(rankings, state, UNKNOWN_PLACE, to).next();
      if (id < 0 || id === END_ID || tokens.length === opening.length + maximumTokens)
        return { text: tokenizer.detokenize(tokens), tokens, complete: id === END_ID };
      tokens.push(vocabulary.words[id]);
      step(trie, state, id, state);
    }
  };
  // Options are refused at the call, and not at the first sentence.
  return (function* (): Generator<GeneratedSentence, never> {
    for (;;) yield sentence();
  })();
}

/**
 * One random sentence, prompt included.
 *
 * @example generate(model, { prompt: "el gato", temperature: 0.8, seed: 7 })
 */
export function generate(model: NgramModel, options: GenerateOptions = {}): string {
  return generateSentences(model, options).next().value.text;
}
