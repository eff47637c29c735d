import { firstAtLeast } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";

/** Walks one order's n-grams in sequence, and knows all the words of each. */
export class Cursor {
  /** The index of each prefix of the n-gram in its own table, and last the n-gram's. */
  private readonly path: Int32Array;

  constructor(
    private readonly tables: readonly Pick<WeightTable, "starts" | "words">[],
    private readonly level: number,
    first = 0,
  ) {
    this.path = new Int32Array(level + 1).fill(first);
    for (let depth = level; depth > 0; depth--)
      this.path[depth - 1] = firstAtLeast(tables[depth].starts, this.path[depth] + 1) - 1;
  }

  /** Moves to an n-gram no earlier than the last. Returns how many leading words stayed the same. */
  moveTo(index: number): number {
    const { path, tables } = this;
    let depth = this.level;
    path[depth] = index;
    for (; depth > 0; depth--) {
      const { starts } = tables[depth];
      let context = path[depth - 1];
      while (starts[context + 1] <= path[depth]) context++;
      if (context === path[depth - 1]) break;
      path[depth - 1] = context;
    }
    return depth;
  }

  word(depth: number): number {
    return this.tables[depth].words[this.path[depth]];
  }
}
