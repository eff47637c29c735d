import { CandidateList, MOST_GUESSES } from "./candidates.js";
import type { ChunkRules } from "./chunk-scheme.js";
import type { Entries } from "./contexts.js";
import type { Lexicon } from "./model.js";
import { indexTable, type PairCounts } from "./sparse-table.js";
import { CASES, caseOf, hashWord, type KnownWords } from "./spelling.js";

/** Words seen at most this often share a class with unknown words. */
const RARE_COUNT = 2;
/** The guess from a known word's spelling is worth this many sightings of the word. */
const GUESS_COUNT = 1.2;
const MOST_SEEN_TAGS = 24;

export function describeKnownWords(words: readonly string[], wordTags: PairCounts): KnownWords {
  const { starts, columns, counts, totals } = wordTags;
  const firsts = new Map<number, number>();
  const nextVariants = new Int32Array(words.length);
  const wordClasses = new Uint8Array(words.length);
  const commonestTags = new Int32Array(words.length);
  const secondTags = new Int32Array(words.length);
  // Rarest first, so that the commonest variant ends up at the head of its chain.
  for (const word of Int32Array.from(words.keys()).sort((a, b) => totals[a] - totals[b])) {
    const hash = hashWord(words[word].toLowerCase());
    nextVariants[word] = firsts.get(hash) ?? -1;
    firsts.set(hash, word);
    wordClasses[word] = caseOf(words[word]) + (totals[word] <= RARE_COUNT ? CASES : 0);
    let best = starts[word];
    let second = -1;
    for (let cell = best + 1; cell < starts[word + 1]; cell++) {
      if (counts[cell] > counts[best]) [best, second] = [cell, best];
      else if (second < 0 || counts[cell] > counts[second]) second = cell;
    }
    commonestTags[word] = columns[best];
    secondTags[word] = second < 0 ? -1 : columns[second];
  }
  return {
    firstVariants: indexTable(firsts),
    nextVariants,
    wordClasses,
    commonestTags,
    secondTags,
  };
}

/** Smooths each word's tags towards `guess`, so that a rare word can take a tag it never had. */
export function buildLexicon(
  wordTags: PairCounts,
  entries: Entries,
  guess: (word: number) => Float64Array,
  rules?: ChunkRules,
): Lexicon {
  const { starts, columns, counts } = wordTags;
  const list = new CandidateList();
  const candidateStarts = new Int32Array(starts.length);
  for (let word = 0; word < starts.length - 1; word++) {
    const probabilities = guess(word);
    const total = wordTags.totals[word] + GUESS_COUNT;
    for (let tag = 0; tag < probabilities.length; tag++) probabilities[tag] *= GUESS_COUNT / total;
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
      probabilities[columns[cell]] += counts[cell] / total;
    }
    const seen = Math.min(starts[word + 1] - starts[word], MOST_SEEN_TAGS);
    list.pushLikely(probabilities, Math.max(seen, MOST_GUESSES), rules);
    for (let index = candidateStarts[word]; index < list.length; index++) {
      list.entries[index] = entries.find(word, list.tags[index]);
    }
    candidateStarts[word + 1] = list.length;
  }
  return {
    candidateStarts,
    candidateTags: list.tags.slice(0, list.length),
    candidateScores: list.scores.slice(0, list.length),
    candidateEntries: list.entries.slice(0, list.length),
  };
}
