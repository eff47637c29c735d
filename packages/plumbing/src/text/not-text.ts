import { InputError } from "../errors.js";
import { concatenate, isContainer } from "../file/container.js";

/** How much of a stream's start is enough to tell. */
const HEAD_BYTES = 1024;

/** The usual advice, to name an encoding, would turn any of these into a model of nonsense. */
const SIGNATURES: readonly (readonly [hexadecimal: RegExp, kind: string])[] = [
  [/^1f8b/, "gzip data; unpack it first"],
  [/^425a683.314159265359/, "bzip2 data; unpack it first"],
  [/^fd377a585a/, "xz data; unpack it first"],
  [/^28b52ffd/, "Zstandard data; unpack it first"],
  [/^504b0304/, "a zip archive or an office document; unpack it, or save it as plain text"],
];

const BYTE_ORDER_MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

function refuseOther(head: Uint8Array, encoding: string, source?: string): void {
  if (isContainer(head)) throw new InputError("this is an @nlp binary file, not text", { source });
  const digits = Array.from(head.subarray(0, 10), (byte) => byte.toString(16).padStart(2, "0"));
  const opening = digits.join("");
  for (const [signature, kind] of SIGNATURES)
    if (signature.test(opening)) throw new InputError(`this is ${kind}`, { source });
  for (const [mark, marked] of Object.entries(BYTE_ORDER_MARKS)) {
    // Read as UTF-8, a mark of UTF-16 is an error anyway.
    if (!opening.startsWith(mark) || marked === encoding || encoding === "utf-8") continue;
    throw new InputError(
      `the text is not valid ${encoding}: its byte-order mark says \`encoding: "${marked}"\``,
      { source },
    );
  }
}

/**
 * UTF-16 with no byte-order mark can be valid UTF-8 too, of words full of NULs. One then pairs with
 * nearly every space and line feed, as stray NULs in real text do not.
 */
function refuseWide(head: Uint8Array, source?: string): void {
  if (!head.includes(0)) return;
  const breaks = [...head.keys()].filter((at) => head[at] === 0x0a || head[at] === 0x20);
  const paired = breaks.filter((at) => head[at ^ 1] === 0);
  if (paired.length < Math.max(3, 0.8 * breaks.length)) return;
  const encoding = paired[0] % 2 === 0 ? "utf-16le" : "utf-16be";
  throw new InputError(
    `the text has NUL bytes where UTF-16 and UTF-32 do; convert it to UTF-8 or, if it is a corpus in UTF-16, give \`encoding: "${encoding}"\``,
    { source, line: 1 },
  );
}

/** Wraps a stream's conversion to UTF-8, to refuse what its first bytes show not to be text, however they are cut. */
export function onlyText(
  convert: (chunk: Uint8Array) => Uint8Array,
  encoding: string,
  source?: string,
): (chunk: Uint8Array) => Uint8Array {
  const watch = (refuse: (head: Uint8Array) => void): typeof convert => {
    let head = new Uint8Array(0);
    return (chunk) => {
      if (head.length === HEAD_BYTES) return chunk;
      head = concatenate([head, chunk.subarray(0, HEAD_BYTES - head.length)]);
      refuse(head);
      return chunk;
    };
  };
  const before = watch((head) => refuseOther(head, encoding, source));
  const after = watch((head) => refuseWide(head, source));
  return (chunk) => after(convert(before(chunk)));
}

/** The likely cause of a fault in a line that opens with U+FEFF, which cannot be seen. */
export const JOINED_FILES =
  "a byte-order mark opens a line other than the first, as when files are joined; give the files one by one";
