import { SPACE } from "./bytes.js";

/** A sorted file lists an n-gram just before its longer forms, so its first rows show every order. */
const SAMPLE_ROWS = 200;
const ENDING = /* @__PURE__ */ new TextEncoder().encode("</s>\t");

/** What the first rows of a sorted count file say of its order. */
export class OrderSample {
  /** The most words in a row. */
  longest = 0;
  /** A file without them holds one order alone, as SRILM can write it, and fits with any other. */
  hasUnigrams = false;
  /** Whether a row that long could have gone on, so that a short text is not the reason. */
  isCutOff = false;
  private rows = 0;
  /** The words of the last row, if it does not end a sentence. */
  private open = 0;

  get isFull(): boolean {
    return this.rows === SAMPLE_ROWS;
  }

  /** `key` is a row's words, with a space between them and a tab at the end. */
  add(key: Uint8Array): void {
    const words = key.filter((byte) => byte === SPACE).length + 1;
    this.rows++;
    this.hasUnigrams ||= words === 1;
    this.isCutOff = words <= this.longest && (this.isCutOff || this.open === this.longest);
    this.longest = Math.max(this.longest, words);
    const ends = ENDING.every((byte, at) => key[key.length - ENDING.length + at] === byte);
    this.open = ends ? 0 : words;
  }
}
