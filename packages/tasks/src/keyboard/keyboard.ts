import type { LanguageModel } from "@nlp/core";
import {
  areStrings,
  checkFlag,
  checkIterable,
  checkKind,
  checkModel,
  checkNumber,
  checkOptions,
  refuseOptions,
} from "@nlp/plumbing";
import { Blocklist } from "./blocklist.js";
import { Learned } from "./learned.js";
import { Outlook } from "./outlook.js";
import { moveSpaces, repair } from "./repair.js";
import { spellerOf } from "./segment.js";
import { type Cursor, cursorOf, isQuoting, lastWordEnd, needsSpace, tokensOf } from "./typed.js";
import { Writer } from "./writer.js";

/** Options of `createKeyboard`. */
export interface KeyboardOptions {
  /** The rows of letter keys, from the top. QWERTY by default. A space holds an empty place. */
  layout?: readonly string[];
  /** Words and phrases that are never suggested, nor made by a correction, with any capitals. */
  blocked?: Iterable<string>;
  /** How many of the user's latest words and marks are remembered: 20,000 by default. 0 learns nothing. */
  memory?: number;
  /** What `save` gave, with this model or another. */
  learned?: string;
  /** The share of words that are expected to be mistyped. Higher changes more. 0.05 by default. */
  errorRate?: number;
  /** Always offer the likeliest words, though the user has just passed them over, or typed one in full. */
  repeats?: boolean;
}

/** What to put in place of the text from `start` up to `end`, which are string indices. */
export interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** A word that the user may be typing. */
export interface Suggestion extends Replacement {
  /** What to show. `text` is the same, but for a space before it if the cursor is right after a mark. */
  word: string;
  /** P(word | the words before it, what has been learned), whatever has been typed of it. */
  probability: number;
}

const CALLS_BEFORE_CHORES = 3;
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** Suggests, corrects and learns words. Get one from `createKeyboard`. */
export class Keyboard {
  readonly #writer: Writer;
  /** A word's keystrokes share it. */
  #latest?: Outlook;
  #calls = 0;

  /** @internal */
  constructor(writer: Writer) {
    this.#writer = writer;
  }

  #outlook(before: string): Outlook {
    return this.#latest?.at(before) ?? new Outlook(this.#writer, before);
  }

  /**
   * The words that the user is likeliest to be typing, given all the text before the cursor: 3 by default.
   * There are none inside a number or an address.
   */
  suggest(text: string, options: { top?: number } = {}): Suggestion[] {
    checkKind("text", typeof text === "string", "a string");
    const { top = 3 } = checkOptions(options, ["top"]);
    checkNumber("top", top, { integer: true, minimum: 1, maximum: 100 });
    const cursor = cursorOf(text);
    if (!cursor) return [];
    const latest = this.#latest;
    const suggestions = this.#suggest(cursor, text.length, top);
    // One at a time, inside a word, and not while the first letters warm the search up, so that no call is long.
    if (this.#latest === latest)
      this.#writer.speller.chores[this.#calls++ - CALLS_BEFORE_CHORES]?.();
    return suggestions;
  }

  #suggest({ before, typed }: Cursor, end: number, top: number): Suggestion[] {
    const space = typed === "" && needsSpace(before) ? " " : "";
    const outlook = this.#outlook(before + space);
    this.#latest = outlook;
    const found = outlook.suggest(typed, top);
    const exact = found.find(({ typing }) => typing === 1);
    // `'hello'` ends a quotation, but `'I don'` goes on.
    const closes =
      /['’]$/.test(typed) &&
      isQuoting(before) &&
      outlook.probability(typed.slice(0, -1), 0) > (exact?.probability ?? -1);
    // In `well-kn`, the word to finish is the last.
    const cut = closes ? typed.length : found.length === 0 ? typed.lastIndexOf("-") + 1 : 0;
    if (cut > 0) {
      const rest = { before: before + typed.slice(0, cut), typed: typed.slice(cut) };
      const suggestions = this.#suggest(rest, end, top);
      this.#latest = outlook;
      return suggestions;
    }
    // What starts no word may be two.
    const split = typed !== "" && !exact && moveSpaces(outlook, typed);
    if (split) {
      const at = found.findLastIndex(
        ({ probability, typing }) => probability * typing > 10 ** split.score,
      );
      found.splice(at + 1, 0, {
        word: split.words.join(" "),
        probability: 10 ** split.log10,
        typing: 1,
      });
    }
    const start = end - typed.length;
    return found
      .slice(0, top)
      .map(({ word, probability }) => ({ word, text: space + word, start, end, probability }));
  }

  /**
   * The repair of the last word before the cursor, if it needs one: another word, two words, or one with
   * the word before. Call it when a space or a mark ends a word. The text may include that.
   */
  correct(text: string, ...surplus: []): Replacement | undefined {
    checkKind("text", typeof text === "string", "a string");
    refuseOptions(surplus.at(0));
    const end = lastWordEnd(text);
    const cursor = cursorOf(text.slice(0, end));
    const repaired = cursor?.typed ? repair(this.#outlook(cursor.before), cursor.typed) : undefined;
    return repaired && { start: end - repaired.length, end, text: repaired.words.join(" ") };
  }

  /** Remembers finished text, such as a message that was sent. Numbers, addresses and code are left out. */
  learn(text: string, ...surplus: []): void {
    checkKind("text", typeof text === "string", "a string");
    refuseOptions(surplus.at(0));
    this.#latest = undefined;
    this.#writer.learn(text);
  }

  /** Forgets each use of a word or a phrase, and says whether there was one. The model may still offer it. */
  forget(phrase: string, ...surplus: []): boolean {
    checkKind("phrase", typeof phrase === "string", "a string");
    refuseOptions(surplus.at(0));
    this.#latest = undefined;
    return this.#writer.learned.forget(tokensOf(phrase));
  }

  /** What has been learned, as JSON for the option `learned`. It holds the user's own sentences. */
  save(...surplus: []): string {
    refuseOptions(surplus.at(0));
    return this.#writer.learned.save();
  }
}

/**
 * Predictive text over any model: of words, pieces or characters, with or without capitals.
 *
 * @example createKeyboard(model).suggest("The whi")[0] // { word: "white", start: 4, end: 7, … }
 */
export function createKeyboard(model: LanguageModel, options: KeyboardOptions = {}): Keyboard {
  checkModel(model);
  const {
    layout = QWERTY,
    blocked = [],
    memory = 20_000,
    learned: saved,
    repeats,
    errorRate = 0.05,
  } = checkOptions(options, ["layout", "blocked", "memory", "learned", "errorRate", "repeats"]);
  checkKind("layout", areStrings(layout), "a list of strings, one for each row of keys");
  checkIterable("blocked", blocked, "a list of words");
  const blockedWords = [...blocked];
  checkKind("blocked", areStrings(blockedWords), "a list of words");
  checkNumber("memory", memory, { integer: true, minimum: 0, maximum: 1e6 });
  checkNumber("errorRate", errorRate, { above: 0, maximum: 0.5 });
  checkKind("learned", saved === undefined || typeof saved === "string", "a string from `save()`");
  const learned = new Learned(memory);
  if (saved !== undefined) learned.restore(saved);
  const speller = spellerOf(model, { errorRate, maximumEdits: 1, layout });
  const blocklist = new Blocklist(blockedWords, (word) => speller.knows(word));
  return new Keyboard(new Writer(speller, learned, blocklist, checkFlag("repeats", repeats)));
}
