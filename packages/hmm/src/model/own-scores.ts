import { OptionError } from "@nlp/core";
import { checkKind, checkNumber, checkOptions, refuseOptions } from "@nlp/plumbing";
import { checkScore, type ScoredPath } from "../decode/local-scores.js";
import { BlockRows, type EmissionScores } from "../kernels/block-rows.js";
import { cellCount } from "../kernels/cells.js";
import type { StateEdge } from "../kernels/inputs.js";
import { sparseViterbi } from "../kernels/sparse-viterbi.js";

/** States, numbered from 0, and the steps between them. Scores add, and -Infinity forbids. */
export interface StateGraph {
  /** The score of starting in each state. */
  initial: ArrayLike<number>;
  /** A path takes no other step, so a state that may repeat needs an edge to itself. */
  edges: readonly StateEdge[];
  /** The score of ending in each state. 0 by default. */
  end?: ArrayLike<number>;
}

const isScore = (score: unknown): boolean => typeof score === "number" && score < Infinity;

/**
 * Viterbi over your own graph and scores, as in forced alignment. Ties go to the lowest state.
 * @throws {@link ImpossibleSequenceError} naming the position where every path dies.
 */
export function bestStatePath(
  graph: StateGraph,
  scores: EmissionScores,
  ...surplus: []
): ScoredPath<number> {
  refuseOptions(surplus.at(0));
  const size = checkOptions(graph, ["initial", "edges", "end"], "graph").initial?.length;
  // Back-pointers have 16 bits.
  checkKind("initial", size > 0 && size <= 2 ** 16, "a list of scores, for 1 to 65,536 states");
  const [initial, end] = (["initial", "end"] as const).map((name) => {
    const row = Array.from(graph[name] ?? new Float64Array(size));
    checkKind(name, row.length === size && row.every(isScore), `${size} numbers or -Infinity`);
    return Float64Array.from(row);
  });
  const isState = (state: number): boolean => Number.isInteger(state) && state >= 0 && state < size;
  checkKind("edges", Array.isArray(graph.edges), "a list of [from, to, score]");
  for (const [index, edge] of graph.edges.entries()) {
    if (isState(edge?.[0]) && isState(edge[1]) && isScore(edge[2])) continue;
    const reason = `must be [from, to, score], with states from 0 to ${size - 1}; edge ${index + 1} is not`;
    throw new OptionError("edges", reason);
  }
  const length = checkNumber("length", scores?.length, { integer: true, minimum: 0 });
  // An array has a `fill` too.
  checkKind("fill", typeof scores.fill === "function" && !(0 in scores), "your own function");
  if (length === 0) return { path: [], score: 0 };
  const edges = graph.edges.toSorted((left, right) => left[0] - right[0]);
  const path = new Array<number>(cellCount(length, size, 29) / size);
  const fill: EmissionScores["fill"] = (block, first, count) => {
    // So that a score which is left out is refused.
    scores.fill(block.fill(Number.NaN), first, count);
    for (let at = 0; at < block.length; at++)
      if (!(block[at] < Infinity)) checkScore("fill", block[at], first + Math.floor(at / size));
  };
  const rows = new BlockRows({ length, fill }, size);
  const score = sparseViterbi({ size, initial, end, edges })(rows, path);
  return { path, score };
}
