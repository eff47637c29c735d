import { splitSentences } from "@nlp/core";
import { type Evaluation, evaluate, maximumEntropy, nextWordEntropy } from "@nlp/info";
import { generate } from "@nlp/ngram";
import { type Leakage, leakage } from "@nlp/tasks";
import { gives, literal, program } from "../../code.js";
import { modelCode } from "../../model/code.js";
import { explainShared, type SharedFactor } from "../../model/explain.js";
import { corpusText, inputOf, loadModel, textOptions } from "../../model/load.js";
import { type Reading, type Recipe, readingOf } from "../../model/settings.js";
import { createCache } from "../../worker/cache.js";
import type { Work } from "../../worker/protocol.js";
import { knowsMostWords } from "./known-words.js";
import { sentencesIn } from "./sentences.js";

export interface Token extends SharedFactor {
  /** As it is read, with a closing space if it ends a word. */
  shown: string;
  /** Of the next word, before this one was known. */
  entropy: number;
}

export interface Surprise {
  passage: string;
  /** The first sentences, which may not be all. */
  sentences: Token[][];
  evaluation: Evaluation;
  /** Whether its figures for each token can be compared with those of another text. */
  isComparable: boolean;
  meanEntropy: number;
  maximumEntropy: number;
  code: string;
}

/** Each token's entropy takes a pass over the vocabulary, so only so many are coloured. */
const MOST_TOKENS = 600;

async function sentencesOf(request: Reading & { input: string }): Promise<string[]> {
  const passage = await inputOf(request);
  return request.prose ? splitSentences(passage) : sentencesIn(passage);
}

export async function surprise(request: Recipe & { input: string }, work: Work): Promise<Surprise> {
  const { model } = await loadModel(request, work);
  const lines = await sentencesOf(request);
  if (lines.length === 0) lines.push(generate(model, { maximumTokens: 20 }));
  const evaluation = evaluate(model, lines);
  const sentences: Token[][] = [];
  let room = MOST_TOKENS;
  for (const line of lines) {
    if (room === 0) break;
    const factors = explainShared(model, line).factors.slice(0, room);
    room -= factors.length;
    sentences.push(
      factors.map((factor) => ({
        ...factor,
        shown: model.tokenizer.detokenize([factor.word, "."]).slice(0, -1),
        entropy: nextWordEntropy(model, factor.context),
      })),
    );
  }
  const tokens = sentences.flat();
  const isComparable = evaluation.perplexity === Infinity || knowsMostWords(model, lines);
  const figures: (keyof Evaluation)[] = isComparable
    ? ["rankingPerplexity", "perplexity", "bitsPerCharacter"]
    : ["unknownRate", "bitsPerCharacter"];
  const code = program(
    modelCode(request),
    `const result = evaluate(model, ${literal(lines)});`,
    ...figures.map((name) => gives(`result.${name}`, evaluation[name])),
  );
  return {
    passage: lines.join("\n"),
    sentences,
    evaluation,
    isComparable,
    meanEntropy: tokens.reduce((sum, { entropy }) => sum + entropy, 0) / tokens.length,
    maximumEntropy: maximumEntropy(model.vocabulary.size),
    code,
  };
}

const corpora = createCache<string[]>(1);

export async function overlap(request: Reading & { input: string }, work: Work): Promise<Leakage> {
  const { normalization } = textOptions(request);
  // Whole words, whatever the model's tokens: any two texts share most runs of three characters.
  const options = { order: 3, tokenizer: "words", normalization, ...work } as const;
  // Cut as the test is, or a sentence would not match the paragraph that holds it.
  const corpus = await corpora(readingOf(request), async () =>
    sentencesIn(await corpusText(request)),
  );
  return leakage(corpus, await sentencesOf(request), options);
}
