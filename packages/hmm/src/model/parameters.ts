import type { AnyHmm, Hmm, Matrix } from "../chain/tables.js";
import { SPARE, type Transitions } from "../kernels/inputs.js";

export interface Shape {
  /** The number of states. */
  size: number;
  symbolCount: number;
}

/** An HMM's probabilities, their logs or their expected counts, as views of one array. */
export interface Parameters extends Shape, Transitions {
  values: Float64Array;
  /** `symbol * size + state`, so that each symbol has its row. A series has its statistics here. */
  emission: Float64Array;
}

export function parametersOver(
  { size, symbolCount }: Shape,
  values: Float64Array = new Float64Array(size * (size + symbolCount + 2) + SPARE),
): Parameters {
  return {
    size,
    symbolCount,
    values,
    initial: values.subarray(0, size),
    end: values.subarray(size, 2 * size),
    transition: values.subarray(2 * size, (2 + size) * size),
    emission: values.subarray((2 + size) * size),
  };
}

export function parametersOf(hmm: AnyHmm): Parameters {
  const size = hmm.states.length;
  const parameters = parametersOver({ size, symbolCount: hmm.symbols?.length ?? 0 });
  parameters.initial.set(hmm.initial);
  for (let state = 0; state < size; state++) {
    parameters.end[state] = hmm.end?.[state] ?? 1;
    parameters.transition.set(hmm.transition[state], state * size);
    for (let symbol = 0; symbol < parameters.symbolCount; symbol++)
      parameters.emission[symbol * size + state] = (hmm.emission as Matrix)[state][symbol];
  }
  return parameters;
}

/** The inverse of `parametersOf`, less the labels. */
export function tablesOf(
  { size, symbolCount, initial, transition, end, emission }: Parameters,
  hasEnd: boolean,
): Omit<Hmm, "states" | "symbols" | "unknownSymbol"> {
  const read = (table: Float64Array, first: number, length: number, stride = 1): number[] => {
    const row: number[] = [];
    for (let at = 0; at < length; at++) row.push(table[first + at * stride]);
    return row;
  };
  return {
    initial: [...initial],
    transition: Array.from(initial, (_, state) => read(transition, state * size, size)),
    end: hasEnd ? [...end] : undefined,
    emission: Array.from(initial, (_, state) => read(emission, state, symbolCount, size)),
  };
}

/** Makes state `order[n]` the chain's state `n`. */
export function reorderStates(
  { size, initial, transition, end }: Transitions,
  order: readonly number[],
): void {
  for (const row of [initial, end]) row.set(order.map((state) => row[state]));
  transition.set(order.flatMap((from) => order.map((to) => transition[from * size + to])));
}
