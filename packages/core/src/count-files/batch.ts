import type { Place } from "@nlp/plumbing";
import { PairSorter, START_ID, withRoom } from "@nlp/plumbing";
import { Encoder } from "../text/encoder.js";
import type { Tokenizer } from "../text/tokenizer.js";
import { settingsLine } from "./settings.js";
import { type NgramTree, TreeWriter } from "./tree-writer.js";
import { WordList } from "./word-list.js";

/** An id, a position and a key, and the sorter's copies of the last two. */
const BYTES_PER_TOKEN = 20;
/** A word's slots in a table, with the smaller tables that it outgrew and that may linger. */
const BYTES_PER_WORD = 144;
/** The same for its text. */
const BYTES_PER_BYTE = 6;
/** Longer batches are no faster. */
const MOST_TOKENS = 200_000_000;

/**
 * As much text as fits a budget, to be written as sorted counts. Unlike `countTables` it builds no
 * tables: it sorts the text's positions a word at a time as the lines are written, so its memory
 * does not grow with the order, and each batch reuses the arrays of the last.
 */
export class Batch implements NgramTree {
  keys: Int32Array;
  start = 0;
  end = 0;
  private positions: Int32Array;
  private readonly sorter: PairSorter;
  private readonly words = new WordList();
  private readonly encoder: Encoder;
  private readonly mostTokens: number;
  /** The budget of the word list, and also that of the encoder's caches. */
  private readonly wordBytes: number;
  private cachedBytes = 0;
  /** Text is added in blocks of about this size, so that one block cannot overrun the budget. */
  readonly blockBytes: number;

  constructor(
    private readonly tokenizer: Tokenizer,
    readonly order: number,
    bytes: number,
  ) {
    this.mostTokens = Math.min(MOST_TOKENS, Math.ceil((0.6 * bytes) / BYTES_PER_TOKEN));
    this.wordBytes = 0.2 * bytes;
    this.blockBytes = Math.min(1 << 16, this.mostTokens >> 3);
    // Pages take no memory until they are written, so a short text pays only for its own.
    const capacity = this.mostTokens + (1 << 20);
    this.keys = new Int32Array(capacity);
    this.positions = new Int32Array(capacity);
    this.sorter = new PairSorter(capacity);
    this.encoder = new Encoder(tokenizer, (token) => {
      this.cachedBytes += BYTES_PER_WORD + BYTES_PER_BYTE * token.length;
      return this.words.idOfToken(token);
    });
    this.encoder.ids = new Int32Array(capacity);
  }

  get isEmpty(): boolean {
    return this.encoder.length === 0;
  }

  get isFull(): boolean {
    const { size, text } = this.words;
    const wordBytes = size * BYTES_PER_WORD + text.length * BYTES_PER_BYTE;
    return this.encoder.length >= this.mostTokens || wordBytes > this.wordBytes;
  }

  /** Adds whole lines, and returns how many there were. */
  addLines(block: Uint8Array, place: Place): number {
    if (this.cachedBytes > this.wordBytes) this.forgetSpellings();
    // Where the lines end is of no use here, and blank ones would pile up.
    this.encoder.lines = 0;
    return this.encoder.addLines(block, place);
  }

  /** The batch as a count file. Afterwards it is empty. Chunks that are only lent leave no garbage. */
  *drain(isLent = false): Generator<Uint8Array> {
    const { ids, ranks } = this.words.sort(this.sorter);
    yield settingsLine(this.tokenizer.settings, this.renumber(ranks));
    yield* new TreeWriter(this, this.words, ids).chunks(isLent);
    this.encoder.clear();
    this.words.clear();
    this.forgetSpellings();
  }

  open(length: number, start: number, end: number): void {
    this.start = start;
    this.end = length === 0 ? this.encoder.length : end;
    const { keys, positions } = this;
    const { ids } = this.encoder;
    for (let at = start; at < this.end; at++) keys[at] = ids[positions[at] + length];
    this.sorter.sort(keys, positions, start, this.end);
  }

  count(_length: number, start: number, end: number): number {
    return end - start;
  }

  private forgetSpellings(): void {
    this.encoder.clearCaches();
    this.cachedBytes = 0;
  }

  /** Turns ids into ranks, lists the positions, and returns the number of sentences. */
  private renumber(ranks: Int32Array): number {
    const { ids, length } = this.encoder;
    this.keys = withRoom(this.keys, length);
    this.positions = withRoom(this.positions, length);
    const { positions } = this;
    let sentences = 0;
    for (let position = 0; position < length; position++) {
      if (ids[position] === START_ID) sentences++;
      ids[position] = ranks[ids[position]];
      positions[position] = position;
    }
    return sentences;
  }
}
