import {
  InputError,
  type LineScores,
  lineScorerOf,
  type Place,
  type TextStream,
  type WorkOptions,
} from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import type { Evaluation } from "@nlp/info";
import { EvaluationTotals } from "@nlp/info";
import { checkModel, checkOptions, checkpoint, lineBlocks, textSources } from "@nlp/plumbing";
import { type NgramModel, type SentenceScore, sentenceScore } from "../model.js";
import { modelFromShared, runInThreads, type SharedModel, shareModel } from "./threads.js";

/** Whole lines of the source with this index. */
interface Block {
  source: number;
  bytes: Uint8Array;
}

/** A fault's line counts from the block's start: only the reader of all results knows what came before. */
type Scored = { source: number } & ({ scores: LineScores } | { reason: string; place: Place });

function scoreBlock(model: NgramModel, { source, bytes }: Block): Scored {
  try {
    return { source, scores: lineScorerOf(model).scoreBlock(bytes) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { source, reason: error.reason, place: error.place };
  }
}

export function scoreTask(shared: SharedModel): (block: Block) => Scored {
  const model = modelFromShared(shared);
  return (block) => scoreBlock(model, block);
}

async function* lineScores(
  model: NgramModel,
  stream: TextStream,
  options: ThreadOptions & WorkOptions,
): AsyncGenerator<LineScores> {
  checkModel(model, "trie");
  checkOptions(options);
  const sources = textSources(stream);
  const blocks = async function* (): AsyncGenerator<Block> {
    for (const [source, text] of sources.entries())
      for await (const bytes of lineBlocks(text)) yield { source, bytes };
  };
  // A user's own tokenizer is a function, which cannot be sent to a worker.
  const runJobs = runInThreads(model.tokenizer.custom ? { threads: 1 } : options);
  const lines = sources.map(() => 0);
  let done = 0;
  for await (const scored of runJobs(blocks(), {
    task: "score",
    shared: () => shareModel(model),
    run: (block) => scoreBlock(model, block),
  })) {
    const { source } = scored;
    if ("reason" in scored) {
      throw new InputError(scored.reason, {
        source: sources[source].name,
        line: lines[source] + (scored.place.line ?? 1),
      });
    }
    lines[source] += scored.scores.tokens.length;
    done += scored.scores.tokens.length;
    checkpoint(options, "Scoring", done);
    yield scored.scores;
  }
}

/** One score for each line of a text of any length, in order and in batches, on all cores. */
export async function* scoreStream(
  model: NgramModel,
  stream: TextStream,
  options: ThreadOptions & WorkOptions = {},
): AsyncGenerator<SentenceScore[]> {
  for await (const scores of lineScores(model, stream, options)) {
    const batch: SentenceScore[] = [];
    for (let line = 0; line < scores.tokens.length; line++)
      batch.push(sentenceScore(scores, line, model.normalized));
    yield batch;
  }
}

/** `evaluateStream` of `@nlp/info` on all cores, with the same result. */
export async function evaluateStream(
  model: NgramModel,
  stream: TextStream,
  options: ThreadOptions & WorkOptions = {},
): Promise<Evaluation> {
  const totals = new EvaluationTotals(model);
  for await (const scores of lineScores(model, stream, options)) totals.add(scores);
  return totals.result();
}
