// What the four n-gram views have in common: a corpus, how it is read, and a model of it.
import type { TokenizerName } from "@nlp/core";
import { type BuiltInCorpus, CORPORA, type CorpusName } from "../corpora/texts.js";
import { flag, oneOf, text, within } from "../state/fields.js";
import type { Definition } from "../state/state.js";
import { wordsOf } from "../typed-values.js";
import type { Upload } from "../upload.js";

export const METHODS = [
  "mle",
  "add-k",
  "interpolation",
  "witten-bell",
  "katz",
  "absolute",
  "kneser-ney",
  "modified",
] as const;
export type Method = (typeof METHODS)[number];

export const TOKENIZERS = ["whitespace", "words", "chars", "bpe"] as const;

export interface Reading {
  corpus: CorpusName | "typed" | "file";
  /** The typed corpus. */
  text: string;
  upload?: Upload;
  prose: boolean;
  tokenizer: TokenizerName;
  lowercase: boolean;
  closed: boolean;
}

export interface Estimation {
  order: number;
  method: Method;
  k: number;
  countStart: boolean;
  lambda: number;
  discount: number;
}

export interface ModelSettings extends Reading, Estimation {
  /** What the view asks the model about: a sentence, a context or a passage. */
  input: string;
  /** Whether the user closed the vocabulary. Otherwise it is closed only for the sake of an example. */
  staysClosed: boolean;
}

export const RANGES = {
  order: { min: 1, max: 6, step: 1 },
  k: { min: 0.01, max: 2, step: 0.01 },
  lambda: { min: 0, max: 1, step: 0.05 },
  discount: { min: 0.05, max: 1, step: 0.05 },
};

export const modelFields: Definition<ModelSettings>["fields"] = {
  corpus: oneOf([...(Object.keys(CORPORA) as CorpusName[]), "typed"]),
  text,
  prose: flag,
  tokenizer: oneOf(TOKENIZERS),
  lowercase: flag,
  closed: flag,
  staysClosed: flag,
  order: within(RANGES.order),
  method: oneOf(METHODS),
  k: within(RANGES.k),
  countStart: flag,
  lambda: within(RANGES.lambda),
  discount: within(RANGES.discount),
  input: text,
};

export const textShelf = {
  name: "texts",
  keys: ["corpus", "text", "upload", "prose", "tokenizer", "lowercase", "closed"],
} as const;

export const builtInOf = ({ corpus }: Reading): BuiltInCorpus | undefined =>
  corpus === "typed" || corpus === "file" ? undefined : CORPORA[corpus];

/** The textbook's corpora have no `<unk>`, but a new word in the user's sentence needs one. */
export function openForNewWords(settings: ModelSettings): { closed?: boolean } {
  const builtIn = builtInOf(settings);
  if (!builtIn?.reading.closed || settings.staysClosed) return {};
  const words = (typed: string): string[] =>
    wordsOf((settings.lowercase ? typed.toLowerCase() : typed).replace(/<\/?s>/g, " "));
  const known = words(builtIn.text ?? "");
  return words(settings.input).every((word) => known.includes(word)) ? {} : { closed: false };
}

/** A bigram by maximum likelihood, unless `changes` say otherwise. */
export const modelOf = (
  corpus: CorpusName,
  input: string,
  changes: Partial<ModelSettings> = {},
): ModelSettings => ({
  corpus,
  text: "",
  prose: false,
  ...CORPORA[corpus].reading,
  order: 2,
  method: "mle",
  k: 1,
  countStart: false,
  lambda: 0.7,
  discount: 0.75,
  input,
  staysClosed: false,
  ...changes,
});

/** A loaded model has no text or counts behind it. */
export const isLoadedModel = ({ corpus, upload }: Reading): boolean =>
  corpus === "file" && upload?.isModel === true;

/** Only what decides the counts, so that a job is not run again for anything else. */
export function readingOf({
  corpus,
  text,
  upload,
  prose,
  tokenizer,
  lowercase,
  closed,
}: Reading): Reading {
  return {
    corpus,
    text: corpus === "typed" ? text : "",
    upload: corpus === "file" ? upload : undefined,
    prose: prose && (corpus === "typed" || corpus === "file"),
    tokenizer,
    lowercase,
    closed,
  };
}

export type Recipe = Reading & Estimation;

/** Only what decides the model. */
export function recipeOf(settings: Recipe): Recipe {
  const { order, method, k, countStart, lambda, discount } = settings;
  return { ...readingOf(settings), order, method, k, countStart, lambda, discount };
}
