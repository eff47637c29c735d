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
import { MARKERS, pickOptions } from "@nlp/plumbing";
import type { LoadOptions } from "../file/description.js";
import { repeatNotice, type UnigramWeights } from "../rows/assembler.js";
import type { Rows } from "../rows/sort-rows.js";
import type { Lexicon } from "./row-parser.js";
import type { ArpaSettings } from "./settings.js";

/** What KenLM gives an unknown word when a file has no entry for it. */
export const MISSING_UNKNOWN_LOG10 = -100;

const CAPITAL_UNKNOWN = "<UNK>";

interface Unigrams extends UnigramWeights {
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  lexicon: Lexicon;
}

/** Interprets the unigram section: `spellings` in the file's order, and their rows. */
export function readUnigrams(
  spellings: readonly string[],
  pieces: readonly Rows[],
  settings: ArpaSettings,
  options: LoadOptions & WorkOptions,
): Unigrams {
  const closed = settings.closed === true;
  const unknown = closed || spellings.includes(UNKNOWN) ? UNKNOWN : CAPITAL_UNKNOWN;
  const listed = spellings.map((word) => (word === unknown ? UNKNOWN : word));
  const { tokenizer, words } = tokenizerForWords(
    listed,
    pickOptions(options, ["tokenizer", "normalization", "onNotice"]),
    settings.tokenizer,
  );
  const vocabulary = Vocabulary.from(words, { closed });
  const log10Probabilities = new Float32Array(vocabulary.words.length).fill(-Infinity);
  const log10Backoffs = new Float32Array(vocabulary.words.length);
  const ids = words.map((word) => vocabulary.id(word));
  const isListed = new Uint8Array(vocabulary.words.length);
  const repeats: number[] = [];
  for (const rows of pieces) {
    const floats = new Float32Array(rows.buffer, rows.byteOffset, rows.length);
    for (let row = 0; row < rows.length; row += 3) {
      const id = ids[rows[row]];
      if (isListed[id]) repeats.push(id);
      // KenLM finds a word's first entry, but writes each entry for <unk> over the one before.
      if (isListed[id] && id !== UNKNOWN_ID) continue;
      isListed[id] = 1;
      log10Probabilities[id] = floats[row + 1];
      log10Backoffs[id] = floats[row + 2];
    }
  }
  if (repeats.length > 0) {
    const kept = repeats[0] === UNKNOWN_ID ? "last" : "first";
    options.onNotice?.(repeatNotice([vocabulary.words[repeats[0]]], repeats.length, kept));
  }
  if (!closed && vocabulary.has(CAPITAL_UNKNOWN)) {
    options.onNotice?.(
      `the model has both ${UNKNOWN} and ${CAPITAL_UNKNOWN}, so ${CAPITAL_UNKNOWN} is an ordinary word; KenLM merges the two, and scores unseen words otherwise`,
    );
  }
  // KenLM writes 0 for <s>, meaning that it is given, not that it is certain to come next.
  if (log10Probabilities[START_ID] === 0) log10Probabilities[START_ID] = -Infinity;
  if (!closed && !isListed[UNKNOWN_ID]) {
    log10Probabilities[UNKNOWN_ID] = MISSING_UNKNOWN_LOG10;
    options.onNotice?.(
      `the model has no ${UNKNOWN}, so an unseen word gets log10 probability ${MISSING_UNKNOWN_LOG10}, as in KenLM`,
    );
  }
  if (!isListed[END_ID]) {
    log10Probabilities[END_ID] = log10Probabilities[UNKNOWN_ID];
    options.onNotice?.(
      `the model has no ${SENTENCE_END}, so a sentence's end is scored like an unseen word`,
    );
  }
  // Longer n-grams may name a marker that is no unigram, and spell the unknown word either way.
  const lexicon = {
    spellings: [...spellings, ...MARKERS, CAPITAL_UNKNOWN],
    ids: [...ids, ...MARKERS.keys(), UNKNOWN_ID],
  };
  return { vocabulary, tokenizer, lexicon, log10Probabilities, log10Backoffs };
}
