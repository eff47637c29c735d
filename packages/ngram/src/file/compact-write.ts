import type { WorkOptions } from "@nlp/core";
import {
  type Container,
  checkModel,
  checkOptions,
  checkpoint,
  encodeContainer,
  gather,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import type { NgramModel } from "../model.js";
import { tablesOf } from "../tables/convert.js";
import { rescale } from "../tables/normalize.js";
import type { WorkingTable } from "../tables/table.js";
import { COMPACT_KIND, COMPACT_VERSION } from "./compact-read.js";
import { describeModel } from "./description.js";
import { compress, packNumbers } from "./varints.js";

/** A weight's bin is its exponent and this many bits of mantissa, so a bin spans at most 1/16. */
const MANTISSA_BITS = 4;
const SHIFT = 20 - MANTISSA_BITS;
/** A model whose contexts all sum to 1 this closely was meant to. ARPA files may have four decimals. */
const NORMALIZED_WITHIN = 1e-3;

/** Replaces each weight by the mean of its bin, which keeps the total. Common bins get small codes. */
function quantize(weights: Float64Array, codes: Int32Array): Float32Array {
  const bits = new Int32Array(weights.buffer, weights.byteOffset, 2 * weights.length);
  const counts = new Int32Array(2 ** (31 - SHIFT));
  const sums = new Float64Array(counts.length);
  const used: number[] = [];
  for (let index = 0; index < weights.length; index++) {
    const bin = bits[2 * index + 1] >> SHIFT;
    if (counts[bin]++ === 0) used.push(bin);
    sums[bin] += weights[index];
    codes[index] = bin;
  }
  used.sort((left, right) => counts[right] - counts[left] || left - right);
  const codeOfBin = new Int32Array(counts.length);
  for (const [code, bin] of used.entries()) codeOfBin[bin] = code;
  gather(codeOfBin, codes, 0, weights.length, codes, 0);
  return Float32Array.from(used, (bin) => Math.log10(sums[bin] / counts[bin]));
}

/**
 * A word that follows x·h also follows h, and few words follow most contexts. So an n-gram is named by
 * its suffix's place among those: a bit or two at order 5, where a word's id takes 17.
 */
function structureOf(
  table: WorkingTable,
  lower: WorkingTable,
): { counts: Int32Array; skips: Int32Array } {
  const { starts, suffixes } = table;
  const counts = new Int32Array(lower.suffixes.length);
  gather(lower.starts, lower.suffixes, 0, counts.length, counts, 0);
  const skips = new Int32Array(suffixes.length);
  for (let context = 0; context < counts.length; context++) {
    let next = counts[context];
    for (let index = starts[context]; index < starts[context + 1]; index++) {
      skips[index] = suffixes[index] - next;
      next = suffixes[index] + 1;
    }
    counts[context] = starts[context + 1] - starts[context];
  }
  return { counts, skips };
}

export function compactContainer(model: NgramModel, work: WorkOptions): Container {
  checkModel(model, "store");
  const tables = tablesOf(model.store, work);
  const description = new TextEncoder().encode(JSON.stringify(describeModel(model)));
  const sections: Container["sections"] = { description: compress(description) };
  const codes = new Int32Array(Math.max(...tables.map(({ words }) => words.length)));
  const addWeights = (name: string, weights: Float64Array): void => {
    sections[`${name}Codebook`] = quantize(weights, codes);
    sections[name] = packNumbers(codes.subarray(0, weights.length));
  };
  for (const [level, table] of tables.entries()) {
    checkpoint(work, "Compressing", level, tables.length);
    const order = `order${level + 1}`;
    addWeights(`${order}Probabilities`, table.probabilities);
    if (level === 0) continue;
    addWeights(`${order}Backoffs`, table.backoffs);
    const { counts, skips } = structureOf(table, tables[level - 1]);
    sections[`${order}Counts`] = packNumbers(counts);
    sections[`${order}Skips`] = packNumbers(skips);
  }
  const renormalize = model.normalized && rescale(tables) < NORMALIZED_WITHIN;
  const metadata = { order: model.order, renormalize };
  return { kind: COMPACT_KIND, version: COMPACT_VERSION, metadata, sections };
}

/**
 * The model in the compact format, for sending to a browser: about 2 bytes an n-gram, with each weight
 * rounded by a few percent. `modelFromBytes`, `readModel` and `loadModel` open it.
 */
export function modelToCompactBytes(
  model: NgramModel,
  work: WorkOptions = {},
): Uint8Array<ArrayBuffer> {
  return encodeContainer(compactContainer(model, checkOptions(work, WORK_OPTIONS)));
}
