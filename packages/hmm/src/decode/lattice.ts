import { withRoom } from "@nlp/plumbing";

/**
 * What the general decoder reads: nodes, numbered position after position, with scores in log
 * space. The edge from `from` to `to` exists if `firstSuccessors[from] <= to < endSuccessors[from]`
 * and scores `transitions[rows[from] + columns[to]]`. Start and end scores are part of the scores
 * of the first and last nodes.
 *
 * A second-order model's nodes are pairs of candidates. Numbered `previous * count + current`,
 * each pair's successors are one run, and its row is that of its two labels in a trigram table.
 *
 * A lattice is refilled for each sequence, and allocates only when it must grow.
 */
export class Lattice {
  /** The number of positions. */
  length = 0;
  /** Position `p` has the nodes from `starts[p]` up to `starts[p + 1]`. */
  starts = new Int32Array(1);
  scores = new Float64Array(0);
  rows = new Int32Array(0);
  columns = new Int32Array(0);
  firstSuccessors = new Int32Array(0);
  endSuccessors = new Int32Array(0);
  transitions: Float64Array = new Float64Array(0);
  /**
   * Gives the row of a node whose `rows` entry is negative, and may replace `transitions`. It is
   * called at most once a node, and only if the node outlives the beam.
   */
  findRow: (node: number, position: number) => number = () => 0;

  /** Output: each node's forward score, less its position's best. -Infinity if pruned. */
  forward = new Float64Array(0);
  /** Output of `findBestPath`: each node's best predecessor, or -1. */
  backPointers = new Int32Array(0);
  /** Output of `findBestPath`: the best path's node at each position. */
  path = new Int32Array(0);
  /** Output of `findPosteriors`: the probability that the path goes through each node. */
  posteriors = new Float64Array(0);

  /** Sets the length and makes room for `nodes` nodes. It keeps their values, not their arrays. */
  reserve(length: number, nodes: number): void {
    this.length = length;
    if (length >= this.starts.length) {
      this.starts = withRoom(this.starts, length + 1);
      this.path = new Int32Array(this.starts.length);
    }
    if (nodes <= this.scores.length) return;
    this.scores = withRoom(this.scores, nodes);
    this.rows = withRoom(this.rows, nodes);
    this.columns = withRoom(this.columns, nodes);
    this.firstSuccessors = withRoom(this.firstSuccessors, nodes);
    this.endSuccessors = withRoom(this.endSuccessors, nodes);
    this.forward = new Float64Array(this.scores.length);
    this.backPointers = new Int32Array(this.scores.length);
  }
}
