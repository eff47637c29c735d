import type { IntegerList } from "../integer-list.js";

/** Splits normalised text into pieces. A character that none covers is given as its complemented code point. */
export interface Splitter {
  /** No piece changes the running score by more. */
  readonly greatestStep: number;
  /** What a piece adds to a sentence's running score. */
  scoreOf(piece: number): number;
  /**
   * Appends the pieces of `text`, which follows others whose scores came to `total`. Returns a bound:
   * any total that is smaller in size gives the same pieces, provided that this one was.
   */
  split(text: IntegerList, total: number, pieces: IntegerList): number;
}
