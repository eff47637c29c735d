import type { Rows } from "./sort-rows.js";
import { releasable, release, Spool } from "./spool.js";

function addToHash(hash: number, id: number): number {
  const product = Math.imul(hash + id + 1, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/**
 * Learns, with no look-ups, that every n-gram's suffix is listed, where rows come sorted from their
 * last word backwards, as KenLM lists them. The suffixes then come in the sequence of the order below,
 * so one walk over that order's hashes meets them all. In any other sequence it soon gives up.
 */
export class SuffixCheck {
  holds = true;
  private lower: Int32Array = new Int32Array(0);
  private reached = 0;
  private readonly pages: Int32Array[] = [];
  private hashes = new Spool(this.pages);

  /** `isTop` says that no order follows. */
  add(rows: Rows, order: number, isTop: boolean): void {
    if (!this.holds) return;
    const { lower, hashes } = this;
    const { length } = lower;
    let { reached } = this;
    for (let row = 0; row < rows.length; row += order + 2) {
      let hash = 0;
      for (let field = order - 1; field > 0; field--) hash = addToHash(hash, rows[row + field]);
      if (!isTop) hashes.open[hashes.extend(1)] = addToHash(hash, rows[row]);
      // A bigram's suffix is a word.
      if (order === 2) continue;
      // Mostly it is this n-gram or the next. Which is a coin toss, so that step has no branch.
      const difference = reached < length ? lower[reached] ^ hash : 0;
      reached += (difference | (0 - difference)) >>> 31;
      while (reached < length && lower[reached] !== hash) reached++;
    }
    this.reached = reached;
    this.holds = order === 2 || rows.length === 0 || reached < length;
  }

  endOrder(): void {
    release([this.lower]);
    this.lower = releasable(this.hashes.length);
    this.hashes.moveTo(this.lower);
    release(this.pages.splice(0));
    this.hashes = new Spool(this.pages);
    this.reached = 0;
  }
}
