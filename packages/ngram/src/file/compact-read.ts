// The compact format, which docs/shrinking.md specifies.

import {
  type Container,
  checkMemory,
  checkpoint,
  damaged,
  requireSection,
} from "@nlp/core/internal";
import type { ReadModelOptions } from "../arpa/read.js";
import { fromLog10 } from "../from-log10.js";
import { NgramModel } from "../model.js";
import { MAXIMUM_LOG10_BACKOFF, trieOf } from "../tables/convert.js";
import { rescale } from "../tables/normalize.js";
import { gather, type Table, unigramTable } from "../tables/table.js";
import { readDescription, TOO_LARGE_TO_LOAD } from "./description.js";
import { decompress, unpackNumbers } from "./varints.js";

export const COMPACT_KIND = "compact ngram";
export const COMPACT_VERSION = 1;

/** The peak while loading: the tables, and the trie that is built from them. */
const BYTES_PER_NGRAM = 48;

function readNumbers(container: Container, name: string, count: number, limit: number): Int32Array {
  return unpackNumbers(requireSection(container, name, Uint8Array), count, limit);
}

function readWeights(
  container: Container,
  name: string,
  count: number,
  maximum: number,
): Float64Array {
  const codebook = requireSection(container, `${name}Codebook`, Float32Array);
  if (!codebook.every((log10) => log10 <= maximum)) throw damaged("a weight is out of range");
  const codes = readNumbers(container, name, count, codebook.length);
  return gather(Float64Array.from(codebook, fromLog10), codes);
}

/** Turns `skips` into suffixes, in place. */
function followSkips(skips: Int32Array, starts: Int32Array, lower: Table): Int32Array {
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

function readTable(container: Container, tables: readonly Table[], memory?: number): Table {
  const order = `order${tables.length + 1}`;
  const lower = tables[tables.length - 1];
  const contexts = lower.words.length;
  const vocabularySize = tables[0].words.length;
  const counts = readNumbers(container, `${order}Counts`, contexts, vocabularySize + 1);
  const starts = new Int32Array(contexts + 1);
  let size = 0;
  for (let context = 0; context < contexts; context++) {
    size += counts[context];
    starts[context + 1] = size;
  }
  const ngrams = tables.reduce((sum, { words }) => sum + words.length, size);
  checkMemory(ngrams * BYTES_PER_NGRAM, memory, TOO_LARGE_TO_LOAD);
  const skips = readNumbers(container, `${order}Skips`, size, vocabularySize);
  const suffixes = followSkips(skips, starts, lower);
  const words = new Int32Array(size);
  for (let index = 0; index < size; index++) words[index] = lower.words[suffixes[index]];
  return {
    starts,
    words,
    suffixes,
    probabilities: readWeights(container, `${order}Probabilities`, size, 0),
    backoffs: readWeights(container, `${order}Backoffs`, contexts, MAXIMUM_LOG10_BACKOFF),
  };
}

function parseDescription(container: Container): unknown {
  const bytes = decompress(requireSection(container, "description", Uint8Array));
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("its description is malformed");
  }
}

export function readCompact(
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
  return new NgramModel({ ...description, trie: trieOf(tables) });
}
