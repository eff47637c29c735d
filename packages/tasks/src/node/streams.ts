import { tmpdir } from "node:os";
import type { LanguageModel, TextStream } from "@nlp/core";
import { checkKind, checkOptions, checkpoint, pickOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { blockClassifier, type Classifier } from "../classify.js";
import { type FilterLineOptions, LineFilter, type ScoredLines } from "../filter/line-filter.js";
import { FILTER_OPTIONS } from "../filter/options.js";
import { needsAllCosts, Ranking } from "../filter/ranking.js";
import { type FilterSummary, SummaryTotals } from "../filter/summary.js";
import { ANNOTATION_OPTIONS, type AnnotationOptions, type Outcome } from "../lines/annotate.js";
import { JOBS, mapBlocks, type StreamOptions } from "./jobs.js";
import { Spool } from "./spool.js";

/** Options of `filterStream`. */
export interface FilterStreamOptions extends FilterLineOptions, StreamOptions {
  /** Where the documents wait while all are ranked. The system's by default. */
  temporaryFolder?: string;
  /** Told what was read and kept, once all is written. */
  onSummary?: (summary: FilterSummary) => void;
}

const STREAM_OPTIONS = ["threads", ...WORK_OPTIONS] as const;
const FILTER_SETTINGS = [...FILTER_OPTIONS, ...ANNOTATION_OPTIONS, "annotate", "scores"] as const;

async function* outputOf(outcomes: AsyncIterable<Outcome<Uint8Array>>): AsyncGenerator<Uint8Array> {
  for await (const { result } of outcomes) if (result.length > 0) yield result;
}

type Scored = AsyncIterable<Outcome<ScoredLines>> | Iterable<Outcome<ScoredLines>>;

async function* writeScored(
  scored: Scored,
  filter: LineFilter,
  ranking: Ranking,
  options: FilterStreamOptions,
): AsyncGenerator<Uint8Array> {
  const totals = options.onSummary && new SummaryTotals(ranking);
  let blocks = 0;
  for await (const { result, skipped } of scored) {
    const output = filter.write(result, ranking);
    totals?.add(result.scores, skipped.length);
    checkpoint(options, "Writing", ++blocks);
    if (output.length > 0) yield output;
  }
  if (totals) options.onSummary?.(totals.result());
}

/** Scores all, then writes all. In between the documents lie on disk, so that a pipe works too. */
async function* writeRanked(
  scored: Scored,
  filter: LineFilter,
  options: FilterStreamOptions,
): AsyncGenerator<Uint8Array> {
  const { temporaryFolder = tmpdir() } = options;
  const blocks = new Spool<Outcome<ScoredLines>>(temporaryFolder);
  let costs: Spool<Float64Array> | undefined;
  try {
    costs = new Spool(temporaryFolder);
    for await (const outcome of scored) {
      blocks.push(outcome);
      costs.push(outcome.result.scores.cost);
    }
    yield* writeScored(blocks, filter, new Ranking(options, costs), options);
  } finally {
    blocks.close();
    costs?.close();
  }
}

/**
 * Filters lines of text or JSON Lines of any length, on all cores and in constant memory. Yields
 * the output as UTF-8, in the input's order and the same for any number of threads. Each line is
 * yielded as soon as it is scored, unless `keepBest` or `buckets: true` must first see them all.
 */
export function filterStream(
  model: LanguageModel,
  stream: TextStream,
  options: FilterStreamOptions = {},
): AsyncGenerator<Uint8Array> {
  checkOptions(options, [...FILTER_SETTINGS, "temporaryFolder", "onSummary", ...STREAM_OPTIONS]);
  const { against, ...settings } = pickOptions(options, FILTER_SETTINGS);
  const models = against === undefined ? [model] : [model, against];
  const work = { ...pickOptions(options, STREAM_OPTIONS), models, settings };
  if (!needsAllCosts(options) && !options.onSummary)
    return outputOf(
      mapBlocks(stream, { ...work, task: "filter", run: JOBS.filter(models, settings) }),
    );
  const filter = new LineFilter(model, options, true);
  const scored = mapBlocks(stream, { ...work, task: "score", run: (block) => filter.score(block) });
  return needsAllCosts(options)
    ? writeRanked(scored, filter, options)
    : writeScored(scored, filter, new Ranking(options), options);
}

/** Adds a label and its probability to each line of text or JSON Lines. It streams as `filterStream` does. */
export function classifyStream(
  classifier: Classifier<LanguageModel>,
  stream: TextStream,
  options: AnnotationOptions & StreamOptions = {},
): AsyncGenerator<Uint8Array> {
  checkKind("classifier", classifier?.labels, "a classifier, such as `trainClassifier()` returns");
  checkOptions(options, [...ANNOTATION_OPTIONS, ...STREAM_OPTIONS]);
  const { labels, models, priors } = classifier;
  const settings = { ...pickOptions(options, ANNOTATION_OPTIONS), labels, priors };
  const work = { ...pickOptions(options, STREAM_OPTIONS), models, settings };
  const run = blockClassifier(classifier, settings);
  return outputOf(mapBlocks(stream, { ...work, task: "classify", run }));
}
