import { LimitError } from "./errors.js";
import { checkNumber } from "./options.js";

/** An order must fit the byte in which scoring reports it. */
export const MAXIMUM_ORDER = 255;

/** Refuses work that needs more bytes than `memory`, and names the ways out. */
export function checkMemory(needed: number, memory: number | undefined, waysOut: string): void {
  if (memory === undefined || needed <= memory) return;
  checkNumber("memory", memory, { minimum: 0 });
  const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;
  throw new LimitError(
    `this needs at least ${megabytes(needed)} of memory, and ${megabytes(memory)} is available; ${waysOut}`,
  );
}

/**
 * Beside its arrays, training holds the words, its threads, and garbage yet to be collected. The
 * figures bound the peaks measured on English, from 0.5 to 8 million tokens.
 */
export const withOverhead = (arrayBytes: number, words: number, threads = 1): number =>
  arrayBytes + Math.min(arrayBytes, 100e6) + 200 * words + 10e6 * (threads - 1);

export function checkOrder(order: unknown): number {
  return checkNumber("order", order, { integer: true, minimum: 1, maximum: MAXIMUM_ORDER });
}
