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
import { Lexicon } from "../correct/lexicon.js";
import { Slips, type Typing } from "../correct/slips.js";
import { hasCapital, isWord, LONGEST_WORD, lettersOf, spellingOf } from "../correct/words.js";
import {
  type Completion,
  Context,
  editsAllowed,
  LEAST_SLIP,
  type Meaning,
  type Request,
  type Speller,
  type Token,
  typingOf,
  type Unspaced,
} from "./speller.js";
import { surfacesOf } from "./surfaces.js";

/** Some pieces that start a word. */
interface Path extends Typing {
  /** As typed, but for a swap. */
  letters: number[];
  tokens: string[];
  text: string;
  /** The length of the text that the typed letters account for. */
  matched: number;
  probability: number;
  /** That, times P(the letters | the pieces). */
  score: number;
}

/** The paths kept for each number of letters read and of edits spent. */
const BEAM_WIDTH = 6;
/** After the letters run out: how many pieces are tried after a path, and how many paths. */
const BRANCHES = 16;
const MOST_PATHS = 120;
/** Stands in for the chance that a word ends, where none of the likeliest pieces ends it. */
const LEAST_ENDING = 1e-3;
/** A model of pieces has no list of words, so any spelling may be one, and gives way only to a far likelier. */
const LOG10_MARGIN = 1.5;
const CACHED_WORDS = 1 << 14;

const LETTERS = /^[\p{L}\p{M}\p{N}'’-]*/u;
const byScore = (left: Path, right: Path): number => right.score - left.score;

/** A model whose tokens are characters or subwords. Its words are found by searching. */
export class Pieces implements Speller {
  readonly slips: Slips;
  readonly isCased: boolean;
  readonly chores = [];
  private readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;
  private readonly surfaces: string[];
  private readonly idsBySurface = new Map<string, number>();
  private readonly lexicon: Lexicon;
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
    // SentencePiece has a piece for each byte, which it uses only where it has no other.
    for (const [id, surface] of this.surfaces.entries())
      if (id > END_ID && !(this.idsBySurface.has(surface) && vocabulary.word(id).startsWith("<0x")))
        this.idsBySurface.set(surface, id);
    this.lexicon = new Lexicon([...this.idsBySurface.keys()].sort());
    const words = surfaces.filter(isWord);
    this.slips = new Slips(words.map(spellingOf), errorRate, layout);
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

  /** `path` and one more piece. */
  private extend(path: Path, id: number, probability: number): Path {
    return {
      ...path,
      tokens: [...path.tokens, this.vocabulary.word(id)],
      text: path.text + this.surfaces[id],
      probability: path.probability * probability,
      score: path.score * probability,
    };
  }

  /** The likeliest pieces that account for the typed letters. Unless `isFinished`, the last may go on. */
  private match(context: Context, typed: string, width: number, isFinished: boolean): Path[] {
    const { lexicon, slips } = this;
    const letters = lettersOf(context.lead + typed);
    const { length } = letters;
    const start = {
      letters,
      tokens: [],
      text: "",
      matched: 0,
      edits: 0,
      log10: 0,
      probability: 1,
      score: 1,
    };
    if (typed === "") return [start];
    // By twice the letters read, plus the edits spent.
    const beams = Array.from({ length: 2 * length + 2 }, (): Path[] => []);
    beams[0].push(start);
    const advance = (
      path: Path,
      after: Context,
      index: number,
      least: number,
      most = length,
    ): void => {
      const maximumEdits = editsAllowed(typed) - path.edits;
      const walk = {
        letters: path.letters,
        start: index >> 1,
        slips,
        maximumEdits,
        isPrefix: !isFinished,
      };
      lexicon.walk(walk, (node, at, edits, log10) => {
        const typing = { edits: path.edits + edits, log10: path.log10 + log10 };
        const [target, isLast] = [2 * at + typing.edits, at === length];
        const matched = path.text.length + lexicon.prefix(node).length;
        if (at < least || at > most || (matched <= context.lead.length && (isLast || edits > 0)))
          return;
        // Only a mark that was left out keeps a path in its beam, and two in a row would never end.
        if (target === index && !isWord(path.text.slice(-1))) return;
        const [beam, room] = [beams[target], isLast ? width : BEAM_WIDTH];
        const factor = typingOf(slips, typing, typed);
        const bound = path.probability * factor;
        const exact = isLast && !isFinished ? (beams[2 * length][0]?.score ?? 0) : 0;
        if (
          bound <= (beam[room - 1]?.score ?? 0) ||
          (typing.edits > 0 && bound < exact * LEAST_SLIP)
        )
          return;
        // A stray last letter needs no piece, and the root would offer them all.
        if (matched === path.text.length) {
          beam.push({ ...path, ...typing, matched, score: bound });
          beam.sort(byScore).splice(room);
          return;
        }
        const from = lexicon.from(node);
        for (let place = from; place < (isLast ? lexicon.to(node) : from + 1); place++) {
          const surface = lexicon.words.at(place) as string;
          if (isFinished && LETTERS.exec(surface.slice(matched - path.text.length))?.[0]) continue;
          const id = this.idsBySurface.get(surface) as number;
          const probability = after.probability(id);
          const score = path.probability * probability * factor;
          if (score <= (beam[room - 1]?.score ?? 0)) continue;
          beam.push({ ...this.extend(path, id, probability), ...typing, matched, score });
          if (target !== index) beam.sort(byScore).splice(room);
        }
      });
    };
    for (let index = 0; index < 2 * length; index++) {
      for (const path of beams[index]) {
        const after = context.after(path.tokens);
        advance(path, after, index, 0);
        // A walk sees one piece, and so no swap of letters that lie in two.
        for (
          let at = Math.max(index >> 1, context.lead.length);
          path.edits === 0 && at < length - 1;
          at++
        ) {
          const swapped = letters.toSpliced(at, 2, letters[at + 1], letters[at]);
          const log10 = path.log10 + slips.swapped(letters[at], letters[at + 1]);
          if (log10 > -Infinity && letters[at] !== letters[at + 1])
            advance({ ...path, letters: swapped, edits: 1, log10 }, after, index, at + 1, at + 1);
        }
      }
    }
    return beams.slice(-2).flat();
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
    const queue = this.match(context, typed, BRANCHES + top, false).sort(byScore);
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
          queue.splice(place, 0, this.extend(path, id, probability));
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
    for (const path of this.match(context, this.tokenizer.normalize(written), BRANCHES, true)) {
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
