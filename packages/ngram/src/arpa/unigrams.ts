import {
  END_ID,
  SENTENCE_END,
  START_ID,
  type Tokenizer,
  tokenizerForWords,
  UNKNOWN,
  UNKNOWN_ID,
  Vocabulary,
  type WorkOptions,
} from "@nlp/core";
import { isMarker } from "@nlp/plumbing";
import type { LoadOptions } from "../file/description.js";
import type { Rows } from "../trie/buckets.js";
import type { Lexicon } from "./row-parser.js";
import type { ArpaSettings } from "./settings.js";

/** What KenLM gives an unknown word when a file has no entry for it. */
const MISSING_UNKNOWN_LOG10 = -100;

interface Unigrams {
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  lexicon: Lexicon;
  log10Probabilities: Float32Array;
  log10Backoffs: Float32Array;
}

/** Interprets the unigram section: `spellings` in the file's order, and their rows. */
export function readUnigrams(
  spellings: readonly string[],
  pieces: readonly Rows[],
  settings: ArpaSettings,
  options: LoadOptions & WorkOptions,
): Unigrams {
  const closed = settings.closed === true;
  const unknown = closed || spellings.includes(UNKNOWN) ? UNKNOWN : "<UNK>";
  const listed = spellings.map((word) => (word === unknown ? UNKNOWN : word));
  const { tokenizer, words } = tokenizerForWords(listed, options, settings.tokenizer);
  const vocabulary = Vocabulary.from(words, { closed });
  const log10Probabilities = new Float32Array(vocabulary.words.length).fill(-Infinity);
  const log10Backoffs = new Float32Array(vocabulary.words.length);
  const spellingsById = [...vocabulary.words];
  for (const rows of pieces) {
    const floats = new Float32Array(rows.buffer, rows.byteOffset, rows.length);
    for (let row = 0; row < rows.length; row += 3) {
      const id = vocabulary.id(words[rows[row]]);
      spellingsById[id] = spellings[rows[row]];
      log10Probabilities[id] = floats[row + 1];
      log10Backoffs[id] = floats[row + 2];
    }
  }
  // KenLM writes 0 for <s>, meaning that it is given, not that it is certain to come next.
  if (log10Probabilities[START_ID] === 0) log10Probabilities[START_ID] = -Infinity;
  const markers = words.filter(isMarker);
  if (!closed && !markers.includes(UNKNOWN)) {
    log10Probabilities[UNKNOWN_ID] = MISSING_UNKNOWN_LOG10;
    options.onNotice?.(
      `the model has no ${UNKNOWN}, so an unseen word gets log10 probability ${MISSING_UNKNOWN_LOG10}, as in KenLM`,
    );
  }
  if (!markers.includes(SENTENCE_END)) {
    log10Probabilities[END_ID] = log10Probabilities[UNKNOWN_ID];
    options.onNotice?.(
      `the model has no ${SENTENCE_END}, so a sentence's end is scored like an unseen word`,
    );
  }
  // <s> has no probability, and is as common as any word.
  const rarity = (id: number): number =>
    id === START_ID ? 0 : Math.min(999, -log10Probabilities[id]);
  const commonestFirst = Int32Array.from(spellingsById.keys()).sort(
    (left, right) => rarity(left) - rarity(right),
  );
  const lexicon = { spellings: spellingsById, commonestFirst };
  return { vocabulary, tokenizer, lexicon, log10Probabilities, log10Backoffs };
}
