import { checkKind, withRoom } from "@nlp/plumbing";
import { CandidateList, LEAST_SHARE, MOST_GUESSES } from "./candidates.js";
import type { ChunkRules } from "./chunk-scheme.js";
import { Guesser } from "./guesser.js";
import type { TaggerModel } from "./model.js";
import { quoteStyles } from "./quotes.js";
import { canonical, copyOf } from "./sentence.js";
import { CASES, caseOf, SpellingFeatures } from "./spelling.js";

/** Unknown words recur, and a guess costs as much as tagging several words. */
const MOST_REMEMBERED = 1 << 15;
/** Longer words seldom recur, and would make the memory unbounded. */
const LONGEST_REMEMBERED = 32;
/** Candidates this far below the likeliest, in nats, are a word's reserve. It allows for rounding. */
const RESERVE_MARGIN = /* @__PURE__ */ Math.log(1.0001 / LEAST_SHARE);

export const checkWords = (isText: boolean): void =>
  checkKind("words", isText, "an array of strings; for raw text use `annotateText()`");

/** Each word's candidates by id: the training words, then the boundary, then recent unknown words. */
export class WordCandidates {
  readonly candidates: CandidateList;
  /** Word `w` has the candidates from `starts[w]` to the next. */
  starts: Int32Array;
  classes: Uint8Array;
  readonly boundary: number;
  private count: number;
  private readonly knownIds = new Map<string, number>();
  private readonly unknownIds = new Map<string, number>();
  private readonly guesser: Guesser;

  constructor(
    model: TaggerModel,
    private readonly rules?: ChunkRules,
  ) {
    const { words, tags, candidateTags, candidateScores, candidateEntries } = model;
    for (let id = 0; id < words.length; id++) this.knownIds.set(words[id], id);
    this.guesser = new Guesser(model, new SpellingFeatures(model), tags.length);
    this.starts = model.candidateStarts.slice();
    this.classes = model.wordClasses.slice();
    this.candidates = new CandidateList(candidateTags, candidateScores, candidateEntries);
    this.count = words.length;
    this.candidates.push(tags.length, 0);
    this.boundary = this.closeWord(0);
  }

  /** The id of the training word that this is, but for the encoding of accents and the style of quotes; or -1. */
  findKnown(word: string): number {
    return this.knownIds.get(word) ?? this.findRespelled(word)[0] ?? -1;
  }

  private findRespelled(written: string): number[] {
    const word = canonical(written);
    const id = word === written ? undefined : this.knownIds.get(word);
    if (id !== undefined) return [id];
    return quoteStyles(word).flatMap((style) => this.knownIds.get(style) ?? []);
  }

  /** Any word's id, which holds until `trim`. */
  idOf(word: string): number {
    return this.knownIds.get(word) ?? this.unknownIds.get(word) ?? this.add(word);
  }

  /** Puts the words' ids in `ids`, from index 1. */
  findIds(sentence: readonly string[], ids: Int32Array): void {
    for (let at = this.findKnownIds(sentence, ids, 0); at < sentence.length; ) {
      ids[at + 1] = this.idOf(sentence[at]);
      at = this.findKnownIds(sentence, ids, at + 1);
    }
  }

  /** Stops at the first unknown word. With `add` in it, this loop was compiled four times over. */
  private findKnownIds(sentence: readonly string[], ids: Int32Array, start: number): number {
    for (let at = start; at < sentence.length; at++) {
      const id = this.knownIds.get(sentence[at]);
      if (id === undefined) return at;
      ids[at + 1] = id;
    }
    return sentence.length;
  }

  /** How many of a word's candidates come before its reserve. Span labels have none: the scheme may forbid the rest. */
  usualCount(id: number): number {
    const start = this.starts[id];
    const count = this.starts[id + 1] - start;
    if (id >= this.boundary || this.rules) return count;
    const { scores } = this.candidates;
    let usual = 1;
    while (usual < count && scores[start + usual] >= scores[start] - RESERVE_MARGIN) usual++;
    return usual;
  }

  /** Forgets the unknown words if there are many, so that memory stays constant. */
  trim(): void {
    if (this.count - this.boundary < MOST_REMEMBERED) return;
    this.unknownIds.clear();
    this.count = this.boundary + 1;
    this.candidates.length = this.starts[this.count];
  }

  private add(written: string): number {
    // Whatever is not a string ends up here, so known words need no check.
    checkWords(typeof written === "string");
    const known = this.findRespelled(written);
    if (known.length === 1) return known[0];
    const wordClass = known.length > 0 ? this.pushKnown(known) : this.pushGuess(canonical(written));
    const id = this.closeWord(wordClass);
    if (written.length <= LONGEST_REMEMBERED && id - this.boundary < MOST_REMEMBERED)
      this.unknownIds.set(copyOf(written), id);
    return id;
  }

  /** Pushes the candidates of a word that may be any of these, and returns its class. */
  private pushKnown(ids: readonly number[]): number {
    const { candidates, starts } = this;
    const { tags, scores, entries } = candidates;
    for (const id of ids) {
      for (let index = starts[id]; index < starts[id + 1]; index++)
        candidates.push(tags[index], scores[index] - Math.log(ids.length), entries[index]);
    }
    return this.classes[ids[0]];
  }

  /** Pushes the candidates of an unknown word, and returns its class. */
  private pushGuess(word: string): number {
    const { candidates, guesser, starts } = this;
    const start = candidates.length;
    candidates.pushLikely(guesser.guess(word), MOST_GUESSES, LEAST_SHARE, this.rules);
    // The word shares its contexts with a known word that differs only in case.
    const { tags, entries } = candidates;
    const variant = guesser.spelling.firstVariant;
    for (let index = start; variant >= 0 && index < candidates.length; index++) {
      for (let other = starts[variant]; other < starts[variant + 1]; other++) {
        if (tags[other] === tags[index]) entries[index] = entries[other];
      }
    }
    return caseOf(word) + CASES;
  }

  /** Makes a word of the candidates pushed since the last one. */
  private closeWord(wordClass: number): number {
    this.starts = withRoom(this.starts, this.count + 2);
    this.classes = withRoom(this.classes, this.count + 1);
    this.starts[this.count + 1] = this.candidates.length;
    this.classes[this.count] = wordClass;
    return this.count++;
  }
}
