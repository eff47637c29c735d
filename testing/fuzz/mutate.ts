import type { Random } from "@nlp/core";
import {
  type Container,
  checksum,
  concatenate,
  encodeContainer,
  type Section,
} from "@nlp/plumbing";
import { decompress } from "../../packages/ngram/src/file/varints.js";

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);
export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[below(random, items.length)];
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** What means something to one of the text formats. */
const SCRAPS = [
  ...'\t \n\r\0\ufeff\u00a0\u0301\u2028#-.,/_:="\\[]{}e0129',
  ...["\r\n", "\n\n", "<s>", "</s>", "<unk>", "<UNK>", "__proto__", "null", "\\ud800", "2-1"],
  ...[
    "-99",
    "38",
    "1e39",
    "1e999",
    "-1e999",
    "NaN",
    "-inf",
    "99999999",
    "2147483647",
    "4294967296",
  ],
  ...["\\data\\\n", "\\2-grams:\n", "\\end\\\n", "ngram 4=0\n"],
].map(utf8);

const NUMBERS = [
  ...[0, 1, -1, 2, -2, 3, 0.5, 38, 64, 255, -320, 9999, -9999, 1e8, 2 ** 31 - 1, -(2 ** 31)],
  ...[3e38, -3e38, 1e308, 5e-324, Number.NaN, Infinity, -Infinity],
];

const VALUES = [
  ...[null, true, false, "", " ", "<s>", "__proto__", "\ud800", "bpe", "chars", "bio", "bioes"],
  ...[[], [[]], [1], ["O"], {}, { length: 1e9 }, { toString: 1 }],
];

function splice(bytes: Uint8Array, start: number, end: number, part: Uint8Array): Uint8Array {
  return concatenate([bytes.subarray(0, start), part, bytes.subarray(end)]);
}

/** Changes bits, or aligned numbers, and moves nothing. */
export function overwriteBytes(random: Random, file: Uint8Array): Uint8Array {
  const bytes = Uint8Array.from(file);
  const view = new DataView(bytes.buffer);
  do {
    const at = below(random, bytes.length - 3);
    const kind = random();
    if (kind < 0.4) bytes[at] ^= 1 << below(random, 8);
    else if (kind < 0.7) view.setInt32(at & ~3, pick(random, NUMBERS), true);
    else view.setFloat32(at & ~3, pick(random, NUMBERS), true);
  } while (random() < 0.5);
  return bytes;
}

function randomLine(random: Random, bytes: Uint8Array): [number, number] {
  const at = below(random, bytes.length);
  return [bytes.subarray(0, at).lastIndexOf(10) + 1, bytes.indexOf(10, at) + 1 || bytes.length];
}

function editBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const at = below(random, bytes.length);
  const from = below(random, bytes.length);
  const kind = random();
  if (kind < 0.02) return bytes.subarray(0, at);
  if (kind < 0.3) {
    const [start, end] = randomLine(random, bytes);
    const line = bytes.subarray(...(random() < 0.3 ? [0, 0] : randomLine(random, bytes)));
    return splice(bytes, start, random() < 0.6 ? end : start, line);
  }
  if (kind < 0.5)
    return splice(bytes, at, at + 1, Uint8Array.of(below(random, pick(random, [4, 128, 256]))));
  const length = pick(random, [0, 0, 1, 1, below(random, 12)]);
  const part = kind < 0.65 ? bytes.subarray(from, from + below(random, 20)) : pick(random, SCRAPS);
  return splice(bytes, at, at + length, part);
}

/** A copy with one to three edits, of bytes or of whole lines. */
export function mutateBytes(random: Random, bytes: Uint8Array): Uint8Array {
  let result = bytes;
  for (let edits = pick(random, [1, 1, 2, 3]); edits > 0; edits--)
    result = editBytes(random, result);
  return result;
}

/** A copy of JSON data with one value, at any depth, replaced, repeated or removed. */
function mutateValue(random: Random, value: unknown): unknown {
  if (typeof value !== "object" || value === null || random() < 0.05)
    return pick(random, random() < (typeof value === "number" ? 0.7 : 0.2) ? NUMBERS : VALUES);
  const entries = Object.entries(value);
  if (entries.length === 0) return [pick(random, VALUES)];
  const at = below(random, entries.length);
  const kind = random();
  if (kind < 0.08) entries.splice(at, 1);
  else if (kind < 0.2) entries[at][1] = pick(random, entries)[1];
  else entries[at][1] = mutateValue(random, entries[at][1]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Half the time the JSON on one line stays well formed, so that what reads it is reached. */
export function mutateText(random: Random, bytes: Uint8Array): Uint8Array {
  const text = new TextDecoder().decode(bytes);
  const objects = [...text.matchAll(/\{.*\}/g)];
  if (objects.length === 0 || random() < 0.5) return mutateBytes(random, bytes);
  const [json] = pick(random, objects);
  return utf8(text.replace(json, () => JSON.stringify(mutateValue(random, JSON.parse(json)))));
}

function mutateSection(random: Random, section: Section): Section {
  const copy = section.slice();
  const kind = random();
  if (kind < 0.05) return copy.subarray(pick(random, [1, copy.length]));
  if (kind < 0.08) return new (pick(random, [Uint8Array, Int32Array, Float64Array]))([...copy]);
  const at = below(random, copy.length);
  const from = below(random, copy.length);
  if (kind < 0.1) copy.fill(pick(random, NUMBERS));
  else if (kind < 0.3) [copy[at], copy[from]] = [copy[from], copy[at]];
  else if (kind < 0.45) copy[at] += pick(random, [1, -1]);
  else if (kind < 0.55)
    new Uint8Array(copy.buffer)[below(random, copy.byteLength)] ^= 1 << (at & 7);
  // The trie's records keep their weights among integers.
  else if (kind < 0.7 && copy instanceof Int32Array)
    new Float32Array(copy.buffer)[at] = pick(random, NUMBERS);
  else copy[at] = pick(random, NUMBERS);
  return copy;
}

/** A DEFLATE stream of one uncompressed block. Compressing would take longer than all the rest. */
function stored(bytes: Uint8Array): Uint8Array {
  const { length } = bytes;
  return concatenate([Uint8Array.of(1, length, length >> 8, ~length, ~length >> 8), bytes]);
}

/** The file of a writer that lies: its checksums hold, so the validators behind them are reached. */
export function mutateContainer(random: Random, original: Container): Uint8Array {
  const container = { ...original, sections: { ...original.sections } };
  const { sections } = container;
  for (let edits = pick(random, [1, 1, 1, 2, 3]); edits > 0; edits--) {
    const name = pick(random, Object.keys(original.sections));
    const section = original.sections[name];
    const kind = random();
    const isDeflated =
      container.kind === "compact ngram" &&
      container.version === 1 &&
      section instanceof Uint8Array;
    if (kind < 0.2) container.metadata = mutateValue(random, container.metadata);
    else if (kind < 0.22) delete sections[name];
    else if (isDeflated && kind < 0.8)
      sections[name] = stored(mutateText(random, decompress(section)));
    else sections[name] = mutateSection(random, sections[name] ?? section);
  }
  return encodeContainer(container);
}

/** A binary file with any part of its header changed, the list of sections included, and a true checksum. */
export function mutateHeader(random: Random, file: Uint8Array): Uint8Array {
  const [magic, length] = new Uint32Array(Uint8Array.from(file.subarray(0, 8)).buffer);
  const header = mutateText(random, file.subarray(12, 12 + length));
  const prefix = Uint32Array.of(magic, header.length, checksum(header));
  return concatenate([new Uint8Array(prefix.buffer), header, file.subarray(12 + length)]);
}
