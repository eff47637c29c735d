import { findWord, gather } from "@nlp/plumbing";
import { emptyTable, RUN, type WorkingTable } from "./table.js";

/** Marks an added n-gram until its suffix is known. */
const UNSET = -1;

/** `findWord`, in steps that double outward from a guess. It saves a tenth of the time of mixing. */
function findNear(
  words: Int32Array,
  start: number,
  end: number,
  word: number,
  guess: number,
): number {
  if (start === end) return -1;
  let low = guess;
  let high = guess + 1;
  for (let step = 4; words[low] > word && low > start; step *= 2) {
    high = low;
    low = Math.max(start, low - step);
  }
  for (let step = 4; words[high - 1] < word && high < end; step *= 2) {
    low = high;
    high = Math.min(end, high + step);
  }
  return findWord(words, low, high, word);
}

/** Fills `table.suffixes`. Returns those that `lower` lacks, each as context · `words` + word. */
function findSuffixes(table: WorkingTable, lower: WorkingTable, vocabularySize: number): number[] {
  const { starts, words, suffixes } = table;
  const { starts: lowerStarts, words: lowerWords, suffixes: shorter } = lower;
  const missing: number[] = [];
  if (lowerStarts.length === 2 && lowerWords.length === vocabularySize) {
    suffixes.set(words);
    return missing;
  }
  // Each suffix's context, at first.
  for (let context = 0; context < shorter.length; context++) {
    for (let index = starts[context]; index < starts[context + 1]; index++)
      suffixes[index] = shorter[context];
  }
  const firsts = new Int32Array(RUN);
  const guesses = new Int32Array(RUN);
  const fetched = new Int32Array(RUN);
  const scale = 1 / vocabularySize;
  const linkRun = (from: number, count: number): void => {
    gather(lowerStarts, suffixes, from, count, firsts, 0);
    // Ids are spread evenly, so a word lies near its share of the way through its range.
    for (let at = 0; at < count; at++) {
      const span = lowerStarts[suffixes[from + at] + 1] - firsts[at];
      guesses[at] = span === 0 ? 0 : firsts[at] + ((words[from + at] * scale * span) | 0);
    }
    // Only to overlap the cache misses.
    gather(lowerWords, guesses, 0, count, fetched, 0);
    for (let at = 0; at < count; at++) {
      const context = suffixes[from + at];
      const word = words[from + at];
      const found = findNear(lowerWords, firsts[at], lowerStarts[context + 1], word, guesses[at]);
      if (found < 0) missing.push(context * vocabularySize + word);
      suffixes[from + at] = found;
    }
  };
  for (let from = 0; from < words.length; from += RUN)
    linkRun(from, Math.min(RUN, words.length - from));
  return missing;
}

/** Adds n-grams to one order. As contexts of the next, they have no n-grams and a weight of 1. */
function insert(tables: WorkingTable[], level: number, missing: number[]): void {
  const vocabularySize = tables[0].words.length;
  const keys = Float64Array.from(missing)
    .sort()
    .filter((key, index, sorted) => key !== sorted[index - 1]);
  const old = tables[level];
  const upper = tables[level + 1];
  const table = emptyTable(old.backoffs.length, old.words.length + keys.length);
  const { starts, backoffs } = emptyTable(table.words.length, 0);
  for (let context = 0, from = 0, added = 0; context < old.backoffs.length; context++) {
    const base = context * vocabularySize;
    for (;;) {
      const oldWord = from < old.starts[context + 1] ? old.words[from] : vocabularySize;
      const word = added < keys.length ? Math.min(oldWord, keys[added] - base) : oldWord;
      if (word === vocabularySize) break;
      const index = from + added;
      const isOld = word === oldWord;
      table.words[index] = word;
      table.probabilities[index] = isOld ? old.probabilities[from] : UNSET;
      backoffs[index] = isOld ? upper.backoffs[from] : 1;
      if (isOld) from++;
      else added++;
      starts[index + 1] = upper.starts[from];
    }
    table.starts[context + 1] = from + added;
  }
  tables[level] = { ...table, backoffs: old.backoffs };
  tables[level + 1] = { ...upper, starts, backoffs };
}

/**
 * Links one order to the order below, which must be linked itself. Other toolkits' pruning can keep
 * an n-gram and drop its suffix. Such a suffix is added, with the probability that backing off gave it.
 */
export function linkSuffixes(tables: WorkingTable[], level: number): void {
  const missing = findSuffixes(tables[level], tables[level - 1], tables[0].words.length);
  if (missing.length === 0) return;
  insert(tables, level - 1, missing);
  linkSuffixes(tables, level - 1);
  const { starts, backoffs, probabilities, suffixes } = tables[level - 1];
  const lower = tables[level - 2].probabilities;
  for (let context = 0; context < backoffs.length; context++) {
    for (let index = starts[context]; index < starts[context + 1]; index++) {
      if (probabilities[index] === UNSET)
        probabilities[index] = Math.min(1, backoffs[context] * lower[suffixes[index]]);
    }
  }
  linkSuffixes(tables, level);
}
