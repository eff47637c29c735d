// One order of a trie file, above the unigrams: records of bit fields, with no gaps between them.
import { damaged } from "@nlp/plumbing";
import { checkVersion, type Header } from "./header.js";
import type { Input, Reading } from "./input.js";

/** A weight's place in a record. If it is quantised, the field is an index into `values`. */
interface WeightField {
  bits: number;
  values?: Int32Array;
}

/** The top order's back-off weight has no bits. */
export interface WeightFields {
  probability: WeightField;
  backoff: WeightField;
}

const bitsFor = (greatest: number): number => 32 - Math.clz32(greatest);

/** Reads what a quantised file has before its unigrams. One element an order, from the bigrams on. */
export function* readWeightFields(input: Input, { kind, counts }: Header): Reading<WeightFields[]> {
  // A plain probability has no sign bit.
  let widths = [31, 32];
  if (kind.isQuantized) {
    const view = yield* input.view(8);
    checkVersion("quantisation", view.getUint8(0), 2);
    widths = [view.getUint8(1), view.getUint8(2)];
    if (widths.some((bits) => bits < 1 || bits > 25))
      throw damaged("its quantisation is malformed");
  }
  function* field(bits: number): Reading<WeightField> {
    if (!kind.isQuantized || bits === 0) return { bits };
    return { bits, values: new Int32Array(yield* input.take(4 << bits)) };
  }
  const fields: WeightFields[] = [];
  for (let order = 2; order <= counts.length; order++) {
    const probability = yield* field(widths[0]);
    fields.push({ probability, backoff: yield* field(order < counts.length ? widths[1] : 0) });
  }
  return fields;
}

/** A pointer's low bits are in its record. Element `high` is the first record whose other bits reach `high`. */
interface Pointers {
  bits: number;
  firstRecords: number[];
}

/** The file gives only a limit to the bits taken out of each pointer. KenLM takes what saves most. */
function* readShortPointers(input: Input, records: number, greatest: number): Reading<Pointers> {
  const padding = -input.offset & 7;
  const view = yield* input.view(padding + 8);
  checkVersion("pointer compression", view.getUint8(0), 0);
  const whole = bitsFor(greatest);
  const cost = (bits: number): number => 64 * (greatest >> bits) + records * bits;
  let bits = whole;
  for (let fewer = whole - 1; fewer >= Math.max(0, whole - view.getUint8(1)); fewer--)
    if (cost(fewer) < cost(bits)) bits = fewer;
  const length = (greatest >> bits) + 1;
  const table = yield* input.view(8 * length + 7 - padding);
  const firstRecords = Array.from({ length }, (_record, high) => table.getUint32(8 * high, true));
  return { bits, firstRecords };
}

export class PackedOrder {
  private readonly probabilityAt: number;
  private readonly backoffAt: number;

  private constructor(
    private readonly integers: Int32Array,
    private readonly recordBits: number,
    private readonly wordBits: number,
    private readonly weights: WeightFields,
    private readonly pointers: Pointers,
  ) {
    // The two weights change places when they are quantised.
    const { probability, backoff } = weights;
    this.probabilityAt = wordBits + (probability.values ? backoff.bits : 0);
    this.backoffAt = wordBits + (probability.values ? 0 : probability.bits);
  }

  static *read(
    input: Input,
    { kind, counts }: Header,
    level: number,
    weights: WeightFields,
  ): Reading<PackedOrder> {
    // One more record holds the last pointer.
    const records = counts[level] + 1;
    const longer = counts.at(level + 1);
    const pointers =
      kind.hasShortPointers && longer !== undefined
        ? yield* readShortPointers(input, records, longer)
        : { bits: bitsFor(longer ?? 0), firstRecords: [0] };
    const wordBits = bitsFor(counts[0]);
    const recordBits = wordBits + weights.probability.bits + weights.backoff.bits + pointers.bits;
    const buffer = yield* input.take(Math.ceil((records * recordBits) / 8) + 8);
    return new PackedOrder(new Int32Array(buffer), recordBits, wordBits, weights, pointers);
  }

  /** The file's id of the n-gram's first word. */
  word(index: number): number {
    return this.field(index, 0, this.wordBits);
  }

  /** The bits of a float. */
  probability(index: number): number {
    const { bits, values } = this.weights.probability;
    const field = this.field(index, this.probabilityAt, bits);
    return values ? values[field] : field | (1 << 31);
  }

  /** The bits of a float. */
  backoff(index: number): number {
    const { bits, values } = this.weights.backoff;
    const field = this.field(index, this.backoffAt, bits);
    return values ? values[field] : field;
  }

  /** For each of `count` n-grams and one more, where those that end with it start in the next order. */
  starts(count: number): Int32Array {
    const { bits, firstRecords } = this.pointers;
    const starts = new Int32Array(count + 1);
    for (let index = 0, high = 0; index <= count; index++) {
      while (high + 1 < firstRecords.length && firstRecords[high + 1] <= index) high++;
      starts[index] = (high << bits) | this.field(index, this.recordBits - bits, bits);
    }
    return starts;
  }

  private field(index: number, offset: number, bits: number): number {
    if (bits === 0) return 0;
    const position = index * this.recordBits + offset;
    const at = Math.floor(position / 32);
    const shift = position & 31;
    const joined = (this.integers[at] >>> shift) | ((this.integers[at + 1] << 1) << (31 - shift));
    return joined & (-1 >>> (32 - bits));
  }
}
