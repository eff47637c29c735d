import { mix } from "@nlp/plumbing";
import type { Rows } from "./sort-rows.js";
import { releasable, release, Spool } from "./spool.js";

/**
 * Learns, with no look-ups, that every n-gram's suffix is listed, where rows come sorted from their
 * last word backwards, as KenLM lists them. The suffixes then come in the sequence of the order below,
 * so one walk over that order's hashes meets them all. In any other sequence it soon gives up.
 */
export class SuffixCheck {
  holds = true;
  private lower: Int32Array = new Int32Array(0);
  private reached = 0;
  private hashes = new Spool();

  /** `isTop` says that no order follows. */
  add(rows: Rows, order: number, isTop: boolean): void {
    if (!this.holds) return;
    const { lower, hashes } = this;
    const { length } = lower;
    let { reached } = this;
    let at = hashes.extend(isTop ? 0 : rows.length / (order + 2));
    for (let row = 0; row < rows.length; row += order + 2) {
      let hash = 0;
      for (let field = order - 1; field > 0; field--) hash = mix(hash, rows[row + field]);
      if (!isTop) hashes.open[at++] = mix(hash, rows[row]);
      // A bigram's suffix is a word.
      if (order === 2) continue;
      if (reached < length) reached += Number(lower[reached] !== hash);
      while (reached < length && lower[reached] !== hash) reached++;
    }
    this.reached = reached;
    this.holds = order === 2 || rows.length === 0 || reached < length;
  }

  endOrder(): void {
    release(this.lower);
    this.lower = releasable(this.hashes.length);
    this.hashes.moveTo(this.lower);
    this.hashes = new Spool();
    this.reached = 0;
  }
}
