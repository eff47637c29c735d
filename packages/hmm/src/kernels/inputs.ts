// All that the recursions know of a model and a sequence. Viterbi is given natural logs, and the
// sums are given probabilities.

/** States are read in fours, so this many entries must follow the last row of emission scores. */
export const SPARE = 3;

/**
 * A row of emission scores for each position, with one score for each state. The rows may be those
 * of a symbol table, or be computed a block of positions at a time.
 */
export interface EmissionRows {
  /** The number of positions. It is not zero. */
  readonly length: number;
  readonly values: Float64Array;
  /** Where a position's row starts in `values`. The row is valid until the next call. */
  offsetOf(position: number): number;
  /** For scaled densities: the log of a value, which may have underflowed to 0. */
  logOf?(position: number, state: number): number;
  /** For scaled densities: the log of what was taken out of the rows through `position`, once all are read. */
  logScale?(position: number): number;
}

/** The textbook's α at one position. A state's log is `logs[state] + shift`, kept apart for precision. */
export interface ForwardRow {
  logs: Float64Array;
  shift: number;
}

/** The expected transitions into the positions from `first` up to `last` are added to `counts`. */
export interface Counted {
  first: number;
  last: number;
  counts?: Float64Array;
}

/** How states start, follow each other and end, as a dense table. */
export interface Transitions {
  /** The number of states. */
  size: number;
  initial: Float64Array;
  /** `from * size + to`. */
  transition: Float64Array;
  /** Every state is certain to end, in a model with no end state. */
  end: Float64Array;
}

export type Ends = Pick<Transitions, "initial" | "end">;

/** A step that a path may take, between states that are numbered from 0. */
export type StateEdge = readonly [from: number, to: number, score: number];

/** The same as a list of the edges that exist, in order of `from`. */
export interface SparseTransitions extends Omit<Transitions, "transition"> {
  edges: readonly StateEdge[];
}

/** `zero` is the weight of a missing edge. */
export function sparseOf(chain: Transitions, zero: number): SparseTransitions {
  const { size, transition } = chain;
  const edges: StateEdge[] = [];
  for (let at = 0; at < transition.length; at++)
    if (transition[at] > zero) edges.push([Math.floor(at / size), at % size, transition[at]]);
  return { ...chain, edges };
}

/**
 * How many states, from the first, may be alive at the first position, and how many more at each later one.
 * In a left-to-right model that is few.
 */
export function reachOf({ initial, edges }: SparseTransitions, zero: number): [number, number] {
  return [
    initial.findLastIndex((weight) => weight > zero) + 1,
    edges.reduce((most, [from, to]) => Math.max(most, to - from), 0),
  ];
}
