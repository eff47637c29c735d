import type { WorkOptions } from "@nlp/core";
import { checkpoint } from "@nlp/plumbing";
import { fromLog10 } from "../from-log10.js";
import { storeBuilder } from "../store/hashed/builder.js";
import { listingOf, type Store } from "../store/store.js";
import { linkSuffixes } from "./suffixes.js";
import { MAXIMUM_LOG10_BACKOFF, type WorkingTable } from "./table.js";

function toPlain(log10: Float32Array, maximum: number): Float64Array {
  const values = new Float64Array(log10.length);
  for (let index = 0; index < values.length; index++)
    values[index] = fromLog10(Math.min(maximum, log10[index]));
  return values;
}

/** A store's n-grams, and any suffixes of them that it lacks. They give the same scores. */
export function tablesOf(store: Store, work: WorkOptions): WorkingTable[] {
  const listing = listingOf(store);
  const tables = store.sizes.map((_size, level): WorkingTable => {
    const { starts, words, log10Probabilities, log10Backoffs } = listing.table(level);
    const probabilities = toPlain(log10Probabilities, 0);
    const backoffs = toPlain(log10Backoffs, MAXIMUM_LOG10_BACKOFF);
    // The logarithms are done with, and fresh memory costs more than filling it.
    return {
      starts,
      words,
      probabilities,
      backoffs,
      suffixes: new Int32Array(log10Probabilities.buffer).fill(0),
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
  // `Math.log10` takes nearly twice as long, for digits that 32 bits do not keep.
  for (let index = 0; index < values.length; index++)
    log10[index] = Math.min(maximum, Math.log(values[index]) * Math.LOG10E);
  return log10;
}

/** It uses the tables up. */
export function storeOf(tables: readonly WorkingTable[]): Store {
  const builder = storeBuilder(tables.length, { hasAllSuffixes: true });
  for (const { starts, words, probabilities, backoffs } of tables) {
    const log10Probabilities = toLog10(probabilities, 0);
    const log10Backoffs = toLog10(backoffs, MAXIMUM_LOG10_BACKOFF);
    builder.add({ starts, words, log10Probabilities, log10Backoffs });
  }
  return builder.finish();
}
