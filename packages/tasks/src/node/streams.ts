import { tmpdir } from "node:os";
import { InputError, type LanguageModel, type TextStream } from "@nlp/core";
import {
  checkFlag,
  checkKind,
  checkOptions,
  checkpoint,
  LINE_FEED,
  pickOptions,
  placedBlocks,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import type { Classifier } from "../classify.js";
import {
  type FilterLineOptions,
  filterAnnotator,
  PACKED_BYTES,
  packedCosts,
  unpackScores,
} from "../filter/line-filter.js";
import { FILTER_OPTIONS } from "../filter/options.js";
import { needsAllCosts, Ranking } from "../filter/ranking.js";
import { type FilterSummary, SummaryTotals } from "../filter/summary.js";
import { ANNOTATION_OPTIONS, type AnnotationOptions } from "../lines/annotate.js";
import { findLines } from "../lines/read-block.js";
import { mapBlocks, type Outcome, type StreamOptions } from "./jobs.js";
import { Spool } from "./spool.js";

/** Options of `filterStream`. */
export interface FilterStreamOptions extends FilterLineOptions, StreamOptions {
  /** Where the scores and the documents wait while all are ranked. The system's by default. */
  temporaryFolder?: string;
  /** Read the stream again after ranking, so that only the scores wait. It must be files, not a pipe. */
  readTwice?: boolean;
  /** Told what was read and kept, once all is written. */
  onSummary?: (summary: FilterSummary) => void;
}

const STREAM_OPTIONS = ["threads", ...WORK_OPTIONS] as const;
const FILTER_SETTINGS = [...FILTER_OPTIONS, ...ANNOTATION_OPTIONS, "annotate", "scores"] as const;

async function* writeAsScored(
  outcomes: AsyncIterable<Outcome>,
  options: FilterStreamOptions = {},
): AsyncGenerator<Uint8Array> {
  const ranking = new Ranking(options);
  const totals = new SummaryTotals();
  for await (const { bytes, scores: packed } of outcomes) {
    const scores = packed ? unpackScores(packed) : [];
    ranking.select(scores);
    totals.add(scores);
    if (bytes.length > 0) yield bytes;
  }
  options.onSummary?.(totals.result(ranking.cutoffs));
}

/** Scores all, then reads the stream or a copy again, and writes all. In between each line's score lies on disk. */
async function* writeRanked(
  outcomes: AsyncIterable<Outcome>,
  stream: TextStream,
  options: FilterStreamOptions,
): AsyncGenerator<Uint8Array> {
  const { temporaryFolder = tmpdir(), readTwice, onSummary } = options;
  const spools = Array.from({ length: 3 }, () => new Spool(temporaryFolder));
  const [copy, waiting, costs] = spools;
  try {
    for await (const { bytes, scores } of outcomes) {
      waiting.append(scores as Float64Array);
      costs.append(packedCosts(scores as Float64Array));
      if (readTwice) continue;
      copy.append(bytes);
      // A file's last line must not join the next file.
      if (bytes.at(-1) !== LINE_FEED) copy.append(Uint8Array.of(LINE_FEED));
    }
    const ranking = new Ranking(
      options,
      costs.chunks((bytes) => new Float64Array(bytes)),
    );
    const annotator = filterAnnotator(options);
    const totals = new SummaryTotals();
    const again = readTwice ? stream : { chunks: copy.chunks(Buffer.from), verbatim: true };
    let at = 0;
    for await (const { bytes } of placedBlocks(again)) {
      const lines = findLines(bytes);
      const length = lines.starts.length * PACKED_BYTES;
      const scores = unpackScores(new Float64Array(waiting.read(at, length)));
      at += length;
      if (at > waiting.length) break;
      const output = annotator.write(lines, ranking.select(scores));
      if (onSummary) totals.add(scores);
      checkpoint(options, "Writing", at, waiting.length);
      if (output.length > 0) yield output;
    }
    if (at !== waiting.length) throw new InputError("the input changed between its two readings");
    onSummary?.(totals.result(ranking.cutoffs));
  } finally {
    for (const spool of spools) spool.close();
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
  checkOptions(options, [
    ...FILTER_SETTINGS,
    "temporaryFolder",
    "readTwice",
    "onSummary",
    ...STREAM_OPTIONS,
  ]);
  checkFlag("readTwice", options.readTwice);
  const { against, ...settings } = pickOptions(options, FILTER_SETTINGS);
  const models = against === undefined ? [model] : [model, against];
  const givesScores = needsAllCosts(options) || options.onSummary !== undefined;
  const outcomes = mapBlocks(stream, "filter", models, { ...settings, givesScores }, options);
  return needsAllCosts(options)
    ? writeRanked(outcomes, stream, options)
    : writeAsScored(outcomes, options);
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
  return writeAsScored(mapBlocks(stream, "classify", models, settings, options));
}
