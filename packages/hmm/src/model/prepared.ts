import { Alphabet, itemsOf, type Sequence } from "../chain/alphabet.js";
import { createHmm, type Hmm, type Label, remembered } from "../chain/tables.js";
import { type Parameters, parametersOver, scratch } from "../kernels/parameters.js";

export function parametersOf(hmm: Hmm<Label, Label>): Parameters {
  const size = hmm.states.length;
  const parameters = parametersOver({ size, symbolCount: hmm.symbols.length });
  parameters.initial.set(hmm.initial);
  for (let state = 0; state < size; state++) {
    parameters.end[state] = hmm.end?.[state] ?? 1;
    parameters.transition.set(hmm.transition[state], state * size);
    const row = hmm.emission[state];
    for (let symbol = 0; symbol < row.length; symbol++) {
      parameters.emission[symbol * size + state] = row[symbol];
    }
  }
  return parameters;
}

/** The model with these parameters and the labels of `like`. It has an end state if `like` has. */
export function hmmOf<State extends Label, Observed extends Label>(
  like: Pick<Hmm<State, Observed>, "states" | "symbols" | "unknownSymbol"> & { end?: unknown },
  { size, symbolCount, initial, transition, end, emission }: Parameters,
): Hmm<State, Observed> {
  const read = (table: Float64Array, first: number, length: number, stride = 1): number[] => {
    const row: number[] = [];
    for (let at = 0; at < length; at++) row.push(table[first + at * stride]);
    return row;
  };
  return createHmm({
    ...like,
    initial: read(initial, 0, size),
    transition: like.states.map((_, state) => read(transition, state * size, size)),
    end: like.end ? read(end, 0, size) : undefined,
    emission: like.states.map((_, state) => read(emission, state, symbolCount, size)),
  });
}

/** What the kernels need of a model. Each function keeps its own kernel beside it. */
export interface Prepared {
  parameters: Parameters;
  alphabet: Alphabet;
}

const preparedOf = /* @__PURE__ */ remembered(
  (hmm: Hmm<Label, Label>): Prepared => ({
    parameters: parametersOf(hmm),
    alphabet: new Alphabet(hmm.symbols, "symbol", hmm.unknownSymbol),
  }),
);

export const prepare = (hmm: Hmm<Label, Label>): Prepared => preparedOf(createHmm(hmm));

export const logsOf = /* @__PURE__ */ remembered(
  (parameters: Parameters): Parameters =>
    parametersOver(parameters, parameters.values.map(Math.log)),
);

const idScratch = /* @__PURE__ */ scratch(Int32Array);

/** A sequence's symbol ids. They are valid until the next call. */
export function encode(
  { alphabet }: Prepared,
  observations: Sequence<Label>,
): { ids: Int32Array; length: number } {
  const items = itemsOf(observations);
  const ids = idScratch(items.length);
  alphabet.encode(items, ids);
  return { ids, length: items.length };
}

/** A model with an end state always emits something. */
export const logOfEmpty = ({ end }: { end?: unknown }): number => (end ? -Infinity : 0);

export function labelsOf<State>(
  states: readonly State[],
  indices: Int32Array,
  length: number,
): State[] {
  // A frozen array is slow to index.
  const labels = length > states.length ? [...states] : states;
  const path = new Array<State>(length);
  for (let position = 0; position < length; position++) path[position] = labels[indices[position]];
  return path;
}
