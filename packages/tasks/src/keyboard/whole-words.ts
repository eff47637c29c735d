import {
  completeModel,
  type LanguageModel,
  type Tokenizer,
  UNKNOWN,
  UNKNOWN_ID,
  type Vocabulary,
} from "@nlp/core";
import { Channel, type ChannelSettings, cutsOf } from "../correct/channel.js";
import type { Reading } from "../correct/decode.js";
import { countLetters, smoothLetters } from "../correct/new-words.js";
import type { Slips } from "../correct/slips.js";
import { isWord } from "../correct/words.js";
import {
  type Completion,
  Context,
  LEAST_SLIP,
  type Meaning,
  prefixesOf,
  type Request,
  type Speller,
  type Token,
  type Unspaced,
} from "./speller.js";
import { runsOf, wordsAndMarks } from "./typed.js";

/** This many words are scored sooner than the model ranks them. */
const FEW_WORDS = 24;
/** The likeliest tokens of all are asked for once in a context, and bound every other. */
const LEADERS = 16;
/** A word that is met on the way is kept if it comes this near the best, since the keyboard weighs more than the model. */
const SLACK = 0.1;
/** What it costs a word to be written with other capitals than the model's. */
const LOG10_OTHER_CASE = -1;

/** The share of text that a model may lack before unknown words get the benefit of the doubt. */
const USUAL_UNSEEN_MASS = 0.04;

/** A model trained on raw text between spaces has `whale,` as well as `whale`. */
const bareWord = (token: string): string => token.replace(/[,.;:!?…)"”»]+$/, "");

/** A model whose tokens are words. */
export class WholeWords implements Speller {
  readonly slips: Slips;
  readonly isCased: boolean;
  private readonly channel: Channel;
  private readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;

  constructor(
    private readonly model: LanguageModel,
    settings: ChannelSettings,
  ) {
    ({ vocabulary: this.vocabulary, tokenizer: this.tokenizer } = completeModel(model));
    this.channel = new Channel(model, settings);
    ({ slips: this.slips, isCased: this.isCased } = this.channel);
  }

  readonly chores = [
    // Half the time of a first training goes to compiling it.
    () => countLetters(["word"]),
    () => smoothLetters(countLetters(["word"])),
    () => this.channel.newWords,
    () => this.channel.newWords.log10Prefixes([], 0, 0),
    () => this.channel.log10UnknownShare,
    () => this.channel.log10Unknown("word"),
  ];

  context(sentence: string): Context {
    const { tokenizer, vocabulary, model } = this;
    const reach = model.contextLength ?? (model as { order?: number }).order ?? Infinity;
    const runs = runsOf(sentence);
    const text = runs.slice(Math.max(0, runs.length - reach - 1)).join(" ");
    const ids = tokenizer.tokenize(text).flatMap((token) => this.ids(token));
    return Context.opening(
      model,
      ids.map((id) => vocabulary.word(id)),
    );
  }

  /** A token that the model lacks may be one that it has in another style, or several that it has. */
  private ids(token: string): number[] {
    if (token === UNKNOWN) return [UNKNOWN_ID];
    const id = this.channel.id(token);
    if (id !== UNKNOWN_ID) return [id];
    const parts = wordsAndMarks(token);
    if (parts.length > 1) return parts.flatMap((part) => this.ids(part));
    for (const [end, start] of cutsOf(token)) {
      const ids = [token.slice(0, end), token.slice(start)].map((part) => this.channel.id(part));
      if (!ids.includes(UNKNOWN_ID)) return ids;
    }
    return [id];
  }

  private id(word: string): number {
    return this.channel.id(this.tokenizer.normalize(word));
  }

  knows(word: string): boolean {
    return this.id(word) !== UNKNOWN_ID;
  }

  has(word: string): boolean {
    return this.vocabulary.has(word);
  }

  log10(context: Context, word: string): number {
    return context.log10(this.id(word));
  }

  log10Unknown(word: string): number {
    return this.knows(word) ? 0 : this.channel.log10Unknown(word);
  }

  completions(context: Context, request: Request): Completion[] {
    const { typed } = request;
    const found = this.complete(context, request);
    if (found.length >= request.top) return found;
    // The model may have `do n't` or `it 's`.
    for (const [end] of cutsOf(typed).slice(0, 2)) {
      const [head, tail] = [typed.slice(0, end), typed.slice(end)];
      const id = this.channel.id(head);
      if (id === UNKNOWN_ID) continue;
      const after = context.after([this.vocabulary.word(id)]);
      const accepts = (ending: string): boolean => request.accepts(head + ending);
      for (const ending of this.complete(after, { ...request, typed: tail, accepts })) {
        if (ending.typing < 1) continue;
        const probability = ending.probability * 10 ** context.log10(id);
        found.push({ ...ending, word: head + ending.word, probability });
      }
    }
    return found;
  }

  private complete(context: Context, request: Request): Completion[] {
    const { channel, slips, vocabulary } = this;
    const { lexicon } = channel;
    const { typed, top, accepts } = request;
    context.leaders ??= context.likeliest(LEADERS);
    const { leaders } = context;
    const found: Completion[] = [];
    const seen = new Set<string>();
    // The best scores so far, falling.
    const scores: number[] = [];
    const floor = (): number => scores[top - 1] ?? 0;
    for (const { node, typing } of prefixesOf(lexicon, slips, typed)) {
      const offer = ({ word: token, probability }: Token): void => {
        if (probability * typing <= floor() * SLACK || seen.has(token)) return;
        seen.add(token);
        const word = bareWord(token);
        if (!accepts(word)) return;
        // Forms of one word become one suggestion.
        if (!found.some((other) => other.word.toLowerCase() === word.toLowerCase()))
          scores.push(probability * typing);
        scores.sort((left, right) => right - left);
        found.push({ word, probability, typing });
      };
      const offerAt = (place: number): void => {
        const id = channel.idAt(place);
        const probability = context.probability(id);
        if (probability * typing > floor() * SLACK)
          offer({ word: vocabulary.word(id), probability });
      };
      const [from, to] = [lexicon.from(node), lexicon.to(node)];
      if (lexicon.isWord(node)) offerAt(from);
      const least = (): number => Math.max(floor(), typing < 1 ? (scores[0] ?? 0) * LEAST_SLIP : 0);
      if (typing * (leaders[0]?.probability ?? 0) <= least()) continue;
      const prefix = lexicon.prefix(node);
      let listed = leaders;
      for (const token of listed) if (token.word.startsWith(prefix)) offer(token);
      // No word that is not listed yet is likelier than the last that is.
      for (let asked = LEADERS, more = top + 2; listed.length === asked; more *= 4) {
        if (typing * listed[asked - 1].probability <= least()) break;
        if (to - from <= FEW_WORDS) {
          for (let place = from; place < to; place++) offerAt(place);
          break;
        }
        asked = prefix === "" ? more + LEADERS : more;
        listed = context.likeliest(asked, prefix);
        listed.forEach(offer);
      }
    }
    return found;
  }

  meanings(_context: Context, written: string, isOpening: boolean): Meaning[] {
    const token = this.tokenizer.normalize(written);
    const [asTyped, ...others] = this.channel.readingsAsWritten(token, written, isOpening);
    // The channel prices an unknown word only against its own rivals, and here it has others.
    const price = others.length === 0 ? this.log10Unknown(written) : 0;
    const log10 = asTyped.log10 + price + (asTyped.id === UNKNOWN_ID ? this.log10Doubt() : 0);
    return [
      { word: written, log10 },
      ...others.map(({ id, log10 }) => ({ word: this.vocabulary.word(id), log10 })),
    ];
  }

  /** The more of a language the model lacks, the likelier an unknown word is to be right. */
  private log10Doubt(): number {
    const { model, vocabulary, channel } = this;
    // As in Good–Turing, the mass of the rarest words, which most words are, stands for that of the unseen.
    const rarest = model.probability(UNKNOWN, []) * 10 ** channel.log10UnknownShare;
    return Math.log10(Math.max(1, Math.min(1, vocabulary.length * rarest) / USUAL_UNSEEN_MASS));
  }

  readings({ characters, letters, shapes, isKnown }: Unspaced, position: number): Reading[] {
    const { channel } = this;
    const { lexicon } = channel;
    const readings: Reading[] = [];
    lexicon.walk({ letters, start: position }, (node, end) => {
      if (!lexicon.isWord(node)) return;
      const isOtherCase =
        this.isCased && lexicon.prefix(node) !== characters.slice(position, end).join("");
      const log10 = isOtherCase ? LOG10_OTHER_CASE : 0;
      readings.push({ id: channel.idAt(lexicon.from(node)), span: end - position, log10 });
    });
    if (isKnown) return readings;
    const share = channel.log10UnknownShare;
    const spans = shapes(position);
    const prices = isWord(characters[position])
      ? channel.newWords.log10Prefixes(letters, position, spans.at(-1) ?? 0)
      : undefined;
    for (const span of spans) {
      if (readings.some((known) => known.span === span)) continue;
      readings.push({ id: UNKNOWN_ID, span, log10: share + (prices?.[span] ?? 0) });
    }
    return readings;
  }
}
