import { ImpossibleSequenceError } from "../decode/errors.js";
import { DenseSums } from "./dense-sums.js";
import {
  type Counted,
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

/** From the log of each state's share now, that of its share after one transition. */
export function stepAhead({ size, transition }: Transitions, logs: number[]): number[] {
  const shares = logs.map(Math.exp);
  return logs.map((_, to) => {
    let sum = 0;
    for (let from = 0; from < size; from++) sum += shares[from] * transition[from * size + to];
    // A small sum may have lost terms to underflow.
    if (sum > 1e-280) return Math.log(sum);
    return logSum(logs.map((log, from) => log + Math.log(transition[from * size + to])));
  });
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

  /** Turns the forward cells into posteriors, from position `first - 1` on. Some counts wait for `drain`. */
  backward(rows: EmissionRows, cells: Float64Array, counted: Counted): void {
    this.kernel.backward(rows, cells, counted);
  }

  /** Where the last forward pass that gave -Infinity lost its last path. */
  get deadPosition(): number {
    return (this.kernel as SparseSums).deadPosition;
  }

  /** Fills `cells` with a whole sequence's posteriors, and returns the log-likelihood. */
  posteriors(rows: EmissionRows, cells: Float64Array): number {
    const total = this.logLikelihood(rows, cells);
    if (total === -Infinity) throw new ImpossibleSequenceError(this.deadPosition);
    this.backward(rows, cells, { first: 0, last: rows.length });
    return total;
  }

  drain(counts: Float64Array): void {
    this.dense?.pairs?.drain(this.transitions.transition, counts);
  }
}
