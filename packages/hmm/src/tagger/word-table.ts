import { withRoom } from "@nlp/core/internal";
import { CandidateList, MOST_GUESSES } from "./candidates.js";
import type { ChunkRules } from "./chunk-scheme.js";
import { Predictor } from "./guesser.js";
import type { TaggerModel } from "./model.js";
import { canonical } from "./sentence.js";
import { CASES, caseOf, Speller } from "./spelling.js";

/** Unknown words recur, and a guess costs as much as tagging several words. */
const MOST_REMEMBERED = 1 << 15;
/** V8 makes a longer word a view of the text that it was cut from, which a key would keep alive. */
const LONGEST_REMEMBERED = 12;

/** Each word's candidates by id: the training words, then the boundary, then recent unknown words. */
export class WordTable {
  readonly candidates = new CandidateList();
  /** Word `w` has the candidates from `starts[w]` to the next. */
  starts: Int32Array;
  classes: Uint8Array;
  readonly boundary: number;
  private count: number;
  private readonly knownIds = new Map<string, number>();
  private readonly unknownIds = new Map<string, number>();
  private readonly speller: Speller;
  private readonly predictor: Predictor;

  constructor(
    model: TaggerModel,
    private readonly rules?: ChunkRules,
  ) {
    const { words, tags, candidateTags } = model;
    for (let id = 0; id < words.length; id++) this.knownIds.set(words[id], id);
    this.speller = new Speller(model);
    this.predictor = new Predictor(model, tags.length);
    this.starts = model.candidateStarts.slice();
    this.classes = model.wordClasses.slice();
    this.candidates.reserve(candidateTags.length + 1);
    this.candidates.tags.set(candidateTags);
    this.candidates.scores.set(model.candidateScores);
    this.candidates.entries.set(model.candidateEntries);
    this.candidates.length = candidateTags.length;
    this.count = words.length;
    this.candidates.push(tags.length, 0, 0);
    this.boundary = this.closeWord(0);
  }

  /** A training word's id, or -1. */
  findKnown(word: string): number {
    const id = this.knownIds.get(word);
    if (id !== undefined) return id;
    const spelling = canonical(word);
    return spelling === word ? -1 : (this.knownIds.get(spelling) ?? -1);
  }

  /** Any word's id, which holds until `trim`. */
  idOf(word: string): number {
    return this.knownIds.get(word) ?? this.unknownIds.get(word) ?? this.add(word);
  }

  /** Forgets the unknown words if there are many, so that memory stays constant. */
  trim(): void {
    if (this.count - this.boundary < MOST_REMEMBERED) return;
    this.unknownIds.clear();
    this.count = this.boundary + 1;
    this.candidates.length = this.starts[this.count];
  }

  private add(written: string): number {
    const { candidates, speller, starts } = this;
    const word = canonical(written);
    const known = word === written ? undefined : this.knownIds.get(word);
    if (known !== undefined) return known;
    const start = candidates.length;
    speller.describe(word, -1);
    candidates.pushLikely(this.predictor.guess(speller), MOST_GUESSES, this.rules);
    // The word shares its contexts with a known word that differs only in case.
    const { tags, entries } = candidates;
    const variant = speller.firstVariant;
    for (let index = start; variant >= 0 && index < candidates.length; index++) {
      for (let other = starts[variant]; other < starts[variant + 1]; other++) {
        if (tags[other] === tags[index]) entries[index] = entries[other];
      }
    }
    const id = this.closeWord(caseOf(word) + CASES);
    if (written.length <= LONGEST_REMEMBERED) this.unknownIds.set(written, id);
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
