import { OptionError, type WorkOptions } from "@nlp/core";
import {
  checkChoice,
  checkModel,
  checkNumber,
  checkOptions,
  checkpoint,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { packModel } from "../file/compact.js";
import { NgramModel } from "../model.js";
import type { PackedStore } from "../store/packed/packed-store.js";
import { storeOf, tablesOf } from "../tables/convert.js";
import { interpolateAgain, rescale, solveBackoffs } from "../tables/normalize.js";
import type { WorkingTable } from "../tables/table.js";
import { type Cut, cutForSize, keepNgrams, keepUsage, survivors } from "./drop.js";
import { fileSize, fitBytes } from "./fit-bytes.js";
import { closeDownward, entropyLosses, evidenceOf, type Ranks, usageLosses } from "./losses.js";
import { refit } from "./refit.js";
import { measureUsage, unigramSkew } from "./usage.js";

const METHODS = ["usage", "entropy"] as const;

/** Ranking runs on the whole model, and needs only a rough steady state. Refitting gains from a close one. */
const RANKING_STEPS = 2;
const REFIT_STEPS = 12;
/** Kneser-Ney measures about 0.19, on words or characters, and methods that use raw counts under 0.08. */
const SKEWED = 0.1;
/**
 * An interpolated model's weights repeat, so it packs about a third smaller than a refitted one. Down to this
 * share of its size, the n-grams that this makes room for are worth more than refitting.
 */
const LEAST_INTERPOLATED = 0.5;

/** Give `size`, `bytes` or `threshold`. With several, the result meets them all. */
export interface PruneOptions extends WorkOptions {
  /** The most n-grams to keep, of all orders together. Every unigram stays. */
  size?: number;
  /**
   * The most bytes that the model's compact file may take. The result is a compact model, with rounded
   * weights: save it with `modelToCompactBytes`, or `saveModel` and `compact: true`.
   */
  bytes?: number;
  /** Drop each n-gram whose loss alone would raise perplexity by less than this share, such as 1e-7. */
  threshold?: number;
  /**
   * `"usage"` ranks n-grams by how much the model really uses them, and refits those that stay.
   * `"entropy"` is Stolcke's method, as in SRILM, which takes the lower orders to be frequencies.
   * The default is `"entropy"` where they are, and `"usage"` where they are not, as under Kneser-Ney.
   */
  method?: (typeof METHODS)[number];
}

const sum = (counts: readonly number[]): number =>
  counts.reduce((total, count) => total + count, 0);

function checkPruneOptions({ size, bytes, threshold, method }: PruneOptions = {}): void {
  if ((size ?? bytes ?? threshold) === undefined)
    throw new OptionError("size", "or `threshold` must be given, or else `bytes`");
  if (bytes !== undefined) checkNumber("bytes", bytes, { integer: true, minimum: 1 });
  if (size !== undefined) checkNumber("size", size, { integer: true, minimum: 1 });
  if (threshold !== undefined) checkNumber("threshold", threshold, { minimum: 0 });
  if (method !== undefined) checkChoice("method", method, METHODS);
}

function chooseCut(losses: Ranks, size: number, threshold = 0): Cut {
  const cut = cutForSize(losses, Math.min(size, sum(losses.map(({ length }) => length))));
  const loss = Math.log1p(threshold);
  return cut.loss >= loss ? cut : { loss, ties: Infinity };
}

/**
 * Drops n-grams, and lets their suffixes learn from those with solid evidence. Learning from the rest
 * too made held-out perplexity worse, so they go first, and their mass just backs off.
 */
function pruneAndRefit(
  tables: WorkingTable[],
  kept: Int32Array[],
  evidence: Ranks,
  work: WorkOptions,
): WorkingTable[] {
  for (const [level, indices] of kept.entries())
    for (const index of indices) evidence[level][index] = Infinity;
  const solid = survivors(closeDownward(tables, evidence), { loss: 1, ties: Infinity });
  const teacher = keepNgrams(tables, solid);
  solveBackoffs(teacher);
  const keptOfSolid = kept.map((indices, level) => {
    let at = 0;
    return indices.map((index) => {
      at = solid[level].indexOf(index, at);
      return at;
    });
  });
  const pruned = keepNgrams(teacher, keptOfSolid);
  refit(pruned, keepUsage(teacher, measureUsage(teacher, REFIT_STEPS, work), keptOfSolid));
  return pruned;
}

/**
 * A smaller model, in which every context still sums to 1. It needs no counts, so it works on any ARPA
 * file. A model that is already within `size` is returned as it is, and one within `bytes` is only packed.
 *
 * @example prune(model, { size: 100_000 })
 */
export function prune(model: NgramModel, options: PruneOptions): NgramModel {
  checkModel(model, "store");
  checkPruneOptions(
    checkOptions(options ?? {}, ["size", "bytes", "threshold", "method", ...WORK_OPTIONS]),
  );
  const { size = Infinity, bytes, threshold } = options;
  const { ngrams, vocabulary, tokenizer, normalized } = model;
  if (size < ngrams[0]) {
    throw new OptionError(
      "size",
      `must be at least the ${ngrams[0]} unigrams, which all stay; for fewer, train with a smaller vocabulary`,
    );
  }
  const mayStayWhole = model.order === 1 || (size >= sum(ngrams) && !threshold);
  if (mayStayWhole && bytes === undefined) return model;
  let interpolates = false;
  // No model of text takes under half a byte an n-gram.
  if (mayStayWhole && bytes !== undefined && sum(ngrams) <= 2 * bytes) {
    const whole = packModel(model, options);
    const share = bytes / fileSize(whole);
    if (share >= 1) return whole;
    const { data } = whole.store as PackedStore;
    interpolates =
      normalized && share >= LEAST_INTERPOLATED && data.every((order) => order.interpolates);
  }

  const tables = tablesOf(model.store, options);
  rescale(tables);
  const usual = (): "usage" | "entropy" => (unigramSkew(tables) > SKEWED ? "usage" : "entropy");
  // Unigrams come this far only to be told that they do not fit.
  const method = model.order === 1 ? "entropy" : (options.method ?? usual());
  const evidence = method === "usage" ? evidenceOf(tables) : undefined;
  const losses = evidence
    ? usageLosses(tables, measureUsage(tables, RANKING_STEPS, options), evidence)
    : entropyLosses(tables);
  checkpoint(options, "Pruning", 0, 1);
  // Scores that were never probabilities, as under stupid back-off, stay as they are. So do weights that
  // repeat, since rescaling rounded ones would make them all differ.
  const source = normalized && !interpolates ? tables : tablesOf(model.store, options);
  const keep = (rows: number, refits: boolean): NgramModel => {
    const kept = survivors(losses, chooseCut(losses, rows, threshold));
    let pruned: WorkingTable[];
    if (source === tables && evidence && refits)
      pruned = pruneAndRefit(tables, kept, evidence, options);
    else {
      pruned = keepNgrams(source, kept);
      if (interpolates) interpolateAgain(pruned);
      else if (normalized) solveBackoffs(pruned);
    }
    const smoothing = { ...model.smoothing, pruning: method };
    return new NgramModel({ store: storeOf(pruned), vocabulary, tokenizer, normalized, smoothing });
  };
  // A closed vocabulary has a row for <unk> that is not an n-gram.
  const rows = size + vocabulary.length - ngrams[0];
  if (bytes === undefined) return keep(rows, true);
  const most = Math.min(rows, sum(losses.map(({ length }) => length)));
  return fitBytes(keep, vocabulary.length, most, bytes, options);
}
