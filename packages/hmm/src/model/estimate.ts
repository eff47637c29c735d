import { OptionError } from "@nlp/core";
import { checkNumber, checkOptions, intern } from "@nlp/plumbing";
import { sequenceList } from "../chain/counting.js";
import {
  countChain,
  type EstimateChainOptions,
  epsilonOf,
  estimateRow,
} from "../chain/estimate.js";
import { checkSize, createHmm, type Hmm, type Label } from "../chain/tables.js";

const UNKNOWN = "<UNK>";

/** Options of `estimateHmm`. */
export interface EstimateHmmOptions<State> extends EstimateChainOptions<State> {
  /**
   * Symbols seen fewer times are counted as `<UNK>`, which then stands for unseen symbols too.
   * 2 by default. 1 keeps every symbol and closes the alphabet.
   */
  minimumCount?: number;
}

/** Estimates the textbook HMM from sequences of `[symbol, state]` pairs, with add-ε smoothing. */
export function estimateHmm<State extends Label, Observed extends Label>(
  sequences: Iterable<readonly (readonly [symbol: Observed, state: State])[]>,
  options: EstimateHmmOptions<State> = {},
): Hmm<State, Observed | "<UNK>"> {
  checkOptions(options);
  const { minimumCount = 2 } = options;
  checkNumber("minimumCount", minimumCount, { integer: true, minimum: 1 });
  const frequencies = new Map<Observed | "<UNK>", number>();
  const observed: Observed[] = [];
  const paths = sequenceList(sequences).map((pairs, sequence) =>
    Array.prototype.map.call(pairs, (pair: [Observed, State]) => {
      if (!Array.isArray(pair) || pair.length !== 2) {
        throw new OptionError(
          "sequences",
          `must hold [symbol, state] pairs; sequence ${sequence + 1} does not`,
        );
      }
      frequencies.set(pair[0], (frequencies.get(pair[0]) ?? 0) + 1);
      observed.push(pair[0]);
      return pair[1];
    }),
  ) as State[][];
  const { tables, corpus } = countChain(paths, options);

  const indices = new Map<Observed | "<UNK>", number>();
  for (const [symbol, frequency] of frequencies) {
    if (frequency >= minimumCount) intern(indices, symbol);
  }
  const unknownSymbol = minimumCount > 1 ? UNKNOWN : undefined;
  if (unknownSymbol) intern(indices, unknownSymbol);
  checkSize(tables.states.length, indices.size);
  const counts = tables.states.map(() => new Float64Array(indices.size));
  observed.forEach((symbol, at) => {
    counts[corpus.ids[at]][indices.get(symbol) ?? (indices.get(UNKNOWN) as number)]++;
  });
  const emission = counts.map((row) => estimateRow(row, epsilonOf(options)));
  return createHmm({ ...tables, symbols: [...indices.keys()], unknownSymbol, emission });
}
