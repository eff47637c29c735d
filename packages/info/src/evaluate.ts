import type { Corpus, LanguageModel, TextStream, WorkOptions } from "@nlp/core";
import { lineScorerOf } from "@nlp/core";
import { checkpoint, lineBlocks, textSources } from "@nlp/plumbing";
import { type Evaluation, EvaluationTotals } from "./evaluation.js";

/**
 * A model's perplexity on a text, with the conditions that it holds under. The text should be held
 * out from training. Blank lines are left out.
 */
export function evaluate(model: LanguageModel, text: Corpus, work: WorkOptions = {}): Evaluation {
  const totals = new EvaluationTotals(model);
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
  let done = 0;
  for (const source of textSources(stream)) {
    const before = done;
    for await (const block of lineBlocks(source)) {
      const scores = lineScorerOf(model).scoreBlock(block, {
        source: source.name,
        line: done - before + 1,
      });
      totals.add(scores);
      done += scores.tokens.length;
      checkpoint(work, "Scoring", done);
    }
  }
  return totals.result();
}
