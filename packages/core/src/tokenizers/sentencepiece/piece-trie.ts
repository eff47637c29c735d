import { mix, quote } from "@nlp/plumbing";
import type { IntegerList } from "../integer-list.js";
import { damagedFile, type Piece } from "./model-file.js";

/** No node, or no piece. */
export const NONE = -1;
export const ROOT = 0;

// A node's fields.
const PARENT = 0;
const CODE_POINT = 1;
const PIECE = 2;
/** A bit for each child's code point, modulo 32, so that most dead ends need no search. */
const CHILDREN = 3;
const FIELDS = 4;

/** Pieces by their code points. A node is its place in one open-addressed table, found from its parent's. */
export class PieceTrie {
  private readonly nodes: Int32Array;
  private readonly mask: number;
  readonly isEmpty: boolean;

  /** Holds the pieces of the given kinds, each under its index. */
  constructor(pieces: readonly Piece[], kinds: readonly number[]) {
    let characters = 0;
    for (const { text, kind } of pieces) if (kinds.includes(kind)) characters += text.length;
    this.isEmpty = characters === 0;
    const slots = 2 ** Math.ceil(Math.log2(1.1 * characters + 2));
    this.mask = FIELDS * (slots - 1);
    this.nodes = new Int32Array(FIELDS * slots).fill(NONE);
    // The root is no node's child.
    this.nodes.set([ROOT, NONE, NONE, 0]);
    pieces.forEach(({ text, kind }, piece) => {
      if (kinds.includes(kind)) this.add(text, piece);
    });
  }

  child(node: number, codePoint: number): number {
    if ((this.nodes[node + CHILDREN] & (1 << codePoint)) === 0) return NONE;
    const child = this.find(node, codePoint);
    return this.nodes[child + PARENT] === NONE ? NONE : child;
  }

  pieceAt(node: number): number {
    return this.nodes[node + PIECE];
  }

  /** The node reached from `node` by the code points from `start` up to `end`. */
  follow(node: number, text: Int32Array, start: number, end: number): number {
    let reached = node;
    for (let at = start; at < end && reached !== NONE; at++)
      reached = this.child(reached, text[at]);
    return reached;
  }

  /** Where the longest piece that begins at `start` ends: at `start`, if there is none. */
  endOfLongest({ array, length }: IntegerList, start: number): number {
    let end = start;
    for (let at = start, node = ROOT; at < length; ) {
      node = this.child(node, array[at++]);
      if (node === NONE) break;
      if (this.pieceAt(node) !== NONE) end = at;
    }
    return end;
  }

  /** The place of a child, or the empty one where it belongs. */
  private find(node: number, codePoint: number): number {
    const { nodes, mask } = this;
    for (let at = mix(node, codePoint) & mask; ; at = (at + FIELDS) & mask) {
      const parent = nodes[at + PARENT];
      if (parent === NONE || (parent === node && nodes[at + CODE_POINT] === codePoint)) return at;
    }
  }

  private add(text: string, piece: number): void {
    const { nodes } = this;
    let node = ROOT;
    for (let at = 0; at < text.length; at++) {
      const codePoint = text.codePointAt(at) as number;
      if (codePoint > 0xffff) at++;
      const child = this.find(node, codePoint);
      if (nodes[child + PARENT] === NONE) nodes[child + CHILDREN] = 0;
      nodes[child + PARENT] = node;
      nodes[child + CODE_POINT] = codePoint;
      nodes[node + CHILDREN] |= 1 << codePoint;
      node = child;
    }
    if (this.pieceAt(node) !== NONE) throw damagedFile(`it has the piece ${quote(text)} twice`);
    nodes[node + PIECE] = piece;
  }
}
