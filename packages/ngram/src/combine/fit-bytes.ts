// Finds how many n-grams fit a compact file of a given size, by packing a few candidates.
import { OptionError, type WorkOptions } from "@nlp/core";
import { containerParts } from "@nlp/plumbing";
import { compactContainer, packModel } from "../file/compact.js";
import type { NgramModel } from "../model.js";

/** A first guess, for a pruned model of words. */
const BYTES_PER_NGRAM = 4;
/** The search stops within this share of the size. */
const CLOSE = 0.002;
const MOST_TRIALS = 8;

const fileSize = (packed: NgramModel): number =>
  containerParts(compactContainer(packed, {})).reduce((sum, { length }) => sum + length, 0);

/** Whether packing the whole model is worth a try. No model of text takes under half a byte an n-gram. */
export function mayFit({ store }: NgramModel, bytes: number): boolean {
  return store.sizes.reduce((sum, size) => sum + size) <= 2 * bytes;
}

/** The model, packed, if its file is within `bytes`. */
export function packWithin(
  model: NgramModel,
  bytes: number,
  work: WorkOptions,
): NgramModel | undefined {
  const packed = packModel(model, work);
  return fileSize(packed) <= bytes ? packed : undefined;
}

/**
 * `keep` prunes to a number of rows, from `least` to `most`. Refitting is the slow part and hardly
 * changes the size, so the search goes without it.
 */
export function fitBytes(
  keep: (rows: number, refits: boolean) => NgramModel,
  least: number,
  most: number,
  bytes: number,
  work: WorkOptions,
): NgramModel {
  const sizeAt = (rows: number): number => fileSize(packModel(keep(rows, false), work));
  let fits = { rows: least, size: sizeAt(least) };
  let slope = BYTES_PER_NGRAM;
  let last = fits;
  for (
    let trial = 0, limit = most;
    trial < MOST_TRIALS && fits.size < bytes * (1 - 2 * CLOSE);
    trial++
  ) {
    const rows = Math.min(limit, last.rows + Math.floor((bytes * (1 - CLOSE) - last.size) / slope));
    if (rows <= fits.rows) break;
    const size = sizeAt(rows);
    slope = Math.max(0.5, (size - last.size) / (rows - last.rows));
    last = { rows, size };
    if (size <= bytes) fits = last;
    else limit = rows - 1;
  }
  for (let { rows } = fits, margin = 1; ; margin *= 2) {
    const packed = packModel(keep(rows, true), work);
    const size = fileSize(packed);
    if (size <= bytes) return packed;
    if (rows === least) {
      throw new OptionError(
        "bytes",
        `must be at least the ${size} that the words and unigrams take, which all stay; for less, train with a smaller vocabulary`,
      );
    }
    rows = Math.max(least, rows - Math.ceil((margin * (size - bytes * (1 - CLOSE))) / slope));
  }
}
