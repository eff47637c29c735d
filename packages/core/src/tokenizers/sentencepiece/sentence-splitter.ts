import { MISSING, plainRun, SpellingTable } from "@nlp/plumbing";
import { readCodePoints } from "../code-points.js";
import { IntegerList } from "../integer-list.js";
import { BpeSplitter } from "./bpe.js";
import { type ModelFile, NORMAL, USER_DEFINED } from "./model-file.js";
import { Normalizer } from "./normalizer.js";
import { PieceTrie } from "./piece-trie.js";
import type { Splitter } from "./splitter.js";
import { UnigramSplitter } from "./unigram.js";

const SPACE = 32;
/** Past this many the cache starts afresh, so that endless input takes constant memory. */
const CACHED_SPELLINGS = 1 << 18;
/** A longer spelling, such as a line of Chinese, seldom comes twice. */
const CACHED_BYTES = 40;
/** A spelling that is one piece under any running score of this size is cached as that piece alone. */
const USUAL_TOTAL = 1 << 20;

/** Whether each word gets the pieces that it would get as a sentence, as under the trainer's defaults. */
function splitsByWord(file: ModelFile, { rules }: Normalizer): boolean {
  const marksWords = file.addsSpace && file.escapesSpaces && !file.spaceIsSuffix;
  const spansWords = file.pieces.some(({ text }) => /[^▁]▁| /.test(text));
  return marksWords && !spansWords && !rules.matchesSpace;
}

/** Turns sentences into the numbers of their pieces. Where it is exact, each spelling is split only once. */
export class SentenceSplitter {
  private readonly normalizer: Normalizer;
  private readonly splitter: Splitter;
  private readonly byWord: boolean;
  private readonly codePoints = new IntegerList();
  private readonly pieces = new IntegerList();
  /** A spelling's value is its one piece or, complemented, where its entry starts. */
  private readonly table = new SpellingTable();
  /** For each: the bound that `Splitter.split` gave, the number of pieces, and the pieces. */
  private readonly entries = new IntegerList();
  /** The running score of the sentence's first `summed` pieces. */
  private total = 0;
  private summed = 0;

  constructor(
    private readonly file: ModelFile,
    private readonly isCcnet: boolean,
  ) {
    const trie = new PieceTrie(file.pieces, [NORMAL, USER_DEFINED]);
    const userDefined = new PieceTrie(file.pieces, [USER_DEFINED]);
    this.normalizer = new Normalizer(file, userDefined);
    this.splitter = file.isUnigram
      ? new UnigramSplitter(file.pieces, trie)
      : new BpeSplitter(file.pieces, trie, userDefined);
    this.byWord = splitsByWord(file, this.normalizer);
  }

  /** The pieces of some valid UTF-8, as `Splitter` gives them. They last until the next call. */
  split(sentence: Uint8Array): IntegerList {
    const { pieces } = this;
    pieces.length = 0;
    if (this.byWord && this.splitWords(sentence)) return pieces;
    pieces.length = 0;
    this.normalize(sentence, 0, sentence.length);
    this.splitter.split(this.normalizer.output, 0, pieces);
    return pieces;
  }

  private normalize(bytes: Uint8Array, start: number, end: number): boolean {
    readCodePoints(bytes, start, end, this.isCcnet, this.codePoints);
    return this.normalizer.normalize(this.codePoints);
  }

  /** Returns false if it meets a word that is normalised otherwise inside a sentence. */
  private splitWords(sentence: Uint8Array): boolean {
    const { table, pieces } = this;
    const { greatestStep } = this.splitter;
    const { length } = sentence;
    const keepsSpaces = !this.file.collapsesSpaces;
    if (keepsSpaces && sentence[length - 1] === SPACE) return false;
    table.load(sentence);
    const { bytes, view } = table;
    bytes[length] = SPACE;
    this.total = 0;
    this.summed = 0;
    for (let start = 0, end = 0; start < length; start = end + 1) {
      // Where runs of spaces are kept, all but the first are part of the next word.
      for (end = start; keepsSpaces && bytes[end] === SPACE; ) end++;
      end += plainRun(view, end);
      while (bytes[end] !== SPACE) end++;
      if (end === start) continue;
      const first = pieces.length;
      const bound = end - start <= CACHED_BYTES ? this.addCached(start, end) : 0;
      // The running score matters only to a near tie, so it is seldom summed.
      if (Math.abs(this.total) + (first - this.summed) * greatestStep < bound) continue;
      if (Math.abs(this.totalBefore(first)) < bound) continue;
      pieces.length = first;
      if (!this.normalize(bytes, start, end)) return false;
      this.splitter.split(this.normalizer.output, this.total, pieces);
    }
    return true;
  }

  private totalBefore(end: number): number {
    const { splitter, pieces } = this;
    for (; this.summed < end; this.summed++)
      this.total = Math.fround(this.total + splitter.scoreOf(pieces.array[this.summed]));
    return this.total;
  }

  /** Appends the pieces that a spelling has at a sentence's start, and returns `Splitter.split`'s bound. */
  private addCached(start: number, end: number): number {
    const { pieces } = this;
    const value = this.table.get(start, end);
    if (value >= 0) {
      pieces.push(value);
      return USUAL_TOTAL;
    }
    if (value === MISSING) return this.learn(start, end);
    const entries = this.entries.array;
    const entry = ~value;
    const count = entries[entry + 1];
    for (let index = 0; index < count; index++) pieces.push(entries[entry + 2 + index]);
    return entries[entry];
  }

  /** `addCached` for the spelling that the table has just missed. */
  private learn(start: number, end: number): number {
    const { table, entries, pieces } = this;
    if (!this.normalize(table.bytes, start, end)) return 0;
    const first = pieces.length;
    const exactBound = this.splitter.split(this.normalizer.output, 0, pieces);
    const bound = Math.min(Math.max(exactBound, 0), 2 ** 29) | 0;
    const count = pieces.length - first;
    if (count === 1 && pieces.array[first] >= 0 && bound >= USUAL_TOTAL)
      table.add(start, end, pieces.array[first]);
    else {
      table.add(start, end, ~entries.length);
      entries.push(bound);
      entries.push(count);
      for (let at = first; at < pieces.length; at++) entries.push(pieces.array[at]);
    }
    if (table.size === CACHED_SPELLINGS) {
      table.clear();
      entries.length = 0;
    }
    return bound;
  }
}
