import { InputError, UNKNOWN_ID } from "@nlp/core";
import type { NgramModel } from "@nlp/ngram";
import { checkModel, checkNumber, checkOptions } from "@nlp/plumbing";
import { APOSTROPHES, Channel, isWord, WORD } from "./channel.js";
import { decode } from "./decode.js";

/** Options of `createCorrector`. */
export interface CorrectorOptions {
  /** The share of words that are expected to be mistyped. Higher changes more. 0.02 by default. */
  errorRate?: number;
  /** 1 or 2, the default. Two are tried only on an unknown word that no single edit repairs. */
  maximumEdits?: number;
}

/** One word that a corrector replaced. */
export interface Change {
  /** Where `from` starts in the text that was given, as a string index. */
  start: number;
  from: string;
  to: string;
}

/** A corrected text, and what changed in it. */
export interface Correction {
  /** The text with its words replaced. Spacing, punctuation and capitals stay. */
  text: string;
  changes: Change[];
}

/** A token and, if it is a word that may be replaced, how and where it was written. */
interface Located {
  token: string;
  written?: { start: number; from: string };
}

/** Addresses, paths, identifiers and words with digits are not prose. */
const CODE = /[\p{N}@_\\/<>=]|\p{L}\.\p{L}/u;

const CAPITAL = /^\p{Lu}/u;
/** An unknown word with a capital inside a sentence is mostly a name. This spared a third of the false changes. */
const LOG10_NAME_BONUS = 2;

/** The word with the capitals and the kind of apostrophe that were written. */
function inStyleOf(written: string, known: string): string {
  const word = known.replace(APOSTROPHES, (own) => written.match(APOSTROPHES)?.[0] ?? own);
  if (!CAPITAL.test(written)) return word;
  if (written.length > 1 && written === written.toUpperCase()) return word.toUpperCase();
  return word.replace(/^./u, (first) => first.toUpperCase());
}

/** Corrects spelling in context. Get one from `createCorrector`, and keep it: it indexes the vocabulary. */
export class Corrector {
  readonly #model: NgramModel;
  readonly #channel: Channel;

  /** @internal */
  constructor(model: NgramModel, channel: Channel) {
    this.#model = model;
    this.#channel = channel;
  }

  /** Corrects a text that has a sentence on each line. */
  correct(text: string): Correction {
    if (typeof text !== "string") throw new InputError("the text to correct must be a string");
    const changes: Change[] = [];
    for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
      const located = this.#locate(line, index);
      const positions = located.map(({ token, written }, position) => {
        const readings = this.#channel.readings(token);
        const [typed] = readings;
        if (!written) return [typed];
        if (typed.id !== UNKNOWN_ID || position === 0 || !CAPITAL.test(written.from))
          return readings;
        return [{ ...typed, log10: typed.log10 + LOG10_NAME_BONUS }, ...readings.slice(1)];
      });
      decode(this.#model, positions).forEach(({ id, edits }, position) => {
        const { written } = located[position];
        if (edits > 0 && written)
          changes.push({
            ...written,
            to: inStyleOf(written.from, this.#model.vocabulary.words[id]),
          });
      });
    }
    let corrected = "";
    let done = 0;
    for (const { start, from, to } of changes) {
      corrected += text.slice(done, start) + to;
      done = start + from.length;
    }
    return { text: corrected + text.slice(done), changes };
  }

  /** The nearest other words of the vocabulary, commonest first, whatever the context. */
  suggest(word: string): string[] {
    const model = this.#model;
    const others = this.#channel.readings(model.tokenizer.normalize(word)).slice(1);
    return [...new Set(others.map(({ id }) => model.vocabulary.words[id]))]
      .map((other) => ({ other, log10: model.log10Probability(other) }))
      .sort((left, right) => right.log10 - left.log10 || 0)
      .map(({ other }) => other);
  }

  #locate(line: string, offset: number): Located[] {
    const { tokenizer, vocabulary } = this.#model;
    const located: Located[] = [];
    for (const { 0: run, index } of line.matchAll(/\P{White_Space}+/gu)) {
      if (isWord(run) && vocabulary.has(run)) {
        located.push({ token: run, written: { start: offset + index, from: run } });
        continue;
      }
      const words = CODE.test(run) ? [] : [...run.matchAll(WORD)];
      let next = 0;
      for (const token of tokenizer.tokenize(run)) {
        const word = words[next];
        if (word && tokenizer.normalize(word[0]) === token) {
          located.push({ token, written: { start: offset + index + word.index, from: word[0] } });
          next++;
        } else located.push({ token });
      }
    }
    return located;
  }
}

/**
 * A spelling corrector for the language of a model of words. It chooses the sentence that
 * maximises P(sentence) · P(what was typed | sentence), so it also repairs a slip that makes a real word.
 *
 * @example createCorrector(model).correct("the whte whale").text // "the white whale"
 */
export function createCorrector(model: NgramModel, options: CorrectorOptions = {}): Corrector {
  checkModel(model, "step");
  const { errorRate = 0.02, maximumEdits = 2 } = checkOptions(options);
  checkNumber("errorRate", errorRate, { above: 0, maximum: 0.5 });
  checkNumber("maximumEdits", maximumEdits, { integer: true, minimum: 1, maximum: 2 });
  const { name, custom } = model.tokenizer.settings;
  if (custom || (name !== "whitespace" && name !== "words")) {
    throw new InputError(
      `correcting needs a model of words, with the whitespace or words tokenizer; this one has ${name}`,
    );
  }
  return new Corrector(model, new Channel(model, errorRate, maximumEdits));
}
