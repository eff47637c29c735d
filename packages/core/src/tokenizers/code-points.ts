// Normalising UTF-8 without making a string, which would take longer than segmenting it.
import { type Normalization, normalizeText } from "../text/normalization.js";
import type { IntegerList } from "./integer-list.js";

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

export const codePointsOf = (text: string): number[] =>
  Array.from(text, (character) => character.codePointAt(0) as number);

const lengthAfterLead = (lead: number): number => (lead < 0x80 ? 1 : Math.clz32(~lead << 24));

function codePointAt(bytes: Uint8Array, at: number, length: number): number {
  if (length === 1) return bytes[at];
  let codePoint = bytes[at] & (0x7f >> length);
  for (let index = 1; index < length; index++)
    codePoint = (codePoint << 6) | (bytes[at + index] & 0x3f);
  return codePoint;
}

/** What Python's `strip` removes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these four as white space
const STRIPPED = /[\p{White_Space}\x1c-\x1f]/u;

/** The sentence less the white space at its ends, which CCNet removes before all else. */
export function stripped(bytes: Uint8Array): Uint8Array {
  const isSpace = (at: number): boolean =>
    STRIPPED.test(String.fromCodePoint(codePointAt(bytes, at, lengthAfterLead(bytes[at]))));
  let start = 0;
  let end = bytes.length;
  while (start < end && isSpace(start)) start += lengthAfterLead(bytes[start]);
  for (let last = end - 1; last >= start; last--) {
    if ((bytes[last] & 0xc0) === 0x80) continue;
    if (!isSpace(last)) break;
    end = last;
  }
  return bytes.subarray(start, end);
}

/** A sentence as the tokenizer is to see it. */
export function normalSentence(bytes: Uint8Array, normalization: Normalization): string {
  const text = textOf(normalization.form === "ccnet" ? stripped(bytes) : bytes);
  return normalizeText(text, normalization);
}

const CCNET: Normalization = { form: "ccnet", lowercase: false, dropPunctuation: false };
/** No mark is put after this one by Unicode's canonical order. */
const LAST_MARK = "\u0345";

/** For each code point met so far: what it becomes plus 1 or, complemented, an index in `sequences`. */
let ccnetTable: Int32Array | undefined;
/** What the others become. There is no answer for one that depends on its neighbours. */
const sequences: (number[] | undefined)[] = [];

function learnCcnet(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  const normal = normalizeText(character, CCNET);
  // A sigma is written otherwise at a word's end, and the few marks that stay are put in order.
  if (character === "Σ" || (LAST_MARK + normal).normalize("NFD")[0] !== LAST_MARK)
    return -sequences.push(undefined);
  const sequence = codePointsOf(normal);
  return sequence.length === 1 ? sequence[0] + 1 : -sequences.push(sequence);
}

/** Sets `output` to the code points of some valid UTF-8, as they are or in CCNet's form. */
export function readCodePoints(
  bytes: Uint8Array,
  start: number,
  end: number,
  isCcnet: boolean,
  output: IntegerList,
): void {
  if (isCcnet) ccnetTable ??= new Int32Array(0x110000);
  const table = isCcnet ? ccnetTable : undefined;
  output.length = 0;
  // In CCNet's form no character has more code points than it had bytes.
  const array = output.reserve(end - start);
  let length = 0;
  for (let at = start; at < end; ) {
    const size = lengthAfterLead(bytes[at]);
    const codePoint = codePointAt(bytes, at, size);
    at += size;
    if (table?.[codePoint] === 0) table[codePoint] = learnCcnet(codePoint);
    const entry = table ? table[codePoint] : codePoint + 1;
    if (entry > 0) {
      array[length++] = entry - 1;
      continue;
    }
    const sequence = sequences[~entry];
    if (!sequence) {
      const normal = normalizeText(textOf(bytes.subarray(start, end)), CCNET);
      for (const each of codePointsOf(normal)) output.push(each);
      return;
    }
    for (let index = 0; index < sequence.length; index++) array[length++] = sequence[index];
  }
  output.length = length;
}
