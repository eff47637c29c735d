import { type GeneratedSentence, generateSentences, type NgramModel } from "@nlp/ngram";
import { createKeyboard, type Keyboard } from "@nlp/tasks";
import { gives, literal } from "../../code.js";
import { modelCode } from "../../model/code.js";
import { loadModel } from "../../model/load.js";
import type { Recipe } from "../../model/settings.js";
import type { Work } from "../../worker/protocol.js";

export interface Completions {
  /** What they complete. */
  input: string;
  /** `text` is the input once that word is taken. */
  words: { word: string; probability: number; text: string }[];
  code: string;
}

const SUGGESTIONS = 8;
const SENTENCES = 5;
/** So that the bars are the model's own probabilities, whatever was typed or shown before. */
const KEYBOARD = { memory: 0, repeats: true };

const keyboards = new WeakMap<NgramModel, Keyboard>();

export async function complete(
  request: Recipe & { input: string },
  work: Work,
): Promise<Completions> {
  const { model } = await loadModel(request, work);
  const { input } = request;
  const keyboard = keyboards.get(model) ?? createKeyboard(model, KEYBOARD);
  keyboards.set(model, keyboard);
  const options = { top: SUGGESTIONS };
  const words = keyboard.suggest(input, options).map(({ word, probability, start, text }) => ({
    word,
    probability,
    text: `${input.slice(0, start)}${text} `,
  }));
  const code = [
    `const keyboard = createKeyboard(model, ${literal(KEYBOARD)});`,
    `const next = keyboard.suggest(${literal(input)}, ${literal(options)});`,
    gives(
      "next.map(({ word }) => word)",
      words.map(({ word }) => word),
    ),
  ];
  return { input, words, code: code.join("\n") };
}

export async function compose(
  request: Recipe & { prompt?: string; temperature: number; seed: number },
  work: Work,
): Promise<{ sentences: GeneratedSentence[]; code: string[] }> {
  const { model } = await loadModel(request, work);
  const { prompt, temperature, seed } = request;
  const options = { prompt, temperature, seed };
  const source = generateSentences(model, options);
  const sentences = Array.from({ length: SENTENCES }, () => source.next().value);
  return {
    sentences,
    code: [
      modelCode(request),
      gives(`generate(model, ${literal(options).replace(/\n\s*/g, " ")})`, sentences[0].text),
    ],
  };
}
