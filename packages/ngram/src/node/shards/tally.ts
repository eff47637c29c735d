import { countTooLarge, MAXIMUM_COUNT } from "@nlp/plumbing";
import type { Desk } from "./desk.js";
import type { Message } from "./mail.js";
import { copyIds, sortRows } from "./rows.js";

/** Sums rows of counts. It does so whenever it is full, so any number of repeats take no room. */
export class Tally {
  /** After `sum`, the distinct n-grams in order, each with its count. */
  rows!: Int32Array;
  /** How many rows each stands for. Each longer n-gram sends one, so this counts the words before it. */
  senders!: Int32Array;
  /** After `sum`, the first row of each context, and last the number of rows. */
  starts!: Int32Array;
  size = 0;
  /** As long as `rows` and `senders`, and free for any use after the last `sum`. */
  spareRows!: Int32Array;
  spares!: [Int32Array, Int32Array];
  private keys!: Int32Array;

  constructor(
    private readonly desk: Desk,
    private readonly length: number,
    room: number,
  ) {
    this.makeRoom(room);
  }

  add({ bytes, read }: Message): void {
    const width = this.length + 1;
    for (let left = bytes / 4 / width; left > 0; ) {
      if (this.size === this.senders.length) {
        this.sum();
        // Only a sample that misled could leave it this full.
        if (this.size > 0.95 * this.senders.length) this.makeRoom(2 * this.size);
      }
      const end = Math.min(this.senders.length, this.size + left);
      read(this.rows.subarray(this.size * width, end * width));
      this.senders.fill(1, this.size, end);
      left -= end - this.size;
      this.size = end;
    }
  }

  sum(): void {
    const { rows, senders, spareRows: sorted, length, keys: starts } = this;
    const [sortedSenders, spare] = this.spares;
    const width = length + 1;
    const order = spare.subarray(0, this.size);
    sortRows(this.desk, rows, width, length, order, this.keys);
    // A loop of its own, in which no branch waits for a row to arrive.
    for (let at = 0; at < order.length; at++) {
      copyIds(rows, order[at] * width, sorted, at * width, width);
      sortedSenders[at] = senders[order[at]];
    }
    let size = 0;
    let contexts = 0;
    for (let at = 0; at < order.length; at++) {
      const from = at * width;
      const last = (size - 1) * width;
      let shared = at === 0 ? -1 : 0;
      while (at > 0 && shared < length && sorted[from + shared] === rows[last + shared]) shared++;
      if (shared < length) {
        if (shared < length - 1) starts[contexts++] = size;
        copyIds(sorted, from, rows, last + width, width);
        senders[size++] = sortedSenders[at];
        continue;
      }
      const count = (rows[last + length] >>> 0) + (sorted[from + length] >>> 0);
      // The words' own counts are known already.
      if (count > MAXIMUM_COUNT && length > 1) throw countTooLarge();
      rows[last + length] = count;
      senders[size - 1] += sortedSenders[at];
    }
    starts[contexts] = size;
    this.starts = starts.subarray(0, contexts + 1);
    this.size = size;
  }

  private makeRoom(room: number): void {
    const { desk, rows, senders } = this;
    this.rows = desk.integers(room * (this.length + 1));
    this.spareRows = desk.integers(this.rows.length);
    this.senders = desk.integers(room);
    this.spares = [desk.integers(room), desk.integers(room)];
    this.keys = desk.integers(room + 1);
    if (!rows) return;
    this.rows.set(rows);
    this.senders.set(senders);
  }
}
