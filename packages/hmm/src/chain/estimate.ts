import type { WorkOptions } from "@nlp/core";
import { checkFlag, checkKind, checkNumber, checkOptions } from "@nlp/plumbing";
import { Alphabet, type Sequence } from "./alphabet.js";
import {
  type Corpus,
  distinctLabels,
  encodeAll,
  type Forbidden,
  forbiddenPairs,
  noWayOut,
  sequenceList,
  smoothRow,
} from "./counting.js";
import { checkSize, createChain, type Label, type MarkovChain, showLabel } from "./tables.js";

/** Options of `estimateChain`. */
export interface EstimateChainOptions<State> extends Pick<WorkOptions, "onNotice"> {
  /** Added to every count: (count + ε) / (total + Nε) for N outcomes. 0.001 by default. */
  epsilon?: number;
  /** Whether the initial row gets ε too. By default it does not. */
  smoothInitial?: boolean;
  /** Whether to learn an end state, which is then one more outcome of each row. */
  end?: boolean;
  /** Transitions that get probability zero, whatever ε and the data say. */
  forbidden?: Forbidden<State>;
  /** The states and their order. By default, those seen, in order of first appearance. */
  states?: readonly State[];
}

export const epsilonOf = ({ epsilon = 0.001 }: { epsilon?: number }): number =>
  checkNumber("epsilon", epsilon, { minimum: 0, maximum: Number.MAX_SAFE_INTEGER });

/** With no counts and no ε, a row is what it tends to as ε shrinks: uniform. */
export const estimateRow = (
  counts: ArrayLike<number>,
  epsilon: number,
  allowed?: ArrayLike<number>,
): number[] =>
  Array.from(smoothRow(counts, epsilon, allowed) ?? smoothRow(counts, 1, allowed) ?? []);

/** A chain's tables, with the sequences as indices into its states. */
export function countChain<State extends Label>(
  sequences: readonly ArrayLike<State>[],
  options: EstimateChainOptions<State>,
): { tables: MarkovChain<State>; corpus: Corpus } {
  const epsilon = epsilonOf(options);
  const { states = distinctLabels(sequences) } = options;
  checkKind("states", Array.isArray(states), "a list of states");
  const size = states.length;
  checkSize(size);
  const corpus = encodeAll(sequences, new Alphabet(states, "state"));
  const { ids, starts } = corpus;
  const width = checkFlag("end", options.end) ? size + 1 : size;
  const firsts = new Float64Array(size);
  const counts = states.map(() => new Float64Array(width));
  for (let sequence = 0; sequence < sequences.length; sequence++) {
    const last = starts[sequence + 1] - 1;
    if (last < starts[sequence]) continue;
    firsts[ids[starts[sequence]]]++;
    for (let at = starts[sequence]; at < last; at++) counts[ids[at]][ids[at + 1]]++;
    if (options.end) counts[ids[last]][size]++;
  }
  const allowed = states.map(() => new Uint8Array(width).fill(1));
  for (const [from, to] of forbiddenPairs(states, options.forbidden)) {
    allowed[from][to] = 0;
    if (counts[from][to] === 0) continue;
    const step = `${showLabel(states[from])} to ${showLabel(states[to])}`;
    options.onNotice?.(`${step} is forbidden, so its count of ${counts[from][to]} is ignored`);
  }
  const rows = states.map((state, from) => {
    if (!allowed[from].includes(1)) throw noWayOut(state);
    return estimateRow(counts[from], epsilon, allowed[from]);
  });
  const initial = estimateRow(
    firsts,
    checkFlag("smoothInitial", options.smoothInitial) ? epsilon : 0,
  );
  const end = options.end ? rows.map((row) => row.pop() as number) : undefined;
  return { tables: { states, initial, transition: rows, end }, corpus };
}

/** Estimates a chain by counting the transitions in sequences of states, with add-ε smoothing. */
export function estimateChain<State extends Label = string>(
  sequences: Iterable<Sequence<State>>,
  options: EstimateChainOptions<State> = {},
): MarkovChain<State> {
  checkOptions(options);
  return createChain(countChain(sequenceList(sequences), options).tables);
}
