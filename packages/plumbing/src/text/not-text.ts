// What a stream's first bytes show not to be lines of text. Each would otherwise become a model of nonsense.
import { InputError } from "../errors.js";
import { isContainer } from "../file/container.js";
import { SETTINGS_PREFIX } from "../file/settings-line.js";

/** How much of a stream's start is looked at. */
export const HEAD_BYTES = 1024;
/** Sphinx writes 3 kB of prose before an ARPA header. */
export const NGRAM_HEAD_BYTES = 8192;

const SIGNATURES: readonly (readonly [hexadecimal: RegExp, kind: string])[] = [
  [/^1f8b/, "gzip data; unpack it first"],
  [/^425a683.314159265359/, "bzip2 data; unpack it first"],
  [/^fd377a585a/, "xz data; unpack it first"],
  [/^28b52ffd/, "Zstandard data; unpack it first"],
  [/^504b0304/, "a zip archive or an office document; unpack it, or save it as plain text"],
  [/^6d6d6170206c6d2068747470/, "a KenLM model, not text"],
  // "ustar" at byte 257, and the version of POSIX or GNU.
  [/^.{514}7573746172(00|202000)/, "a tar archive; unpack it first"],
];

const BYTE_ORDER_MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** Checks the head of a stream before it is decoded. */
export function checkSignature(head: Uint8Array, encoding: string, source?: string): void {
  if (isContainer(head)) throw new InputError("this is an @nlp binary file, not text", { source });
  const opening = Array.from(head, (byte) => byte.toString(16).padStart(2, "0")).join("");
  for (const [signature, kind] of SIGNATURES)
    if (signature.test(opening)) throw new InputError(`this is ${kind}`, { source });
  for (const [mark, marked] of Object.entries(BYTE_ORDER_MARKS)) {
    if (!opening.startsWith(mark) || marked === encoding) continue;
    throw new InputError(
      `the text is not valid ${encoding}: its byte-order mark says \`encoding: "${marked}"\``,
      { source },
    );
  }
}

const SETTINGS = `${SETTINGS_PREFIX}{`;
const ARPA_HEADER = /^\\data\\\s+ngram +1 *= *\d/m;
const COUNT_ROW = /^[^\t]+\t[1-9]\d*\r?$/;

/**
 * Labelled sentences end in a tab and a number too. Only n-grams are markers, or extend the row above
 * them, or are all single words.
 */
function areCounts(rows: string[]): boolean {
  if (rows.length < 3 || !rows.every((row) => COUNT_ROW.test(row))) return false;
  const ngrams = rows.map((row) => row.slice(0, row.indexOf("\t")));
  return (
    ngrams.some((ngram) => /^<\/?s>( \S+)?$/.test(ngram)) ||
    ngrams.some((ngram, row) => ngram.slice(0, ngram.lastIndexOf(" ")) === ngrams[row - 1]) ||
    ngrams.every((ngram) => !ngram.includes(" "))
  );
}

/** Refuses n-grams where sentences are wanted. `head` is whole lines of UTF-8, but for the last. */
export function refuseNgrams(head: Uint8Array, source?: string): void {
  const text = new TextDecoder().decode(head);
  if (ARPA_HEADER.test(text)) throw new InputError("this is an ARPA model, not text", { source });
  if (!text.startsWith(SETTINGS) && !areCounts(text.split("\n").slice(0, -1))) return;
  throw new InputError(
    "this is a file of n-grams, not text; `trainFromCountFiles()` takes a count file",
    { source },
  );
}

/** `head` is UTF-8. */
export function refuseNul(head: Uint8Array, source?: string): void {
  if (!head.includes(0)) return;
  const text = new TextDecoder().decode(head);
  // A stray NUL deep in a text is part of a word, and that word sorts first in a file of its n-grams.
  if (ARPA_HEADER.test(text) || text.startsWith(SETTINGS) || COUNT_ROW.test(text.split("\n")[0]))
    return;
  throw new InputError(
    'the text has NUL bytes, as binary data, UTF-16 and UTF-32 do; convert it to UTF-8, or name its encoding, as in `encoding: "utf-16le"` or `encoding: "utf-16be"`',
    { source, line: text.slice(0, text.indexOf("\0")).split("\n").length },
  );
}

/** The likely cause of a fault in a line that opens with U+FEFF, which cannot be seen. */
export const JOINED_FILES =
  "a byte-order mark opens a line other than the first, as when files are joined; give the files one by one";
