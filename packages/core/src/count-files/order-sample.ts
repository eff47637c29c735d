import { SPACE } from "./bytes.js";

/** A sorted file lists an n-gram just before its longer forms, so this many that have none settle its order. */
const ENOUGH = 100;
const ENDING = /* @__PURE__ */ new TextEncoder().encode("</s>\t");

/** What the first rows of a sorted count file say of its order. */
export class OrderSample {
  /** The most words in a row. */
  longest = 0;
  /** A file without them holds one order alone, as SRILM can write it, and fits with any other. */
  hasUnigrams = false;
  /** How many rows that long could have gone on. With none, short sentences may be the reason. */
  cutOff = 0;
  /** The words of the last row, if it does not end a sentence. */
  private open = 0;

  get isSettled(): boolean {
    return this.cutOff === ENOUGH;
  }

  /** Adds a row whose key differs from the last: its words, with a space between them and a tab at the end. */
  add(text: Uint8Array, start: number, end: number): void {
    let words = 1;
    for (let at = start; at < end; at++) if (text[at] === SPACE) words++;
    this.hasUnigrams ||= words === 1;
    if (words > this.longest) {
      this.longest = words;
      this.cutOff = 0;
    } else if (this.open === this.longest) this.cutOff++;
    const ends = ENDING.every((byte, at) => text[end - ENDING.length + at] === byte);
    this.open = ends ? 0 : words;
  }
}
