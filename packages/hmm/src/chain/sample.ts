import { LimitError, OptionError, type Random } from "@nlp/core";
import { checkNumber, checkOptions, randomOf } from "@nlp/plumbing";
import type { Emission } from "../emissions/emission.js";
import { transitionTable } from "./probability.js";
import {
  type AnyHmm,
  createHmm,
  type Hmm,
  type Label,
  type MarkovChain,
  type Matrix,
  remembered,
  type SeriesHmm,
  validChain,
} from "./tables.js";

/** Options of `sampleChain` and `sampleHmm`. */
export interface SampleOptions {
  /** How many states to draw. With an end state it is optional, and the most to draw. */
  length?: number;
  /** 1 by default. To draw many sequences, pass one `createRandom(seed)` to every call instead. */
  seed?: number | Random;
}

const MAXIMUM_LENGTH = 2 ** 25;

function runningSums(rows: Matrix): Float64Array[] {
  return rows.map((row) => {
    let sum = 0;
    return Float64Array.from(row, (value) => {
      sum += value;
      return sum;
    });
  });
}

const stepsOf = /* @__PURE__ */ remembered((chain: MarkovChain<Label>) =>
  runningSums(transitionTable(chain)),
);
const emissionsOf = /* @__PURE__ */ remembered(runningSums);

/** By binary search, since a row may be a whole vocabulary and is drawn from again and again. */
function draw(sums: Float64Array, random: Random): number {
  const target = random() * sums[sums.length - 1];
  let low = 0;
  for (let high = sums.length - 1; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sums[middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

function walk(chain: MarkovChain<Label>, random: Random, length?: number): number[] {
  if (length !== undefined) {
    checkNumber("length", length, { integer: true, minimum: 0, maximum: MAXIMUM_LENGTH });
  } else if (!chain.end)
    throw new OptionError("length", "is needed, since the model has no end state");
  const steps = stepsOf(chain);
  const path: number[] = [];
  for (let state = -1; path.length !== length; path.push(state)) {
    state = draw(steps[state + 1], random);
    if (state === chain.states.length) break;
    if (path.length === MAXIMUM_LENGTH) {
      throw new LimitError("the sequence has not ended after 2^25 steps; give `length`");
    }
  }
  return path;
}

/** Draws a sequence of states. The same seed gives the same sequence on every platform. */
export function sampleChain<State extends Label>(
  chain: MarkovChain<State>,
  options: SampleOptions = {},
): State[] {
  const { length, seed } = checkOptions(options, ["length", "seed"]);
  return walk(validChain(chain), randomOf(seed), length).map((state) => chain.states[state]);
}

/** Draws a sequence of states, and what each emits. */
export function sampleHmm<State extends Label, Observed extends Label>(
  hmm: Hmm<State, Observed>,
  options?: SampleOptions,
): { path: State[]; observations: Observed[] };
export function sampleHmm<State extends Label, Drawn>(
  hmm: SeriesHmm<State, Emission<unknown, Drawn>>,
  options?: SampleOptions,
): { path: State[]; observations: Drawn[] };
export function sampleHmm<State extends Label>(
  hmm: AnyHmm<State>,
  options?: SampleOptions,
): { path: State[]; observations: unknown[] };
export function sampleHmm(
  hmm: AnyHmm,
  options: SampleOptions = {},
): { path: Label[]; observations: unknown[] } {
  const valid = createHmm(hmm);
  const random = randomOf(checkOptions(options, ["length", "seed"]).seed);
  const path = walk(valid, random, options.length);
  const states = path.map((state) => valid.states[state]);
  if (!valid.symbols) {
    const { density } = valid.emission;
    return { path: states, observations: path.map((state) => density.draw(state, random)) };
  }
  const emissions = emissionsOf(valid.emission);
  return {
    path: states,
    observations: path.map((state) => valid.symbols[draw(emissions[state], random)]),
  };
}
