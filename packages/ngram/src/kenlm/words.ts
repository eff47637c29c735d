import { InputError, OptionError, UNKNOWN } from "@nlp/core";
import { damaged, quote } from "@nlp/plumbing";
import { MISSING_UNKNOWN_LOG10, readUnigrams } from "../arpa/unigrams.js";
import type { ReadModelOptions } from "../file/options.js";
import { cutOff, type Input, type Reading } from "./input.js";

export interface KenlmOptions extends ReadModelOptions {
  /** That of the words. UTF-8 by default. */
  encoding?: string;
}

/** Whether these are the bits of a log10 probability, of either sign, and of a back-off weight. */
export function areWeights(probability: number, backoff: number): boolean {
  // KenLM takes a probability of 0, whose logarithm is infinite, but no infinite weight.
  return (probability & 0x7fffffff) <= 0x7f800000 && (backoff & 0x7fffffff) < 0x7f800000;
}

export const badWeight = (level: number): InputError =>
  damaged(`a weight of order ${level + 1} is not a number`);

/** `undefined` if the bytes are not valid in that encoding. */
function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    if (!(error instanceof RangeError)) return undefined;
    throw new OptionError("encoding", `must name an encoding, such as latin1; got ${encoding}`);
  }
}

/** Keeps the word apart from every other, and from any word of real text. */
const spellBytes = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) =>
    byte < 0x80 ? String.fromCharCode(byte) : `\ufffd${byte.toString(16)}`,
  ).join("");

/** To KenLM a word is any bytes, so a model of crawled text or of single bytes has some that are no text. */
function decodeWords(bytes: Uint8Array, { encoding = "utf-8", onNotice }: KenlmOptions): string[] {
  const whole = decode(bytes.subarray(0, -1), encoding);
  if (whole !== undefined) return whole.split("\0");
  const words: string[] = [];
  const invalid: Uint8Array[] = [];
  let multibyte = 0;
  for (let start = 0; start < bytes.length; ) {
    const word = bytes.subarray(start, bytes.indexOf(0, start));
    start += word.length + 1;
    const text = decode(word, encoding);
    if (text === undefined) invalid.push(word);
    else if (text.length < word.length) multibyte++;
    words.push(text ?? spellBytes(word));
  }
  if (invalid.length === 0) return words;
  // In another encoding nearly every word beyond ASCII is invalid, and text would miss them all.
  if (
    invalid.filter(({ length }) => length > 1).length > Math.max(multibyte, words.length / 1000)
  ) {
    throw new InputError(
      `the KenLM file's words are not valid ${encoding}; unless it is damaged, build it again from its ARPA file in UTF-8, or give its \`encoding\``,
    );
  }
  onNotice?.(
    `no text will match the model's words that are not valid ${encoding}: ${invalid.length} of ${words.length}, such as ${quote(spellBytes(invalid[0]))}`,
  );
  return words;
}

function* readSpellings(input: Input, count: number, options: KenlmOptions): Reading<string[]> {
  const bytes = yield* input.rest();
  if (bytes.at(-1) !== 0) throw cutOff(input.offset);
  if (String.fromCharCode(...bytes.subarray(0, 6)) !== `${UNKNOWN}\0`)
    throw damaged("its words are not where its header puts them");
  const spellings = decodeWords(bytes, options);
  if (spellings.length < count) throw cutOff(input.offset);
  if (spellings.length > count || spellings.some((word) => /^$|[\t\n\r ]/.test(word)))
    throw damaged("its list of words is malformed");
  return spellings;
}

/**
 * Reads the `count` words that end the file, and interprets them as an ARPA file's. Each record of
 * `unigrams` has `stride` integers, and begins with the word's two weights.
 */
export function* readWords(
  input: Input,
  count: number,
  unigrams: Int32Array,
  stride: number,
  options: KenlmOptions,
): Reading<ReturnType<typeof readUnigrams>> {
  if (count < 1 || count * stride > unigrams.length)
    throw damaged("its number of words is malformed");
  const spellings = yield* readSpellings(input, count, options);
  const rows = new Int32Array(3 * count);
  for (let word = 0; word < count; word++) {
    const [probability, backoff] = [unigrams[word * stride], unigrams[word * stride + 1]];
    if (!areWeights(probability, backoff)) throw badWeight(0);
    rows[3 * word] = word;
    rows[3 * word + 1] = probability | (1 << 31);
    rows[3 * word + 2] = backoff;
  }
  // An entry that KenLM made up is left out, to be made up again with the usual notice.
  const [, probability, backoff] = new Float32Array(rows.buffer);
  const isMadeUp = probability === MISSING_UNKNOWN_LOG10 && backoff === 0;
  return readUnigrams(spellings, [rows.subarray(isMadeUp ? 3 : 0)], {}, options);
}
