// Finding in UTF-8 the white space at which `Tokenizer` splits strings.
import { LINE_FEED } from "@nlp/plumbing";
import type { Tokenizer } from "./tokenizer.js";

const SPACE = 1;
const MAY_START_SPACE = 2;

/** For each byte, whether it separates spellings as the tokenizer sees them, or may start a character that does. */
export function byteClasses({ joinsLines, settings }: Tokenizer): Uint8Array {
  const classes = new Uint8Array(256);
  if (joinsLines) classes[13] = MAY_START_SPACE;
  else {
    classes.fill(SPACE, 9, 14);
    if (!settings.asciiSpaces) classes.fill(MAY_START_SPACE, 0xe1, 0xe4)[0xc2] = MAY_START_SPACE;
  }
  classes[LINE_FEED] = classes[32] = SPACE;
  return classes;
}

/** The length in bytes of the separator at `at`, or 0. */
export function spaceLength(classes: Uint8Array, bytes: Uint8Array, at: number): number {
  const kind = classes[bytes[at]];
  if (kind !== MAY_START_SPACE) return kind;
  const pair = (bytes[at] << 8) | bytes[at + 1];
  if (pair === 0x0d0a) return 1;
  if (pair === 0xc285 || pair === 0xc2a0) return 2;
  const triple = (pair << 8) | bytes[at + 2];
  if (triple >= 0xe28080 && triple <= 0xe2808a) return 3;
  const isSpace =
    triple === 0xe19a80 ||
    triple === 0xe280a8 ||
    triple === 0xe280a9 ||
    triple === 0xe280af ||
    triple === 0xe2819f ||
    triple === 0xe38080;
  return isSpace ? 3 : 0;
}

export function endsLine(classes: Uint8Array, bytes: Uint8Array, from: number): boolean {
  let at = from;
  while (bytes[at] !== LINE_FEED && spaceLength(classes, bytes, at) > 0)
    at += spaceLength(classes, bytes, at);
  return bytes[at] === LINE_FEED;
}
