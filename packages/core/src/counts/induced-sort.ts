// Counting by induced sorting. Given the corpus's positions sorted by their (k−1)-gram, one stable
// counting sort on the preceding token sorts them by k-gram, and tells each k-gram's suffix.
import { partsFor, toOffsets, type Workers } from "@nlp/plumbing";
import { type CountTable, unigramTable } from "./count-table.js";
import { countDistinct, fillTable, moveEntries, type Sorted, tallyGroups } from "./sort-passes.js";

export function tally(ids: Int32Array, vocabularySize: number): Uint32Array {
  const counts = new Uint32Array(vocabularySize);
  for (let position = 0; position < ids.length; position++) counts[ids[position]]++;
  return counts;
}

/** Turns each part's tally of each word into where it writes that word, and returns where each group starts. */
function assignCursors(cursors: Int32Array, parts: number, groups: Int32Array): Int32Array {
  const words = groups.length - 1;
  for (let word = 0, total = 0; word < words; word++) {
    for (let at = word; at < parts * words; at += words) {
      const size = cursors[at];
      cursors[at] = total;
      total += size;
    }
    groups[word + 1] = total;
  }
  return groups;
}

/**
 * The count tables of orders 1 to `order`. `ids`, an array of the workers', holds sentences laid out as
 * `<s> … </s>`, and is overwritten.
 */
export function* countTables(
  ids: Int32Array,
  vocabularySize: number,
  order: number,
  workers: Workers,
): Generator<CountTable> {
  const threads = workers.threadsFor(ids.length);
  const integers = (length: number): Int32Array => workers.allocate(Int32Array, length);
  const cursors = integers(threads * vocabularySize);
  const preceding = integers(order > 1 ? ids.length : 0);
  const sort = (from: Sorted | undefined, to: Int32Array): Sorted => {
    const move = { ids, from, preceding, cursors: cursors.fill(0), to };
    workers.run(tallyGroups, move, threads);
    const groups = assignCursors(cursors, threads, integers(vocabularySize + 1));
    if (order > 1) workers.run(moveEntries, move, threads);
    return { entries: to, groups };
  };

  let from = sort(undefined, integers(2 * preceding.length));
  let spare = integers(2 * preceding.length);
  let lower = unigramTable(
    new Uint32Array(vocabularySize).map((_zero, word) => from.groups[word + 1] - from.groups[word]),
  );
  yield lower;
  for (let length = 2; length <= order; length++) {
    const to = sort(from, spare);
    const parts = partsFor(to.groups[vocabularySize]);
    const offsets = integers(vocabularySize + 1);
    workers.run(countDistinct, { to, sizes: offsets }, parts);
    const size = toOffsets(offsets);
    const table = {
      starts: integers(lower.words.length + 1),
      // The last order has no more use for two arrays, and fresh memory is slow to touch.
      words: length === order ? preceding.subarray(0, size) : integers(size),
      counts:
        length === order
          ? new Uint32Array(ids.buffer, ids.byteOffset, size).fill(0)
          : workers.allocate(Uint32Array, size),
      suffixes: integers(size),
    };
    workers.run(fillTable, { from, to, lowerWords: lower.words, offsets, table }, parts);
    // A word of the vocabulary that the text lacks has no entry to set its start.
    if (length === 2) table.starts.set(offsets);
    yield table;
    [lower, spare, from] = [table, from.entries, to];
  }
}
