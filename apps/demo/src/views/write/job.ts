import { SENTENCE_END } from "@nlp/core";
import { type GeneratedSentence, generateSentences, type Prediction } from "@nlp/ngram";
import { gives, literal } from "../../code.js";
import { modelCode } from "../../model/code.js";
import { loadModel } from "../../model/load.js";
import type { Recipe } from "../../model/settings.js";
import type { Work } from "../../worker/protocol.js";

export interface Completions {
  /** What they complete. */
  input: string;
  /** `text` is the input once that word is taken. */
  words: (Prediction & { text: string })[];
  code: string;
}

const SUGGESTIONS = 8;
const SENTENCES = 5;

export async function complete(
  request: Recipe & { input: string },
  work: Work,
): Promise<Completions> {
  const { model } = await loadModel(request, work);
  const { tokenizer } = model;
  const { input } = request;
  // What is typed of the next token: nothing for characters, and no punctuation where it stands alone.
  const { name } = tokenizer.settings;
  const unfinished =
    name === "words" ? /[\p{L}\p{N}\p{M}][\p{L}\p{N}\p{M}'’-]{0,99}$/u : /\S{1,100}$/u;
  const prefix = name === "chars" ? "" : (unfinished.exec(input)?.[0] ?? "");
  const context = input.slice(0, input.length - prefix.length);
  const options = { top: SUGGESTIONS, prefix: prefix || undefined };
  const gap = name === "words" && prefix === "" && /\S$/.test(context) ? " " : "";
  const words = model.predict(context, options).map((prediction) => ({
    ...prediction,
    // A token is followed by a space only if it ends a word, which the tokenizer knows.
    text:
      prediction.word === SENTENCE_END
        ? ""
        : context + gap + tokenizer.detokenize([prediction.word, "."]).slice(0, -1),
  }));
  const code = [
    `const next = model.predict(${literal(context)}, ${literal(options)});`,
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
