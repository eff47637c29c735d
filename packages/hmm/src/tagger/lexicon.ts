import { CandidateList, LEAST_SHARE, MOST_GUESSES } from "./candidates.js";
import type { ChunkRules } from "./chunk-scheme.js";
import type { Entries } from "./contexts.js";
import type { Lexicon } from "./model.js";
import { countPairs, indexTable, type PairCounts } from "./sparse-table.js";
import { CASES, caseOf, hashWord, type KnownWords } from "./spelling.js";

/** Words seen at most this often share a class with unknown words. */
const RARE_COUNT = 2;
/** The guess from a known word's spelling is worth this many sightings of the word. */
const GUESS_COUNT = 1.2;
const MOST_SEEN_TAGS = 24;
/** A known word keeps tags down to this share of its likeliest, for a telling context. */
const LEAST_KNOWN_SHARE = 0.001;
/** A word seen less often than this has no usual tag to depart from. */
const USUAL_COUNT = 3;
/** Keeps the few words of a rare tag from lending each other too much. */
const PRIOR_EXPOSURE = 5;
/** The guess foresees some departures too, so only this share of them is added. */
const DEPARTURE_SHARE = 0.5;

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

/**
 * How words depart from their commonest tag, as nouns turn up as verbs. As in Good-Turing, the tags that
 * a word had once stand for those that it has yet to show. Their number grows about as the root of its count.
 */
function countDepartures(
  { starts, columns, counts, totals }: PairCounts,
  commonestTags: Int32Array,
  tagCount: number,
): PairCounts & { exposures: Float64Array } {
  const exposures = new Float64Array(tagCount).fill(PRIOR_EXPOSURE);
  const usualTags = new Int32Array(columns.length).fill(-1);
  commonestTags.forEach((usual, word) => {
    if (totals[word] < USUAL_COUNT) return;
    exposures[usual] += Math.sqrt(totals[word]);
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
      if (counts[cell] === 1 && columns[cell] !== usual) usualTags[cell] = usual;
    }
  });
  return { ...countPairs(usualTags, columns, tagCount), exposures };
}

/**
 * Smooths each word's tags towards `guess`, and towards those that words with its commonest tag also
 * take, so that it can have a tag it never had.
 */
export function buildLexicon(
  wordTags: PairCounts,
  commonestTags: Int32Array,
  tagCount: number,
  entries: Entries,
  guess: (word: number) => Float64Array,
  rules?: ChunkRules,
): Lexicon {
  const { starts, columns, counts } = wordTags;
  const departures = countDepartures(wordTags, commonestTags, tagCount);
  // Every candidate of a span tagger is tried, so it cannot afford unlikely ones.
  const leastShare = rules ? LEAST_SHARE : LEAST_KNOWN_SHARE;
  const list = new CandidateList();
  const candidateStarts = new Int32Array(starts.length);
  for (let word = 0; word < starts.length - 1; word++) {
    const probabilities = guess(word);
    const usual = commonestTags[word];
    const lent = (DEPARTURE_SHARE * Math.sqrt(wordTags.totals[word])) / departures.exposures[usual];
    const total = wordTags.totals[word] + GUESS_COUNT + lent * departures.totals[usual];
    for (let tag = 0; tag < probabilities.length; tag++) probabilities[tag] *= GUESS_COUNT / total;
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
      probabilities[columns[cell]] += counts[cell] / total;
    }
    for (let cell = departures.starts[usual]; cell < departures.starts[usual + 1]; cell++) {
      probabilities[departures.columns[cell]] += (lent * departures.counts[cell]) / total;
    }
    const seen = Math.min(starts[word + 1] - starts[word], MOST_SEEN_TAGS);
    list.pushLikely(probabilities, Math.max(seen, MOST_GUESSES), leastShare, rules);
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
