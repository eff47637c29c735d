import {
  checkNumber,
  checkOptions,
  checkOrder,
  continuationCounts,
  countsOfCounts,
  locateNgram,
  OptionError,
  refuseOptions,
  START_ID,
} from "@nlp/plumbing";
import { contextTokens } from "../text/context.js";
import type { Sentence, Tokenizer } from "../text/tokenizer.js";
import { checkVocabularyOptions, chooseVocabulary, type Vocabulary } from "../vocabulary.js";
import type { CountTable } from "./count-table.js";
import { mergeWords } from "./merge-words.js";

/**
 * How often each n-gram of a corpus occurs, for every order up to `order`.
 * An n-gram is given as tokens, such as `["<s>", "el"]`, or as text to tokenize.
 */
export class NgramCounts {
  /** The counts as arrays, one table an order, for smoothers. Do not change them. */
  readonly tables: readonly CountTable[];
  readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;
  readonly sentences: number;
  readonly #hasFixedWords: boolean;
  readonly #continuations: Uint32Array[] = [];

  /** @internal Use `countNgrams`. */
  constructor(
    parts: Pick<NgramCounts, "tables" | "vocabulary" | "tokenizer" | "sentences"> & {
      hasFixedWords: boolean;
    },
  ) {
    this.tables = parts.tables;
    this.vocabulary = parts.vocabulary;
    this.tokenizer = parts.tokenizer;
    this.sentences = parts.sentences;
    this.#hasFixedWords = parts.hasFixedWords;
  }

  /** @internal A program may load both the ESM and the CommonJS build, each with its own class. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return "continuationCount" in Object(value);
  }

  get order(): number {
    return this.tables.length;
  }

  /** The number of predicted tokens: the words, and one `</s>` a sentence. */
  get tokens(): number {
    return this.tables[0].counts.reduce((sum, count) => sum + count, 0);
  }

  /** How often the n-gram occurs. The empty n-gram counts every predicted token. */
  count(ngram: Sentence): number {
    const ids = this.#ids(ngram, this.order);
    if (ids.length === 0) return this.tokens;
    if (ids.length === 1 && ids[0] === START_ID) return this.sentences;
    const index = locateNgram(this.tables, ids);
    return index < 0 ? 0 : this.tables[ids.length - 1].counts[index];
  }

  /** The words seen after a context, commonest first. The empty context gives the unigrams. */
  successors(context: Sentence, ...surplus: []): { word: string; count: number }[] {
    refuseOptions(surplus.at(0));
    const ids = this.#ids(context, this.order - 1);
    const parent = locateNgram(this.tables, ids);
    if (parent < 0) return [];
    const { starts, words, counts } = this.tables[ids.length];
    const result: { word: string; count: number }[] = [];
    for (let index = starts[parent]; index < starts[parent + 1]; index++) {
      if (counts[index] > 0)
        result.push({ word: this.vocabulary.words[words[index]], count: counts[index] });
    }
    return result.sort(
      (left, right) => right.count - left.count || (left.word < right.word ? -1 : 1),
    );
  }

  /** How many distinct words, `<s>` included, come just before the n-gram: Kneser-Ney's count. */
  continuationCount(ngram: Sentence): number {
    const ids = this.#ids(ngram, this.order - 1);
    if (ids.length === 0) return this.sparsity(1).seen;
    const index = locateNgram(this.tables, ids);
    this.#continuations[ids.length] ??= continuationCounts(this.tables[ids.length]);
    return index < 0 ? 0 : this.#continuations[ids.length][index];
  }

  /** Element `r` is the number of n-grams of that order seen exactly `r` times, up to `maximum`. */
  countsOfCounts(order: number, maximum = 10): number[] {
    checkNumber("maximum", maximum, { integer: true, minimum: 1, maximum: 1e7 });
    return countsOfCounts(this.#table(order).counts, maximum);
  }

  /** How many distinct n-grams of that order were seen, of all that the vocabulary allows. */
  sparsity(order: number): { seen: number; possible: number } {
    const { counts } = this.#table(order);
    const seen = order === 1 ? counts.filter((count) => count > 0).length : counts.length;
    // Only the first place can hold <s>, and only the last </s>.
    const { size } = this.vocabulary;
    return { seen, possible: order === 1 ? size : size * (size - 1) ** (order - 2) * size };
  }

  /** Every n-gram seen of that order, with its count. */
  *entries(order: number): Generator<{ ngram: string[]; count: number }> {
    const { counts } = this.#table(order);
    const path = new Array<number>(order).fill(0);
    for (let index = 0; index < counts.length; index++) {
      path[order - 1] = index;
      for (let level = order - 1; level > 0; level--) {
        while (this.tables[level].starts[path[level - 1] + 1] <= path[level]) path[level - 1]++;
      }
      const ngram = path.map((at, level) => this.vocabulary.words[this.tables[level].words[at]]);
      if (counts[index] > 0) yield { ngram, count: counts[index] };
    }
  }

  /**
   * What counting the same text would give with a lower `order`, or with the words seen less than
   * `minimumCount` times as `<unk>`. A vocabulary that was given as a list keeps its words.
   */
  narrow(options: { order?: number; minimumCount?: number }): NgramCounts {
    const { order = this.order, minimumCount } = checkOptions(options, ["order", "minimumCount"]);
    if (checkOrder(order) > this.order)
      throw new OptionError("order", `must not exceed that of the counts, ${this.order}`);
    checkVocabularyOptions({ minimumCount });
    let { vocabulary } = this;
    let tables = this.tables.slice(0, order);
    if (minimumCount && !this.#hasFixedWords) {
      const { words, closed } = vocabulary;
      vocabulary = chooseVocabulary(words, tables[0].counts, { minimumCount, closed });
      if (vocabulary.words.length < words.length)
        tables = mergeWords(
          tables,
          Int32Array.from(words, (word) => vocabulary.id(word)),
          vocabulary.words.length,
        );
    }
    return new NgramCounts({ ...this, tables, vocabulary, hasFixedWords: this.#hasFixedWords });
  }

  #table(order: number): CountTable {
    return this.tables[
      checkNumber("order", order, { integer: true, minimum: 1, maximum: this.order }) - 1
    ];
  }

  #ids(ngram: Sentence, longest: number): number[] {
    const ids = contextTokens(ngram, this).map((token) => this.vocabulary.id(token));
    checkNumber("the n-gram's length", ids.length, { maximum: longest });
    return ids;
  }
}
