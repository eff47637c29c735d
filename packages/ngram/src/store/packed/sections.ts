// The store in a model file: each array of each order is a section, byte for byte.
import { type Container, damaged, requireSection, sharedArray } from "@nlp/plumbing";
import { MAXIMUM_LOG10_BACKOFF } from "../../tables/table.js";
import { integersFor, isWhole, widthFor } from "./bits.js";
import type { Order, OrderData, OrderShape } from "./layout.js";

const FIELDS = ["blocks", "bases", "records", "keys", "valueCodes"] as const;
const CODEBOOKS = ["log10Backoffs", "log10Values"] as const;
const MOST_CODES = 1 << 16;

export const arraysOf = (data: OrderData): [name: string, array: Int32Array | Float32Array][] =>
  [...FIELDS, ...CODEBOOKS].map((name) => [name, data[name]]);

export function sectionsOf(
  data: readonly OrderData[],
): Pick<Container, "sections"> & { orders: OrderShape[] } {
  const sections = data.flatMap((order, level) =>
    arraysOf(order).map(([name, array]) => [`order${level + 1}.${name}`, array]),
  );
  return {
    sections: Object.fromEntries(sections),
    orders: data.map(({ size, interpolates, keyWidth, recordWidth, baseShift }) => ({
      size,
      interpolates,
      keyWidth,
      recordWidth,
      baseShift,
    })),
  };
}

/** Checks the shapes and the codebooks, which takes no time to speak of, and not the n-grams. */
export function dataFromSections(container: Container, order: number, words: number): OrderData[] {
  const { orders } = Object(container.metadata);
  let contexts = 1;
  return Array.from({ length: order }, (_value, level) => {
    const { size, interpolates, keyWidth, recordWidth, baseShift } = Object(orders?.[level]);
    const isSound =
      (level === 0 ? size === words : isWhole(size, 0, 2 ** 31 - 1)) &&
      [keyWidth, recordWidth].every((width) => isWhole(width, 1, 31)) &&
      isWhole(baseShift, 0, 31);
    if (!isSound) throw damaged(`order ${level + 1} is malformed`);
    const integers = (name: string, length?: number): Int32Array =>
      requireSection(container, `order${level + 1}.${name}`, Int32Array, length);
    const codebook = (name: string, maximum: number): Float32Array => {
      const log10 = requireSection(container, `order${level + 1}.${name}`, Float32Array);
      if (log10.length <= MOST_CODES && log10.every((weight) => weight <= maximum)) return log10;
      throw damaged("a weight is out of range");
    };
    const blocks = integers("blocks", 4 * Math.ceil(contexts / 32));
    contexts = size;
    return {
      size,
      interpolates: interpolates === true,
      keyWidth,
      recordWidth,
      baseShift,
      blocks,
      bases: integers("bases"),
      records: integers("records"),
      keys: integers("keys", integersFor(level === 0 ? 0 : size, keyWidth)),
      valueCodes: integers("valueCodes"),
      log10Backoffs: codebook("log10Backoffs", MAXIMUM_LOG10_BACKOFF),
      log10Values: codebook("log10Values", 0),
    };
  });
}

function padded(codebook: Float32Array): Float32Array {
  const log10 = new Float32Array(1 << widthFor(codebook.length));
  log10.set(codebook);
  return log10;
}

export function orderOf(data: OrderData): Order {
  const log10Backoffs = padded(data.log10Backoffs);
  const plain = (log10: Float32Array): Float64Array =>
    new Float64Array(log10).map((weight) => 10 ** weight);
  const { size, interpolates, keyWidth, recordWidth, baseShift, log10Values } = data;
  const { blocks, bases, records, keys, valueCodes } = data;
  // Written out, so that every order has one shape in the engine, wherever its data came from.
  return {
    size,
    interpolates,
    keyWidth,
    recordWidth,
    baseShift,
    blocks,
    bases,
    records,
    keys,
    valueCodes,
    log10Backoffs,
    log10Values,
    backoffWidth: widthFor(log10Backoffs.length),
    valueWidth: widthFor(log10Values.length),
    values: plain(padded(log10Values)),
    shares: interpolates ? plain(log10Backoffs) : new Float64Array(log10Backoffs.length),
  };
}

/** For a worker: the same, with each array that is not in shared memory yet copied there. */
export function inSharedMemory<Data extends object>(data: Data): Data {
  const entries = Object.entries(data).map(([name, value]) => {
    if (!(value.buffer instanceof ArrayBuffer)) return [name, value];
    const copy = sharedArray<Int32Array>(value.constructor, value.length);
    copy.set(value);
    return [name, copy];
  });
  return Object.fromEntries(entries);
}
