import { countTooLarge, MAXIMUM_COUNT } from "@nlp/plumbing";
import type { Desk } from "./desk.js";
import type { Message } from "./mail.js";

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
  private asks: { tag: number; start: number; end: number }[] = [];

  /** `onTickets` is told the ticket of each row of a message that asks, in one call or several. */
  constructor(
    private readonly desk: Desk,
    private readonly length: number,
    room: number,
    private readonly onTickets: (tag: number, tickets: Int32Array) => void,
  ) {
    this.makeRoom(room);
  }

  add({ tag, bytes, read }: Message, asks: boolean): void {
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
      if (asks) this.asks.push({ tag, start, end });
      left -= end - start;
      this.size = end;
    }
  }

  sum(): void {
    const { sheet, spare, length, keys } = this;
    const order = this.order.subarray(0, this.size);
    this.desk.sorter.sort(sheet.rows, length + 1, length, order, keys, spare.senders);
    this.merge(order);
    for (const { tag, start, end } of this.asks.splice(0))
      this.onTickets(tag, sheet.tickets.subarray(start, end));
    [this.sheet, this.spare, this.summed] = [spare, sheet, this.size];
  }

  /**
   * Copies the rows to the spare sheet, each over the last if they are the same. No branch depends on
   * that, so none is mispredicted or waits for a row to arrive. The sort is stable, which puts a row that
   * was summed before ahead of its new repeats.
   */
  private merge(order: Int32Array): void {
    const { length, summed, keys: starts } = this;
    const { rows, senders, tickets } = this.sheet;
    const { rows: target, senders: targetSenders, tickets: targetTickets } = this.spare;
    const width = length + 1;
    let index = -1;
    let contexts = 0;
    let count = 0;
    let highest = 0;
    let sent = 0;
    let ticket = 0;
    let nextTicket = summed;
    for (let at = 0, last = 0; at < order.length; at++) {
      const row = order[at];
      const from = Math.imul(row, width);
      let difference = at === 0 ? 1 : 0;
      for (let word = 0; word < length - 1; word++)
        difference |= rows[from + word] ^ rows[last + word];
      starts[contexts] = index + 1;
      contexts += (0 - difference) >>> 31;
      difference |= rows[from + length - 1] ^ rows[last + length - 1];
      const isNew = (0 - difference) >>> 31;
      index += isNew;
      last = from;
      count = (1 - isNew) * count + (rows[from + length] >>> 0);
      if (count > highest) highest = count;
      if (row < summed) {
        sent = senders[row];
        ticket = tickets[row];
      } else {
        sent = (sent & (isNew - 1)) + 1;
        ticket += Math.imul(isNew, nextTicket - ticket);
        nextTicket += isNew;
      }
      const to = Math.imul(index, width);
      for (let word = 0; word < length; word++) target[to + word] = rows[from + word];
      target[to + length] = count;
      targetSenders[index] = sent;
      targetTickets[index] = tickets[row] = ticket;
    }
    // The words' own counts are known already.
    if (highest > MAXIMUM_COUNT && length > 1) throw countTooLarge();
    this.size = starts[contexts] = index + 1;
    this.starts = starts.subarray(0, contexts + 1);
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
