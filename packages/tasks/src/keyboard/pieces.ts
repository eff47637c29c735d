import {
  completeModel,
  END_ID,
  type LanguageModel,
  type Tokenizer,
  UNKNOWN_ID,
  type Vocabulary,
} from "@nlp/core";
import { partition } from "@nlp/plumbing";
import { type ChannelSettings, LOG10_NAME_BONUS } from "../correct/channel.js";
import type { Reading } from "../correct/decode.js";
import { Slips } from "../correct/slips.js";
import { hasCapital, isWord, LONGEST_WORD, spellingOf } from "../correct/words.js";
import { byScore, LETTERS, type Path, PieceMatcher } from "./piece-matcher.js";
import {
  type Completion,
  Context,
  type Meaning,
  type Request,
  type Speller,
  type Token,
  type Unspaced,
} from "./speller.js";
import { surfacesOf } from "./surfaces.js";

/** After the letters run out: how many pieces are tried after a path, and how many paths. */
const BRANCHES = 16;
const MOST_PATHS = 120;
/** Stands in for the chance that a word ends, where none of the likeliest pieces ends it. */
const LEAST_ENDING = 1e-3;
/** A model of pieces has no list of words, so any spelling may be one, and gives way only to a far likelier. */
const LOG10_MARGIN = 1.5;
const CACHED_WORDS = 1 << 14;

/** A model whose tokens are characters or subwords. Its words are found by searching. */
export class Pieces implements Speller {
  readonly slips: Slips;
  readonly isCased: boolean;
  readonly chores = [];
  private readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;
  private readonly surfaces: string[];
  private readonly matcher: PieceMatcher;
  /** The space that a word's first piece has, at a sentence's start and later. */
  private readonly leads: string[];
  private readonly cache = new Map<string, number[]>();

  constructor(
    private readonly model: LanguageModel,
    { errorRate, layout }: ChannelSettings,
  ) {
    ({ vocabulary: this.vocabulary, tokenizer: this.tokenizer } = completeModel(model));
    const { tokenizer, vocabulary } = this;
    this.surfaces = surfacesOf(vocabulary.words, tokenizer);
    const surfaces = this.surfaces.map((surface) => surface.trim());
    const words = surfaces.filter(isWord);
    this.slips = new Slips(words.map(spellingOf), errorRate, layout);
    this.matcher = new PieceMatcher(vocabulary, this.surfaces, this.slips);
    this.isCased = words.some(hasCapital) && words.some((word) => word !== word.toUpperCase());
    const word = words[0] ?? "";
    this.leads = [true, false].map((isOpening) =>
      this.surfaces[this.ids(word, isOpening)[0]]?.startsWith(" ") ? " " : "",
    );
  }

  /** The pieces of a word, with those of the space before it. */
  private ids(word: string, isOpening: boolean): number[] {
    const text = isOpening ? word : `a ${word}`;
    let ids = this.cache.get(text);
    if (!ids) {
      if (this.cache.size > CACHED_WORDS) this.cache.clear();
      const tokens = this.tokenizer
        .tokenize(text)
        .slice(isOpening ? 0 : this.ids("a", true).length);
      ids = tokens.map((token) => this.vocabulary.id(token));
      this.cache.set(text, ids);
    }
    return ids;
  }

  context(sentence: string): Context {
    const tokens = this.tokenizer.tokenize(sentence.trim());
    const lead = tokens.length === 0 ? this.leads[0] : /\s$/.test(sentence) ? this.leads[1] : "";
    return Context.opening(this.model, tokens, lead);
  }

  knows(word: string): boolean {
    const ids = this.ids(word, false);
    // A tokenizer file may have an unknown token of its own.
    return (
      !ids.includes(UNKNOWN_ID) &&
      isWord(
        ids
          .map((id) => this.surfaces[id])
          .join("")
          .trim(),
      )
    );
  }

  has(word: string): boolean {
    return this.knows(word);
  }

  log10Unknown(): number {
    return 0;
  }

  log10(context: Context, word: string): number {
    const { surfaces, vocabulary } = this;
    const ids = this.ids(word, context.lead === this.leads[0]);
    const state = context.state.slice();
    const log10 = ids.reduce((sum, id) => sum + context.model.step(state, id, state), 0);
    if (surfaces[ids.at(-1) ?? END_ID].endsWith(" ")) return log10;
    const after = context.after(ids.map((id) => vocabulary.word(id)));
    return log10 + Math.log10(this.ending(after.likeliest(BRANCHES)));
  }

  private endsWord(id: number): boolean {
    return LETTERS.exec(this.surfaces[id])?.[0] === "";
  }

  /** The chance that the next piece is no part of the word, judged by the likeliest ones. */
  private ending(next: readonly Token[]): number {
    let [ending, all] = [0, 0];
    for (const { word, probability } of next) {
      all += probability;
      if (this.endsWord(this.vocabulary.id(word))) ending += probability;
    }
    return Math.max(LEAST_ENDING, all && ending / all);
  }

  completions(context: Context, { typed, top, accepts }: Request): Completion[] {
    const { lead } = context;
    const found = new Map<string, Completion>();
    let floor = 0;
    const offer = (word: string, { probability, score }: Path, ending = 1): void => {
      if (!accepts(word)) return;
      const typing = score / probability;
      const other = found.get(word) ?? { word, probability: 0, typing };
      // The same word comes with each mark that may follow it, and by each way of mistyping it.
      if (typing > other.typing * 1.01) Object.assign(other, { probability: 0, typing });
      if (typing > other.typing / 1.01) other.probability += probability * ending;
      found.set(word, other);
      if (other.probability * other.typing <= floor) return;
      const scores = Array.from(found.values(), (one) => one.probability * one.typing);
      floor = scores.sort((left, right) => right - left)[top - 1] ?? 0;
    };
    // Best first. No word is likelier than its beginning, so the search can stop at the floor.
    const queue = this.matcher.match(context, typed, BRANCHES + top, false).sort(byScore);
    for (let tried = 0; queue.length > 0 && tried < MOST_PATHS + top; ) {
      const path = queue.shift() as Path;
      if (path.score <= floor) break;
      if (path.text !== "" && !path.text.startsWith(lead)) continue;
      const rest = path.text.slice(lead.length);
      const word = LETTERS.exec(rest)?.[0] ?? "";
      if (word !== rest) offer(word, path);
      if (word !== rest || word.length > LONGEST_WORD) continue;
      tried++;
      const next = context.after(path.tokens).likeliest(BRANCHES + (word === "" ? 2 * top : 0));
      if (word !== "") offer(word, path, this.ending(next));
      for (const { word: token, probability } of next) {
        const id = this.vocabulary.id(token);
        const score = path.score * probability;
        const place = partition(0, queue.length, (at) => queue[at].score >= score);
        if (
          id > END_ID &&
          score > floor &&
          place < MOST_PATHS &&
          (word === "" || !this.endsWord(id))
        )
          queue.splice(place, 0, this.matcher.extend(path, id, probability));
      }
      queue.splice(MOST_PATHS);
    }
    return [...found.values()];
  }

  meanings(context: Context, written: string, isOpening: boolean): Meaning[] {
    const isName = hasCapital(written);
    const meanings = [{ word: written, log10: LOG10_MARGIN + (isName ? LOG10_NAME_BONUS : 0) }];
    if (!this.knows(written) || (isName && (!isOpening || hasCapital(written.slice(1)))))
      return meanings;
    for (const path of this.matcher.match(
      context,
      this.tokenizer.normalize(written),
      BRANCHES,
      true,
    )) {
      const word = path.text.slice(context.lead.length, path.matched);
      if (isWord(word) && spellingOf(word) !== spellingOf(written))
        meanings.push({ word, log10: this.slips.log10Typing(path, word.length) });
    }
    return meanings;
  }

  readings({ characters, shapes }: Unspaced, position: number, isOpening: boolean): Reading[] {
    return shapes(position).map((span) => {
      const word = characters.slice(position, position + span).join("");
      const [id = UNKNOWN_ID, ...more] = this.ids(word, isOpening);
      return { id, more, span, log10: 0 };
    });
  }
}
