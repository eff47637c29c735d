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

function replacePair(symbols: string[], left: string, right: string): string[] {
  const result: string[] = [];
  for (let index = 0; index < symbols.length; index++) {
    const isPair = symbols[index] === left && symbols[index + 1] === right;
    result.push(isPair ? left + right : symbols[index]);
    if (isPair) index++;
  }
  return result;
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
  return (word) => {
    let symbols = [...word, WORD_END];
    for (;;) {
      let best = Infinity;
      for (let index = 1; index < symbols.length; index++) {
        best = Math.min(best, ranks.get(symbols[index - 1])?.get(symbols[index]) ?? Infinity);
      }
      if (best === Infinity) return symbols;
      const [left, right] = merges[best];
      symbols = replacePair(symbols, left, right);
    }
  };
}
