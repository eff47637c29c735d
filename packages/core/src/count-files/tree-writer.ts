import { END_ID } from "@nlp/plumbing";
import { Bytes, CHUNK_BYTES, SPACE } from "./bytes.js";
import type { WordList } from "./word-list.js";

/** N-grams as a tree whose nodes are runs of equal keys. A key is a word's rank in byte order. */
export interface NgramTree {
  readonly order: number;
  readonly keys: Int32Array;
  /** Where `open` put the keys. */
  start: number;
  end: number;
  /** Lays out the sorted keys of the words that follow a node of that length. The root has length 0. */
  open(length: number, start: number, end: number): void;
  count(length: number, start: number, end: number): number;
}

/** Walks a tree depth first, which gives its lines in byte order. */
export class TreeWriter {
  /** What is left to do, four numbers a step: see `push`. */
  private readonly steps: number[] = [];
  private top = 0;
  private readonly line = new Bytes();
  private readonly output = new Bytes();

  constructor(
    private readonly tree: NgramTree,
    private readonly words: WordList,
    private readonly idsByRank: Int32Array,
  ) {}

  *chunks(isLent = false): Generator<Uint8Array> {
    this.tree.open(0, 0, 0);
    this.push(1, this.tree.start, this.tree.end, 0);
    while (this.top > 0) {
      while (this.top > 0 && this.output.length < CHUNK_BYTES) this.step();
      yield this.output.take(isLent);
    }
  }

  /**
   * Plans to write the nodes of one length from `start` to `end`, after `prefix` bytes of the line.
   * A negative length stands for the children of one node, which are yet to be laid out.
   */
  private push(length: number, start: number, end: number, prefix: number): void {
    const { steps, top } = this;
    steps[top] = length;
    steps[top + 1] = start;
    steps[top + 2] = end;
    steps[top + 3] = prefix;
    this.top = top + 4;
  }

  private step(): void {
    const { steps, tree, words, idsByRank, line, output } = this;
    const { keys } = tree;
    this.top -= 4;
    let length = steps[this.top];
    let start = steps[this.top + 1];
    let end = steps[this.top + 2];
    const prefix = steps[this.top + 3];
    if (length < 0) {
      tree.open(-length, start, end);
      ({ start, end } = tree);
      length = 1 - length;
      line.array[prefix - 1] = SPACE;
    }
    if (start === end) return;

    const key = keys[start];
    const id = idsByRank[key];
    let next = start + 1;
    while (next < end && keys[next] === key) next++;
    line.length = prefix;
    line.append(words.text, words.starts[id], words.starts[id + 1]);
    output.append(line, 0, line.length);
    output.appendCount(tree.count(length, start, next));

    // Control characters lie between tab and space: "a\x1b" comes after "a" but before "a b".
    let later = next;
    while (later < end && words.continuesWithControl(id, idsByRank[keys[later]])) later++;
    if (later < end) this.push(length, later, end, prefix);
    if (length < tree.order && id !== END_ID) this.push(-length, start, next, line.length);
    if (later > next) this.push(length, next, later, prefix);
  }
}
