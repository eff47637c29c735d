import type { LanguageModel, TextStream, WorkOptions } from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import { NgramModel } from "@nlp/ngram";
import { shareModel } from "@nlp/ngram/node";
import { type Block, checkpoint, placedBlocks, sentenceSources } from "@nlp/plumbing";
import { mapInThreads, threadCount } from "@nlp/plumbing/node";
import { blockClassifier, Classifier } from "../classify.js";
import { type FilterLineOptions, LineFilter, type ScoredLines } from "../filter/line-filter.js";
import { Ranking } from "../filter/ranking.js";
import type { AnnotationOptions, Outcome } from "../lines/annotate.js";

type Models = readonly LanguageModel[];
type FilterSettings = Omit<FilterLineOptions, "against">;
type ClassifySettings = AnnotationOptions & Pick<Classifier, "labels" | "priors">;
type BlockJob<Result> = (block: Block) => Outcome<Result>;

/** Each makes the function that does one block, on whichever thread. Settings are plain data. */
export const JOBS = {
  filter([model, against]: Models, settings: FilterSettings): BlockJob<Uint8Array> {
    const filter = new LineFilter(model, { ...settings, against }, false);
    const ranking = new Ranking(settings);
    return (block) => {
      const { result, skipped } = filter.score(block);
      return { result: filter.write(result, ranking), skipped };
    };
  },
  score([model, against]: Models, settings: FilterSettings): BlockJob<ScoredLines> {
    const filter = new LineFilter(model, { ...settings, against }, true);
    return (block) => filter.score(block);
  },
  classify(models: Models, settings: ClassifySettings): BlockJob<Uint8Array> {
    return blockClassifier(new Classifier(settings.labels, models, settings.priors), settings);
  },
};

export type StreamOptions = ThreadOptions & WorkOptions;

/** Further skipped records are only counted. */
const NAMED_FAULTS = 10;

/** A function cannot be sent to a worker, and a user's own model or tokenizer is one. */
const canShare = (model: LanguageModel): model is NgramModel =>
  model instanceof NgramModel && !model.tokenizer.settings.custom;

export interface BlockWork<Result> extends StreamOptions {
  task: keyof typeof JOBS;
  models: Models;
  settings: object;
  /** What `JOBS[task]` makes of the models and the settings. */
  run: BlockJob<Result>;
}

/** Does a job on every block of a stream, and reports skipped records. Outcomes come in order. */
export async function* mapBlocks<Result>(
  stream: TextStream,
  { task, models, settings, run, ...work }: BlockWork<Result>,
): AsyncGenerator<Outcome<Result>> {
  const threads = threadCount(work);
  let blocks = 0;
  let skipped = 0;
  for await (const outcome of mapInThreads(placedBlocks(sentenceSources(stream)), {
    entry: new URL("./worker.js", import.meta.url),
    task,
    threads: models.every(canShare) ? threads : 1,
    shared: () => ({ models: models.filter(canShare).map(shareModel), settings }),
    run,
  })) {
    for (const fault of outcome.skipped)
      if (skipped++ < NAMED_FAULTS) work.onNotice?.(`skipped ${fault}`);
    checkpoint(work, "Scoring", ++blocks);
    yield outcome;
  }
  if (skipped > 0) work.onNotice?.(`bad records skipped: ${skipped}`);
}
