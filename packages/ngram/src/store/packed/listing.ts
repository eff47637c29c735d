// Opening checks no single n-gram, so whatever goes through them all checks them as it goes.
import type { State } from "@nlp/core";
import { damaged, gather } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import { valuesAt } from "../../tables/table.js";
import { field } from "./bits.js";
import { BACKOFF, COUNT, type Order, START } from "./layout.js";
import { keyAt, openContext, probabilityAt, toLog10, unigramProbability } from "./look-up.js";

const outOfOrder = (): Error => damaged("its n-grams are out of order");

/** Visits the words after the context of that length. Each is found through its suffixes' ranks. */
export function visitSuccessors(
  orders: readonly Order[],
  state: State,
  length: number,
  visit: (word: number, log10: number) => void,
): void {
  const frames = new Int32Array(4 * (length + 1));
  const ranks = new Int32Array(length + 1);
  frames[COUNT] = orders[0].size;
  for (let suffix = 1; suffix <= length; suffix++) {
    openContext(orders[suffix], state[suffix], frames, 4 * suffix);
    if (frames[4 * suffix + COUNT] >>> 0 > frames[4 * suffix - 4 + COUNT]) throw outOfOrder();
  }
  for (let rank = 0; rank < frames[4 * length + COUNT]; rank++) {
    ranks[length] = rank;
    for (let suffix = length; suffix > 0; suffix--) {
      ranks[suffix - 1] = keyAt(orders[suffix], frames[4 * suffix + START] + ranks[suffix]);
      if (ranks[suffix - 1] >= frames[4 * suffix - 4 + COUNT]) throw outOfOrder();
    }
    let probability = unigramProbability(orders[0], ranks[0]);
    for (let suffix = 1; suffix <= length; suffix++)
      probability = probabilityAt(orders[suffix], frames, 4 * suffix, ranks[suffix], probability);
    visit(ranks[0], toLog10(probability));
  }
}

/** The first prediction waits for this, so it takes no detour. */
export function unigramTable({ size, values, valueCodes, valueWidth }: Order): WeightTable {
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
export interface Decoded extends Omit<WeightTable, "log10Probabilities"> {
  probabilities: Float64Array;
  suffixes: Int32Array;
}

export function decodeOrder(order: Order, lower: Decoded): Decoded {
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

export function decodeUnigrams(order: Order): Decoded {
  const { size } = order;
  const probabilities = new Float64Array(size).map((_zero, word) =>
    unigramProbability(order, word),
  );
  return { ...unigramTable(order), probabilities, suffixes: new Int32Array(size) };
}

export function tableOf({ starts, log10Backoffs, words, probabilities }: Decoded): WeightTable {
  const log10Probabilities = new Float32Array(words.length);
  for (let index = 0; index < words.length; index++)
    log10Probabilities[index] = toLog10(probabilities[index]);
  return { starts, log10Backoffs, words, log10Probabilities };
}
