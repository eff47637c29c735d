import type { WeightTable } from "@nlp/smoothing";

/** Walks one order's n-grams in sequence, and knows all the words of each. */
export class Cursor {
  /** The index of each prefix of the n-gram in its own table, and last the n-gram's. */
  private readonly path: Int32Array;

  constructor(
    private readonly tables: readonly Pick<WeightTable, "starts" | "words">[],
    private readonly level: number,
  ) {
    this.path = new Int32Array(level + 1);
  }

  /** Moves to an n-gram no earlier than the last. */
  moveTo(index: number): void {
    const { path, tables, level } = this;
    path[level] = index;
    for (let depth = level; depth > 0; depth--) {
      const { starts } = tables[depth];
      while (starts[path[depth - 1] + 1] <= path[depth]) path[depth - 1]++;
    }
  }

  word(depth: number): number {
    return this.tables[depth].words[this.path[depth]];
  }
}
