import { ImpossibleSequenceError } from "../decode/errors.js";
import { DenseSums } from "./dense-sums.js";
import { type EmissionRows, sparseOf, type Transitions } from "./inputs.js";
import { SparseSums } from "./sparse-sums.js";

/** An edge of the sparse kernel costs about this many of the dense one's. */
const SPARSE_EDGE_COST = 5;

/** Sums over all paths of one HMM, by the kernel that suits it. */
export class PathSums {
  private readonly dense?: DenseSums;
  private sparse?: SparseSums;

  constructor(private readonly transitions: Transitions) {
    const { transition } = transitions;
    let edges = 0;
    for (let at = 0; at < transition.length; at++) if (transition[at] > 0) edges++;
    if (edges * SPARSE_EDGE_COST > transition.length) this.dense = new DenseSums(transitions);
  }

  logLikelihood(rows: EmissionRows): number {
    const total = this.dense?.forward(rows);
    if (total !== undefined) return total;
    this.sparse ??= new SparseSums(sparseOf(this.transitions, 0));
    return this.sparse.forward(rows);
  }

  /**
   * Fills `cells` with posteriors and returns the log-likelihood. Expected transitions are added to
   * `counts`, some of them only by `drain`.
   */
  posteriors(rows: EmissionRows, cells: Float64Array, counts?: Float64Array): number {
    let total = this.dense?.forward(rows, cells);
    if (total !== undefined) {
      this.dense?.backward(rows, cells, counts !== undefined);
      return total;
    }
    this.sparse ??= new SparseSums(sparseOf(this.transitions, 0));
    total = this.sparse.forward(rows, cells);
    if (total === -Infinity) throw new ImpossibleSequenceError(this.sparse.deadPosition);
    this.sparse.backward(rows, cells, counts);
    return total;
  }

  drain(counts: Float64Array): void {
    this.dense?.pairs?.drain(this.transitions.transition, counts);
  }
}
