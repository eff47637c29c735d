import {
  type CompleteModel,
  completeModel,
  InputError,
  type LanguageModel,
  SENTENCE_START,
  UNKNOWN_ID,
} from "@nlp/core";
import { checkNumber, checkOptions, refuseOptions } from "@nlp/plumbing";
import { Channel } from "./channel.js";
import { decode, type Reading, withoutZeros } from "./decode.js";
import { type Passage, passages } from "./locate.js";
import { inStyleOf, isWord } from "./words.js";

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

/** Corrects spelling in context. Get one from `createCorrector`, and keep it: it indexes the vocabulary. */
export class Corrector {
  readonly #source: LanguageModel;
  readonly #model: CompleteModel;
  readonly #channel: Channel;
  #unigrams?: Float64Array;

  /** @internal */
  constructor(model: LanguageModel, channel: Channel) {
    this.#source = model;
    this.#model = completeModel(model);
    this.#channel = channel;
  }

  /** Corrects a text that has a sentence on each line. */
  correct(text: string, ...surplus: []): Correction {
    if (typeof text !== "string") throw new InputError("the text to correct must be a string");
    refuseOptions(surplus.at(0));
    const changes: Change[] = [];
    for (const passage of passages(text, this.#model)) changes.push(...this.#changes(passage));
    let corrected = "";
    let done = 0;
    for (const { start, from, to } of changes) {
      corrected += text.slice(done, start) + to;
      done = start + from.length;
    }
    return { text: corrected + text.slice(done), changes };
  }

  /** The nearest other words of the vocabulary, commonest first, whatever the context. */
  suggest(word: string, ...surplus: []): string[] {
    const { tokenizer, vocabulary } = this.#model;
    const token = tokenizer.normalize(word);
    refuseOptions(surplus.at(0));
    this.#unigrams ??= this.#model.distribution([]);
    const unigrams = this.#unigrams;
    return (isWord(token) ? this.#channel.readings(token).slice(1) : [])
      .sort((left, right) => unigrams[right.id] - unigrams[left.id])
      .map(({ id }) => vocabulary.word(id));
  }

  #changes(passage: Passage): Change[] {
    const model = withoutZeros(this.#source);
    const positions = this.#positions(passage);
    const chosen = decode(
      model.step,
      model.state(passage.opensLine ? [SENTENCE_START] : []),
      positions,
    );
    const changes: Change[] = [];
    let knownLessUnknown = 0;
    passage.tokens.forEach(({ written }, position) => {
      if (!written) return;
      const { id } = chosen[position];
      if (id !== UNKNOWN_ID) knownLessUnknown++;
      else if (!this.#channel.isCapitalized(written.from)) knownLessUnknown--;
      if (id !== positions[position][0].id)
        changes.push({ ...written, to: inStyleOf(written.from, model.vocabulary.word(id)) });
    });
    // What is mostly unknown even after repair is in another language.
    return knownLessUnknown < 0 ? [] : changes;
  }

  /** Each token's readings, the one as typed first. A token that must stay has no other. */
  #positions({ tokens, opensLine }: Passage): Reading[][] {
    const channel = this.#channel;
    const ids = tokens.map(({ token }) => channel.id(token));
    const opening = opensLine ? tokens.findIndex(({ written }) => written) : -1;
    return tokens.map(({ token, written }, position) => {
      const id = ids[position];
      const asTyped = [{ id, log10: 0 }];
      if (!written) return asTyped;
      // Only its context can tell against a known word, and an unknown neighbour is none.
      const lacksContext = ids[position - 1] === UNKNOWN_ID || ids[position + 1] === UNKNOWN_ID;
      if (id !== UNKNOWN_ID && lacksContext) return asTyped;
      return channel.readingsAsWritten(token, written.from, position === opening);
    });
  }
}

/**
 * A spelling corrector for the language of a model of words. It chooses the sentence that
 * maximises P(sentence) · P(what was typed | sentence), so it also repairs a slip that makes a real word.
 * It leaves names, numbers, addresses and other scripts alone.
 *
 * @example createCorrector(model).correct("the whte whale").text // "the white whale"
 */
export function createCorrector(model: LanguageModel, options: CorrectorOptions = {}): Corrector {
  const { tokenizer } = completeModel(model);
  const { errorRate = 0.02, maximumEdits = 2 } = checkOptions(options, [
    "errorRate",
    "maximumEdits",
  ]);
  checkNumber("errorRate", errorRate, { above: 0, maximum: 0.5 });
  checkNumber("maximumEdits", maximumEdits, { integer: true, minimum: 1, maximum: 2 });
  const { name, custom } = tokenizer.settings;
  if (custom || (name !== "whitespace" && name !== "words")) {
    throw new InputError(
      `correcting needs a model of words, such as \`tokenizer: "words"\` gives; this one's tokenizer is ${name}`,
    );
  }
  const channel = new Channel(model, { errorRate, maximumEdits });
  if (channel.known.size === 0) throw new InputError("the model knows no words made of letters");
  return new Corrector(model, channel);
}
