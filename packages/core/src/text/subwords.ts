// Byte-pair encoding over characters (Sennrich, Haddow and Birch, 2016). Without spaces a word is a
// whole line, so no merge reads a word: a symbol stays where it began, linked to its neighbours.
import { intern, isMarker } from "@nlp/plumbing";

/** Ends the last subword of each word, so that the text can be put together again. */
export const WORD_END = "</w>";

export type Merge = readonly [left: string, right: string];

/** The pairs of neighbouring symbols in some words, numbered from 1. */
interface Pairs {
  /** By symbol. */
  spellings: string[];
  lefts: Int32Array;
  rights: Int32Array;
  counts: Float64Array;
  /** The number that the next new pair will get. */
  size(): number;
  /** Replaces each occurrence, from the left, by a symbol that is new. */
  merge(pair: number, merged: number): void;
}

function createPairs(words: readonly string[], weights: ArrayLike<number>): Pairs {
  const room = words.reduce((sum, { length }) => sum + length + 2, 1);
  // By position. Position 0 and the one after each word hold the symbol 0, which is in no pair.
  const [symbols, wordAt, pairAt, next, previous] = [0, 0, 0, 0, 0].map(() => new Int32Array(room));
  // By pair, and by entry in a pair's list of positions. A merge removes a position and adds two entries.
  const [lefts, rights, firsts, lasts, positions, links] = [0, 0, 0, 0, 0, 0].map(
    () => new Int32Array(3 * room),
  );
  const counts = new Float64Array(3 * room);
  let size = 1;
  let entries = 1;

  /** Counts the pair that starts at a position. `guess` is its number, if it has one yet. */
  const enter = (at: number, guess: number): number => {
    const left = symbols[at];
    const right = symbols[next[at]];
    if (left === 0 || right === 0) return guess;
    const isKnown = lefts[guess] === left && rights[guess] === right;
    const pair = isKnown ? guess : size++;
    if (isKnown) links[lasts[pair]] = entries;
    else firsts[pair] = entries;
    lefts[pair] = left;
    rights[pair] = right;
    lasts[pair] = entries;
    positions[entries++] = at;
    pairAt[at] = pair;
    counts[pair] += weights[wordAt[at]];
    return pair;
  };
  const leave = (at: number): void => {
    counts[pairAt[at]] -= weights[wordAt[at]];
    pairAt[at] = 0;
  };

  const alphabet = new Map([["", 0]]);
  let length = 1;
  words.forEach((word, id) => {
    if (isMarker(word)) return;
    const start = length;
    for (const character of word) symbols[length++] = intern(alphabet, character);
    symbols[length] = intern(alphabet, WORD_END);
    length += 2;
    wordAt.fill(id, start, length);
  });
  const initial = new Map<number, number>();
  for (let at = 1; at < length - 1; at++) {
    next[at] = at + 1;
    previous[at] = at - 1;
    const key = symbols[at] * alphabet.size + symbols[at + 1];
    const guess = initial.get(key) ?? 0;
    const pair = enter(at, guess);
    if (pair !== guess) initial.set(key, pair);
  }

  // A merge always makes a new symbol, and every new pair holds it. So the other symbol names the pair.
  const [before, after] = [0, 0].map(() => new Int32Array(alphabet.size + room));
  const merge = (pair: number, merged: number): void => {
    for (let entry = firsts[pair]; entry > 0; entry = links[entry]) {
      const at = positions[entry];
      if (pairAt[at] !== pair) continue;
      const earlier = previous[at];
      const later = next[next[at]];
      leave(earlier);
      leave(at);
      leave(next[at]);
      symbols[at] = merged;
      next[at] = later;
      previous[later] = at;
      before[symbols[earlier]] = enter(earlier, before[symbols[earlier]]);
      after[symbols[later]] = enter(at, after[symbols[later]]);
    }
  };
  return { spellings: [...alphabet.keys()], lefts, rights, counts, size: () => size, merge };
}

/** Merges the commonest pair of neighbours, up to `limit` times, while some pair occurs twice. */
export function learnMerges(
  words: readonly string[],
  weights: ArrayLike<number>,
  limit: number,
): Merge[] {
  const { spellings, lefts, rights, counts, size, merge } = createPairs(words, weights);
  // Only the pairs at or above the threshold are searched for the best.
  let candidates: { pair: number; key: string }[] = [];
  let threshold = Infinity;
  const nominate = (from: number): void => {
    for (let pair = from, end = size(); pair < end; pair++) {
      if (counts[pair] >= threshold)
        candidates.push({ pair, key: `${spellings[lefts[pair]]} ${spellings[rights[pair]]}` });
    }
  };
  const merges: Merge[] = [];
  while (merges.length < limit) {
    candidates = candidates.filter(({ pair }) => counts[pair] >= threshold);
    if (candidates.length === 0) {
      let highest = 0;
      for (let pair = size(); pair > 0; pair--) if (counts[pair] > highest) highest = counts[pair];
      if (highest < 2) break;
      threshold = Math.max(2, highest * 0.8);
      nominate(1);
    }
    // Ties go by spelling, so that the order of the sentences does not matter.
    const { pair } = candidates.reduce((best, other) => {
      const lead = counts[other.pair] - counts[best.pair];
      return lead > 0 || (lead === 0 && other.key < best.key) ? other : best;
    });
    counts[pair] = -Infinity;
    const [left, right] = [spellings[lefts[pair]], spellings[rights[pair]]];
    const spelling = left + right;
    // Markup in the text must not turn into one of our own markers.
    if (isMarker(spelling) || spelling.endsWith(WORD_END) !== right.endsWith(WORD_END)) continue;
    merges.push([left, right]);
    const firstNew = size();
    merge(pair, spellings.push(spelling) - 1);
    nominate(firstNew);
  }
  return merges;
}

/** The function that splits one word by the given merges, earliest first. */
export function subwordSplitter(merges: readonly Merge[]): (word: string) => string[] {
  const ids = new Map<string, number>();
  const joined = merges.map((merge) => merge.join(""));
  const [lefts, rights] = [0, 1].map((side) => merges.map((merge) => intern(ids, merge[side])));
  const results = joined.map((spelling) => intern(ids, spelling));
  const unknown = ids.size;
  const keyOf = (left: number, right: number): number => left * (unknown + 1) + right;
  const ranks = new Map(lefts.map((left, rank) => [keyOf(left, rights[rank]), rank]));

  // Pairs wait in a list for each rank, and a bit marks each rank whose list is not empty.
  const lists = merges.map((): number[] => []);
  const marks = new Int32Array((merges.length >> 5) + 1);
  const symbols: number[] = [];
  const next: number[] = [];
  const previous: number[] = [];
  let waiting = 0;
  /** No earlier element of `marks` has a bit set. */
  let lowest = 0;
  const offer = (at: number): void => {
    const rank = at < 0 ? undefined : ranks.get(keyOf(symbols[at], symbols[next[at]]));
    if (rank === undefined) return;
    if (waiting++ === 0 || rank >> 5 < lowest) lowest = rank >> 5;
    marks[rank >> 5] |= 1 << rank;
    lists[rank].push(at);
  };

  return (word) => {
    const pieces = [...word, WORD_END];
    for (let at = 0; at <= pieces.length; at++) {
      symbols[at] = at < pieces.length ? (ids.get(pieces[at]) ?? unknown) : unknown;
      next[at] = at + 1;
      previous[at] = at - 1;
    }
    for (let at = 0; at < pieces.length - 1; at++) offer(at);
    while (waiting > 0) {
      while (marks[lowest] === 0) lowest++;
      const bit = marks[lowest] & -marks[lowest];
      const rank = 32 * lowest + 31 - Math.clz32(bit);
      marks[lowest] ^= bit;
      const places = lists[rank];
      lists[rank] = [];
      waiting -= places.length;
      // Only these can overlap, and then the leftmost wins.
      if (lefts[rank] === rights[rank]) places.sort((first, second) => first - second);
      for (const at of places) {
        if (symbols[at] !== lefts[rank] || symbols[next[at]] !== rights[rank]) continue;
        symbols[at] = results[rank];
        pieces[at] = joined[rank];
        symbols[next[at]] = unknown;
        next[at] = next[next[at]];
        previous[next[at]] = at;
        offer(previous[at]);
        offer(at);
      }
    }
    const subwords: string[] = [];
    for (let at = 0; at < pieces.length; at = next[at]) subwords.push(pieces[at]);
    return subwords;
  };
}
