import type { WorkOptions } from "@nlp/core";
import { checkpoint, gather } from "@nlp/plumbing";
import type { WorkingTable } from "../../tables/table.js";
import { packFields, widthFor } from "./bits.js";
import { CELLS, type Grid, UNIT_CELL } from "./grid.js";
import { FULL_BITS, FULLS_BEFORE, LONE_BITS, LONES_BEFORE, type OrderData } from "./layout.js";
import { PackedStore } from "./packed-store.js";
import { LONE, type Rounded, roundOrders } from "./rounding.js";

/** Replaces the first `count` cells by codes, which follow the `reserved` ones, and returns the codebook. */
function encode({ cells, means }: Grid, count: number, reserved: number[]): Float32Array {
  const codebook = reserved.slice();
  const codes = new Uint16Array(CELLS);
  for (let index = 0; index < count; index++) {
    codes[cells[index]] ||= codebook.push(Math.log10(means[cells[index]])) - 1;
    cells[index] = codes[cells[index]];
  }
  return Float32Array.from(codebook);
}

const widthOf = (numbers: Int32Array): number => {
  let bits = 0;
  for (let index = 0; index < numbers.length; index++) bits |= numbers[index];
  return widthFor(bits + 1);
};

/** Each n-gram's suffix's rank among the n-grams of its context. It overwrites `words`. */
function keysOf({ starts, words: keys, suffixes }: WorkingTable, lower: WorkingTable): Int32Array {
  const firsts = new Int32Array(lower.suffixes.length);
  gather(lower.starts, lower.suffixes, 0, firsts.length, firsts, 0);
  for (let context = 0; context < firsts.length; context++) {
    for (let index = starts[context]; index < starts[context + 1]; index++)
      keys[index] = suffixes[index] - firsts[context];
  }
  return keys;
}

/** Bases this far apart stay in the cache. They come closer only if a record would not fit 31 bits. */
const BASE_SHIFT = 8;

function recordsOf(
  offsets: Int32Array,
  codes: Uint16Array,
  codeWidth: number,
  baseShift = BASE_SHIFT,
): Pick<OrderData, "bases" | "baseShift" | "records" | "recordWidth"> {
  const last = offsets.length - 1;
  const bases = new Int32Array((last >> baseShift) + 1).map(
    (_zero, at) => offsets[at << baseShift],
  );
  const records = offsets.map((offset, at) => offset - bases[at >> baseShift]);
  const recordWidth = widthOf(records) + codeWidth;
  if (recordWidth > 31) return recordsOf(offsets, codes, codeWidth, baseShift - 1);
  for (let at = 0; at <= last; at++)
    records[at] = (records[at] << codeWidth) | (at < last ? codes[at] : 0);
  return { bases, baseShift, records: packFields(records, recordWidth), recordWidth };
}

/** It uses `rounded` up. */
function packOrder({ starts, words }: WorkingTable, keys: Int32Array, rounded: Rounded): OrderData {
  const { interpolates, lone } = rounded;
  const [values, backoffs] = [rounded.values.cells, rounded.backoffs.cells];
  const blocks = new Int32Array(4 * Math.ceil(backoffs.length / 32));
  const offsets = new Int32Array(backoffs.length + 1);
  let [lones, fulls, listed] = [0, 0, 0];
  for (let context = 0; context < backoffs.length; context++) {
    const block = (context >> 5) << 2;
    if (context % 32 === 0) {
      blocks[block + LONES_BEFORE] = lones;
      blocks[block + FULLS_BEFORE] = fulls;
    }
    if (backoffs[context] === LONE) {
      blocks[block + LONE_BITS] |= 1 << context;
      lones++;
    } else if (starts[context] < starts[context + 1] || backoffs[context] !== UNIT_CELL) {
      blocks[block + FULL_BITS] |= 1 << context;
      for (let index = starts[context]; index < starts[context + 1]; index++)
        values[listed++] = values[index];
      backoffs[fulls++] = backoffs[context];
      offsets[fulls] = listed;
    }
  }
  const log10Backoffs = encode(rounded.backoffs, fulls, [lone.log10Backoff, 0]);
  const log10Values = encode(rounded.values, listed, [lone.log10Value]);
  const keyWidth = widthOf(keys);
  return {
    size: words.length,
    interpolates,
    blocks,
    ...recordsOf(offsets.subarray(0, fulls + 1), backoffs, widthFor(log10Backoffs.length)),
    keyWidth,
    keys: packFields(keys, keyWidth),
    valueCodes: packFields(values.subarray(0, listed), widthFor(log10Values.length)),
    log10Backoffs,
    log10Values,
  };
}

/** `normalized` says whether the weights are probabilities. It uses the tables up. */
export function packedStoreOf(
  tables: readonly WorkingTable[],
  normalized: boolean,
  work: WorkOptions,
): PackedStore {
  const data: OrderData[] = [];
  for (const rounded of roundOrders(tables, normalized)) {
    const level = data.length;
    // A unigram's rank is its id.
    const keys = level > 0 ? keysOf(tables[level], tables[level - 1]) : new Int32Array(0);
    data.push(packOrder(tables[level], keys, rounded));
    checkpoint(work, "Packing", level + 1, tables.length);
  }
  return new PackedStore(data);
}
