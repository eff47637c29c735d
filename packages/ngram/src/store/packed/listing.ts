// Opening checks no single n-gram, so whatever goes through them all checks them as it goes.
import { gather, partition, partStart } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import { valuesAt } from "../../tables/table.js";
import type { NgramVisitor } from "../store.js";
import { field } from "./bits.js";
import { Context, outOfOrder } from "./context.js";
import { BACKOFF, COUNT, type Order, START } from "./layout.js";
import { keyAt, openContext, probabilityAt, toLog10, unigramProbability } from "./look-up.js";

/** Visits one of `parts` runs of an order's n-grams, depth first. */
export function visitPart(
  orders: readonly Order[],
  level: number,
  part: number,
  parts: number,
  visit: NgramVisitor,
): void {
  const frame = new Int32Array(4);
  const weights = new Float32Array(2);
  const ids = new Int32Array(level + 1);
  const contexts = Array.from(ids, (_zero, length) => new Context(orders, length));
  const end = partStart(orders[level].size, part + 1, parts);
  // The index of the next n-gram to take from each order: at first, the run's first and its prefixes.
  const path = new Int32Array(level + 1).fill(partStart(orders[level].size, part, parts));
  for (let depth = level - 1; depth >= 0; depth--) {
    path[depth] = partition(0, orders[depth].size, (context) => {
      openContext(orders[depth + 1], context, frame, 0);
      return frame[START] + frame[COUNT] <= path[depth + 1];
    });
  }
  const descend = (depth: number): void => {
    const context = contexts[depth];
    if (path[depth] < context.start) throw outOfOrder();
    const last = Math.min(context.start + context.count, orders[depth].size);
    for (let previous = -1; path[depth] < last && path[level] < end; path[depth]++) {
      if (level + 1 < orders.length || depth < level)
        openContext(orders[depth + 1], path[depth], frame, 0);
      // In a pruned model, most n-grams lead to none.
      if (depth < level && frame[COUNT] === 0) continue;
      const probability = context.follow(path[depth] - context.start);
      if (context.next[1] <= previous) throw outOfOrder();
      previous = context.next[1];
      ids[depth] = previous;
      if (depth < level) {
        contexts[depth + 1].open(context.next);
        descend(depth + 1);
        continue;
      }
      weights[0] = toLog10(probability);
      if (level + 1 < orders.length) weights[1] = orders[level + 1].log10Backoffs[frame[BACKOFF]];
      visit(ids, weights);
    }
  };
  contexts[0].open(ids);
  descend(0);
  if (path[level] < end) throw outOfOrder();
}

/** The first prediction waits for this, so it takes no detour. */
function unigramTable({ size, values, valueCodes, valueWidth }: Order): WeightTable {
  const codebook = values.map(toLog10);
  const words = new Int32Array(size);
  const log10Probabilities = new Float32Array(size);
  for (let word = 0; word < size; word++) {
    log10Probabilities[word] = codebook[field(valueCodes, word, valueWidth)];
    words[word] = word;
  }
  return {
    starts: Int32Array.of(0, size),
    log10Backoffs: new Float32Array(1),
    words,
    log10Probabilities,
  };
}

/** An order's n-grams, with what the next order needs to decode its own. */
interface Decoded extends Omit<WeightTable, "log10Probabilities"> {
  probabilities: Float64Array;
  suffixes: Int32Array;
}

function decodeOrder(order: Order, lower: Decoded): Decoded {
  const contexts = lower.words.length;
  const starts = new Int32Array(contexts + 1);
  const log10Backoffs = new Float32Array(contexts);
  const suffixes = new Int32Array(order.size);
  const frame = new Int32Array(4);
  for (let context = 0, index = 0; context < contexts; context++) {
    openContext(order, context, frame, 0);
    const end = index + frame[COUNT];
    if (frame[START] !== index || end < index || end > order.size) throw outOfOrder();
    starts[context + 1] = end;
    log10Backoffs[context] = order.log10Backoffs[frame[BACKOFF]];
    if (end === index) continue;
    const first = lower.starts[lower.suffixes[context]];
    const limit = lower.starts[lower.suffixes[context] + 1];
    for (let previous = -1; index < end; previous = suffixes[index++]) {
      suffixes[index] = first + keyAt(order, index);
      if (suffixes[index] <= previous || suffixes[index] >= limit) throw outOfOrder();
    }
  }
  if (starts[contexts] !== order.size) throw outOfOrder();
  const words = new Int32Array(order.size);
  gather(lower.words, suffixes, 0, order.size, words, 0);
  const probabilities = valuesAt(lower.probabilities, suffixes);
  for (let context = 0; context < contexts; context++) {
    if (starts[context] < starts[context + 1]) openContext(order, context, frame, 0);
    for (let index = starts[context], rank = 0; index < starts[context + 1]; index++)
      probabilities[index] = probabilityAt(order, frame, 0, rank++, probabilities[index]);
  }
  return { starts, log10Backoffs, words, probabilities, suffixes };
}

/** It decodes the orders below too, in sweeps, which is several times as fast as `visitPart`. */
export function tableOf(orders: readonly Order[], level: number): WeightTable {
  const unigrams = unigramTable(orders[0]);
  if (level === 0) return unigrams;
  const { starts, log10Backoffs, words, probabilities } = orders
    .slice(1, level + 1)
    .reduce((lower: Decoded, order) => decodeOrder(order, lower), {
      ...unigrams,
      probabilities: new Float64Array(orders[0].size).map((_zero, word) =>
        unigramProbability(orders[0], word),
      ),
      suffixes: new Int32Array(orders[0].size),
    });
  const log10Probabilities = new Float32Array(words.length);
  for (let index = 0; index < words.length; index++)
    log10Probabilities[index] = toLog10(probabilities[index]);
  return { starts, log10Backoffs, words, log10Probabilities };
}
