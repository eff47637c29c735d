import type { LanguageModel, TextStream, WorkOptions } from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import { NgramModel } from "@nlp/ngram";
import { shareModel } from "@nlp/ngram/node";
import { type Block, placedBlocks, sentenceSources } from "@nlp/plumbing";
import { mapInThreads, threadCount } from "@nlp/plumbing/node";
import { type Classification, Classifier } from "../classify.js";
import { type FilterLineOptions, filterAnnotator, packScores } from "../filter/line-filter.js";
import { needsAllCosts, Ranking } from "../filter/ranking.js";
import { documentScorer } from "../filter/scores.js";
import { type AnnotationOptions, Annotator, writesJson } from "../lines/annotate.js";
import { reportingSkipped } from "../lines/read-block.js";

/** What became of a block of lines. */
export interface Outcome {
  /** Its output or, if all must be ranked first, its lines as they came. */
  bytes: Uint8Array;
  /** From `packScores`. */
  scores?: Float64Array;
  /** The fault of each line that was skipped. */
  skipped: string[];
}

type Models = readonly LanguageModel[];
type BlockJob = (block: Block) => Outcome;

/** Each makes the function that does one block, on whichever thread. Settings are plain data. */
export const JOBS = {
  filter(
    [model, against]: Models,
    settings: FilterLineOptions & { givesScores: boolean },
  ): BlockJob {
    const options = { ...settings, against };
    const { givesScores, buckets, maximumRepeatedShare } = options;
    const annotator = filterAnnotator(options);
    const findsRepeats =
      givesScores ||
      Boolean(buckets) ||
      maximumRepeatedShare !== undefined ||
      annotator.names.includes("repeatedShare");
    const score = documentScorer(model, options, findsRepeats);
    const ranking = new Ranking(options);
    return (block) => {
      const { lines, results, skipped } = annotator.read(block, score);
      const scores = givesScores ? packScores(results) : undefined;
      if (needsAllCosts(options)) return { bytes: block.bytes, scores, skipped };
      return { bytes: annotator.write(lines, ranking.select(results)), scores, skipped };
    };
  },
  classify(
    models: Models,
    settings: AnnotationOptions & Pick<Classifier, "labels" | "priors">,
  ): BlockJob {
    const classifier = new Classifier(settings.labels, models, settings.priors);
    const names = ["label", "probability", "posteriors"] as const;
    const annotator = new Annotator<Classification>(
      writesJson(settings) ? names : names.slice(0, 2),
      settings,
    );
    return (block) => {
      const { lines, results, skipped } = annotator.read(block, (documents) =>
        classifier.classifyDocuments(documents, settings.prose),
      );
      return { bytes: annotator.write(lines, results), skipped };
    };
  },
};

export type StreamOptions = ThreadOptions & WorkOptions;

/** A function cannot be sent to a worker, and a user's own model or tokenizer is one. */
const canShare = (model: LanguageModel): model is NgramModel =>
  model instanceof NgramModel && !model.tokenizer.settings.custom;

/** Does a job on every block of a stream, and reports skipped records. Outcomes come in order. */
export function mapBlocks<Task extends keyof typeof JOBS>(
  stream: TextStream,
  task: Task,
  models: Models,
  settings: Parameters<(typeof JOBS)[Task]>[1],
  work: StreamOptions,
): AsyncGenerator<Outcome> {
  const threads = threadCount(work);
  const outcomes = mapInThreads(placedBlocks(sentenceSources(stream)), {
    entry: new URL("./worker.js", import.meta.url),
    task,
    threads: models.every(canShare) ? threads : 1,
    shared: () => ({ models: models.filter(canShare).map(shareModel), settings }),
    run: JOBS[task](models, settings as never),
  });
  return reportingSkipped(outcomes, work);
}
