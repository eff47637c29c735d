import type { LanguageModel, WorkOptions } from "@nlp/core";
import {
  areStrings,
  checkFlag,
  checkIterable,
  checkKind,
  checkNumber,
  checkOptions,
  pickOptions,
  quote,
} from "@nlp/plumbing";
import { type Alphabet, type AlphabetOptions, readAlphabet } from "./alphabet.js";
import { Beam } from "./beam.js";
import { hasBytes } from "./bytes.js";
import type { Frames } from "./frames.js";
import { type HotState, hotWordStart } from "./language/hot-words.js";
import { Lexicon } from "./language/lexicon.js";
import { SpelledModel } from "./language/spelled-model.js";
import { type Part, partsOf, TextScorer } from "./language/text-scorer.js";
import { plainText } from "./letters.js";
import { DecoderStream, type Hypothesis } from "./stream.js";
import { completeWeights, overridden, WEIGHTS, type Weights } from "./weights.js";

/** What may change from one call to the next, at no cost. */
export interface DecodeOptions extends Partial<Weights> {
  /** How many texts to return. 1 by default. */
  top?: number;
  /** Words and phrases to favour, which the model and the lexicon need not have. Case is ignored. */
  hotWords?: readonly string[];
  /** Added to the score for each word of a hot phrase. 5 by default. */
  hotWordBonus?: number;
  /** The most prefixes kept at a frame: 64 by default, or 4 × `top` if that is more. It may be `Infinity`. */
  beamWidth?: number;
  /**
   * Prefixes that score this far below the best are dropped. It may be `Infinity`. It is 8 by default, and
   * more with `top`, hot words or a greater `modelWeight`.
   */
  beamMargin?: number;
  /** `false` scores the text as a fragment, without `<s>` and `</s>`. */
  boundaries?: boolean;
}

/** What a decoder is built from, and the defaults of its calls. */
export interface DecoderOptions
  extends AlphabetOptions,
    DecodeOptions,
    Pick<WorkOptions, "onNotice"> {
  /** A model of words, characters or pieces. Without one, the frames alone decide. */
  model?: LanguageModel;
  /** The only words that may be written, besides hot words: `model.vocabulary.words`, or any list. */
  lexicon?: Iterable<string>;
}

const DECODE_OPTIONS = [
  ...WEIGHTS,
  "top",
  "hotWords",
  "hotWordBonus",
  "beamWidth",
  "beamMargin",
  "boundaries",
] as const;
export const DECODER_OPTIONS = [
  ...DECODE_OPTIONS,
  "labels",
  "blank",
  "model",
  "lexicon",
  "onNotice",
] as const;

export function stringsOf(option: string, list: Iterable<string>): string[] {
  checkIterable(option, list, "a list of strings");
  const strings = [...list];
  checkKind(option, areStrings(strings), "a list of strings");
  return strings;
}

const checkLimit = (option: string, value: number, integer: boolean): number =>
  value === Infinity ? value : checkNumber(option, value, { integer, above: 0 });

/** Turns a recogniser's frames into text. Get one from `createDecoder`. */
export class Decoder {
  /** The weights of a call that gives none. */
  readonly weights: Weights;
  private readonly alphabet: Alphabet;
  private readonly model?: SpelledModel;
  private readonly lexicon?: Lexicon;
  /** What each column writes. A blank has no parts. */
  private readonly labels: Part[][];
  private readonly defaults: DecodeOptions;
  private readonly onNotice: DecoderOptions["onNotice"];
  /** The last call's hot words, since the next often has the same. */
  private hot: { phrases: string[]; start?: HotState } = { phrases: [] };

  /** @internal */
  constructor(options: DecoderOptions) {
    const { model, lexicon } = checkOptions(options, DECODER_OPTIONS);
    this.alphabet = readAlphabet(options);
    if (model !== undefined) this.model = new SpelledModel(model, this.alphabet);
    if (lexicon !== undefined) this.lexicon = new Lexicon(stringsOf("lexicon", lexicon));
    this.labels = this.alphabet.texts.map((text) => (text ? partsOf(text, this.model) : []));
    this.defaults = pickOptions(options, DECODE_OPTIONS);
    this.onNotice = options.onNotice;
    this.weights = completeWeights(options, this.model?.scores.typicalCost);
    // Refuses bad defaults now.
    this.stream();
  }

  /** The `top` best texts, best first. There is always one: no frames give the empty text. */
  decode(frames: Frames, options: DecodeOptions = {}): Hypothesis[] {
    checkKind("frames", frames, "rows of numbers, or { data, dims }");
    return this.stream(options).finish(frames);
  }

  /** Starts a decoding whose frames come a few at a time. It ends as `decode` would on them all. */
  stream(options: DecodeOptions = {}): DecoderStream {
    const given = overridden(this.defaults, checkOptions(options, DECODE_OPTIONS));
    const { model, lexicon } = this;
    const weights = completeWeights(given, model?.scores.typicalCost);
    const hot = this.hotStart(given.hotWords ?? []);
    const hotWordBonus = checkNumber("hotWordBonus", given.hotWordBonus ?? 5);
    const boundaries = checkFlag("boundaries", given.boundaries ?? true);
    const scorer = new TextScorer({ model, lexicon, hot, hotWordBonus, boundaries, ...weights });
    const top = checkLimit("top", given.top ?? 1, true);
    // The beam must hold the runners-up, and whatever the model or a hot word can still bring to the top.
    const {
      beamWidth = Math.max(64, Math.min(4 * top, 4096)),
      beamMargin = Math.max(top > 1 ? 16 : 8, 16 * weights.modelWeight, hot ? 2 * hotWordBonus : 0),
    } = given;
    const beam = new Beam(this.labels, scorer, {
      top,
      beamWidth: checkLimit("beamWidth", beamWidth, true),
      beamMargin: checkLimit("beamMargin", beamMargin, false),
    });
    return new DecoderStream(this.alphabet, scorer, beam, top);
  }

  private hotStart(list: readonly string[]): HotState | undefined {
    const phrases = stringsOf("hotWords", list);
    if (phrases.length === 0) return undefined;
    const last = this.hot.phrases;
    if (phrases.length === last.length && phrases.every((phrase, index) => phrase === last[index]))
      return this.hot.start;
    this.hot = { phrases, start: hotWordStart(phrases) };
    if (this.onNotice && !this.alphabet.texts.some(hasBytes)) {
      const letters = new Set(plainText(` ${this.alphabet.texts.join("")}`));
      for (const phrase of phrases) {
        const lacking = [...plainText(phrase)].find((letter) => !letters.has(letter));
        if (lacking)
          this.onNotice(`no label writes ${quote(lacking)}, so ${quote(phrase)} cannot be found`);
      }
    }
    return this.hot.start;
  }
}

/**
 * A CTC beam search for one recogniser, guided by a language model if one is given.
 *
 * @example createDecoder({ labels: ["", " ", "a", "b"], model }).decode(frames)[0].text
 */
export function createDecoder(options: DecoderOptions): Decoder {
  return new Decoder(options);
}
