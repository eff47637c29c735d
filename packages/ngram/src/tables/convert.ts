import type { WorkOptions } from "@nlp/core";
import { checkpoint } from "@nlp/plumbing";
import { writeLog10 } from "@nlp/smoothing/internal";
import { fromLog10 } from "../from-log10.js";
import { storeBuilder } from "../store/hashed/builder.js";
import { listingOf, type Store } from "../store/store.js";
import { linkSuffixes } from "./suffixes.js";
import type { Table } from "./table.js";

/** No real back-off weight comes near this, and sums of such weights stay finite. */
export const MAXIMUM_LOG10_BACKOFF = 100;

/** A store's n-grams, and any suffixes of them that it lacks. They give the same scores. */
export function tablesOf(store: Store, work: WorkOptions): Table[] {
  const listing = listingOf(store);
  const tables = store.sizes.map((_size, level): Table => {
    const { starts, words, log10Probabilities, log10Backoffs } = listing.table(level);
    return {
      starts,
      words,
      probabilities: new Float64Array(log10Probabilities).map(fromLog10),
      backoffs: new Float64Array(log10Backoffs).map((log10) =>
        fromLog10(Math.min(MAXIMUM_LOG10_BACKOFF, log10)),
      ),
      suffixes: new Int32Array(words.length),
    };
  });
  for (let level = 1; level < tables.length; level++) {
    checkpoint(work, "Linking n-grams", level, tables.length);
    linkSuffixes(tables, level);
  }
  return tables;
}

/** Overwrites `values`: fresh memory would cost as much as the logarithms. */
function toLog10(values: Float64Array, maximum: number): Float32Array {
  const log10 = new Float32Array(values.buffer, values.byteOffset, values.length);
  const greatest = 10 ** maximum;
  for (let index = 0; index < values.length; index++)
    if (values[index] > greatest) values[index] = greatest;
  writeLog10(values, values.length, log10, 0);
  return log10;
}

/** It uses the tables up. `memory` is the most bytes that the store may take. */
export function storeOf(tables: readonly Table[], memory?: number): Store {
  const builder = storeBuilder(tables.length, { memory });
  for (const { starts, words, probabilities, backoffs } of tables) {
    const log10Probabilities = toLog10(probabilities, 0);
    const log10Backoffs = toLog10(backoffs, MAXIMUM_LOG10_BACKOFF);
    builder.add({ starts, words, log10Probabilities, log10Backoffs });
  }
  return builder.finish();
}
