// A label such as <0xE4> is one byte of a letter in UTF-8. In a label's text it stands as the lone
// surrogate U+DCE4, which no real text has.

const FIRST_SURROGATE = 0xdc00;

/** What a byte's label writes. Control characters write nothing, unless they are spaces. */
export function byteText(byte: number): string {
  if (byte >= 0x80) return String.fromCharCode(FIRST_SURROGATE + byte);
  return String.fromCharCode(byte).replace(/[^ -~\s]/, "");
}

export const isByte = (text: string): boolean => /^[\udc80-\udcff]$/.test(text);

/** Adds a byte to an unfinished letter's. It gives the finished letter, or the bytes so far, or neither if no letter has them. */
export function addByte(earlier: string, byte: string): { letter: string; bytes: string } {
  const bytes = byte >= "\udcc0" ? byte : earlier + byte;
  const codes = Uint8Array.from(bytes, (one) => one.charCodeAt(0) - FIRST_SURROGATE);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(codes, { stream: true });
  if (text === "") return { letter: "", bytes };
  return { letter: text.replaceAll("\ufffd", "").replace(/\s/, " "), bytes: "" };
}
