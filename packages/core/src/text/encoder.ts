import {
  addToFingerprint,
  END_ID,
  hashSpelling,
  InputError,
  LINE_FEED,
  LimitError,
  MISSING,
  mix,
  notUtf8,
  type Place,
  plainRun,
  SpellingTable,
  START_ID,
  wholeText,
  withRoom,
} from "@nlp/plumbing";
import type { Vocabulary } from "../vocabulary.js";
import type { SentenceEncoder } from "./segmenter.js";
import { byteClasses, endsLine, spaceLength } from "./separators.js";
import { type Sentence, type Tokenizer, unmarkedRange } from "./tokenizer.js";

/** Sentences, or one string with a sentence on each line. */
export type Corpus = string | Iterable<Sentence>;

/** Counting keeps two integers a token in one array, whose indices must fit 31 bits. */
const MAXIMUM_TOKENS = 1_000_000_000;
/** Past either size the caches start afresh, so that endless input takes constant memory. */
const CACHED_SPELLINGS = 1 << 20;
const CACHED_IDS = 1 << 23;

/**
 * Turns text into token ids. It scans bytes, and makes a string (to validate, normalise and split)
 * only the first time that it sees a spelling. Sentences pile up in `ids` until `clear`.
 *
 * @example
 * const encoder = new Encoder(model.tokenizer, (token) => model.vocabulary.id(token));
 * encoder.addSentence("el gato duerme");
 * encoder.ids.subarray(0, encoder.length); // <s> el gato duerme </s>
 */
export class Encoder {
  /** Each sentence as `<s> … </s>`, up to `length`. A blank line adds nothing. */
  ids = new Int32Array(256);
  length = 0;
  /** For each line or sentence given, up to `lines`: where its ids end. */
  ends = new Int32Array(16);
  lines = 0;
  /** @internal Of the text itself, whatever the tokenizer and the vocabulary. */
  readonly fingerprint = new Int32Array(2);

  /** A spelling's value is its id or, negated, where its hash, its length and its ids lie in `expansions`. */
  private readonly table = new SpellingTable();
  private expansions = new Int32Array(256);
  private expansionsLength = 1;
  private readonly tokens = new Map<string, number>();
  private readonly scratch = new SpellingTable();
  private readonly decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  private readonly encoder = new TextEncoder();
  private readonly classes: Uint8Array;
  /** Set for a tokenizer file, which keeps a cache of its own. */
  private segment?: SentenceEncoder;
  private source?: string;
  private lineOffset = 0;

  /** `idOf` numbers a token. Its answers are cached, so they must not change. */
  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly idOf: (token: string) => number,
  ) {
    this.classes = byteClasses(tokenizer);
    this.segment = tokenizer.segmenter?.encoder(idOf);
  }

  /** Forgets the sentences and keeps the caches. */
  clear(): void {
    this.length = 0;
    this.lines = 0;
    this.fingerprint[0] = 0;
    this.fingerprint[1] = 0;
  }

  /** Adds whole lines of UTF-8. `place` is that of the first. Returns how many there were. */
  addLines(block: Uint8Array, place: Place = {}): number {
    const before = this.lines;
    this.source = place.source;
    this.lineOffset = (place.line ?? 1) - before;
    this.table.load(block);
    this.trimCaches();
    const { length } = this;
    for (let at = 0; at < block.length; )
      at = this.segment ? this.segmentLine(at) : this.scanLine(at);
    if (this.length > length) this.tokenizer.checkText?.(openingOf(block));
    return this.lines - before;
  }

  /** Adds each line of a string, or each element of a list. */
  addCorpus(corpus: Corpus): void {
    if (typeof corpus === "string") this.addLines(wholeText(this.encoder.encode(corpus)));
    else for (const sentence of checkSentences(corpus)) this.addSentence(sentence);
  }

  /** Adds one sentence, whatever line breaks it holds. */
  addSentence(sentence: Sentence): void {
    this.trimCaches();
    if (typeof sentence !== "string") {
      this.addTokens(sentence);
      return;
    }
    const { table } = this;
    const unmarked = sentence.charCodeAt(0) === 0xfeff ? sentence.slice(1) : sentence;
    table.reserve(sentence.length * 3);
    if (this.segment) {
      this.addPieces(0, this.encoder.encodeInto(unmarked, table.bytes).written);
      return;
    }
    // These tokenizers treat a carriage return as they would a line feed, but it ends no line.
    const { written } = this.encoder.encodeInto(unmarked.replaceAll("\n", "\r"), table.bytes);
    table.bytes[written] = LINE_FEED;
    const { length } = this;
    this.scanLine(0);
    if (this.length > length) this.tokenizer.checkText?.(sentence);
  }

  /** @internal Appends room for `count` ids that were encoded elsewhere. They add nothing to `ends`. */
  extend(count: number): Int32Array {
    this.length += count;
    return this.reserve(this.length).subarray(this.length - count, this.length);
  }

  private trimCaches(): void {
    if (this.table.size + this.tokens.size < CACHED_SPELLINGS && this.expansionsLength < CACHED_IDS)
      return;
    this.clearCaches();
  }

  /** @internal Forgets the spellings, so that each token's id is asked for again. */
  clearCaches(): void {
    this.table.clear();
    this.tokens.clear();
    this.expansionsLength = 1;
    this.segment = this.tokenizer.segmenter?.encoder(this.idOf);
  }

  private reserve(length: number): Int32Array<ArrayBuffer> {
    if (length > this.ids.length) {
      if (length > MAXIMUM_TOKENS) {
        throw new LimitError(
          "the text is above 1,000,000,000 tokens; in Node use `trainStream()` or `countToFile()`",
        );
      }
      this.ids = withRoom(this.ids, length);
    }
    return this.ids;
  }

  /** Encodes the line at `from`, and returns where the next one starts. */
  private scanLine(from: number): number {
    const { table, classes } = this;
    const { bytes, view, lastHash } = table;
    let { ids } = this;
    let length = this.length + 1;
    let hash = 0;
    let isFirst = true;
    let at = from;
    while (bytes[at] !== LINE_FEED) {
      let start = at;
      at += plainRun(view, at);
      while (bytes[at] !== 32 && spaceLength(classes, bytes, at) === 0) at++;
      let end = at;
      if (bytes[at] === 32) at++;
      else if (bytes[at] !== LINE_FEED) at += spaceLength(classes, bytes, at);
      if (end === start) continue;
      if (isFirst && (view.getInt32(start, true) & 0xffffff) === 0x3e733c) start += 3; // <s>
      isFirst = false;
      if (bytes[end - 1] === 0x3e && end - start >= 4) {
        if (view.getInt32(end - 4, true) === 0x3e732f3c && endsLine(classes, bytes, at)) end -= 4; // </s>
      }
      if (end === start) continue;

      let value = table.get(start, end);
      if (value === MISSING) value = this.learn(start, end);
      if (value >= 0) {
        if (length + 2 > ids.length) ids = this.reserve(length + 2);
        ids[length++] = value;
        hash = mix(hash, lastHash[0]);
      } else {
        const { expansions } = this;
        const count = expansions[1 - value];
        ids = this.reserve(length + count + 1);
        for (let index = 0; index < count; index++) ids[length++] = expansions[2 - value + index];
        hash = mix(hash, expansions[-value]);
      }
    }
    if (this.tokenizer.custom) {
      const tokens = this.tokenizer.tokenize(this.decode(from, at));
      ids = this.reserve(length + tokens.length + 1);
      for (const token of tokens) ids[length++] = this.idOf(token);
    }
    this.endSentence(this.tokenizer.separates ? length - 1 : length, hash);
    return at + 1;
  }

  /** `scanLine` for a tokenizer file. */
  private segmentLine(from: number): number {
    const { bytes } = this.table;
    const end = bytes.indexOf(LINE_FEED, from);
    // Only to refuse what is not UTF-8.
    this.decode(from, end);
    this.addPieces(from, bytes[end - 1] === 13 ? end - 1 : end);
    return end + 1;
  }

  private addPieces(start: number, end: number): void {
    const { table, length } = this;
    const pieces = (this.segment as SentenceEncoder)(table.bytes.subarray(start, end));
    this.reserve(length + pieces.length + 2).set(pieces, length + 1);
    table.get(start, end);
    this.endSentence(length + 1 + pieces.length, pieces.length && table.lastHash[0]);
  }

  /** The sentence's words lie between `this.length + 1` and `end`. */
  private endSentence(end: number, hash: number): void {
    if (end > this.length + 1) {
      this.ids[this.length] = START_ID;
      this.ids[end] = END_ID;
      this.length = end + 1;
    }
    if (hash !== 0) addToFingerprint(this.fingerprint, hash);
    this.ends = withRoom(this.ends, this.lines + 1);
    this.ends[this.lines++] = this.length;
  }

  private decode(start: number, end: number): string {
    try {
      return this.decoder.decode(this.table.bytes.subarray(start, end));
    } catch {
      throw notUtf8({ source: this.source, line: this.lines + this.lineOffset });
    }
  }

  private learn(start: number, end: number): number {
    const spelling = this.decode(start, end);
    const tokens = this.tokenizer.custom ? [] : this.tokenizer.splitSpelling(spelling);
    // As many characters as bytes means ASCII, which is already composed.
    const composed = spelling.length === end - start ? spelling : spelling.normalize();
    const hash =
      composed === spelling ? this.table.lastHash[0] : hashSpelling(composed, this.scratch);
    const value =
      tokens.length === 1 && composed === spelling
        ? this.idOf(tokens[0])
        : this.addExpansion(hash, tokens.map(this.idOf));
    this.table.add(start, end, value);
    return value;
  }

  private addExpansion(hash: number, ids: readonly number[]): number {
    const at = this.expansionsLength;
    this.expansionsLength += ids.length + 2;
    this.expansions = withRoom(this.expansions, this.expansionsLength);
    this.expansions[at] = hash;
    this.expansions[at + 1] = ids.length;
    this.expansions.set(ids, at + 2);
    return -at;
  }

  private addTokens(tokens: readonly string[]): void {
    if (!Array.isArray(tokens)) throw notASentence(this.lines);
    const [first, last] = unmarkedRange(tokens);
    const ids = this.reserve(this.length + tokens.length + 2);
    let length = this.length + 1;
    let hash = 0;
    for (let index = first; index < last; index++) {
      const value = this.tokens.get(tokens[index]) ?? this.learnToken(tokens[index]);
      const { expansions } = this;
      if (expansions[1 - value] > 0) ids[length++] = expansions[2 - value];
      if (tokens[index] !== "") hash = mix(hash, expansions[-value]);
    }
    this.endSentence(length, hash);
  }

  private learnToken(token: string): number {
    if (typeof token !== "string") throw notASentence(this.lines);
    const ids = this.tokenizer.acceptToken(token).map(this.idOf);
    const value = this.addExpansion(hashSpelling(token.normalize(), this.scratch), ids);
    this.tokens.set(token, value);
    return value;
  }
}

/** The ids of held-out text to fit parameters on, laid out as in `Encoder`. Text with no sentence is refused. */
export function encodeDev(
  dev: Corpus,
  { tokenizer, vocabulary }: { tokenizer: Tokenizer; vocabulary: Vocabulary },
): Int32Array {
  const encoder = new Encoder(tokenizer, (token) => vocabulary.id(token));
  encoder.addCorpus(dev);
  if (encoder.length === 0) throw new InputError("the dev text has no sentences");
  return encoder.ids.subarray(0, encoder.length);
}

/** Enough of a block's first words to tell what kind of text it is. */
function openingOf(block: Uint8Array): string {
  const start = block.findIndex((byte) => byte > 32);
  let end = start + 4096;
  while (block[end] > 32) end++;
  return new TextDecoder().decode(block.subarray(Math.max(0, start), end));
}

function notASentence(index: number): InputError {
  return new InputError(`sentence ${index + 1} is neither a string nor an array of strings`);
}

export function checkSentences(sentences: Iterable<Sentence>): Iterable<Sentence> {
  if (typeof sentences?.[Symbol.iterator] === "function") return sentences;
  throw new InputError(
    "the text must be a string or an iterable of sentences; a stream needs the function whose name ends in Stream",
  );
}
