import { checkNumber, END_ID, InputError, MARKERS, OptionError, type Workers } from "@nlp/plumbing";
import { Encoder } from "../text/encoder.js";
import { learnMerges, type Merge, WORD_END } from "../text/subwords.js";
import { createTokenizer, type TextOptions, Tokenizer } from "../text/tokenizer.js";
import {
  checkVocabularyOptions,
  checkVocabularySize,
  chooseVocabulary,
  type Vocabulary,
  type VocabularyOptions,
} from "../vocabulary.js";
import { tally } from "./induced-sort.js";

export interface CorpusOptions extends TextOptions {
  /** Open, with every word seen, by default. */
  vocabulary?: VocabularyOptions;
  /** With `tokenizer: "bpe"`, the most merges to learn: about the number of subwords. 8,000 by default. */
  merges?: number;
}

/** Training text as ids, each sentence laid out as `<s> … </s>`. */
export interface EncodedCorpus {
  ids: Int32Array;
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  sentences: number;
  hasFixedWords: boolean;
}

export function renumber(ids: Int32Array, newIds: Int32Array, target: Int32Array): Int32Array {
  for (let position = 0; position < ids.length; position++)
    target[position] = newIds[ids[position]];
  return target;
}

/** Collects training text under provisional ids, since the vocabulary is known only at its end. */
export class CorpusReader {
  readonly encoder: Encoder;
  readonly words = [...MARKERS];
  private readonly ids = new Map(MARKERS.map((marker, id) => [marker, id]));
  private readonly vocabularyOptions: VocabularyOptions;
  readonly fixedWords?: Set<string>;
  tokenizer: Tokenizer;
  /** Set if subwords are to be learned. The text is then read as whole words first. */
  readonly merges?: number;

  constructor(options: CorpusOptions) {
    const { vocabulary = {}, merges } = options;
    checkVocabularyOptions(vocabulary);
    if (options.tokenizer === "bpe") {
      this.merges = checkNumber("merges", merges ?? 8000, { integer: true, minimum: 0 });
    } else if (merges !== undefined) {
      throw new OptionError("merges", "needs the bpe tokenizer");
    }
    this.tokenizer = createTokenizer({
      tokenizer: this.merges === undefined ? options.tokenizer : "whitespace",
      normalization: options.normalization,
    });
    const words =
      vocabulary.words && Array.from(vocabulary.words, (word) => this.tokenizer.normalize(word));
    this.vocabularyOptions = { ...vocabulary, words };
    // Words outside a fixed list need no id, however many there are. A closed list must name them.
    if (words && !vocabulary.closed && this.merges === undefined) this.fixedWords = new Set(words);
    this.encoder = new Encoder(this.tokenizer, (token) => this.idOf(token));
  }

  finish(workers: Workers): EncodedCorpus {
    let ids: Int32Array = this.encoder.ids.subarray(0, this.encoder.length);
    if (ids.length === 0) throw new InputError("the text has no sentences");
    // Workers start while this thread settles the vocabulary.
    workers.threadsFor(ids.length);
    if (this.merges !== undefined) ids = this.splitIntoSubwords(ids);
    const counts = tally(ids, this.words.length);
    const { vocabulary, newIds } = this.settleVocabulary(counts);
    return {
      ids: renumber(ids, newIds, workers.allocate(Int32Array, ids.length)),
      vocabulary,
      tokenizer: this.tokenizer,
      sentences: counts[END_ID],
      hasFixedWords: this.vocabularyOptions.words !== undefined,
    };
  }

  /** Chooses the vocabulary, given each word's count. `newIds` has the id there of each provisional one. */
  settleVocabulary(counts: ArrayLike<number>): { vocabulary: Vocabulary; newIds: Int32Array } {
    const vocabulary = chooseVocabulary(this.words, counts, this.vocabularyOptions);
    const newIds = new Int32Array(this.words.length);
    for (let id = 0; id < vocabulary.words.length; id++) {
      const provisional = this.ids.get(vocabulary.words[id]);
      if (provisional !== undefined) newIds[provisional] = id;
    }
    return { vocabulary, newIds };
  }

  /** New text can stop at any stage of merging, so every stage of a subword is in the vocabulary. */
  addSubwords(merges: readonly Merge[]): void {
    for (const piece of [WORD_END, ...merges.flat()]) this.idOf(piece);
  }

  idOf(token: string): number {
    let id = this.ids.get(token);
    if (id === undefined) {
      if (this.fixedWords?.has(token) === false) return 0;
      id = this.words.push(token) - 1;
      checkVocabularySize(id);
      this.ids.set(token, id);
    }
    return id;
  }

  /** Puts subwords in place of the words, given each word's count. Returns the subwords of each. */
  learnSubwords(counts: ArrayLike<number>): number[][] {
    const words = [...this.words];
    const merges = learnMerges(words, counts, this.merges as number);
    this.tokenizer = new Tokenizer({
      name: "bpe",
      merges,
      normalization: this.tokenizer.settings.normalization,
    });
    for (const word of this.words.splice(MARKERS.length)) this.ids.delete(word);
    this.addSubwords(merges);
    return words.map((word, id) =>
      id < MARKERS.length
        ? [id]
        : this.tokenizer.splitSpelling(word).map((piece) => this.idOf(piece)),
    );
  }

  private splitIntoSubwords(wordIds: Int32Array): Int32Array {
    const counts = tally(wordIds, this.words.length);
    const pieces = this.learnSubwords(counts);
    const ids = new Int32Array(
      pieces.reduce((sum, { length }, id) => sum + length * counts[id], 0),
    );
    for (let position = 0, length = 0; position < wordIds.length; position++) {
      for (const piece of pieces[wordIds[position]]) ids[length++] = piece;
    }
    return ids;
  }
}
