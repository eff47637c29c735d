// A look-up waits on memory, but independent reads overlap. So look-ups go in batches, an order at a
// time, and the reads that miss the cache have a loop of their own.
import {
  findRecord,
  type HashTable,
  homeBucket,
  longerKeyHigh,
  longerKeyLow,
  UNIGRAM_STRIDE,
} from "./hash-table.js";

/** The most tokens in a batch. Their cache lines must still be there when they are used. */
export const BATCH = 256;

/** The searches for ever longer n-grams that end with each token of a batch. */
interface LookUps {
  /** For each search: its token's place in the batch, and the record that it found. */
  tokens: Int32Array;
  records: Int32Array;
  /** Sets a search that has found the token's unigram. Returns the file's id of the word. */
  start(unigrams: Int32Array, index: number, token: number, id: number): number;
  /**
   * Does the first `count` searches again, each with `words[token * width + offset]` put before its
   * n-gram. Moves those that succeed to the front, and returns how many.
   */
  extend(table: HashTable, count: number, words: Int32Array, width: number, offset: number): number;
}

let shared: LookUps | undefined;

/** The thread's one batch. The engine takes the arrays of a closure that is made once as constants. */
export function lookUps(): LookUps {
  shared ??= createLookUps();
  return shared;
}

function createLookUps(): LookUps {
  const tokens = new Int32Array(BATCH);
  const records = new Int32Array(BATCH);
  // Each token's latest key.
  const lows = new Int32Array(BATCH);
  const highs = new Int32Array(BATCH);
  // Keeps what is read ahead, or the engine would drop the reads.
  const sink = new Int32Array(1);

  const start: LookUps["start"] = (unigrams, index, token, id) => {
    tokens[index] = token;
    records[index] = Math.imul(id, UNIGRAM_STRIDE);
    lows[token] = unigrams[records[index]];
    highs[token] = 0;
    return lows[token];
  };

  const extend: LookUps["extend"] = (table, count, words, width, offset) => {
    const { integers, stride, buckets, scale } = table;
    for (let index = 0; index < count; index++) {
      const token = tokens[index];
      const word = words[(Math.imul(token, width) + offset) | 0];
      const high = longerKeyHigh(lows[token], highs[token], word);
      const low = longerKeyLow(lows[token], word);
      lows[token] = low;
      highs[token] = high;
      records[index] = Math.imul(homeBucket(low, high, buckets, scale), stride);
    }
    // A search that fails reads five buckets on average, so three cache lines are fetched.
    const limit = (integers.length - 32) | 0;
    let bits = 0;
    for (let index = 0; index < count; index++) {
      const record = records[index];
      if (record < limit)
        bits ^= integers[record] ^ integers[(record + 16) | 0] ^ integers[(record + 32) | 0];
    }
    sink[0] = bits;
    let found = 0;
    for (let index = 0; index < count; index++) {
      const token = tokens[index];
      const record = findRecord(integers, stride, lows[token], highs[token], records[index]);
      tokens[found] = token;
      records[found] = record;
      found = (found + (~record >>> 31)) | 0;
    }
    return found;
  };

  return { tokens, records, start, extend };
}
