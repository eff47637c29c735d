import type { Corpus, LanguageModel, TextStream, WorkOptions } from "@nlp/core";
import { lineScorerOf } from "@nlp/core";
import {
  checkOptions,
  checkpoint,
  placedBlocks,
  sentenceSources,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { type Evaluation, EvaluationTotals } from "./evaluation.js";

/**
 * A model's perplexity on a text, with the conditions that it holds under. The text should be held
 * out from training. Blank lines are left out.
 */
export function evaluate(model: LanguageModel, text: Corpus, work: WorkOptions = {}): Evaluation {
  const totals = new EvaluationTotals(model);
  checkOptions(work, WORK_OPTIONS);
  let done = 0;
  for (const scores of lineScorerOf(model).scoreCorpus(text)) {
    totals.add(scores);
    done += scores.tokens.length;
    checkpoint(work, "Scoring", done, Array.isArray(text) ? text.length : undefined);
  }
  return totals.result();
}

/** `evaluate` for streamed text, one sentence a line, in constant memory. */
export async function evaluateStream(
  model: LanguageModel,
  stream: TextStream,
  work: WorkOptions = {},
): Promise<Evaluation> {
  const totals = new EvaluationTotals(model);
  checkOptions(work, WORK_OPTIONS);
  let done = 0;
  for await (const { bytes, place } of placedBlocks(sentenceSources(stream))) {
    const scores = lineScorerOf(model).scoreBlock(bytes, place);
    totals.add(scores);
    done += scores.tokens.length;
    checkpoint(work, "Scoring", done);
  }
  return totals.result();
}
