import { mix, quote } from "@nlp/plumbing";
import type { IntegerList } from "../integer-list.js";
import { damagedFile, type Piece } from "./model-file.js";

/** No node, or no piece. */
export const NONE = -1;
export const ROOT = 1;

/**
 * Pieces by their code points. The edges lie in one open-addressed table, as a parent, a code point
 * and a piece, and a node is the place of the edge that leads to it.
 */
export class PieceTrie {
  private readonly edges: Int32Array;
  private readonly mask: number;
  readonly isEmpty: boolean;

  /** Holds the pieces of the given kinds, each under its index. */
  constructor(pieces: readonly Piece[], kinds: readonly number[]) {
    let characters = 0;
    for (const { text, kind } of pieces) if (kinds.includes(kind)) characters += text.length;
    this.isEmpty = characters === 0;
    const slots = 2 ** Math.ceil(Math.log2(1.1 * characters + 2));
    this.mask = slots - 1;
    this.edges = new Int32Array(3 * slots);
    pieces.forEach(({ text, kind }, piece) => {
      if (kinds.includes(kind)) this.add(text, piece);
    });
  }

  child(node: number, codePoint: number): number {
    const edge = this.find(node, codePoint);
    return this.edges[edge] === 0 ? NONE : edge + 2;
  }

  /** The piece that ends at a node other than the root. */
  pieceAt(node: number): number {
    return this.edges[node] - 1;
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

  /** The place of an edge, or the empty one where it belongs. */
  private find(node: number, codePoint: number): number {
    const { edges, mask } = this;
    for (let slot = mix(node, codePoint) & mask; ; slot = (slot + 1) & mask) {
      const parent = edges[3 * slot];
      if (parent === 0 || (parent === node && edges[3 * slot + 1] === codePoint)) return 3 * slot;
    }
  }

  private add(text: string, piece: number): void {
    let node = ROOT;
    for (let at = 0; at < text.length; at++) {
      const codePoint = text.codePointAt(at) as number;
      if (codePoint > 0xffff) at++;
      const edge = this.find(node, codePoint);
      this.edges[edge] = node;
      this.edges[edge + 1] = codePoint;
      node = edge + 2;
    }
    if (this.pieceAt(node) !== NONE) throw damagedFile(`it has the piece ${quote(text)} twice`);
    this.edges[node] = piece + 1;
  }
}
