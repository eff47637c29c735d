// Version 1 of the compact format, which is decoded into a hashed store. docs/reference/formats.md specifies it.

import {
  type Container,
  checkMemory,
  checkpoint,
  damaged,
  gather,
  requireSection,
  toOffsets,
} from "@nlp/plumbing";
import { fromLog10 } from "../from-log10.js";
import { NgramModel } from "../model.js";
import { storeOf } from "../tables/convert.js";
import { rescale } from "../tables/normalize.js";
import { MAXIMUM_LOG10_BACKOFF, unigramTable, type WorkingTable } from "../tables/table.js";
import { readDescription, TOO_LARGE_TO_LOAD } from "./description.js";
import type { ReadModelOptions } from "./options.js";
import { decompress, unpackNumbers } from "./varints.js";

/** The peak while loading: the tables, and the trie that is built from them. */
const BYTES_PER_NGRAM = 48;

const list = (container: Container, name: string): Uint8Array =>
  requireSection(container, name, Uint8Array);

function readWeights(
  container: Container,
  name: string,
  count: number,
  maximum: number,
): Float64Array {
  const codebook = requireSection(container, `${name}Codebook`, Float32Array);
  if (!codebook.every((log10) => log10 <= maximum)) throw damaged("a weight is out of range");
  const values = Float64Array.from(codebook, fromLog10);
  // The codes lie in the memory that their weights then take, from the last one down.
  const codes = unpackNumbers(list(container, name), count, codebook.length, 2 * count);
  const weights = new Float64Array(codes.buffer);
  for (let index = count - 1; index >= 0; index--) weights[index] = values[codes[index]];
  return weights;
}

/** Turns `skips` into suffixes, in place. */
function followSkips(skips: Int32Array, starts: Int32Array, lower: WorkingTable): Int32Array {
  const { starts: lowerStarts, suffixes: shorter } = lower;
  for (let context = 0; context < shorter.length; context++) {
    const limit = lowerStarts[shorter[context] + 1];
    let next = lowerStarts[shorter[context]];
    for (let index = starts[context]; index < starts[context + 1]; index++) {
      next += skips[index];
      if (next >= limit) throw damaged("an n-gram has no suffix");
      skips[index] = next++;
    }
  }
  return skips;
}

function readTable(
  container: Container,
  tables: readonly WorkingTable[],
  memory?: number,
): WorkingTable {
  const order = `order${tables.length + 1}`;
  const lower = tables[tables.length - 1];
  const contexts = lower.words.length;
  const vocabularySize = tables[0].words.length;
  const counts = list(container, `${order}Counts`);
  const starts = unpackNumbers(counts, contexts, vocabularySize + 1, contexts + 1);
  const size = toOffsets(starts);
  const ngrams = tables.reduce((sum, { words }) => sum + words.length, size);
  checkMemory(ngrams * BYTES_PER_NGRAM, memory, TOO_LARGE_TO_LOAD);
  const skips = unpackNumbers(list(container, `${order}Skips`), size, vocabularySize);
  const suffixes = followSkips(skips, starts, lower);
  const words = new Int32Array(size);
  gather(lower.words, suffixes, 0, size, words, 0);
  return {
    starts,
    words,
    suffixes,
    probabilities: readWeights(container, `${order}Probabilities`, size, 0),
    backoffs: readWeights(container, `${order}Backoffs`, contexts, MAXIMUM_LOG10_BACKOFF),
  };
}

function parseDescription(container: Container): unknown {
  const bytes = decompress(list(container, "description"));
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("its description is malformed");
  }
}

export function readCompact1(
  container: Container,
  order: number,
  options: ReadModelOptions,
): NgramModel {
  const description = readDescription(parseDescription(container), options);
  const size = description.vocabulary.words.length;
  const probabilities = readWeights(container, "order1Probabilities", size, 0);
  const tables = [{ ...unigramTable(size), probabilities }];
  while (tables.length < order) {
    checkpoint(options, "Decompressing", tables.length, order);
    tables.push(readTable(container, tables, options.memory));
  }
  if (Object(container.metadata).renormalize === true) rescale(tables);
  return new NgramModel({ ...description, store: storeOf(tables) });
}
