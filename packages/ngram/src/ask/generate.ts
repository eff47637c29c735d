import {
  completeModel,
  contextTokens,
  END_ID,
  type LanguageModel,
  type Random,
  SENTENCE_END,
  SENTENCE_START,
  type Sentence,
} from "@nlp/core";
import { checkFlag, checkNumber, checkOptions, randomOf } from "@nlp/plumbing";
import { NgramModel } from "../model.js";
import { drawWord, type Sampling } from "./draw.js";
import { FIRST_WORD_PLACE, NextWords, UNKNOWN_PLACE } from "./next-words.js";
import { listedOutlook, type Outlook, wholeOutlook } from "./outlook.js";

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

/** A sentence being drawn. */
interface Walk {
  outlook(): Outlook;
  take(word: number): void;
}

function walkFrom(model: LanguageModel, context: string[]): Walk {
  if (model instanceof NgramModel) {
    const state = model.state(context);
    const outlook = listedOutlook(model, state);
    return { outlook: () => outlook, take: (word) => model.step(state, word, state) };
  }
  const { distribution, vocabulary } = completeModel(model);
  return {
    outlook() {
      const row = distribution([...context]);
      // An unnormalised model's scores may pass 1, and only their proportions matter.
      const greatest = row.reduce((most, score) => Math.max(most, score), 1);
      return wholeOutlook(
        model,
        row.map((score) => score / greatest),
      );
    },
    take: (word) => context.push(vocabulary.word(word)),
  };
}

/**
 * Random sentences without end, all from one seed. None is empty.
 *
 * @example const [first, second] = generateSentences(model, { seed: 7 });
 */
export function generateSentences(
  model: LanguageModel,
  options: GenerateOptions = {},
): Generator<GeneratedSentence, never> {
  const { vocabulary, tokenizer } = completeModel(model);
  checkOptions(options, [
    "prompt",
    "seed",
    "temperature",
    "topK",
    "topP",
    "maximumTokens",
    "includeUnknown",
  ]);
  const { prompt = "", maximumTokens = tokenizer.settings.name === "chars" ? 1000 : 200 } = options;
  checkNumber("maximumTokens", maximumTokens, { integer: true, minimum: 1, maximum: 1e7 });
  const sampling = samplingOf(options);
  const random = randomOf(options.seed);
  const opening = contextTokens(prompt, { vocabulary, tokenizer }).filter(
    (token) => token !== SENTENCE_START && token !== SENTENCE_END,
  );
  const known = opening.map((token) => vocabulary.word(vocabulary.id(token)));
  const from = checkFlag("includeUnknown", options.includeUnknown)
    ? UNKNOWN_PLACE
    : FIRST_WORD_PLACE;

  const sentence = (): GeneratedSentence => {
    const tokens = opening.slice();
    const walk = walkFrom(model, [SENTENCE_START, ...known]);
    for (;;) {
      const to = vocabulary.length - (tokens.length === 0 ? 1 : 0);
      const outlook = walk.outlook();
      let id = drawWord(new NextWords(outlook, from, to), sampling, random);
      if (id < 0) id = new NextWords(outlook, UNKNOWN_PLACE, to).next();
      if (id < 0 || id === END_ID || tokens.length === opening.length + maximumTokens)
        return { text: tokenizer.detokenize(tokens), tokens, complete: id === END_ID };
      tokens.push(vocabulary.word(id));
      walk.take(id);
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
export function generate(model: LanguageModel, options: GenerateOptions = {}): string {
  return generateSentences(model, options).next().value.text;
}
