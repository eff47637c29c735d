import { lettersOf, withoutAccents } from "./words.js";

export const APOSTROPHE = 0x27;
/** Rarer letters come from loan words and quotations. */
const LEAST_KEY_SHARE = 0.001;
const MOST_KEYS = 100;
/** The chance that a writer leaves out an accent or an apostrophe. */
export const LOG10_FORGIVEN = -0.7;

/** How a word, or its start, came to be typed. */
export interface Typing {
  edits: number;
  /** The sum of what `Slips` charges for each difference. */
  log10: number;
}

/**
 * The letters that a finger can slip on: the common ones of these spellings. Any other character,
 * such as `ß` in English, a hyphen or an ideograph, was typed on purpose.
 */
function keysOf(spellings: readonly string[]): string {
  const letters = spellings.join("").replace(/[\p{Ideographic}'-]/gu, "");
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const keys = [...counts]
    .filter(([, count]) => count >= LEAST_KEY_SHARE * letters.length)
    .sort((left, right) => right[1] - left[1])
    .slice(0, MOST_KEYS)
    .map(([letter]) => letter);
  // A Latin keyboard has k and w even where the language does not.
  const isLatin = /\p{sc=Latin}/u.test(keys[0] ?? "");
  return keys.join("") + (isLatin ? "abcdefghijklmnopqrstuvwxyz" : "");
}

/**
 * What each way of mistyping a letter costs, in log10, beside an omission. A swap costs the same, and so
 * does a key beside the right one. Any other letter that was not meant is one of all the keys.
 * Letters are as `letterOf` gives them.
 */
export class Slips {
  readonly keyCount: number;
  /** With a layout, accents and apostrophes may be left out without spending an edit. */
  readonly forgives: boolean;
  /** By letter: 1 for a key. */
  private readonly keys: Uint8Array;
  private readonly log10AnyKey: number;
  private readonly places = new Map<number, { row: number; column: number }>();
  private readonly bases = new Map<number, number>();

  /** `spellings` show which letters the language has. `layout` is the rows of keys. */
  constructor(
    spellings: readonly string[],
    private readonly errorRate: number,
    layout?: readonly string[],
  ) {
    const letters = new Set(lettersOf(keysOf(spellings)));
    this.keys = new Uint8Array(Math.max(0x7f, ...letters) + 1);
    for (const letter of letters) this.keys[letter] = 1;
    this.keyCount = letters.size;
    this.log10AnyKey = -Math.log10(this.keyCount || 1);
    this.forgives = layout !== undefined;
    for (const [row, keys] of (layout ?? []).entries())
      for (const [column, key] of lettersOf(keys).entries()) this.places.set(key, { row, column });
  }

  /** log10 P(that typing | a word of this length). The four kinds of edit, and their places, are equally likely. */
  log10Typing({ edits, log10 }: Typing, length: number): number {
    return edits * Math.log10(this.errorRate / 4 / length) + log10;
  }

  added(typed: number): number {
    return this.keys[typed] ? this.log10AnyKey : -Infinity;
  }

  omitted(meant: number): number {
    return this.keys[meant] || meant === APOSTROPHE ? 0 : -Infinity;
  }

  swapped(first: number, second: number): number {
    return this.keys[first] && this.keys[second] ? 0 : -Infinity;
  }

  replaced(meant: number, typed: number): number {
    if (this.forgives && this.areNeighbours(meant, typed)) return 0;
    return this.keys[meant] ? this.added(typed) : -Infinity;
  }

  /** Whether `typed` is `meant` without some of its accents. One that was typed is meant. */
  lacksAccent(meant: number, typed: number): boolean {
    if (meant < 0x80 || typed < 0 || this.base(meant) !== this.base(typed)) return false;
    if (typed === this.base(meant)) return true;
    const [all, some] = [meant, typed].map((letter) =>
      String.fromCodePoint(letter).normalize("NFD"),
    );
    return [...some].every((part) => all.includes(part));
  }

  /** An apostrophe, or an accent that is a character of its own. */
  isMark(meant: number): boolean {
    return meant === APOSTROPHE || (meant >= 0x300 && meant < 0x370);
  }

  /** Keys touch if they are at most a row and a column apart, which allows for any stagger. */
  private areNeighbours(meant: number, typed: number): boolean {
    const first = this.places.get(meant) ?? this.places.get(this.base(meant));
    const second = this.places.get(typed);
    if (!first || !second) return false;
    return Math.abs(first.row - second.row) <= 1 && Math.abs(first.column - second.column) <= 1;
  }

  private base(letter: number): number {
    if (letter < 0x80) return letter;
    let base = this.bases.get(letter);
    if (base === undefined) {
      const plain = withoutAccents(String.fromCodePoint(letter)).normalize("NFD");
      // A Hangul syllable comes apart too, but into letters.
      base = /^.\p{M}*$/u.test(plain) ? (plain.codePointAt(0) as number) : letter;
      this.bases.set(letter, base);
    }
    return base;
  }
}
