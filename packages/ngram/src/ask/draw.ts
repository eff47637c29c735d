import type { Random } from "@nlp/core";
import { drawIndex, partition } from "@nlp/plumbing";
import { fromLog10 } from "../from-log10.js";
import type { NextWords, Source } from "./next-words.js";
import { nucleusFloor } from "./nucleus.js";
import type { Ranking } from "./rankings.js";

export interface Sampling {
  /** Above 0. */
  temperature: number;
  topK: number;
  topP: number;
}

/**
 * Element `i` is log10 of the sum of P^(1/temperature) from word `i` on. Summed from the end and
 * relative to word `i`, it neither cancels nor underflows, however low the temperature.
 */
function tailsOf(ranking: Ranking, temperature: number): number[] {
  if (ranking.tails?.temperature === temperature) return ranking.tails.log10;
  const { log10 } = ranking;
  const tails = new Array<number>(log10.length + 1).fill(-Infinity);
  for (let index = log10.length - 1; index >= 0; index--) {
    const own = log10[index] / temperature;
    if (own > -Infinity) tails[index] = own + Math.log10(1 + fromLog10(tails[index + 1] - own));
  }
  ranking.tails = { temperature, log10: tails };
  return tails;
}

/** log10 of the weight of a source's unread words, overridden ones included. */
function unreadWeight({ ranking, offset, at, end }: Source, temperature: number): number {
  if (at >= end) return -Infinity;
  const tails = tailsOf(ranking, temperature);
  const beyond = fromLog10(tails[end] - tails[at]);
  return tails[at] + offset / temperature + Math.log10(1 - beyond);
}

function drawUnread({ ranking, at, end }: Source, temperature: number, random: Random): number {
  const tails = tailsOf(ranking, temperature);
  const beyond = fromLog10(tails[end] - tails[at]);
  const target = tails[at] + Math.log10(1 - random() * (1 - beyond));
  return partition(at + 1, end, (index) => tails[index] >= target) - 1;
}

/**
 * Draws the id of one of the next words, or gives -1 if all have probability 0.
 *
 * It picks a suffix of the context, then one of its words by binary search, and tries again if a
 * longer suffix overrides that word. Each miss reads more of the likeliest words into an exact list,
 * so it ends soon even when overridden words hold nearly all of a suffix's weight.
 */
export function drawWord(next: NextWords, sampling: Sampling, random: Random): number {
  const { temperature, topK, topP } = sampling;
  const { sources } = next;
  const floor = Math.max(topP < 1 ? nucleusFloor(next, topP) : -Infinity, -Number.MAX_VALUE);
  for (const source of sources) {
    const { log10 } = source.ranking;
    if (log10[source.end - 1] + source.offset >= floor) continue;
    source.end = partition(0, source.end, (index) => log10[index] + source.offset >= floor);
  }
  const ids: number[] = [];
  const listedWeights: number[] = [];
  for (let wanted = topK < Infinity ? topK : 0; ; wanted = 2 * wanted + 1) {
    while (ids.length < wanted) {
      const id = next.next();
      if (id < 0) break;
      ids.push(id);
      listedWeights.push(next.log10 / temperature);
    }
    const weights = listedWeights.slice();
    if (topK === Infinity)
      for (const source of sources) weights.push(unreadWeight(source, temperature));
    const most = weights.reduce((left, right) => Math.max(left, right), -Infinity);
    if (most === -Infinity) return -1;
    for (let index = 0; index < weights.length; index++)
      weights[index] = fromLog10(weights[index] - most);
    const drawn = drawIndex(weights, random);
    if (drawn < ids.length) return ids[drawn];
    const source = sources[drawn - ids.length];
    const id = next.wordAt(source, drawUnread(source, temperature, random));
    if (id >= 0) return id;
  }
}
