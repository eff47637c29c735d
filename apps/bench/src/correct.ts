import { createRandom } from "@nlp/core";
import { type TrainOptions, train } from "@nlp/ngram";
import { createCorrector } from "@nlp/tasks";
import { typoTrial } from "../../../testing/trials.js";
import { PART, sentences, thinned } from "./corpora.js";
import type { Suite } from "./measure.js";

/** Each text is thinned evenly to about this many words. */
const WORDS = 25_000;

const CASED: TrainOptions = { order: 3, tokenizer: "words" };
const LOWER_CASED: TrainOptions = { ...CASED, normalization: { lowercase: true } };

/** What a model is trained on, how, and the texts outside its domain that it corrects too. */
const TRIALS: [corpus: string, options: TrainOptions, others: string[]][] = [
  ["wikitext-2", LOWER_CASED, ["english-8m", "en_ewt", "es_gsd"]],
  ["ptb", { order: 5 }, ["wikitext-2", "english-8m", "en_ewt"]],
  ["english-8m", { order: 5 }, ["wikitext-2", "en_ewt"]],
  ["quijote", LOWER_CASED, ["es_gsd", "es_ancora"]],
  ["en_ewt", CASED, ["wikitext-2"]],
];

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

export const suite: Suite = async function* () {
  for (const [corpus, options, others] of TRIALS) {
    const corrector = createCorrector(train(sentences(corpus, "train"), options));
    const correct = (line: string): string => corrector.correct(line).text;
    for (const text of [corpus, ...others]) {
      const held = thinned(sentences(text, PART), WORDS);
      const start = performance.now();
      const { repaired } = typoTrial(held, correct, createRandom(1));
      const seconds = (performance.now() - start) / 1000;
      const changed = held.flatMap((line) => corrector.correct(line).changes).length;
      const words = held.flatMap((line) => line.match(/\S*\p{L}\S*/gu) ?? []).length;
      yield {
        work: `correct, a model of ${corpus} on ${words} words of ${text}`,
        ours: `${percent(changed / words)} of clean words changed, ${percent(repaired)} of typos repaired, ${seconds.toFixed(2)} s`,
      };
    }
  }
};
