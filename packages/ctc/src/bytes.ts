// A label such as <0xE4> is one byte of a letter in UTF-8. In a label's text it stands as the lone
// surrogate U+DCE4, which no real text has.

const FIRST_SURROGATE = 0xdc00;

/** What a byte's label writes. Control characters write nothing, unless they are spaces. */
export function byteText(byte: number): string {
  if (byte >= 0x80) return String.fromCharCode(FIRST_SURROGATE + byte);
  return String.fromCharCode(byte).replace(/[^ -~\s]/, "");
}

export const hasBytes = (text: string): boolean => /[\udc80-\udcff]/u.test(text);

const WHOLE_LETTER =
  /[\udcc2-\udcdf][\udc80-\udcbf]|[\udce0-\udcef][\udc80-\udcbf]{2}|[\udcf0-\udcf4][\udc80-\udcbf]{3}/gu;

const joinBytes = (text: string): string =>
  text.replace(WHOLE_LETTER, (run) =>
    new TextDecoder().decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0) - FIRST_SURROGATE)),
  );

/** What a byte-level piece writes. As in GPT-2, the bytes that do not print stand in order from U+0100, so `Ġ` is a space. */
export function byteLevelText(label: string): string {
  const byteOf = (code: number): number =>
    code < 0x121 ? code & 0xff : code < 0x143 ? code - 0xa2 : 0xad;
  return joinBytes(label.replace(/[!-\u0143]/g, (one) => byteText(byteOf(one.charCodeAt(0)))));
}

/** Adds a label's text to an unfinished letter's bytes. It gives the finished letters, and the bytes of one that is not. */
export function addBytes(earlier: string, text: string): { letters: string; bytes: string } {
  const joined = joinBytes(earlier + text);
  const letters = joined.replace(/[\udc80-\udcff\ufffd]/gu, "").replace(/\s/g, " ");
  return { letters, bytes: /[\udcc2-\udcf4][\udc80-\udcbf]*$/u.exec(joined)?.[0] ?? "" };
}
