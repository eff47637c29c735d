import { ImpossibleSequenceError } from "../decode/errors.js";
import { DenseSums } from "./dense-sums.js";
import {
  type EmissionRows,
  type Ends,
  type ForwardRow,
  sparseOf,
  type Transitions,
} from "./inputs.js";
import { SparseSums } from "./sparse-sums.js";

/** An edge of the sparse kernel costs about this many of the dense one's. */
const SPARSE_EDGE_COST = 5;

export function logSum(logs: number[]): number {
  const top = Math.max(...logs);
  if (top === -Infinity) return top;
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}

/** Sums over all paths of one HMM, by the kernel that suits it. */
export class PathSums {
  private readonly dense?: DenseSums;
  private readonly sparse = new Map<Ends, SparseSums>();
  /** The one that did the last forward pass. */
  private kernel!: DenseSums | SparseSums;

  constructor(private readonly transitions: Transitions) {
    const { transition } = transitions;
    let edges = 0;
    for (let at = 0; at < transition.length; at++) if (transition[at] > 0) edges++;
    if (edges * SPARSE_EDGE_COST > transition.length) this.dense = new DenseSums(transitions);
  }

  /** The forward pass. `cells` is filled for `forwardRow` and `backward`. */
  logLikelihood(rows: EmissionRows, cells?: Float64Array, ends: Ends = this.transitions): number {
    let total = this.dense?.forward(rows, ends, cells);
    if (total === undefined) {
      const sparse =
        this.sparse.get(ends) ?? new SparseSums(sparseOf({ ...this.transitions, ...ends }, 0));
      this.sparse.set(ends, sparse);
      this.kernel = sparse;
      total = sparse.forward(rows, cells);
    } else this.kernel = this.dense as DenseSums;
    return total === -Infinity ? total : total + (rows.logScale?.(rows.length - 1) ?? 0);
  }

  forwardRow(rows: EmissionRows, cells: Float64Array, position: number): ForwardRow {
    const { logs, shift } = this.kernel.forwardRow(cells, position);
    return { logs, shift: shift + (rows.logScale?.(position) ?? 0) };
  }

  /**
   * Turns the forward cells into posteriors, from position `first - 1` on. The expected transitions into
   * the positions from `first` up to `last` are added to `counts`, some of them only by `drain`.
   */
  backward(
    rows: EmissionRows,
    cells: Float64Array,
    first: number,
    last: number,
    counts?: Float64Array,
  ): void {
    this.kernel.backward(rows, cells, first, last, counts);
  }

  /** Where the last forward pass that gave -Infinity lost its last path. */
  get deadPosition(): number {
    return (this.kernel as SparseSums).deadPosition;
  }

  /** Fills `cells` with a whole sequence's posteriors, and returns the log-likelihood. */
  posteriors(rows: EmissionRows, cells: Float64Array): number {
    const total = this.logLikelihood(rows, cells);
    if (total === -Infinity) throw new ImpossibleSequenceError(this.deadPosition);
    this.backward(rows, cells, 0, rows.length);
    return total;
  }

  drain(counts: Float64Array): void {
    this.dense?.pairs?.drain(this.transitions.transition, counts);
  }
}
