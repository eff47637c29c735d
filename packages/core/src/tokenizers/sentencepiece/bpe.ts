// SentencePiece's BPE: neighbours are joined while they spell a piece, the best score first, and
// the leftmost among equals.
import { withRoom } from "@nlp/plumbing";
import type { IntegerList } from "../integer-list.js";
import type { Piece } from "./model-file.js";
import { NONE, type PieceTrie, ROOT } from "./piece-trie.js";
import type { Splitter } from "./splitter.js";

/** A pair waits as its rank times this, plus its position. */
const POSITIONS = 2 ** 30;

/** A binary heap that gives its least number first. */
class Queue {
  size = 0;
  private keys = new Float64Array(256);

  push(key: number): void {
    this.keys = withRoom(this.keys, this.size + 1);
    const { keys } = this;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) keys[at] = keys[(at - 1) >> 1];
    keys[at] = key;
  }

  pop(): number {
    const { keys } = this;
    const least = keys[0];
    const last = keys[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= last) break;
      keys[at] = keys[child];
      at = child;
    }
    keys[at] = last;
    return least;
  }
}

export class BpeSplitter implements Splitter {
  readonly greatestStep = 0;
  /** For each piece: how many distinct scores are higher than its own. */
  private readonly ranks: Int32Array;
  private readonly queue = new Queue();
  // A symbol is known by the position where it starts.
  private nodes = new Int32Array(0);
  private next = new Int32Array(0);
  private previous = new Int32Array(0);
  private isFrozen = new Uint8Array(0);
  /** The node of the piece that a symbol spells with the next one. */
  private joined = new Int32Array(0);

  constructor(
    pieces: readonly Piece[],
    private readonly trie: PieceTrie,
    private readonly userDefined: PieceTrie,
  ) {
    const scores = [...new Set(pieces.map(({ score }) => score))].sort((low, high) => high - low);
    const ranks = new Map(scores.map((score, rank) => [score, rank]));
    this.ranks = Int32Array.from(pieces, ({ score }) => ranks.get(score) as number);
  }

  scoreOf(): number {
    return 0;
  }

  split(text: IntegerList, _total: number, pieces: IntegerList): number {
    this.makeSymbols(text);
    const { trie, queue, nodes, next, previous, joined } = this;
    for (let left = 0; left < text.length; left = next[left]) this.offer(text, left);
    while (queue.size > 0) {
      const key = queue.pop();
      const left = key - Math.floor(key / POSITIONS) * POSITIONS;
      // Either symbol may have been joined to another since.
      if (joined[left] === NONE || key !== this.keyOf(left)) continue;
      const right = next[left];
      nodes[left] = joined[left];
      joined[right] = NONE;
      next[left] = next[right];
      previous[next[left]] = left;
      if (left > 0) this.offer(text, previous[left]);
      this.offer(text, left);
    }
    for (let at = 0; at < text.length; at = next[at]) {
      const piece = nodes[at] === NONE ? NONE : trie.pieceAt(nodes[at]);
      pieces.push(piece === NONE ? ~text.array[at] : piece);
    }
    return Infinity;
  }

  /** Each character is a symbol, and so is each user-defined piece, which is never joined. */
  private makeSymbols(text: IntegerList): void {
    const { userDefined } = this;
    const room = text.length + 1;
    this.nodes = withRoom(this.nodes, room);
    this.next = withRoom(this.next, room);
    this.previous = withRoom(this.previous, room);
    this.isFrozen = withRoom(this.isFrozen, room);
    this.joined = withRoom(this.joined, room);
    for (let start = 0, end = 0; start < text.length; start = end) {
      if (!userDefined.isEmpty) end = userDefined.endOfLongest(text, start);
      this.isFrozen[start] = end > start ? 1 : 0;
      if (end === start) end++;
      this.nodes[start] = this.trie.follow(ROOT, text.array, start, end);
      this.next[start] = end;
      this.previous[end] = start;
    }
  }

  private keyOf(left: number): number {
    return this.ranks[this.trie.pieceAt(this.joined[left])] * POSITIONS + left;
  }

  private offer(text: IntegerList, left: number): void {
    const { trie, next, isFrozen, joined } = this;
    const right = next[left];
    joined[left] = NONE;
    if (right === text.length || isFrozen[left] || isFrozen[right]) return;
    const node = trie.follow(this.nodes[left], text.array, right, next[right]);
    if (node === NONE || trie.pieceAt(node) === NONE) return;
    joined[left] = node;
    this.queue.push(this.keyOf(left));
  }
}
