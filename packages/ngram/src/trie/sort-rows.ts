import { withRoom } from "@nlp/core/internal";
import { HOLE, type Level, WORD } from "./trie.js";

/** An n-gram whose context has been found: its parent's slot, its word, and the bits of its two weights. */
export const PLACED_FIELDS = 4;

/** One order, sorted. The weights are the bits of floats. */
export interface Columns {
  starts: Int32Array;
  words: Int32Array;
  probabilities: Int32Array;
  backoffs: Int32Array;
}

/** The slots `first..last` of a level, the first n-gram among which is context number `context`. */
interface Parents {
  level: Level;
  first: number;
  last: number;
  context: number;
}

/** Sorts placed rows by parent and then by word. */
export class RowSorter {
  private offsets = new Int32Array(0);
  private byWord = new Int32Array(0);
  private sorted = new Int32Array(0);

  constructor(
    private readonly columns: Columns,
    private readonly vocabularySize: number,
  ) {}

  /** Fills the columns from index `base` on. Returns the parent's slot and the word of a row that came twice. */
  sort(placed: Int32Array, parents: Parents, base: number): [number, number] | undefined {
    const count = placed.length / PLACED_FIELDS;
    this.offsets = withRoom(this.offsets, Math.max(count, parents.last - parents.first) + 1);
    this.byWord = withRoom(this.byWord, count);
    this.sorted = withRoom(this.sorted, count);
    this.orderByWord(placed, count);
    this.orderByParent(placed, count, parents, base);
    return this.copyOut(placed, count, base);
  }

  /** Only roughly: ids are spread evenly, so as many classes as rows leave `copyOut` little to do. */
  private orderByWord(placed: Int32Array, count: number): void {
    const { offsets, byWord } = this;
    const classes = Math.min(count, this.vocabularySize);
    const scale = classes / this.vocabularySize;
    offsets.fill(0, 0, classes + 1);
    for (let at = 0; at < placed.length; at += PLACED_FIELDS)
      offsets[((placed[at + 1] * scale) | 0) + 1]++;
    for (let index = 1; index < classes; index++) offsets[index] += offsets[index - 1];
    for (let at = 0; at < placed.length; at += PLACED_FIELDS)
      byWord[offsets[(placed[at + 1] * scale) | 0]++] = at;
  }

  /** A stable counting sort, which also gives each context's range. */
  private orderByParent(
    placed: Int32Array,
    count: number,
    { level, first, last, context }: Parents,
    base: number,
  ): void {
    const { offsets, byWord, sorted } = this;
    const { starts } = this.columns;
    const { integers } = level;
    offsets.fill(0, 0, last - first + 1);
    for (let at = 0; at < placed.length; at += PLACED_FIELDS) offsets[placed[at] - first + 1]++;
    for (let slot = first, next = context; slot < last; slot++) {
      offsets[slot - first + 1] += offsets[slot - first];
      if (integers[4 * slot + WORD] !== HOLE) starts[++next] = base + offsets[slot - first + 1];
    }
    for (let index = 0; index < count; index++)
      sorted[offsets[placed[byWord[index]] - first]++] = byWord[index];
  }

  /** Finishes the sort by insertion. */
  private copyOut(placed: Int32Array, count: number, base: number): [number, number] | undefined {
    const { sorted } = this;
    const { words, probabilities, backoffs } = this.columns;
    for (let index = 0, lastParent = -1, start = base; index < count; index++) {
      const at = sorted[index];
      const parent = placed[at];
      const word = placed[at + 1];
      let to = base + index;
      if (parent !== lastParent) start = to;
      lastParent = parent;
      for (; to > start && words[to - 1] >= word; to--) {
        if (words[to - 1] === word) return [parent, word];
        words[to] = words[to - 1];
        probabilities[to] = probabilities[to - 1];
        backoffs[to] = backoffs[to - 1];
      }
      words[to] = word;
      probabilities[to] = placed[at + 2];
      backoffs[to] = placed[at + 3];
    }
    return undefined;
  }
}
