// The jobs that read the spooled corpus. All counts follow from its windows: for each position, the
// `order` words from there on, and the word before.
import { createRandom, END_ID, START_ID } from "@nlp/core";
import type { SpooledCorpus } from "@nlp/core/node";
import type { Desk } from "./desk.js";
import { dealRows, Router, type Routes } from "./routes.js";

export interface PiecesInput {
  order: number;
  /** The vocabulary's size. As an id, it fills a window that the sentence's end cuts short. */
  words: number;
  isCounts: boolean;
  translation: SpooledCorpus["translation"];
}

/** In place of the word before a window. It precedes none. */
export const NO_WORD = END_ID;

/** A window's words, the word before and, if it comes from count files, a count. */
export const widthOf = ({ order, isCounts }: Pick<PiecesInput, "order" | "isCounts">): number =>
  order + (isCounts ? 2 : 1);

/** Told of the window `ids[start..end]`. */
type Visit = (ids: Int32Array, start: number, end: number, before: number, count: number) => void;

/** Text under the vocabulary's ids, and how many of them only repeat the piece before. */
function translateText(
  desk: Desk,
  piece: Int32Array,
  repeated: number,
  { ids, starts }: PiecesInput["translation"],
): [Int32Array, number] {
  if (!starts) {
    for (let at = 0; at < piece.length; at++) piece[at] = ids[piece[at]];
    return [piece, repeated];
  }
  const lengthOf = (words: Int32Array): number =>
    words.reduce((sum, word) => sum + starts[word + 1] - starts[word], 0);
  const text = desk.integers(lengthOf(piece));
  let length = 0;
  for (const word of piece)
    for (let at = starts[word]; at < starts[word + 1]; at++) text[length++] = ids[at];
  return [text, lengthOf(piece.subarray(0, repeated))];
}

/** A window belongs to the piece that has its last word. */
function visitText(text: Int32Array, repeated: number, order: number, visit: Visit): void {
  for (let end = 1, start = 0; end <= text.length; end++) {
    const last = text[end - 1] === END_ID ? end - 1 : end - order;
    for (; start <= last; start++) {
      if (end > repeated)
        visit(text, start, end, text[start] === START_ID ? NO_WORD : text[start - 1], 1);
    }
  }
}

/** Visits every row of count files. */
export function visitRows(
  desk: Desk,
  shard: number,
  { translation: { ids } }: PiecesInput,
  keep: boolean,
  visit: (ids: Int32Array, start: number, length: number, count: number) => void,
): void {
  for (const [length, rows] of desk.readEach("piece", shard, keep)) {
    for (let start = 0; start < rows.length; start += length + 1) {
      for (let at = start; at < start + length; at++) rows[at] = ids[rows[at]];
      visit(rows, start, length, rows[start + length]);
    }
  }
}

function visitWindows(
  desk: Desk,
  shard: number,
  input: PiecesInput,
  keep: boolean,
  visit: Visit,
): void {
  const { order, translation } = input;
  if (!input.isCounts) {
    for (const [tag, piece] of desk.readEach("piece", shard, keep))
      visitText(...translateText(desk, piece, -tag, translation), order, visit);
    return;
  }
  // The files do not say what precedes a window, but each window says what precedes its own suffix.
  visitRows(desk, shard, input, keep, (ids, start, length, count) => {
    const end = start + length;
    if (length < order && ids[end - 1] !== END_ID) return;
    visit(ids, start, end, NO_WORD, count);
    if (length > 1) visit(ids, start + 1, end, ids[start], 0);
  });
}

/**
 * Makes the keys that route windows: their words, and then a number that looks random. That spreads
 * the copies of a window over as many shards as they need.
 */
function keyWriter(
  { order, words }: PiecesInput,
  seed: number,
): (ids: Int32Array, start: number, end: number, keys: Int32Array, at: number) => void {
  const state = Int32Array.of(seed);
  return (ids, start, end, keys, at) => {
    for (let word = 0; word < order; word++)
      keys[at + word] = start + word < end ? ids[start + word] : words;
    state[0] += 0x9e3779b1 | 0;
    keys[at + order] = state[0] >>> 2;
  };
}

/** The keys of about one in `every` of the windows. */
export function sample(
  desk: Desk,
  shard: number,
  input: PiecesInput & { every: number },
): number[] {
  const random = createRandom(shard);
  const writeKey = keyWriter(input, 2 ** 32 * random());
  const key = new Int32Array(input.order + 1);
  const keys: number[] = [];
  // Uneven gaps, or a text that repeats could show the same window each time.
  let gap = Math.floor(input.every * random());
  visitWindows(desk, shard, input, true, (ids, start, end) => {
    if (gap-- > 0) return;
    gap = Math.floor((2 * input.every - 1) * random());
    writeKey(ids, start, end, key, 0);
    keys.push(...key);
  });
  return keys;
}

/** Sends each window to its shard. */
export function split(desk: Desk, shard: number, input: PiecesInput & { routes: Routes }): void {
  const { order, isCounts } = input;
  const width = widthOf(input);
  const rows = desk.integers(desk.capacity * width);
  const spare = desk.integers(rows.length);
  const targets = desk.integers(desk.capacity);
  const router = new Router(input.routes);
  const writeKey = keyWriter(input, shard);
  const send = (target: number, own: Int32Array): void => desk.mail.send("window", target, 0, own);
  let size = 0;
  const flush = (): void => {
    dealRows(rows, width, 0, targets.subarray(0, size), router.shards, spare, send);
    size = 0;
  };
  visitWindows(desk, shard, input, false, (ids, start, end, before, count) => {
    const at = size * width;
    writeKey(ids, start, end, rows, at);
    targets[size] = router.shardOf(rows, at);
    rows[at + order] = before;
    if (isCounts) rows[at + order + 1] = count;
    if (++size === targets.length) flush();
  });
  flush();
}
