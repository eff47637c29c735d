import { checkNumber } from "./options.js";

/** A source of uniform numbers in [0, 1). */
export type Random = () => number;

/**
 * A random source that gives the same numbers for the same seed on every platform.
 * It is Doty-Humphrey's Small Fast Counting generator, with 128 bits of state.
 */
export function createRandom(seed: number): Random {
  checkNumber("seed", seed, { integer: true });
  const state = Int32Array.of(0x9e3779b9, seed, seed / 2 ** 32, 1);
  const next = (): number => {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds give related numbers until the state has mixed.
  for (let round = 0; round < 15; round++) next();
  return next;
}

/** The source behind an option `seed`, which may be one already. */
export function randomOf(seed: number | Random = 1): Random {
  return typeof seed === "function" ? seed : createRandom(seed);
}

/**
 * Draws an index in `start..end` with probability in proportion to its weight, and returns it
 * relative to `start`. An index of weight zero is never drawn; if all are zero it returns -1.
 */
export function drawIndex(
  weights: ArrayLike<number>,
  random: Random,
  start = 0,
  end: number = weights.length,
): number {
  let total = 0;
  for (let index = start; index < end; index++) total += weights[index];
  let remaining = random() * total;
  let drawn = -1;
  for (let index = start; index < end && remaining >= 0; index++) {
    if (weights[index] > 0) drawn = index - start;
    remaining -= weights[index];
  }
  return drawn;
}
