import { InputError } from "../errors.js";

/** How much of a stream's start is enough to tell. */
export const HEAD_BYTES = 1024;

/** The usual advice, to name an encoding, would turn any of these into a model of nonsense. */
const SIGNATURES: Record<string, string> = {
  "\x89NLP": "an @nlp binary file, not text",
  "\x1f\x8b": "gzip data; unpack it first",
  "BZh91AY&SY": "bzip2 data; unpack it first",
  "\xfd7zXZ": "xz data; unpack it first",
  "\x28\xb5\x2f\xfd": "Zstandard data; unpack it first",
  "PK\x03\x04": "a zip archive or an office document; unpack it, or save it as plain text",
};

/** Refuses a stream whose first bytes show that it is not UTF-8 text, and says what it is. */
export function refuseOtherThanText(head: Uint8Array, source?: string): void {
  const opening = String.fromCharCode(...head.subarray(0, 10));
  for (const [signature, kind] of Object.entries(SIGNATURES))
    if (opening.startsWith(signature)) throw new InputError(`this is ${kind}`, { source });
  if (!head.includes(0)) return;
  // UTF-16 with no byte-order mark can be valid UTF-8 too, of words full of NULs. One then pairs with
  // nearly every space and line feed, as stray NULs in real text do not.
  const breaks = [...head.keys()].filter((at) => head[at] === 0x0a || head[at] === 0x20);
  const paired = breaks.filter((at) => head[at ^ 1] === 0);
  if (paired.length < Math.max(3, 0.8 * breaks.length)) return;
  const encoding = paired[0] % 2 === 0 ? "utf-16le" : "utf-16be";
  throw new InputError(
    `the text has NUL bytes where UTF-16 and UTF-32 do; convert it to UTF-8 or, if it is a corpus in UTF-16, give --encoding ${encoding}`,
    { source, line: 1 },
  );
}
