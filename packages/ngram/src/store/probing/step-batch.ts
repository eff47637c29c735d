import { MAXIMUM_ORDER } from "@nlp/plumbing";
import { BACKOFF, type HashTable, NEVER_A_CONTEXT, PROBABILITY } from "./hash-table.js";
import { BATCH, lookUps } from "./look-ups.js";
import { backoffAt, clearState, stateWidth, wordAt } from "./state.js";

type Stepper = (
  tables: readonly HashTable[],
  states: Int32Array,
  words: Int32Array,
  count: number,
  next: Int32Array,
  log10: Float64Array,
) => void;

let shared: Stepper | undefined;

/** Made once, for the reason that `lookUps` gives. */
export function stepper(): Stepper {
  shared ??= createStepper();
  return shared;
}

function createStepper(): Stepper {
  const { tokens, records, start, extend } = lookUps();
  // A copy of the batch's states, since the next ones may be written over them.
  const before = new Int32Array(BATCH * stateWidth(MAXIMUM_ORDER));
  const weights = new Float32Array(before.buffer);
  const matched = new Uint8Array(BATCH);

  return (tables, states, words, count, next, log10) => {
    const order = tables.length;
    const width = stateWidth(order);
    for (let first = 0; first < count; first += BATCH) {
      const size = Math.min(BATCH, count - first);
      before.set(states.subarray(first * width, (first + size) * width));
      for (let token = 0; token < size; token++) {
        const state = (first + token) * width;
        clearState(next, state, order);
        next[state + wordAt(1)] = start(tables[0].integers, token, token, words[first + token]);
      }
      for (let level = 0, found = size; found > 0; ) {
        const { integers, floats } = tables[level];
        const length = ++level;
        let pending = 0;
        for (let index = 0; index < found; index++) {
          const token = tokens[index];
          const record = records[index];
          log10[first + token] = 0 - Math.abs(floats[record + PROBABILITY]);
          matched[token] = length;
          if (length === order) continue;
          const own = token * width;
          const state = first * width + own;
          if (length > 1) next[state + wordAt(length)] = before[own + wordAt(length - 1)];
          next[state + backoffAt(length)] = integers[record + BACKOFF];
          tokens[pending] = token;
          const isContext = before[own + backoffAt(length)] !== NEVER_A_CONTEXT;
          pending += +isContext & +(integers[record + PROBABILITY] >= 0);
        }
        found = pending && extend(tables[level], pending, before, width, wordAt(length));
      }
      for (let token = 0; token < size; token++) {
        for (let length = matched[token]; length < order; length++)
          log10[first + token] += weights[token * width + backoffAt(length)];
      }
    }
  };
}
