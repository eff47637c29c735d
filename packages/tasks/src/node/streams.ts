import type { TextStream, WorkOptions } from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import type { NgramModel } from "@nlp/ngram";
import { modelFromShared, type SharedModel, shareModel } from "@nlp/ngram/node";
import { checkKind, checkOptions, checkpoint } from "@nlp/plumbing";
import { mapInThreads, type Task } from "@nlp/plumbing/node";
import type { AnnotationOptions } from "../annotate.js";
import { blockClassifier, Classifier } from "../classify.js";
import { type Block, blocksOf } from "../documents.js";
import { blockFilter, type FilterLineOptions } from "../filter.js";

type StreamOptions = ThreadOptions & WorkOptions;

/** What a worker is told: the models, and options that are plain data. */
interface Shared<Settings> {
  models: SharedModel[];
  settings: Settings;
}

type ClassifySettings = AnnotationOptions & Pick<Classifier, "labels" | "priors">;

const filterTask: Task<Shared<FilterLineOptions>, Block, Uint8Array> = ({ models, settings }) => {
  const [model, against] = models.map(modelFromShared);
  return blockFilter(model, { ...settings, against });
};

const classifyTask: Task<Shared<ClassifySettings>, Block, Uint8Array> = ({ models, settings }) =>
  blockClassifier(
    new Classifier(settings.labels, models.map(modelFromShared), settings.priors),
    settings,
  );

export const tasks = { filter: filterTask, classify: classifyTask };

interface Work {
  task: keyof typeof tasks;
  models: readonly NgramModel[];
  run: (block: Block) => Uint8Array;
}

async function* rewriteLines(
  stream: TextStream,
  { task, models, run }: Work,
  { threads, onProgress, onNotice, signal, ...settings }: StreamOptions & Record<string, unknown>,
): AsyncGenerator<Uint8Array> {
  let blocks = 0;
  for await (const output of mapInThreads(blocksOf(stream), {
    entry: new URL("./worker.js", import.meta.url),
    task,
    // A user's own tokenizer is a function, which cannot be sent to a worker.
    threads: models[0].tokenizer.settings.custom ? 1 : threads,
    shared: () => ({ models: models.map(shareModel), settings }),
    run,
  })) {
    checkpoint({ onProgress, signal }, "Scoring", ++blocks);
    if (output.length > 0) yield output;
  }
}

/**
 * Filters lines of text or JSON Lines of any length, on all cores and in constant memory. Yields
 * the output as UTF-8, in the input's order and the same for any number of threads.
 */
export function filterStream(
  model: NgramModel,
  stream: TextStream,
  options: FilterLineOptions & StreamOptions = {},
): AsyncGenerator<Uint8Array> {
  const { against, ...rest } = checkOptions(options);
  const models = against ? [model, against] : [model];
  return rewriteLines(stream, { task: "filter", models, run: blockFilter(model, options) }, rest);
}

/** Adds a label and its probability to each line of text or JSON Lines. It streams as `filterStream` does. */
export function classifyStream(
  classifier: Classifier,
  stream: TextStream,
  options: AnnotationOptions & StreamOptions = {},
): AsyncGenerator<Uint8Array> {
  checkKind("classifier", classifier?.labels, "a classifier, such as trainClassifier returns");
  checkOptions(options);
  const { labels, models, priors } = classifier;
  const run = blockClassifier(classifier, options);
  return rewriteLines(stream, { task: "classify", models, run }, { ...options, labels, priors });
}
