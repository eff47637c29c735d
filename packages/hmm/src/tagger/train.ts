import type { WorkOptions } from "@nlp/core";
import { checkChoice, checkOptions, checkpoint, WORK_OPTIONS } from "@nlp/plumbing";
import { ChunkRules, detectScheme } from "./chunk-scheme.js";
import { estimateContexts, listEntries } from "./contexts.js";
import { type Corpus, encodeCorpus } from "./corpus.js";
import { Guesser } from "./guesser.js";
import { buildLexicon, describeKnownWords } from "./lexicon.js";
import { DEFAULT_WEIGHTS, type TaggerModel } from "./model.js";
import { findContractions } from "./raw-text.js";
import { checkSentences, TAG_COLUMNS, type TagColumn, type TaggedSentence } from "./sentence.js";
import { countPairs } from "./sparse-table.js";
import { SpellingFeatures } from "./spelling.js";
import { Tagger } from "./tagger.js";
import { trainGuesser } from "./train-guesser.js";
import { estimateTransitions } from "./transitions.js";
import { holdOut, tuneWeights } from "./tuning.js";

/** Options of `trainTagger`. */
export interface TrainTaggerOptions extends WorkOptions {
  /** The column that the tagger fills when it writes CoNLL-U. `"upos"` by default. */
  column?: TagColumn;
}

function estimateModel(
  corpus: Corpus,
  onEpoch: (done: number, total: number) => void,
): TaggerModel {
  const { words, tags, wordIds, tagIds } = corpus;
  const scheme = detectScheme(corpus);
  const wordTags = countPairs(wordIds, tagIds, words.length);
  const knownWords = describeKnownWords(words, wordTags);
  const spelling = new SpellingFeatures(knownWords);
  const guesserWeights = trainGuesser(words, wordTags, tags.length, spelling, onEpoch);
  const entries = listEntries(corpus);
  const guesser = new Guesser(guesserWeights, spelling, tags.length);
  const rules = scheme ? new ChunkRules(tags, scheme) : undefined;
  const tagCounts = new Int32Array(tags.length);
  for (const tag of tagIds) if (tag < tags.length) tagCounts[tag]++;
  return {
    tags,
    words,
    contractions: [],
    column: "upos",
    scheme,
    commonestTag: tagCounts.indexOf(Math.max(...tagCounts)),
    weights: DEFAULT_WEIGHTS,
    ...knownWords,
    ...guesserWeights,
    ...buildLexicon(
      wordTags,
      knownWords.commonestTags,
      tags.length,
      entries,
      (word) => guesser.guess(words[word], word),
      rules,
    ),
    ...estimateContexts(corpus, entries, knownWords.wordClasses),
    ...estimateTransitions(corpus),
  };
}

/**
 * Trains a tagger for any language and tag set. It weighs its parts on sentences that it holds
 * out, and then learns from all of them. The same sentences always give the same tagger.
 */
export function trainTagger(
  sentences: Iterable<TaggedSentence>,
  options: TrainTaggerOptions = {},
): Tagger {
  checkSentences(sentences);
  checkOptions(options, ["column", ...WORK_OPTIONS]);
  const column = checkChoice("column", options.column ?? "upos", TAG_COLUMNS);
  const stage = (name: string) => (done: number, total: number) =>
    checkpoint(options, name, done, total);
  const all = [...sentences];
  const corpus = encodeCorpus(all, options);
  if (corpus.tags.length === 1 || corpus.tags.length > Math.max(corpus.words.length, 20)) {
    options.onNotice?.(
      `the number of different tags is ${corpus.tags.length}, and of words ${corpus.words.length}; check which column holds the tags`,
    );
  }
  const model = estimateModel(corpus, stage("Learning spellings"));
  const parts = holdOut(all, corpus.wordIds.length);
  if (parts) {
    const kept = encodeCorpus(parts.kept, { signal: options.signal });
    const trial = estimateModel(kept, stage("Holding out sentences"));
    model.weights = tuneWeights(trial, parts.heldOut, stage("Tuning weights"));
  }
  return new Tagger({ ...model, column, contractions: findContractions(all) });
}
