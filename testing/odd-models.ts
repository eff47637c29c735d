import { createRandom } from "@nlp/plumbing";
import fc from "fast-check";
import { type NgramModel, readModel, train } from "../packages/ngram/src/index.js";
import {
  katz,
  kneserNey,
  laplace,
  maximumLikelihood,
  modifiedKneserNey,
  stupidBackoff,
  wittenBell,
} from "../packages/smoothing/src/index.js";

export const CATS = [
  "el gato duerme",
  "el gato come pescado",
  "el perro duerme",
  "el perro come",
  "un gato duerme",
];

/** Sentences of numbered words, the low numbers commonest. */
export function randomSentences(seed: number, count: number, words: number): string[] {
  const random = createRandom(seed);
  const word = () => `w${Math.floor(words ** random()).toString(3)}`;
  return Array.from({ length: count }, () =>
    Array.from({ length: 1 + Math.floor(random() * 5) }, word).join(" "),
  );
}

/** An unnormalised model with any weights, zeros among them, and n-grams that lack prefixes and suffixes. */
function randomArpa(seed: number): Promise<NgramModel> {
  const random = createRandom(seed);
  const words = ["<unk>", "<s>", "</s>", "w1", "w2", "w10", "w11"];
  const pick = () => words[Math.floor(random() * words.length)];
  const sections = [1, 2, 3, 4].map((order) => {
    const drawn = Array.from({ length: 8 * order }, () => Array.from({ length: order }, pick));
    const ngrams = order === 1 ? words : [...new Set(drawn.map((ngram) => ngram.join(" ")))];
    return ngrams.map((ngram) => {
      const log10 = order > 1 && random() < 0.1 ? -99 : -1 - Math.ceil(random() * 8) / 8;
      return `${log10}\t${ngram}${order < 4 ? `\t${Math.round(random() * 8 - 6) / 8}` : ""}\n`;
    });
  });
  const header = sections.map((rows, level) => `ngram ${level + 1}=${rows.length}\n`);
  const body = sections.map((rows, level) => `\\${level + 1}-grams:\n${rows.join("")}`);
  return readModel([`\\data\\\n${header.join("")}${body.join("")}\\end\\\n`]);
}

const METHODS = [
  katz,
  kneserNey,
  laplace,
  maximumLikelihood,
  modifiedKneserNey,
  stupidBackoff,
  wittenBell,
];

/** Makers of small models of every kind, with up to `words` words. */
export function anyModel(words: number): fc.Arbitrary<() => Promise<NgramModel>> {
  const trained = fc
    .record({
      seed: fc.nat(),
      order: fc.integer({ min: 1, max: 4 }),
      method: fc.constantFrom(...METHODS),
      vocabulary: fc.constantFrom({}, { closed: true }, { minimumCount: 2 }),
      tokenizer: fc.constantFrom(...(["whitespace", "whitespace", "chars", "bpe"] as const)),
    })
    .map(({ seed, method, ...options }) => async () => {
      const corpus = randomSentences(seed, 2 * words, words);
      return train(corpus, { ...options, smoothing: method() });
    });
  const read = fc.nat().map((seed) => () => randomArpa(seed));
  return fc.oneof({ arbitrary: trained, weight: 3 }, { arbitrary: read, weight: 1 });
}

/** Each word's log10 probability, asked for one by one: likeliest first, ties as `predict` has them. */
export function bruteForce(model: NgramModel, context: string | string[]) {
  const key = (word: string) => ({ "<unk>": "", "</s>": "\uffff" })[word] ?? word;
  return model.vocabulary
    .predictedWords()
    .map((word) => ({ word, log10: model.log10Probability(word, context) + 0 }))
    .filter(({ log10 }) => log10 > -Infinity)
    .sort((left, right) => right.log10 - left.log10 || (key(left.word) < key(right.word) ? -1 : 1));
}
