import { intern } from "@nlp/plumbing";
import type { Corpus } from "./corpus.js";
import type { Contexts } from "./model.js";
import {
  countPairs,
  createTable,
  lookUp,
  type PairCounts,
  put,
  type SparseTable,
} from "./sparse-table.js";
import { CASES } from "./spelling.js";

/** The lower-cased words, each with each of its tags. Entry 0 stands for none. */
export interface Entries {
  /** The entry of a word with a tag, or 0. */
  find(word: number, tag: number): number;
  /** Each entry's tag. */
  tags: Int32Array;
  /** Each entry's share of its lower-cased word. */
  shares: Float64Array;
}

/** A table with a value for each counted cell. */
function tabulate(
  { starts, columns }: PairCounts,
  value: (cell: number, row: number) => number,
): SparseTable {
  const table = createTable(starts.subarray(1).map((end, row) => end - starts[row]));
  for (let row = 0; row < table.defaults.length; row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++)
      put(table, row, columns[cell], value(cell, row));
  }
  return table;
}

export function listEntries({ words, wordIds, tagIds }: Corpus): Entries {
  const ids = new Map<string, number>();
  const keys = Int32Array.from(words, (word) => intern(ids, word.toLowerCase()));
  const counts = countPairs(
    wordIds.map((word) => (word < 0 ? -1 : keys[word])),
    tagIds,
    ids.size,
  );
  const tags = new Int32Array(counts.columns.length + 1);
  tags.set(counts.columns, 1);
  const shares = new Float64Array(tags.length).fill(1);
  const table = tabulate(counts, (cell, row) => {
    shares[cell + 1] = counts.counts[cell] / counts.totals[row];
    return cell + 1;
  });
  return { find: (word, tag) => lookUp(table, keys[word], tag), tags, shares };
}

/** How many observations each distinct neighbour leaves for those not seen. */
const RESERVE = 3;
const PAIR_RESERVE = 3;

/** For each row, log P(neighbour's tag | row) / P(neighbour's tag | the row's own tag). */
function neighbourRatios(
  pairs: PairCounts,
  tagOf: (row: number) => number,
  byTag: SparseTable,
): SparseTable {
  const { starts, columns, counts, totals } = pairs;
  const ratio = (row: number, seen: number): number => {
    const reserved = RESERVE * (starts[row + 1] - starts[row]);
    return reserved && Math.log((seen + reserved) / (totals[row] + reserved));
  };
  const table = tabulate(pairs, (cell, row) =>
    ratio(row, counts[cell] / lookUp(byTag, tagOf(row), columns[cell])),
  );
  for (let row = 0; row < totals.length; row++) table.defaults[row] = ratio(row, 0);
  return table;
}

export function estimateContexts(
  { tags, wordIds, tagIds }: Corpus,
  entries: Entries,
  wordClasses: Uint8Array,
): Contexts {
  const size = tags.length + 1;
  const entryCount = entries.tags.length;
  const entryIds = wordIds.map((word, index) =>
    word < 0 ? -1 : entries.find(word, tagIds[index]),
  );
  const classIds = wordIds.map((word, index) =>
    word < 0 ? -1 : wordClasses[word] * size + tagIds[index],
  );
  const earlier = (ids: Int32Array): Int32Array => ids.subarray(0, -1);
  const later = (ids: Int32Array): Int32Array => ids.subarray(1);
  const frequencies = (rows: Int32Array, columns: Int32Array): SparseTable => {
    const counts = countPairs(rows, columns, size);
    return tabulate(counts, (cell, row) => counts.counts[cell] / counts.totals[row]);
  };
  const before = frequencies(later(tagIds), earlier(tagIds));
  const after = frequencies(earlier(tagIds), later(tagIds));

  const { shares } = entries;
  // Two words that each have one tag leave nothing to decide.
  const firsts = earlier(entryIds).map((entry, index) =>
    entry >= 0 && entryIds[index + 1] >= 0 && shares[entry] * shares[entryIds[index + 1]] < 1
      ? entry
      : -1,
  );
  const pairs = countPairs(firsts, later(entryIds), entryCount);
  const wordPairs = tabulate(pairs, (cell, first) =>
    Math.log1p(pairs.counts[cell] / (PAIR_RESERVE * shares[first] * shares[pairs.columns[cell]])),
  );
  const byEntry = (ids: Int32Array, neighbours: Int32Array, byTag: SparseTable): SparseTable =>
    neighbourRatios(countPairs(ids, neighbours, entryCount), (entry) => entries.tags[entry], byTag);
  const cases = countPairs(later(classIds), earlier(tagIds), 2 * CASES * size);
  return {
    tagsBefore: byEntry(later(entryIds), earlier(tagIds), before),
    tagsAfter: byEntry(earlier(entryIds), later(tagIds), after),
    casesBefore: neighbourRatios(cases, (row) => row % size, before),
    wordPairs,
  };
}
