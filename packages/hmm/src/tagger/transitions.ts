import { countNgrams, END_ID, START_ID } from "@nlp/core";
import { findNgram } from "@nlp/plumbing";
import { estimate, wittenBell } from "@nlp/smoothing";
import type { Corpus } from "./corpus.js";
import type { Transitions } from "./model.js";
import { createTable, put } from "./sparse-table.js";

/** Smooths the tags' trigrams as a language model, and lays the result out by tag id. */
export function estimateTransitions({ tags, tagIds }: Corpus): Transitions {
  const boundary = tags.length;
  // Tags are counted by number, since a user's tag could be spelled like a marker.
  const names = tags.map((_, tag) => String(tag));
  const sentences: string[][] = [];
  for (const tag of tagIds) {
    if (tag === boundary) sentences.push([]);
    else sentences[sentences.length - 1].push(names[tag]);
  }
  sentences.pop();
  const counts = countNgrams(sentences, {
    order: 3,
    normalization: { form: "none" },
    vocabulary: { closed: true },
  });
  const [first, second, third] = estimate(counts, wittenBell()).tables;
  const contextIds = [...names.map((name) => counts.vocabulary.id(name)), START_ID];
  const tagOf = new Int32Array(counts.vocabulary.words.length);
  contextIds.forEach((id, tag) => {
    tagOf[id] = tag;
  });
  tagOf[END_ID] = boundary;

  const unigrams = Float32Array.from(
    contextIds,
    (id) => Math.LN10 * first.log10Probabilities[id === START_ID ? END_ID : id],
  );
  const bigrams = createTable(contextIds.map((id) => second.starts[id + 1] - second.starts[id]));
  // For each slot of the bigrams, that pair's index in the smoothed table.
  const pairs = new Int32Array(bigrams.columns.length).fill(-1);
  contextIds.forEach((id, previous) => {
    bigrams.defaults[previous] = Math.LN10 * second.log10Backoffs[id];
    for (let at = second.starts[id]; at < second.starts[id + 1]; at++) {
      const tag = tagOf[second.words[at]];
      const logRatio = Math.LN10 * second.log10Probabilities[at] - unigrams[tag];
      pairs[put(bigrams, previous, tag, logRatio)] = at;
    }
  });

  const trigrams = createTable(
    pairs.map((pair) => (pair < 0 ? 0 : third.starts[pair + 1] - third.starts[pair])),
  );
  pairs.forEach((pair, row) => {
    if (pair < 0) return;
    trigrams.defaults[row] = Math.LN10 * third.log10Backoffs[pair];
    for (let at = third.starts[pair]; at < third.starts[pair + 1]; at++) {
      const shorter = findNgram(second, second.words[pair], third.words[at]);
      const log10Ratio = third.log10Probabilities[at] - second.log10Probabilities[shorter];
      put(trigrams, row, tagOf[third.words[at]], Math.LN10 * log10Ratio);
    }
  });
  return { unigrams, bigrams, trigrams };
}
