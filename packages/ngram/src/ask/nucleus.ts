// Top-p sampling keeps the likeliest words that hold a share of the mass. They can be most of the
// vocabulary, so the cut is found by bisection on cumulative sums, and the words are never listed.
import { partition } from "@nlp/plumbing";
import { fromLog10 } from "../from-log10.js";
import type { NextWords, Source } from "./next-words.js";
import { log10After } from "./outlook.js";
import type { Masses } from "./rankings.js";

/** Log10 probabilities this close count as a tie. */
const PRECISION = 1e-7;
/** Weights are 32-bit, so a word of probability 1/2 may fall this far short of half the mass. */
const ROUNDING = 1 - 1e-6;

function massesOf(log10: ArrayLike<number>): Masses {
  const before = [0];
  for (let index = 0; index < log10.length; index++)
    before.push(before[index] + fromLog10(log10[index]));
  return { log10, before };
}

const massFrom = ({ log10, before }: Masses, least: number): number =>
  before[partition(0, log10.length, (index) => log10[index] >= least)];

/** What the shorter suffixes alone would give the words that a source lists. */
function replacedBy({ outlook }: NextWords, { ranking, length }: Source): Float64Array {
  const log10 = new Float64Array(ranking.places.length).map((_zero, index) =>
    log10After(outlook, outlook.alphabetical[ranking.places[index]], length - 1),
  );
  return log10.sort().reverse();
}

/** The log10 probability of the last word needed to hold `share` of the mass of the wanted words. */
export function nucleusFloor(next: NextWords, share: number): number {
  const { sources, outlook, from, to } = next;
  const { alphabetical } = outlook;
  // Each suffix adds what it lists, and takes back what the shorter ones gave those same words.
  const terms: { masses: Masses; offset: number; weight: number }[] = [];
  const addTerm = (masses: Masses, offset: number, sign: number): void => {
    terms.push({ masses, offset, weight: sign * fromLog10(offset) });
  };
  sources.forEach((source, index) => {
    const { ranking } = source;
    ranking.masses ??= {
      listed: massesOf(ranking.log10),
      replaced: massesOf(source.length > 0 ? replacedBy(next, source) : []),
    };
    addTerm(ranking.masses.listed, source.offset, 1);
    if (index + 1 < sources.length) addTerm(ranking.masses.replaced, sources[index + 1].offset, -1);
  });
  const unwanted = [...alphabetical.subarray(0, from), ...alphabetical.subarray(to)];
  for (const id of unwanted) addTerm(massesOf([log10After(outlook, id)]), 0, -1);

  const massAbove = (least: number): number => {
    let mass = 0;
    for (const { masses, offset, weight } of terms)
      mass += weight * massFrom(masses, least - offset);
    return mass;
  };
  const needed = massAbove(-Infinity) * share * ROUNDING;
  // The words below `low` hold less than the rest of the mass, even if all of them are that likely.
  let low = Math.log10((massAbove(-Infinity) - needed) / alphabetical.length);
  if (!(low > -Infinity)) return -Infinity;
  for (let high = Math.log10(massAbove(-Infinity)) + 1; high - low > PRECISION; ) {
    const middle = (low + high) / 2;
    if (massAbove(middle) >= needed) low = middle;
    else high = middle;
  }
  return low - PRECISION;
}
