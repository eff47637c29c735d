import { countTooLarge, gather } from "@nlp/plumbing";
import type { Desk } from "./desk.js";
import { type Letter, type Message, NOBODY } from "./mail.js";
import { RUN } from "./rows.js";

/** Distinct n-grams, or n-grams as they came. */
interface Sheet {
  /** Each one's ids and its count. */
  rows: Int32Array;
  /** How many rows were summed into each. Each longer n-gram sends one, so this counts the words before it. */
  senders: Int32Array;
  /** A number for each that stays the same while others are sorted in around it. */
  tickets: Int32Array;
}

/** Sums rows of counts. It does so whenever it is full, so any number of repeats take no room. */
export class Tally {
  /** After `sum`, the distinct n-grams in order. */
  sheet!: Sheet;
  size = 0;
  /** After `sum`, the first row of each context, and last the number of rows. */
  starts!: Int32Array;
  /** Free for any use after the last `sum`. */
  spare!: Sheet;
  private order!: Int32Array;
  private keys!: Int32Array;
  /** How many of the first rows have been summed already. */
  private summed = 0;
  private contexts = 0;
  private issued = 0;
  private readonly counts = new Int32Array(RUN);
  private asks: { tag: number; start: number; end: number }[] = [];

  /** `onTickets` is told the ticket of each row of a message that asks, in one call or several. */
  constructor(
    private readonly desk: Desk,
    private readonly length: number,
    room: number,
    private readonly onTickets: (tickets: Letter[]) => void,
  ) {
    this.makeRoom(room);
  }

  add({ tag, bytes, read }: Message): void {
    const width = this.length + 1;
    for (let left = bytes / 4 / width; left > 0; ) {
      if (this.size === this.order.length) {
        this.sum();
        // Only a sample that misled could leave it this full.
        if (this.size > 0.95 * this.order.length) this.makeRoom(2 * this.size);
      }
      const start = this.size;
      const end = Math.min(this.order.length, start + left);
      read(this.sheet.rows.subarray(start * width, end * width));
      if (tag !== NOBODY) this.asks.push({ tag, start, end });
      left -= end - start;
      this.size = end;
    }
  }

  sum(): void {
    const { sheet, spare, length, keys } = this;
    const order = this.order.subarray(0, this.size);
    this.desk.sorter.sort(sheet.rows, length + 1, length, order, keys, spare.senders);
    this.size = this.contexts = 0;
    this.issued = this.summed;
    for (let start = 0; start < order.length; start += RUN)
      this.merge(order.subarray(start, start + RUN));
    keys[this.contexts] = this.size;
    this.starts = keys.subarray(0, this.contexts + 1);
    const asks = this.asks.splice(0);
    if (asks.length > 0)
      this.onTickets(asks.map(({ tag, start, end }) => [tag, sheet.tickets.subarray(start, end)]));
    [this.sheet, this.spare, this.summed] = [spare, sheet, this.size];
  }

  /**
   * Appends rows to the spare sheet, where one that repeats the last is overwritten by the next. No branch
   * depends on that, so none is mispredicted. The sort is stable, which puts a row that was summed before
   * ahead of its new repeats.
   */
  private merge(order: Int32Array): void {
    const { length, summed, keys: starts } = this;
    const { rows, senders, tickets } = this.sheet;
    const { rows: target, senders: targetSenders, tickets: targetTickets } = this.spare;
    const width = length + 1;
    let { size, contexts, issued } = this;
    // Brings the rows into the cache together. The counts are the last of each.
    const { counts } = this;
    for (let at = 0; at < order.length; at++) counts[at] = Math.imul(order[at], width) + length;
    gather(rows, counts, 0, order.length, counts, 0);
    let overflow = 0;
    for (let at = 0; at < order.length; at++) {
      const row = order[at];
      const from = Math.imul(row, width);
      const to = Math.imul(size, width);
      const last = Math.max(0, to - width);
      let difference = (size - 1) >>> 31;
      let contextDifference = 0;
      for (let word = 0; word < length; word++) {
        const id = rows[from + word];
        target[to + word] = id;
        contextDifference = difference;
        difference |= id ^ target[last + word];
      }
      starts[contexts] = size;
      contexts += (0 - contextDifference) >>> 31;
      const isNew = (0 - difference) >>> 31;
      const repeats = isNew - 1;
      const index = size + repeats;
      const count = Math.imul(index, width) + length;
      const before = target[count] & repeats;
      const sum = (before + counts[at]) | 0;
      // The carry out of 32 bits.
      overflow |= (before & counts[at]) | ((before | counts[at]) & ~sum);
      target[count] = sum;
      targetSenders[index] = (targetSenders[index] & repeats) + (row < summed ? senders[row] : 1);
      if (row >= summed) {
        tickets[row] = (targetTickets[index] & repeats) | (issued & ~repeats);
        issued += isNew;
      }
      targetTickets[index] = tickets[row];
      size += isNew;
    }
    // The words' own counts are known already.
    if (length > 1 && overflow < 0) throw countTooLarge();
    this.size = size;
    this.contexts = contexts;
    this.issued = issued;
  }

  private makeRoom(room: number): void {
    const { desk, sheet } = this;
    [this.sheet, this.spare] = [0, 1].map(() => ({
      rows: desk.integers(room * (this.length + 1)),
      senders: desk.integers(room),
      tickets: desk.integers(room),
    }));
    this.order = desk.integers(room);
    this.keys = desk.integers(room + 1);
    for (const name of ["rows", "senders", "tickets"] as const)
      this.sheet[name].set(sheet?.[name] ?? []);
  }
}
