import { InputError, LimitError } from "@nlp/plumbing";
import { Bytes, CHUNK_BYTES, sharedLength } from "./bytes.js";
import type { CountCursor } from "./cursor.js";
import { type CountSettings, mixedSettings } from "./settings.js";

/** In place of a shared length: the file has ended, and loses every match. */
const ENDED = -1;
const HASH_SIGN = 0x23;

/**
 * Sums sorted count files with a tree of losers. Each file remembers how many bytes its key shares
 * with the key that beat it. Of two that lost to the same key, the one that shares more comes
 * first, so most matches read no text.
 */
export class Merger {
  /** The files' numbers: the winner first, and then the loser of each match, laid out as a heap. */
  private readonly tree: Int32Array;
  private readonly shared: Int32Array;
  private readonly output = new Bytes();
  /** The sum so far of the last key in the output, whose line is unfinished, or -1. */
  private sum = -1;

  constructor(
    private readonly cursors: readonly CountCursor[],
    private readonly settings: CountSettings,
  ) {
    this.tree = new Int32Array(cursors.length);
    this.shared = new Int32Array(cursors.length);
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    const { cursors, tree, shared, output } = this;
    try {
      for (const [file, cursor] of cursors.entries())
        shared[file] = (await cursor.refill()) ? 0 : ENDED;
      tree[0] = this.build(1);
      output.appendArray(this.settings.takeLine());
      while (shared[tree[0]] !== ENDED) {
        if (!this.fill()) this.replay(await cursors[tree[0]].refill());
        else {
          this.checkSettings();
          this.checkOrders();
          yield output.take();
        }
      }
      this.checkSettings();
      this.checkOrders();
      this.endLine();
      output.appendArray(this.settings.takeLine());
      yield output.take();
    } finally {
      await Promise.all(cursors.map((cursor) => cursor.close()));
    }
  }

  /** Merges until the output is full, and returns true, or until the winner needs more text. */
  private fill(): boolean {
    const { cursors, tree, shared, output } = this;
    while (output.length < CHUNK_BYTES) {
      const cursor = cursors[tree[0]];
      // A key ends at its only tab, so none is a part of another.
      if (shared[tree[0]] === cursor.length) this.sum += cursor.count;
      else {
        this.endLine();
        // Sorting a file moves its settings from the top.
        if (this.settings.sentences > 0) output.appendArray(this.settings.takeLine());
        output.append(cursor.text, cursor.start, cursor.start + cursor.length);
        this.sum = cursor.count;
      }
      if (!cursor.next()) return false;
      this.replay(true);
    }
    return true;
  }

  private endLine(): void {
    if (this.sum > Number.MAX_SAFE_INTEGER)
      throw new LimitError("a sum of counts is above 2^53 − 1, the largest that is exact");
    if (this.sum >= 0) this.output.appendCount(this.sum);
  }

  /** Finds the next winner, once the last has moved on to another row or to its end. */
  private replay(hasRow: boolean): void {
    const { cursors, tree, shared } = this;
    let winner = tree[0];
    const cursor = cursors[winner];
    if (hasRow && cursor.descends) {
      throw new InputError(
        "this line sorts before the one above it; sort the file with LC_ALL=C sort, with a tab before each count, or give it to `trainFromCountFiles()`, which takes any order",
        cursor.place,
      );
    }
    shared[winner] = hasRow ? cursor.shared : ENDED;
    for (let match = (winner + tree.length) >> 1; match > 0; match >>= 1)
      winner = this.play(match, winner, tree[match]);
    tree[0] = winner;
  }

  private build(match: number): number {
    if (match >= this.tree.length) return match - this.tree.length;
    return this.play(match, this.build(2 * match), this.build(2 * match + 1));
  }

  /** Leaves the loser in the tree, and returns the winner. */
  private play(match: number, first: number, second: number): number {
    const { shared } = this;
    const known = shared[first];
    let firstWins = known >= shared[second];
    if (known === shared[second] && known !== ENDED) {
      const left = this.cursors[first];
      const right = this.cursors[second];
      const limit = Math.min(left.length, right.length);
      const at = sharedLength(
        left.text.view,
        left.start,
        right.text.view,
        right.start,
        known,
        limit,
      );
      firstWins =
        at === limit || left.text.array[left.start + at] < right.text.array[right.start + at];
      shared[firstWins ? second : first] = at;
    }
    this.tree[match] = firstWins ? second : first;
    return firstWins ? first : second;
  }

  /** A sum of counts of different orders is that of no text, and cannot be taken apart again. */
  private checkOrders(): void {
    const { cursors, shared } = this;
    const order = Math.max(
      ...cursors.map(({ sample }) => (sample.hasUnigrams ? sample.longest : 0)),
    );
    const lower = cursors.find(({ sample }, file) => {
      const isKnown = sample.isSettled || (shared[file] === ENDED && sample.cutOff > 0);
      return isKnown && sample.hasUnigrams && sample.longest < order;
    });
    if (!lower) return;
    throw new InputError(
      `these counts are of order ${lower.sample.longest}, and others have ${order}-grams; give \`countToFile()\` the same \`order\` for each text`,
      { source: lower.place.source },
    );
  }

  /** If any file has settings, each must have them by the place where sorting would put them. */
  private checkSettings(): void {
    if (!this.settings.tokenizer) return;
    for (const [file, { hasSettings, text, start, length, place }] of this.cursors.entries()) {
      const isPast = this.shared[file] === ENDED || text.array[start] > HASH_SIGN;
      if (!hasSettings && length > 0 && isPast) throw mixedSettings({ source: place.source });
    }
  }
}
