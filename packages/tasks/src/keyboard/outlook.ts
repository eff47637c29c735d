import { END_ID } from "@nlp/core";
import { hasCapital, isWord, spellingOf, withCapital } from "../correct/words.js";
import type { Habits } from "./learned.js";
import { type Completion, type Context, prefixesOf } from "./speller.js";
import { opensSentence, sentencesOf } from "./typed.js";
import type { Writer } from "./writer.js";

/** The forms of one spelling, taken together. */
interface Candidate extends Completion {
  spelling: string;
  /** What speaks for `word` as its form. */
  support: number;
  /** What it is ranked by. */
  score: number;
}

/** How often a word is begun in the other case than its own, in the middle of a sentence. */
const OTHER_CASE = 0.1;
/** A slip is seldom noticed before the word is finished, so a word that ends here counts for more. */
const FINISHED_SLIP = 5;
/** How often a user types on past the word that they want, or wants the word that they have typed. */
const OVERLOOKED = 0.003;
/** From the second letter, a word this many times as likely as any other keeps its place. */
const FAVOURITE = 3;
/** The user's own words that are weighed for each suggestion. */
const HABITS_WEIGHED = 3;
/** The unigram cache ignores the context, so its share is scaled by the model's P(word | context) / P(word), to this power. */
const CONTEXT_POWER = 0.6;

const byScore = (left: Candidate, right: Candidate): number => right.score - left.score;

/** What may come after some text, by the model and by the user's habits. */
export class Outlook {
  readonly sentence: string;
  readonly context: Context;
  /** Whether the next word is its sentence's first. */
  readonly isOpening: boolean;
  private readonly habits: Habits;
  private readonly capitalizes: boolean;
  private readonly shouts: boolean;
  private readonly apostrophe?: string;
  /** The spellings that were offered as each letter of this word came. */
  private offers: { typed: string; spellings: string[] }[] = [];

  constructor(
    readonly writer: Writer,
    readonly before: string,
  ) {
    const { speller, learned } = writer;
    const sentences = sentencesOf(before);
    this.sentence = sentences.at(-1) as string;
    this.context = speller.context(this.sentence);
    this.isOpening = opensSentence(this.sentence);
    const { tokens, capitalizes, shouts } = writer.read(sentences);
    this.habits = learned.habits(tokens);
    this.capitalizes = capitalizes ?? (learned.capitalizes || speller.isCased);
    this.shouts = shouts;
    this.apostrophe = before.match(/\b['’]\b/g)?.at(-1);
  }

  /** The same writer's after other text. */
  at(before: string): Outlook {
    return before === this.before ? this : new Outlook(this.writer, before);
  }

  readonly accepts = (word: string): boolean =>
    isWord(word) && !this.writer.blocked.has(word, this.sentence);

  /** P(word | the text). `log10Spelling` is the share of `<unk>` for a word that the model lacks. */
  probability(word: string, log10Spelling: number): number {
    const { speller, learned } = this.writer;
    const { weight, shares } = this.habits;
    const isKnown = speller.knows(word);
    const fromModel = 10 ** (speller.log10(this.context, word) + (isKnown ? 0 : log10Spelling));
    // A slip that is still in the text is no evidence for itself.
    const forms = learned.forms(word).filter((form) => learned.hasForm(form));
    return forms.reduce((sum, form) => sum + (shares[learned.id(form)] ?? 0), weight * fromModel);
  }

  /** The best words for what was typed, in the user's style. Those that were just passed over give way. */
  suggest(typed: string, top: number): Completion[] {
    const prefix = spellingOf(typed);
    this.offers = this.offers.filter(
      (offer) => offer.typed !== typed && typed.startsWith(offer.typed),
    );
    const passed = new Set(
      this.writer.repeats ? [] : this.offers.flatMap(({ spellings }) => spellings),
    );
    const stale = [...passed].filter((spelling) => spelling.startsWith(prefix)).length;
    const ranked = this.candidates(typed, top + stale + 1).sort(byScore);
    const isTyped = ({ word, spelling }: Candidate): boolean =>
      spelling === prefix && this.styled(word, typed) === typed;
    const hasFavourite =
      typed.length > 1 &&
      ranked.length > 1 &&
      (isTyped(ranked[0]) || ranked[0].score >= FAVOURITE * ranked[1].score);
    for (const candidate of this.writer.repeats ? [] : ranked.slice(Number(hasFavourite)))
      if (isTyped(candidate) || (candidate.typing === 1 && passed.has(candidate.spelling)))
        candidate.score *= OVERLOOKED;
    const best = ranked.sort(byScore).slice(0, top);
    this.offers.push({ typed, spellings: best.map(({ spelling }) => spelling) });
    return best.map(({ word, probability, typing }) => ({
      word: this.styled(word, typed),
      probability,
      typing,
    }));
  }

  private candidates(typed: string, top: number): Candidate[] {
    const { writer, context, habits, accepts } = this;
    const { speller, learned } = writer;
    const candidates = new Map<string, Candidate>();
    const isCapital = hasCapital(typed.slice(0, 1));
    const add = (
      { word, probability, typing }: Completion,
      showsCase: boolean,
      worth = probability,
    ): void => {
      const spelling = spellingOf(word);
      const candidate = candidates.get(spelling) ?? {
        word,
        spelling,
        probability: 0,
        typing,
        support: -1,
        score: 0,
      };
      const isOtherCase =
        showsCase && typed !== "" && !this.isOpening && hasCapital(word[0]) !== isCapital;
      const isFinished = typing < 1 && word.length === typed.length;
      const score =
        worth *
        Math.min(1, typing * (isFinished ? FINISHED_SLIP : 1)) *
        (isOtherCase ? OTHER_CASE : 1);
      candidate.probability += probability;
      candidate.score += score;
      if ((showsCase ? score : 0) > candidate.support) {
        candidate.word = showsCase ? word : word.toLowerCase();
        candidate.support = showsCase ? score : 0;
      }
      candidates.set(spelling, candidate);
    };
    for (const found of speller.completions(context, {
      typed: speller.tokenizer.normalize(typed),
      top,
      accepts,
    }))
      add({ ...found, probability: habits.weight * found.probability }, speller.isCased);
    for (const found of this.habitual(typed, HABITS_WEIGHED * top)) {
      const { word, probability } = found;
      let fit = 1;
      if (speller.knows(word)) {
        const log10 = speller.log10(context, word);
        if (!candidates.has(spellingOf(word)))
          add(
            { ...found, probability: habits.weight * 10 ** log10 },
            speller.isCased && speller.has(word),
          );
        fit = 10 ** (CONTEXT_POWER * (log10 - writer.log10Anywhere(word)));
      }
      add(found, true, probability + (fit - 1) * habits.unigramShares[learned.id(word)]);
    }
    return [...candidates.values()];
  }

  /** The user's own likeliest words that start with what was typed, or nearly. */
  private habitual(typed: string, top: number): Completion[] {
    const { learned, speller } = this.writer;
    const { shares } = this.habits;
    const best: Completion[] = [];
    let floor = 0;
    const offer = (id: number, typing: number): void => {
      const probability = shares[id];
      const score = probability * typing;
      if (!(score > floor)) return;
      const word = learned.words[id];
      if (best.some((other) => other.word === word) || !this.accepts(word)) return;
      const at = best.findLastIndex((other) => other.probability * other.typing >= score);
      best.splice(at + 1, 0, { word, probability, typing });
      if (best.length > top) best.pop();
      if (best.length === top) floor = best[top - 1].probability * best[top - 1].typing;
    };
    if (typed === "") {
      for (let id = END_ID + 1; id < shares.length; id++) offer(id, 1);
      return best;
    }
    const { lexicon } = learned;
    for (const { node, typing } of prefixesOf(lexicon, speller.slips, typed.normalize())) {
      for (let place = lexicon.from(node); place < lexicon.to(node); place++)
        offer(learned.idAt(place), typing);
    }
    return best;
  }

  /** A word with the capitals and the kind of apostrophe that the user has typed, or would. */
  styled(form: string, typed: string): string {
    const plain = this.isOpening ? this.writer.uncapitalized(form) : form;
    const apostrophe = /['’]/.exec(typed)?.[0] ?? this.apostrophe;
    const word = apostrophe ? plain.replace(/['’]/g, apostrophe) : plain;
    const [first = "", ...others] = typed;
    const isShouting = this.shouts || (hasCapital(first) && hasCapital(others.join("")));
    if (isShouting && typed === typed.toUpperCase()) return word.toUpperCase();
    // Capitals inside a word, as in `McDonald` or `iPhone`, are the user's own spelling of it.
    const isBegun = spellingOf(word.slice(0, typed.length)) === spellingOf(typed);
    if (isBegun && /\p{Ll}\p{Lu}/u.test(typed)) return typed + word.slice(typed.length);
    const opens = typed === "" && this.isOpening && this.capitalizes && !hasCapital(word);
    return hasCapital(first) || opens ? withCapital(word, typed) : word;
  }
}
