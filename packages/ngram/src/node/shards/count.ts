// The jobs that count. Once a shard's windows are sorted, an n-gram of any order is a run of them. Its
// count is the length of that run, and Kneser-Ney's is the number of distinct words before them.
import { countTooLarge, gather, MAXIMUM_COUNT, partition } from "@nlp/plumbing";
import { type Desk, viewAs } from "./desk.js";
import { NO_WORD, widthOf } from "./pieces.js";
import { Router } from "./routes.js";
import { copyIds, RUN, sortRows } from "./rows.js";
import { type CountInput, type ShardSummary, sendTable, type Table } from "./table.js";

/** In sorted order. */
interface Windows {
  order: number;
  /** Each one's words. A short one is filled up with the id `words`, the vocabulary's size. */
  rows: Int32Array;
  words: number;
  /** How many it shares with the window before. */
  shared: Int32Array;
  counts: Uint32Array;
  /** The word before each. */
  before: Int32Array;
  /** The last earlier window that has the same one, or else -1. With `NO_WORD`, itself. */
  repeats: Int32Array;
}

/** Copies windows into sorted order. Until a row is copied, `repeats` has its place in `unsorted`. */
function copyRun(
  windows: Windows,
  unsorted: Int32Array,
  hasCounts: boolean,
  latest: Int32Array,
  start: number,
): void {
  const { order, rows, counts, before, repeats } = windows;
  const end = Math.min(before.length, start + RUN);
  // Both ends of each row, which brings them all into the cache together.
  gather(unsorted, repeats, start, end - start, before, start);
  gather(unsorted.subarray(order), repeats, start, end - start, before, start);
  for (let row = start; row < end; row++) {
    copyIds(unsorted, repeats[row], rows, row * order, order);
    counts[row] = hasCounts ? unsorted[repeats[row] + order + 1] : 1;
    latest[NO_WORD] = row;
    repeats[row] = latest[before[row]];
    latest[before[row]] = row;
  }
}

function readWindows(desk: Desk, shard: number, input: CountInput): Windows {
  const { order, words, isCounts } = input;
  const width = widthOf(input);
  const room = Math.floor(desk.mail.size("window", shard) / 4 / width);
  const [rows, ...columns] = [order, 1, 1, 1, 1].map((each) => desk.integers(room * each));
  const { used } = desk;
  const [unsorted] = desk.readJoined(Int32Array, "window", shard);
  const [shared, counts, before, repeats] = columns.map((own) =>
    own.subarray(0, unsorted.length / width),
  );
  sortRows(unsorted, width, order, desk.sorter, repeats, shared);
  const windows = {
    order,
    rows,
    words,
    shared,
    counts: viewAs(Uint32Array, counts),
    before,
    repeats,
  };
  const latest = desk.integers(words).fill(-1);
  for (let start = 0; start < shared.length; start += RUN)
    copyRun(windows, unsorted, isCounts, latest, start);
  desk.used = used;
  return windows;
}

function checkCount(count: number, length: number): number {
  // The words' own counts are known already.
  if (count > MAXIMUM_COUNT && length > 1) throw countTooLarge();
  return count;
}

function emptyTable(desk: Desk, rows: Int32Array, room: number): Table {
  const [raw, distinct] = [0, 1].map(() => desk.take(Uint32Array, room));
  return {
    rows,
    places: desk.integers(room),
    starts: desk.integers(room + 1).fill(0, 0, 1),
    raw,
    distinct,
  };
}

/** Fills a table with the n-grams of the windows from `start` to `end`, and returns how many contexts they have. */
function tabulate(
  { order, rows, words, shared, counts, repeats }: Windows,
  { places, starts, raw, distinct }: Table,
  length: number,
  start: number,
  end: number,
): number {
  const keyLength = Math.max(1, length - 1);
  let contexts = 0;
  for (let row = start, size = 0; row < end; ) {
    const first = row;
    let sum = 0;
    let preceding = 0;
    do {
      sum += counts[row];
      preceding += (repeats[row] - first) >>> 31;
    } while (++row < end && shared[row] >= length);
    // Windows that are too short come last in their context.
    if (rows[first * order + length - 1] === words) continue;
    raw[size] = checkCount(sum, length);
    places[size] = first * order;
    distinct[size++] = preceding;
    contexts += (shared[first] - keyLength) >>> 31;
    starts[contexts] = size;
  }
  return contexts;
}

/** This shard's part of a seam, as triples: an n-gram's last word, a word before it, and a count to add. */
function seamPart(
  desk: Desk,
  { order, rows, words, shared, counts, before, repeats }: Windows,
  length: number,
  start: number,
  end: number,
): Uint32Array {
  const triples = desk.take(Uint32Array, 3 * (end - start));
  let size = 0;
  for (let row = start, first = start; row < end; row++) {
    if (shared[row] < length) first = row;
    const word = rows[row * order + length - 1];
    if (word === words) continue;
    // The top order has no use for the words before it.
    const isNew = row === first || (repeats[row] < first && length < order);
    if (isNew || triples[size - 1] + counts[row] > MAXIMUM_COUNT) {
      triples[size++] = word;
      triples[size++] = before[row];
      triples[size++] = counts[row];
    } else triples[size - 1] += counts[row];
  }
  return triples.subarray(0, size);
}

/** The order and the shard of each seam, which is known by its place in this list. */
export const seamsOf = ({ routes }: CountInput): [length: number, shard: number][] =>
  routes.flatMap(({ seams }, level) => seams.map((shard): [number, number] => [level + 1, shard]));

export function count(desk: Desk, shard: number, input: CountInput): ShardSummary[] {
  const { order, routes, adjusts } = input;
  const windows = readWindows(desk, shard, input);
  const { rows } = windows;
  const size = windows.shared.length;
  const seams = seamsOf(input);
  const summaries: ShardSummary[] = [];
  const { used } = desk;
  for (let length = adjusts ? 1 : 2; length <= order; length++) {
    const router = new Router(routes[length - 1]);
    for (let start = 0, end = 0; start < size; start = end) {
      const target = router.shardOf(rows, start * order);
      end = partition(start, size, (row) => router.shardOf(rows, row * order) === target);
      const seam = seams.findIndex((own) => own[0] === length && own[1] === target);
      if (seam >= 0)
        desk.mail.send("seam", seam, shard, seamPart(desk, windows, length, start, end));
      else {
        const table = emptyTable(desk, rows, end - start);
        table.starts = table.starts.subarray(0, 1 + tabulate(windows, table, length, start, end));
        summaries.push(sendTable(desk, target, length, table, input));
      }
      desk.used = used;
    }
  }
  return summaries;
}

/** Counts the one context of a seam. Its parts come in sorted order, and are summed as they come. */
export function joinSeam(desk: Desk, seam: number, input: CountInput): ShardSummary[] {
  const { words, routes } = input;
  const [length, shard] = seamsOf(input)[seam];
  const { cuts, keyLength } = routes[length - 1];
  const table = emptyTable(desk, desk.integers(words * length), words);
  const { rows, places, raw, distinct } = table;
  /** The last n-gram that each word has preceded. */
  const latest = desk.integers(words).fill(-1);
  let last = -1;
  for (const [, triples] of desk.readEach("seam", seam)) {
    for (let at = 0; at < triples.length; at += 3) {
      if (last < 0 || triples[at] !== rows[places[last] + length - 1]) {
        last++;
        places[last] = last * length;
        copyIds(cuts, (shard - 1) * keyLength, rows, places[last], keyLength);
        rows[places[last] + length - 1] = triples[at];
        raw[last] = distinct[last] = 0;
        latest[NO_WORD] = last;
      }
      raw[last] = checkCount(raw[last] + (triples[at + 2] >>> 0), length);
      distinct[last] += (latest[triples[at + 1]] - last) >>> 31;
      latest[triples[at + 1]] = last;
    }
  }
  const starts = Int32Array.of(0, last + 1);
  return last < 0 ? [] : [sendTable(desk, shard, length, { ...table, starts }, input)];
}
