import { mix } from "@nlp/plumbing";

/**
 * All that a model needs of the words so far. Its states have one length, and mean nothing to another
 * model. Hypotheses with equal states score every continuation alike, so a decoder can merge them.
 */
export type State = Int32Array;

/** Whether two states of one model are equal. */
export function sameState(first: State, second: State): boolean {
  for (let index = 0; index < first.length; index++)
    if (first[index] !== second[index]) return false;
  return first.length === second.length;
}

/** A 32-bit hash, the same for equal states. It may differ from one run of a program to the next. */
export function hashState(state: State): number {
  let hash = 0;
  for (let index = 0; index < state.length; index++) hash = mix(hash, state[index]);
  return hash;
}
