import { OptionError } from "@nlp/core";
import { checkKind } from "@nlp/plumbing";
import { Alphabet } from "../chain/alphabet.js";
import { type Label, showLabel } from "../chain/tables.js";
import type { Parameters } from "../model/parameters.js";

export const TABLES = ["initial", "transition", "emission"] as const;

/** A table of an HMM. `transition` includes the end probabilities. */
export type TableName = (typeof TABLES)[number];

/** Transitions that never happen, as `[from, to]`. */
export type Forbidden<State> = readonly (readonly [from: State, to: State])[];

/** Parameters that sum to 1, as indices into `values`. */
export interface Distribution {
  table: TableName;
  cells: Int32Array;
}

/** Each state's transitions, in order, and then the other distributions. */
export function distributionsOf(parameters: Parameters, hasEnd: boolean): Distribution[] {
  const { size, symbolCount, values, initial, transition, end, emission } = parameters;
  const offset = (view: Float64Array): number => (view.byteOffset - values.byteOffset) / 8;
  const run = (first: number, length: number, stride = 1): Int32Array => {
    const cells = new Int32Array(length);
    for (let at = 0; at < length; at++) cells[at] = first + at * stride;
    return cells;
  };
  const all: Distribution[] = [];
  for (let state = 0; state < size; state++) {
    const cells = run(offset(transition) + state * size, hasEnd ? size + 1 : size);
    if (hasEnd) cells[size] = offset(end) + state;
    all.push({ table: "transition", cells });
  }
  for (let state = 0; state < size && symbolCount > 0; state++)
    all.push({ table: "emission", cells: run(offset(emission) + state, symbolCount, size) });
  return [...all, { table: "initial", cells: run(offset(initial), size) }];
}

/**
 * Sets a distribution in `values` to (count + k) / (total + Nk), over its N cells that are not zero.
 * With nothing to go on, as for a state never visited, it changes nothing and returns false.
 */
export function estimateFrom(
  counts: Float64Array,
  k: number,
  { cells }: Distribution,
  values: Float64Array,
): boolean {
  let total = 0;
  for (const at of cells) if (values[at] > 0) total += counts[at] + k;
  if (total === 0) return false;
  for (const at of cells) if (values[at] > 0) values[at] = (counts[at] + k) / total;
  return true;
}

/** Zeroes the forbidden transitions and scales the rest of their rows to 1. Returns them as indices. */
export function forbid(
  { size, transition, values }: Parameters,
  distributions: readonly Distribution[],
  states: readonly Label[],
  forbidden: Forbidden<Label> = [],
): number[][] {
  const isPair = (pair: unknown): boolean => Array.isArray(pair) && pair.length === 2;
  const isList = Array.isArray(forbidden) && forbidden.every(isPair);
  checkKind("forbidden", isList, "a list of [from, to] pairs");
  const alphabet = new Alphabet(states, "state");
  const indexOf = (state: Label): number => {
    const index = alphabet.indexOf(state);
    if (index >= 0) return index;
    throw new OptionError("forbidden", `names ${showLabel(state)}, which is not a state`);
  };
  const pairs = forbidden.map((pair) => pair.map(indexOf));
  const changed = pairs.filter(([from, to]) => transition[from * size + to] > 0);
  for (const [from, to] of changed) transition[from * size + to] = 0;
  for (const from of new Set(changed.map(([from]) => from))) {
    if (estimateFrom(values, 0, distributions[from], values)) continue;
    const state = showLabel(states[from]);
    throw new OptionError("forbidden", `leaves state ${state} with nowhere to go`);
  }
  return changed;
}
