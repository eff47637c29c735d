import { OptionError } from "@nlp/core";
import { checkNumber, refuseOptions } from "@nlp/plumbing";

/** Probabilities that sum to 1: a list, or a map or object from outcomes. A missing outcome has probability 0. */
export type Distribution =
  ArrayLike<number> | ReadonlyMap<unknown, number> | Readonly<Record<string, number>>;

/** Wide enough for a row of 32-bit weights, or of an ARPA file's four decimals. */
const TOLERANCE = 1e-3;
/** For a `Float64Array`, as `model.distribution` gives. A compact model's sums to 1 within this. */
const ROW_TOLERANCE = 0.01;

const isList = (distribution: Distribution): distribution is ArrayLike<number> =>
  Array.isArray(distribution) || ArrayBuffer.isView(distribution);

function asMap(distribution: Distribution): ReadonlyMap<unknown, number> {
  return distribution instanceof Map ? distribution : new Map(Object.entries(distribution ?? {}));
}

/** The probabilities, checked and rescaled to sum to exactly 1. */
function probabilitiesOf(name: string, distribution: Distribution): Float64Array {
  const values = isList(distribution)
    ? Float64Array.from(distribution)
    : Float64Array.from(asMap(distribution).values());
  let sum = 0;
  for (const value of values) sum += value >= 0 ? value : checkNumber(name, value, { minimum: 0 });
  const tolerance = distribution instanceof Float64Array ? ROW_TOLERANCE : TOLERANCE;
  if (!(Math.abs(sum - 1) <= tolerance)) throw new OptionError(name, `must sum to 1; got ${sum}`);
  return values.map((value) => value / sum);
}

function aligned(p: Distribution, q: Distribution): [Float64Array, Float64Array] {
  if (isList(p) !== isList(q) || (isList(p) && isList(q) && p.length !== q.length)) {
    throw new OptionError(
      "q",
      "must have the form of p: lists of one length, or both keyed by outcome",
    );
  }
  if (isList(p)) return [probabilitiesOf("p", p), probabilitiesOf("q", q)];
  const [first, second] = [asMap(p), asMap(q)];
  const outcomes = [...new Set([...first.keys(), ...second.keys()])];
  const listOf = (map: typeof first): number[] => outcomes.map((outcome) => map.get(outcome) ?? 0);
  return aligned(listOf(first), listOf(second));
}

/** Σ p · log₂(numerator / q), where an outcome with p = 0 adds nothing. */
function expectedBits(p: Float64Array, q: Float64Array, numerators?: Float64Array): number {
  let bits = 0;
  for (let index = 0; index < p.length; index++) {
    if (p[index] > 0)
      bits += p[index] * (Math.log2(numerators?.[index] ?? 1) - Math.log2(q[index]));
  }
  return Math.max(0, bits);
}

/**
 * How surprising an event is, in bits: −log₂ p.
 *
 * @example surprisal(1 / 8) // 3
 */
export function surprisal(probability: number, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  return 0 - Math.log2(checkNumber("probability", probability, { minimum: 0, maximum: 1 }));
}

/**
 * The average surprisal, in bits: −Σ p · log₂ p.
 *
 * @example entropy([0.5, 0.25, 0.25]) // 1.5
 */
export function entropy(distribution: Distribution, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  const p = probabilitiesOf("distribution", distribution);
  return expectedBits(p, p);
}

/** The entropy of `outcomes` equally likely outcomes, which no distribution over them exceeds: log₂ n. */
export function maximumEntropy(outcomes: number, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  return Math.log2(checkNumber("outcomes", outcomes, { integer: true, minimum: 1 }));
}

/** The average surprisal under q of outcomes drawn from p, in bits: −Σ p · log₂ q. */
export function crossEntropy(p: Distribution, q: Distribution, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  return expectedBits(...aligned(p, q));
}

/** The bits lost by believing q when p is true: Σ p · log₂(p / q). Infinite if q rules out what p allows. */
export function klDivergence(p: Distribution, q: Distribution, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  const [first, second] = aligned(p, q);
  return expectedBits(first, second, first);
}

/** The mean KL divergence of p and q from their average: symmetric, and from 0 to 1 bit. */
export function jensenShannonDivergence(p: Distribution, q: Distribution, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  const [first, second] = aligned(p, q);
  const middle = first.map((value, index) => (value + second[index]) / 2);
  return (expectedBits(first, middle, first) + expectedBits(second, middle, second)) / 2;
}

/** The number of equally likely choices that are as uncertain as this many bits: 2^bits. */
export function perplexity(bits: number, ...surplus: []): number {
  refuseOptions(surplus.at(0));
  return bits === Infinity ? bits : 2 ** checkNumber("bits", bits);
}
