import { OptionError } from "@nlp/core";
import { checkNumber } from "@nlp/core/internal";
import { inStrips, multiply, padded } from "../kernels/matrix.js";
import { Alphabet, itemsOf, type Sequence } from "./alphabet.js";
import { type Label, type MarkovChain, remembered, showLabel, validChain } from "./tables.js";

const alphabetOf = /* @__PURE__ */ remembered(
  ({ states }: MarkovChain<Label>) => new Alphabet(states, "state"),
);

/** The natural log of the probability of a sequence of states, with its end if the chain has one. */
export function chainLogProbability<State extends Label>(
  chain: MarkovChain<State>,
  sequence: Sequence<State | (string & {})>,
): number {
  const valid = validChain(chain);
  const items = itemsOf(sequence);
  const ids = new Int32Array(items.length);
  alphabetOf(valid).encode(items, ids);
  let total = 0;
  for (let at = 0; at < ids.length; at++) {
    total += Math.log((at === 0 ? valid.initial : valid.transition[ids[at - 1]])[ids[at]]);
  }
  return valid.end ? total + Math.log(valid.end[ids[ids.length - 1]] ?? 0) : total;
}

/**
 * The chain as textbooks print it: a start row, then a row for each state; a column for each state,
 * then one for the end state if there is one.
 */
export function transitionTable(chain: MarkovChain<Label>): number[][] {
  const { initial, transition, end } = validChain(chain);
  return [initial, ...transition].map((row, at) => (end ? [...row, end[at - 1] ?? 0] : [...row]));
}

/**
 * The probability of each state after `steps` transitions, from the state `from` or else from the
 * initial distribution. What is missing from a sum of 1 is the probability of having ended.
 */
export function distributionAfter<State extends Label>(
  chain: MarkovChain<State>,
  steps: number,
  from?: State,
): number[] {
  checkNumber("steps", steps, { integer: true, minimum: 0 });
  const valid = validChain(chain);
  let [vector, ...rows] = transitionTable(valid).map((row) => Float64Array.from(row));
  const size = vector.length;
  if (valid.end) rows.push(vector.map((_, state) => Number(state === size - 1)));
  if (from !== undefined) {
    const index = alphabetOf(valid).indexOf(from);
    if (index < 0) throw new OptionError("from", `must be a state; got ${showLabel(from)}`);
    vector = vector.map((_, state) => Number(state === index));
  }
  for (let remaining = steps; remaining > 0; ) {
    const strips = inStrips(size, (row, column) => rows[row][column]);
    // Each product is scaled to sum to 1, or rounding would be raised to the same power.
    const advance = (row: Float64Array): Float64Array<ArrayBuffer> => {
      const product = new Float64Array(padded(size));
      multiply(row, 0, strips, size, product);
      const sum = product.reduce((total, value) => total + value);
      return product.map((value) => value / sum);
    };
    // Squaring the matrix halves the steps, at the cost of `size` of them.
    const singles = remaining > 2 * size ? remaining % 2 : remaining;
    for (let step = 0; step < singles; step++) vector = advance(vector);
    remaining = (remaining - singles) / 2;
    if (remaining > 0) rows = rows.map(advance);
  }
  return Array.from(vector.subarray(0, valid.states.length));
}

/** Element `n` is the probability that a sequence ends after exactly `n` states, up to `maximum`. */
export function lengthDistribution(chain: MarkovChain<Label>, maximum: number): number[] {
  checkNumber("maximum", maximum, { integer: true, minimum: 1, maximum: 10_000 });
  const valid = validChain(chain);
  const { end } = valid;
  if (!end) throw new OptionError("chain", "must have an end state to give lengths a probability");
  const ending = (length: number): number =>
    distributionAfter(valid, length - 1).reduce((sum, share, state) => sum + share * end[state], 0);
  return Array.from({ length: maximum + 1 }, (_value, length) =>
    length === 0 ? 0 : ending(length),
  );
}
