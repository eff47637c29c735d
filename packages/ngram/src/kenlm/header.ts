import { InputError } from "@nlp/core";
import { damaged, MAXIMUM_ORDER } from "@nlp/plumbing";
import type { Input, Reading } from "./input.js";

const SIGNATURE = "mmap lm ";
export const SIGNATURE_BYTES = 8;
const VERSION = 5;

/** Bytes 56 to 87: the floats 0, 1 and -0.5, the integers 1, 2^32 - 1 and 0, and 1 in 64 bits. */
const TEST_VALUES = [0, 0x3f800000, 0xbf000000, 1, 0xffffffff, 0, 1, 0];

/** By the number that the file gives. */
const KINDS = [
  { name: "probing" },
  { name: "probing with rest costs", hasRestCosts: true },
  { name: "trie", isTrie: true },
  { name: "quantised trie", isTrie: true, isQuantized: true },
  { name: "trie with compressed pointers", isTrie: true, hasShortPointers: true },
  {
    name: "quantised trie with compressed pointers",
    isTrie: true,
    isQuantized: true,
    hasShortPointers: true,
  },
];

export interface Header {
  kind: (typeof KINDS)[number];
  /** The n-grams of each order, unigrams first. */
  counts: number[];
  /** A probing table's buckets for each entry. */
  multiplier: number;
}

const textOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export function isKenlm(head: Uint8Array): boolean {
  return textOf(head.subarray(0, SIGNATURE_BYTES)) === SIGNATURE;
}

export function checkVersion(part: string, found: number, known: number): void {
  if (found === known) return;
  throw new InputError(
    `the KenLM file has version ${found} of ${part}, and only version ${known} can be read; use the ARPA file that it was built from`,
  );
}

function checkPlatform(view: DataView): void {
  const line = textOf(new Uint8Array(view.buffer, 0, 56));
  if (line.includes(" incomplete\n"))
    throw new InputError("KenLM did not finish building this file; build it again");
  const version = /^mmap lm \S+ format version (\d+)\n/.exec(line)?.[1];
  if (version === undefined) throw damaged("its first line is not KenLM's");
  checkVersion("the format", Number(version), VERSION);
  if (TEST_VALUES.every((value, index) => view.getUint32(56 + 4 * index, true) === value)) return;
  const cause =
    view.getFloat32(60, false) === 1
      ? "was built on a big-endian machine"
      : "has a damaged header, or was built by an old 32-bit KenLM";
  throw new InputError(`the KenLM file ${cause}; use the ARPA file that it was built from`);
}

export function* readHeader(input: Input): Reading<Header> {
  const view = yield* input.view(108);
  checkPlatform(view);
  const order = view.getUint8(88);
  const kind = KINDS[view.getUint32(96, true)];
  if (order < 2 || order > MAXIMUM_ORDER) throw damaged(`its header gives an order of ${order}`);
  if (!kind) throw damaged("its header names no kind of KenLM file");
  checkVersion(`the ${kind.name} layout`, view.getUint32(104, true), kind.isTrie ? 1 : 0);
  if (view.getUint8(100) === 0) {
    throw new InputError(
      "the KenLM file holds hashes of its words and not the words themselves; build it again without build_binary's -v, or use the ARPA file that it was built from",
    );
  }
  const multiplier = view.getFloat32(92, true);
  if (!(multiplier >= 1 && multiplier < Infinity))
    throw damaged(`its header gives a multiplier of ${multiplier}`);
  // The counts are followed by padding, to a multiple of 8 bytes.
  const list = yield* input.view(8 * order + 4);
  const counts = Array.from({ length: order }, (_count, level) =>
    Number(list.getBigUint64(8 * level, true)),
  );
  return { kind, counts, multiplier };
}
