import { withRoom } from "@nlp/plumbing";
import { type Level, WORD } from "../store/hashed/records.js";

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

/** Longer runs than this are not left to insertion alone. */
const SHORT_RUN = 12;

/** Sorts placed rows by parent and then by word. */
export class RowSorter {
  private offsets = new Int32Array(0);
  /** Where each row lies among the placed ones, in sorted order. */
  private sorted = new Int32Array(0);
  private run = new Int32Array(0);
  private classes = new Int32Array(0);

  constructor(
    private readonly columns: Columns,
    private readonly vocabularySize: number,
  ) {}

  /** Fills the columns from index `base` on. Returns the parent's slot and the word of a row that came twice. */
  sort(placed: Int32Array, parents: Parents, base: number): [number, number] | undefined {
    const count = placed.length / PLACED_FIELDS;
    this.offsets = withRoom(this.offsets, parents.last - parents.first + 1);
    this.sorted = withRoom(this.sorted, count);
    this.orderByParent(placed, parents, base);
    const { offsets } = this;
    for (let index = 0, start = 0; start < count; start = offsets[index++]) {
      if (offsets[index] - start > SHORT_RUN) this.orderByWord(placed, start, offsets[index]);
    }
    return this.copyOut(placed, count, base);
  }

  /** A counting sort, which gives each context's range, and leaves each offset at the end of its run. */
  private orderByParent(
    placed: Int32Array,
    { level, first, last, context }: Parents,
    base: number,
  ): void {
    const { offsets, sorted } = this;
    const { starts } = this.columns;
    const { integers } = level;
    offsets.fill(0, 0, last - first + 1);
    for (let at = 0; at < placed.length; at += PLACED_FIELDS) offsets[placed[at] - first + 1]++;
    for (let slot = first, next = context, total = 0; slot < last; slot++) {
      total += offsets[slot - first + 1];
      offsets[slot - first + 1] = total;
      // A hole has no children, so it only writes its neighbour's end again.
      next += ~integers[4 * slot + WORD] >>> 31;
      starts[next] = base + total;
    }
    for (let at = 0; at < placed.length; at += PLACED_FIELDS)
      sorted[offsets[placed[at] - first]++] = at;
  }

  /** Only roughly: ids are spread evenly, so as many classes as rows leave `copyOut` little to do. */
  private orderByWord(placed: Int32Array, start: number, end: number): void {
    const count = end - start;
    this.run = withRoom(this.run, 2 * count);
    this.classes = withRoom(this.classes, count + 1);
    const { sorted, run, classes } = this;
    const scale = count / this.vocabularySize;
    for (let index = 0; index <= count; index++) classes[index] = 0;
    for (let index = 0; index < count; index++) {
      const at = sorted[start + index];
      const rank = (placed[at + 1] * scale) | 0;
      run[2 * index] = at;
      run[2 * index + 1] = rank;
      classes[rank + 1]++;
    }
    for (let index = 1; index < count; index++) classes[index] += classes[index - 1];
    for (let index = 0; index < count; index++)
      sorted[start + classes[run[2 * index + 1]]++] = run[2 * index];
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
