// The likeliest pieces under a unigram model, by Viterbi's algorithm (Kudo, 2018).
//
// SentencePiece sums scores from the sentence's start in 32-bit floats, so rounding settles near
// ties, and `0 00` or `00 0` depends on all that came before. This rounds just as it does.
import type { IntegerList } from "../integer-list.js";
import { NORMAL, type Piece, USER_DEFINED } from "./model-file.js";
import { NONE, type PieceTrie, ROOT } from "./piece-trie.js";
import type { Splitter } from "./splitter.js";

/** An unknown character scores this much below the rarest piece. */
const UNKNOWN_PENALTY = 10;

export class UnigramSplitter implements Splitter {
  private readonly scores: Float64Array;
  private readonly unknownScore: number;
  readonly greatestStep: number;
  // For each position: the two best scores of paths that end there, and the last step of the best.
  private best = new Float32Array(0);
  private second = new Float32Array(0);
  private starts = new Int32Array(0);
  private lastPieces = new Int32Array(0);

  constructor(
    pieces: readonly Piece[],
    private readonly trie: PieceTrie,
  ) {
    let lowest = Infinity;
    let highest = 0;
    for (const { score, kind } of pieces) {
      if (kind !== NORMAL) continue;
      lowest = Math.min(lowest, score);
      highest = Math.max(highest, score);
    }
    this.unknownScore = Math.fround((lowest < Infinity ? lowest : 0) - UNKNOWN_PENALTY);
    // A user-defined piece beats any path through normal ones.
    this.scores = Float64Array.from(pieces, ({ text, score, kind }) =>
      kind === USER_DEFINED
        ? Math.fround(new TextEncoder().encode(text).length * highest) - 0.1
        : score,
    );
    // Rounding a sum can at most double what was added.
    const sizes = this.scores.map(Math.abs);
    this.greatestStep =
      2 * sizes.reduce((most, size) => Math.max(most, size), Math.abs(this.unknownScore));
  }

  scoreOf(piece: number): number {
    return piece < 0 ? this.unknownScore : this.scores[piece];
  }

  split(text: IntegerList, total: number, pieces: IntegerList): number {
    const { length } = text;
    this.findPaths(text, total);
    const { best, second, starts, lastPieces } = this;
    let count = 0;
    let margin = Infinity;
    for (let end = length; end > 0; end = starts[end]) {
      margin = Math.min(margin, best[end] - second[end]);
      count++;
    }
    const array = pieces.reserve(count);
    pieces.length += count;
    for (let end = length, at = pieces.length; end > 0; end = starts[end])
      array[--at] = lastPieces[end];
    // Each step rounds by at most 2⁻²⁴ of the sum, on two rival paths, under each of two totals.
    return (margin * 2 ** 22) / (length + 1) - length * this.greatestStep;
  }

  private findPaths({ array: text, length }: IntegerList, total: number): void {
    if (length >= this.best.length) {
      this.best = new Float32Array(2 * length + 1);
      this.second = new Float32Array(2 * length + 1);
      this.starts = new Int32Array(2 * length + 1);
      this.lastPieces = new Int32Array(2 * length + 1);
    }
    const { trie, scores, best, second } = this;
    best[0] = total;
    for (let end = 1; end <= length; end++) best[end] = second[end] = -Infinity;
    for (let start = 0; start < length; start++) {
      let isCovered = false;
      for (let end = start, node = ROOT; end < length; ) {
        node = trie.child(node, text[end++]);
        if (node === NONE) break;
        const piece = trie.pieceAt(node);
        if (piece === NONE) continue;
        this.offer(start, end, piece, best[start] + scores[piece]);
        if (end === start + 1) isCovered = true;
      }
      if (!isCovered)
        this.offer(start, start + 1, ~text[start], Math.fround(best[start] + this.unknownScore));
    }
  }

  private offer(start: number, end: number, piece: number, score: number): void {
    const { best, second } = this;
    if (score > best[end]) {
      second[end] = best[end];
      best[end] = score;
      this.starts[end] = start;
      this.lastPieces[end] = piece;
    } else if (score > second[end]) second[end] = score;
  }
}
