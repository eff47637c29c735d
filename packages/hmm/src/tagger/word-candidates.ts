import { otherApostrophes, withRoom } from "@nlp/plumbing";
import { CandidateList, MOST_GUESSES } from "./candidates.js";
import type { ChunkRules } from "./chunk-scheme.js";
import { Guesser } from "./guesser.js";
import type { TaggerModel } from "./model.js";
import { canonical } from "./sentence.js";
import { CASES, caseOf, SpellingFeatures } from "./spelling.js";
import { WordIndex } from "./word-index.js";

/** Unknown words recur, and a guess costs as much as tagging several words. */
const MOST_REMEMBERED = 1 << 15;
/** Longer words seldom recur, and would make the memory unbounded. */
const LONGEST_REMEMBERED = 32;

/** Each word's candidates by id: the training words, then the boundary, then recent unknown words. */
export class WordCandidates {
  readonly candidates: CandidateList;
  /** Word `w` has the candidates from `starts[w]` to the next. */
  starts: Int32Array;
  classes: Uint8Array;
  readonly boundary: number;
  private count: number;
  private readonly knownIds: WordIndex;
  private readonly unknownIds = new WordIndex(MOST_REMEMBERED - 1);
  private readonly guesser: Guesser;

  constructor(
    model: TaggerModel,
    private readonly rules?: ChunkRules,
  ) {
    const { words, tags, candidateTags, candidateScores, candidateEntries } = model;
    this.knownIds = new WordIndex(words.length);
    for (let id = 0; id < words.length; id++) this.knownIds.add(words[id], id);
    this.guesser = new Guesser(model, new SpellingFeatures(model), tags.length);
    this.starts = model.candidateStarts.slice();
    this.classes = model.wordClasses.slice();
    this.candidates = new CandidateList(candidateTags, candidateScores, candidateEntries);
    this.count = words.length;
    this.candidates.push(tags.length, 0);
    this.boundary = this.closeWord(0);
  }

  /** A training word's id, or -1. */
  findKnown(word: string): number {
    const id = this.knownIds.get(word);
    if (id >= 0) return id;
    const spelling = canonical(word);
    return spelling === word ? -1 : this.knownIds.get(spelling);
  }

  /** Any word's id, which holds until `trim`. */
  idOf(word: string): number {
    const known = this.knownIds.get(word);
    if (known >= 0) return known;
    const remembered = this.unknownIds.get(word);
    return remembered >= 0 ? remembered : this.add(word);
  }

  /** Forgets the unknown words if there are many, so that memory stays constant. */
  trim(): void {
    if (this.count - this.boundary < MOST_REMEMBERED) return;
    this.unknownIds.clear();
    this.count = this.boundary + 1;
    this.candidates.length = this.starts[this.count];
  }

  private add(written: string): number {
    const { candidates, guesser, starts } = this;
    const word = canonical(written);
    for (const form of [word, otherApostrophes(word)]) {
      const known = form === written ? -1 : this.knownIds.get(form);
      if (known >= 0) return known;
    }
    const start = candidates.length;
    candidates.pushLikely(guesser.guess(word), MOST_GUESSES, this.rules);
    // The word shares its contexts with a known word that differs only in case.
    const { tags, entries } = candidates;
    const variant = guesser.spelling.firstVariant;
    for (let index = start; variant >= 0 && index < candidates.length; index++) {
      for (let other = starts[variant]; other < starts[variant + 1]; other++) {
        if (tags[other] === tags[index]) entries[index] = entries[other];
      }
    }
    const id = this.closeWord(caseOf(word) + CASES);
    if (written.length <= LONGEST_REMEMBERED && id - this.boundary < MOST_REMEMBERED)
      this.unknownIds.add(written, id);
    return id;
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
