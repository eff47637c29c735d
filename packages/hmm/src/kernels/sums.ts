import { ImpossibleSequenceError } from "../decode/errors.js";
import { DenseSums } from "./dense-sums.js";
import type { Parameters } from "./parameters.js";
import { SparseSums } from "./sparse-sums.js";

/** An edge of the sparse kernel costs about this many of the dense one's. */
const SPARSE_EDGE_COST = 5;

/** Sums over all paths of one HMM, by the kernel that suits it. Sequences are not empty. */
export class PathSums {
  private readonly dense?: DenseSums;
  private sparse?: SparseSums;

  constructor(private readonly parameters: Parameters) {
    const { transition } = parameters;
    let edges = 0;
    for (let at = 0; at < transition.length; at++) if (transition[at] > 0) edges++;
    if (edges * SPARSE_EDGE_COST > transition.length) this.dense = new DenseSums(parameters);
  }

  logLikelihood(ids: Int32Array, start: number, length: number): number {
    const total = this.dense?.forward(ids, start, length);
    if (total !== undefined) return total;
    this.sparse ??= new SparseSums(this.parameters);
    return this.sparse.forward(ids, start, length);
  }

  /**
   * Fills `cells` with posteriors and returns the log-likelihood. Expected transitions are added to
   * `counts`, some of them only by `drain`.
   */
  posteriors(
    ids: Int32Array,
    start: number,
    length: number,
    cells: Float64Array,
    counts?: Float64Array,
  ): number {
    let total = this.dense?.forward(ids, start, length, cells);
    if (total !== undefined) {
      this.dense?.backward(ids, start, length, cells, counts !== undefined);
      return total;
    }
    this.sparse ??= new SparseSums(this.parameters);
    total = this.sparse.forward(ids, start, length, cells);
    if (total === -Infinity) throw new ImpossibleSequenceError(this.sparse.deadPosition);
    this.sparse.backward(ids, start, length, cells, counts);
    return total;
  }

  drain(counts: Float64Array): void {
    this.dense?.drain(counts);
  }
}
