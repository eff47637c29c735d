import { OptionError } from "@nlp/core";
import { checkNumber } from "@nlp/plumbing";
import { doubles, inStrips, padded } from "../kernels/matrix.js";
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

/** The initial row, then each state's. The end, if there is one, is a state that is never left. */
function closedTable(chain: MarkovChain<Label>): number[][] {
  const table = transitionTable(chain);
  if (chain.end) table.push(table[0].map((_, state) => Number(state === chain.states.length)));
  return table;
}

/** `product` = the row `vector` times the matrix. Both are padded `doubles`. */
function multiply(vector: number[], strips: number[], size: number, product: number[]): void {
  for (let column = 0, at = 0; column < size; column = (column + 4) & 0xfffffff) {
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    for (let row = 0; row < size; row = (row + 2) & 0xfffffff, at = (at + 8) & 0xfffffff) {
      const upper = vector[row];
      const lower = vector[row + 1];
      sum0 += upper * strips[at] + lower * strips[at + 4];
      sum1 += upper * strips[at + 1] + lower * strips[at + 5];
      sum2 += upper * strips[at + 2] + lower * strips[at + 6];
      sum3 += upper * strips[at + 3] + lower * strips[at + 7];
    }
    product[column] = sum0;
    product[column + 1] = sum1;
    product[column + 2] = sum2;
    product[column + 3] = sum3;
  }
}

/** Multiplies a distribution by `rows`. The product is scaled to sum to 1, or rounding would compound. */
function stepperOf(rows: readonly number[][]): (distribution: number[]) => number[] {
  const size = rows.length;
  const strips = inStrips(size, (row, column) => rows[row][column]);
  const [vector, product] = [doubles(padded(size)), doubles(padded(size))];
  return (distribution) => {
    for (let state = 0; state < size; state++) vector[state] = distribution[state];
    multiply(vector, strips, size, product);
    const sum = product.reduce((total, value) => total + value);
    return product.slice(0, size).map((value) => value / sum);
  };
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
  let [vector, ...rows] = closedTable(valid);
  const size = vector.length;
  if (from !== undefined) {
    const index = alphabetOf(valid).indexOf(from);
    if (index < 0) throw new OptionError("from", `must be a state; got ${showLabel(from)}`);
    vector = vector.map((_, state) => Number(state === index));
  }
  for (let remaining = steps; remaining > 0; ) {
    const advance = stepperOf(rows);
    // Squaring the matrix halves the steps, at the cost of `size` of them.
    const singles = remaining > 2 * size ? remaining % 2 : remaining;
    for (let step = 0; step < singles; step++) vector = advance(vector);
    remaining = (remaining - singles) / 2;
    if (remaining > 0) rows = rows.map(advance);
  }
  return vector.slice(0, valid.states.length);
}

/** Element `n` is the probability that a sequence ends after exactly `n` states, up to `maximum`. */
export function lengthDistribution(chain: MarkovChain<Label>, maximum: number): number[] {
  checkNumber("maximum", maximum, { integer: true, minimum: 1, maximum: 10_000 });
  const valid = validChain(chain);
  const { end } = valid;
  if (!end) throw new OptionError("chain", "must have an end state to give lengths a probability");
  let [vector, ...rows] = closedTable(valid);
  const advance = stepperOf(rows);
  const probabilities = [0];
  for (; probabilities.length <= maximum; vector = advance(vector))
    probabilities.push(end.reduce((sum, ending, state) => sum + vector[state] * ending, 0));
  return probabilities;
}
