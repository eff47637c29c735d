import { emptyTable, valuesAt, type WorkingTable } from "../tables/table.js";
import type { Usage } from "./usage.js";

/** Keep the n-grams whose loss is above `loss`, and the first `ties` of those that equal it. */
export interface Cut {
  loss: number;
  ties: number;
}

/** The cut that keeps exactly `size` n-grams. Floats that are not negative sort like their bits. */
export function cutForSize(losses: readonly Float32Array[], size: number): Cut {
  let prefix = 0;
  let ties = size;
  for (const shift of [16, 0]) {
    const histogram = new Int32Array(1 << 16);
    for (const { buffer } of losses) {
      const bits = new Int32Array(buffer);
      for (let index = 0; index < bits.length; index++) {
        if (shift > 0 || bits[index] >> 16 === prefix) histogram[(bits[index] >> shift) & 0xffff]++;
      }
    }
    let digit = 0xffff;
    while (histogram[digit] < ties) ties -= histogram[digit--];
    prefix = (prefix << 16) | digit;
  }
  return { loss: new Float32Array(Int32Array.of(prefix).buffer)[0], ties };
}

/** For each order, the indices of the n-grams that stay. Shorter n-grams win ties. */
export function survivors(losses: readonly Float32Array[], cut: Cut): Int32Array[] {
  let { ties } = cut;
  return losses.map((values) => {
    const kept = new Int32Array(values.length);
    let size = 0;
    for (let index = 0; index < values.length; index++) {
      if (values[index] > cut.loss || (values[index] === cut.loss && ties-- > 0))
        kept[size++] = index;
    }
    return kept.subarray(0, size);
  });
}

const contextsOf = (kept: readonly Int32Array[], level: number): Int32Array =>
  level === 0 ? Int32Array.of(0) : kept[level - 1];

/** The tables with only the `kept` n-grams. Their weights are unchanged. */
export function keepNgrams(
  tables: readonly WorkingTable[],
  kept: readonly Int32Array[],
): WorkingTable[] {
  return tables.map((old, level) => {
    const contexts = contextsOf(kept, level);
    const indices = kept[level];
    const table = emptyTable(contexts.length, indices.length);
    const renumbered = new Int32Array(old.backoffs.length);
    for (let context = 0; context < contexts.length; context++)
      renumbered[contexts[context]] = context;
    for (let context = 0, index = 0; context < contexts.length; context++) {
      const end = old.starts[contexts[context] + 1];
      for (; index < indices.length && indices[index] < end; index++) {
        table.words[index] = old.words[indices[index]];
        table.probabilities[index] = old.probabilities[indices[index]];
        table.suffixes[index] = renumbered[old.suffixes[indices[index]]];
      }
      table.backoffs[context] = old.backoffs[contexts[context]];
      table.starts[context + 1] = index;
    }
    return table;
  });
}

function handDown(
  shares: Float64Array,
  suffixes: Int32Array,
  kept: Int32Array,
  lower: Float64Array,
): void {
  for (let index = 0, next = 0; index < shares.length; index++) {
    if (next < kept.length && kept[next] === index) next++;
    else lower[suffixes[index]] += shares[index];
  }
}

/** The usage of what stays, once all that goes has handed its own to its suffix. It uses `usage` up. */
export function keepUsage(
  tables: readonly WorkingTable[],
  usage: Usage,
  kept: readonly Int32Array[],
): Usage {
  const { contexts, ngrams } = usage;
  for (let level = tables.length - 1; level > 0; level--) {
    handDown(ngrams[level], tables[level].suffixes, kept[level], ngrams[level - 1]);
    handDown(contexts[level], tables[level - 1].suffixes, kept[level - 1], contexts[level - 1]);
  }
  return {
    contexts: contexts.map((shares, level) => valuesAt(shares, contextsOf(kept, level))),
    ngrams: ngrams.map((shares, level) => valuesAt(shares, kept[level])),
  };
}
