// Byte-pair encoding over characters (Sennrich, Haddow and Birch, 2016).
import { isMarker } from "../vocabulary.js";

/** Ends the last subword of each word, so that the text can be put together again. */
export const WORD_END = "</w>";

export type Merge = readonly [left: string, right: string];

interface Pair {
  left: number;
  right: number;
  count: number;
  /** Every word that has ever held the pair. */
  words: number[];
}

/** Merges the commonest pair of neighbours, up to `limit` times, while some pair occurs twice. */
export function learnMerges(
  words: readonly string[],
  counts: ArrayLike<number>,
  limit: number,
): Merge[] {
  const spellings: string[] = [];
  const ids = new Map<string, number>();
  const idOf = (spelling: string): number => {
    if (!ids.has(spelling)) ids.set(spelling, spellings.push(spelling) - 1);
    return ids.get(spelling) as number;
  };
  const pairsByLeft: Map<number, Pair>[] = [];
  const pairs: Pair[] = [];
  // Only the pairs at or above the threshold are searched for the best.
  let candidates: Pair[] = [];
  let threshold = Infinity;

  const tally = (left: number, right: number, word: number, sign: number): void => {
    pairsByLeft[left] ??= new Map();
    let pair = pairsByLeft[left].get(right);
    if (!pair) {
      pair = { left, right, count: 0, words: [] };
      pairsByLeft[left].set(right, pair);
      pairs.push(pair);
    }
    if (sign > 0 && pair.words.at(-1) !== word) pair.words.push(word);
    const before = pair.count;
    pair.count += sign * counts[word];
    if (before < threshold && pair.count >= threshold) candidates.push(pair);
  };
  const split = words.map((word) => (isMarker(word) ? [] : [...word, WORD_END].map(idOf)));
  split.forEach((symbols, word) => {
    for (let index = 1; index < symbols.length; index++)
      tally(symbols[index - 1], symbols[index], word, 1);
  });

  // Ties go by spelling, so that the order of the sentences does not matter.
  const key = ({ left, right }: Pair): string => `${spellings[left]} ${spellings[right]}`;
  const better = (best: Pair, pair: Pair): Pair =>
    pair.count > best.count || (pair.count === best.count && key(pair) < key(best)) ? pair : best;
  const merges: Merge[] = [];
  while (merges.length < limit) {
    candidates = candidates.filter(({ count }) => count >= threshold);
    if (candidates.length === 0) {
      const highest = pairs.reduce((most, { count }) => Math.max(most, count), 0);
      if (highest < 2) break;
      threshold = Math.max(2, highest * 0.8);
      candidates = pairs.filter(({ count }) => count >= threshold);
    }
    const best = candidates.reduce(better);
    const { left, right } = best;
    best.count = -Infinity;
    const spelling = spellings[left] + spellings[right];
    // Markup in the text must not turn into one of our own markers.
    if (isMarker(spelling) || spelling.endsWith(WORD_END) !== spellings[right].endsWith(WORD_END))
      continue;
    merges.push([spellings[left], spellings[right]]);
    const merged = idOf(spelling);
    for (const word of best.words) {
      const symbols = split[word];
      for (let at = symbols.indexOf(left); at >= 0; at = symbols.indexOf(left, at + 1)) {
        if (symbols[at + 1] !== right) continue;
        symbols.splice(at, 2, merged);
        if (at > 0) {
          tally(symbols[at - 1], left, word, -1);
          tally(symbols[at - 1], merged, word, 1);
        }
        if (at + 1 < symbols.length) {
          tally(right, symbols[at + 1], word, -1);
          tally(merged, symbols[at + 1], word, 1);
        }
      }
    }
  }
  return merges;
}

/** The function that splits one word by the given merges, earliest first. */
export function subwordSplitter(merges: readonly Merge[]): (word: string) => string[] {
  const ranks = new Map<string, Map<string, number>>();
  merges.forEach(([left, right], rank) => {
    ranks.set(left, (ranks.get(left) ?? new Map()).set(right, rank));
  });
  const joined = merges.map((merge) => merge.join(""));
  const none = merges.length;
  const rankOf = (left: string, right: string): number => ranks.get(left)?.get(right) ?? none;
  // Without spaces a word is a whole line. So pairs wait by rank, and a merge looks up only the
  // two pairs that it makes; a symbol stays where it began, linked to its neighbours.
  return (word) => {
    const symbols = [...word, WORD_END];
    const next = symbols.map((_symbol, at) => at + 1);
    const previous = symbols.map((_symbol, at) => at - 1);
    const waiting = new Map<number, number[]>();
    const offer = (at: number): void => {
      const rank = at < 0 ? none : rankOf(symbols[at], symbols[next[at]]);
      if (rank < none && !waiting.get(rank)?.push(at)) waiting.set(rank, [at]);
    };
    for (let at = 0; at < symbols.length - 1; at++) offer(at);
    while (waiting.size > 0) {
      let best = none;
      for (const rank of waiting.keys()) if (rank < best) best = rank;
      const [left, right] = merges[best];
      const places = (waiting.get(best) as number[]).sort((first, second) => first - second);
      waiting.delete(best);
      for (const at of places) {
        if (symbols[at] !== left || symbols[next[at]] !== right) continue;
        symbols[at] = joined[best];
        symbols[next[at]] = "";
        next[at] = next[next[at]];
        if (next[at] < symbols.length) previous[next[at]] = at;
        offer(previous[at]);
        offer(at);
      }
    }
    return symbols.filter(Boolean);
  };
}
