// Opening checks no single n-gram, so whatever goes through them all checks them as it goes.
import { partition, partStart } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import type { NgramVisitor } from "../store.js";
import { field } from "./bits.js";
import { Context, outOfOrder } from "./context.js";
import { BACKOFF, COUNT, type Order, START } from "./layout.js";
import { openContext, toLog10 } from "./look-up.js";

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
      if (level + 1 < orders.length) {
        openContext(orders[level + 1], path[level], frame, 0);
        weights[1] = orders[level + 1].log10Backoffs[frame[BACKOFF]];
      }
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

export function tableOf(orders: readonly Order[], level: number): WeightTable {
  const order = orders[level];
  if (level === 0) return unigramTable(order);
  const contexts = orders[level - 1].size;
  const starts = new Int32Array(contexts + 1);
  const log10Backoffs = new Float32Array(contexts);
  const frame = new Int32Array(4);
  for (let context = 0; context < contexts; context++) {
    openContext(order, context, frame, 0);
    if (frame[START] !== starts[context] || frame[COUNT] < 0) throw outOfOrder();
    starts[context + 1] = frame[START] + frame[COUNT];
    log10Backoffs[context] = order.log10Backoffs[frame[BACKOFF]];
  }
  if (starts[contexts] !== order.size) throw outOfOrder();
  const words = new Int32Array(order.size);
  const log10Probabilities = new Float32Array(order.size);
  let index = 0;
  visitPart(orders, level, 0, 1, (ids, weights) => {
    words[index] = ids[level];
    log10Probabilities[index++] = weights[0];
  });
  return { starts, log10Backoffs, words, log10Probabilities };
}
