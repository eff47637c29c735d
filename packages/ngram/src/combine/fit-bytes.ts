// Finds how many n-grams fit a compact file of a given size, by packing a few candidates.
import { OptionError, type WorkOptions } from "@nlp/core";
import { containerParts } from "@nlp/plumbing";
import { compactContainer, packModel } from "../file/compact.js";
import type { NgramModel } from "../model.js";

interface Trial {
  rows: number;
  size: number;
  packed: NgramModel;
}

/** A first guess, for a pruned model of words. */
const BYTES_PER_NGRAM = 4;
/** The search aims this share under the size. */
const CLOSE = 0.002;
/** Refitting moves the size a little, and is tried again only if that leaves more than this share unused. */
const CLOSE_REFITTED = 0.02;
const MOST_TRIALS = 8;

export const fileSize = (packed: NgramModel): number =>
  containerParts(compactContainer(packed, {})).reduce((sum, { length }) => sum + length, 0);

/** `keep` prunes to a number of rows, from `least` to `most`. Refitting is slow, so a first search goes without it. */
export function fitBytes(
  keep: (rows: number, refits: boolean) => NgramModel,
  least: number,
  most: number,
  bytes: number,
  work: WorkOptions,
): NgramModel {
  let slope = BYTES_PER_NGRAM;
  /** The most rows found to fit, or else the fewest that there can be. */
  const search = (first: number, refits: boolean): Trial => {
    const enough = bytes * (1 - (refits ? CLOSE_REFITTED : 2 * CLOSE));
    let [fits, last]: (Trial | undefined)[] = [];
    for (let trial = 1, rows = first, high = most; ; trial++) {
      const packed = packModel(keep(rows, refits), work);
      const size = fileSize(packed);
      if (last) slope = Math.max(0.5, (size - last.size) / (rows - last.rows));
      last = { rows, size, packed };
      if (size <= bytes) fits = last;
      else high = rows - 1;
      if (high < least) return last;
      if (fits && (fits.size >= enough || fits.rows === high || trial >= MOST_TRIALS)) return fits;
      const low = fits ? fits.rows + 1 : least;
      const guess = rows + Math.floor((bytes * (1 - CLOSE) - size) / slope);
      const isAstray =
        (guess > high && high < most) || (guess < low && fits) || trial >= MOST_TRIALS;
      rows = isAstray ? Math.floor((low + high) / 2) : Math.max(low, Math.min(high, guess));
    }
  };
  const { size, packed } = search(search(least, false).rows, true);
  if (size <= bytes) return packed;
  throw new OptionError(
    "bytes",
    `must be at least the ${size} that the words and unigrams take, which all stay; for less, train with a smaller vocabulary`,
  );
}
