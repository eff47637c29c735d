import {
  type LanguageModel,
  type LineScores,
  lineScorerOf,
  type TextStream,
  type WorkOptions,
} from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import { type Evaluation, EvaluationTotals } from "@nlp/info";
import {
  type Block,
  checkOptions,
  checkpoint,
  placedBlocks,
  sentenceSources,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { NgramModel, type SentenceScore, sentenceScore } from "../model.js";
import { modelFromShared, runInThreads, type SharedModel, shareModel } from "./threads.js";

function blockScorer(model: LanguageModel): (block: Block) => LineScores {
  const scorer = lineScorerOf(model);
  return ({ bytes, place }) => scorer.scoreBlock(bytes, place);
}

export const scoreTask = (shared: SharedModel): ((block: Block) => LineScores) =>
  blockScorer(modelFromShared(shared));

async function* lineScores(
  model: LanguageModel,
  stream: TextStream,
  options: ThreadOptions & WorkOptions,
): AsyncGenerator<LineScores> {
  const run = blockScorer(model);
  checkOptions(options, ["threads", ...WORK_OPTIONS]);
  // A user's own model or tokenizer is a function, which cannot be sent to a worker.
  const isData = model instanceof NgramModel && !model.tokenizer.settings.custom;
  const runJobs = runInThreads(isData ? options : { threads: 1 });
  const shared = (): SharedModel => shareModel(model as NgramModel);
  let done = 0;
  for await (const scores of runJobs(placedBlocks(sentenceSources(stream)), {
    task: "score",
    shared,
    run,
  })) {
    done += scores.tokens.length;
    checkpoint(options, "Scoring", done);
    yield scores;
  }
}

/** One score for each line of a text of any length, in order and in batches, on all cores. */
export async function* scoreStream(
  model: LanguageModel,
  stream: TextStream,
  options: ThreadOptions & WorkOptions = {},
): AsyncGenerator<SentenceScore[]> {
  for await (const scores of lineScores(model, stream, options)) {
    const batch: SentenceScore[] = [];
    for (let line = 0; line < scores.tokens.length; line++)
      batch.push(sentenceScore(scores, line, model));
    yield batch;
  }
}

/** `evaluateStream` of `@nlp/info` on all cores, with the same result. */
export async function evaluateStream(
  model: LanguageModel,
  stream: TextStream,
  options: ThreadOptions & WorkOptions = {},
): Promise<Evaluation> {
  const totals = new EvaluationTotals(model);
  for await (const scores of lineScores(model, stream, options)) totals.add(scores);
  return totals.result();
}
