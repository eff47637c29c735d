// A state holds the words of the longest listed context, latest first, each with a back-off weight.
import { NEVER_A_CONTEXT } from "./hash-table.js";

/** In place of a word beyond that context. Its weight is `NEVER_A_CONTEXT`. */
export const UNLISTED = -1;

/** Where the file's id of the word `length` back is. */
export const wordAt = (length: number): number => 2 * length - 1;
/** Where the bits of the back-off weight of the last `length` words are. */
export const backoffAt = (length: number): number => 2 * length;

export const stateWidth = (order: number): number => 2 * order - 1;

/** Makes the state at `start` that of the empty context. */
export function clearState(states: Int32Array, start: number, order: number): void {
  for (let length = 1; length < order; length++) {
    states[start + wordAt(length)] = UNLISTED;
    states[start + backoffAt(length)] = NEVER_A_CONTEXT;
  }
}
