import { withRoom } from "@nlp/core/internal";
import { findBestPath } from "../decode/best-path.js";
import { Lattice } from "../decode/lattice.js";
import { findPosteriors } from "../decode/posteriors.js";
import { CandidateList, MOST_GUESSES } from "./candidates.js";
import { ChunkRules } from "./chunk-scheme.js";
import { guess } from "./guesser.js";
import type { TaggerModel, Weights } from "./model.js";
import { canonical } from "./sentence.js";
import { findSlot, lookUp } from "./sparse-table.js";
import { CASES, caseOf, Speller } from "./spelling.js";

/** Paths this far behind, in nats, are dropped: they have a 3,000th of the best one's weight. */
const BEAM = { beamMargin: 8 };

/**
 * Lays one sentence after another out for the general decoder. Slot 0 holds the boundary, then each
 * word has a slot, then the boundary again. The nodes of position `p` are the pairs of candidates
 * in slots `p` and `p + 1`.
 */
export class SentenceDecoder {
  weights: Weights;
  private readonly wordIds = new Map<string, number>();
  private readonly rules?: ChunkRules;
  private readonly beam: { beamMargin?: number };
  private readonly speller: Speller;
  private readonly probabilities: Float64Array;
  private readonly lattice = new Lattice();
  private readonly candidates = new CandidateList();
  /** Slot `s` has the candidates from `slotStarts[s]` to the next. */
  private slotStarts = new Int32Array(64);
  /** Each slot's word class. */
  private classes = new Uint8Array(64);
  /** Each slot's word, or -1 if it is unknown. */
  private slotWords = new Int32Array(64);
  /** The candidate in which each node ends. */
  private nodeCandidates = new Int32Array(64);
  /** Each node's row of trigrams, or -1. */
  private nodeTrigrams = new Int32Array(64);
  private wordCount = 0;
  private edgeCount = 0;

  constructor(private readonly model: TaggerModel) {
    for (let id = 0; id < model.words.length; id++) this.wordIds.set(model.words[id], id);
    this.weights = model.weights;
    this.rules = model.scheme ? new ChunkRules(model.tags, model.scheme) : undefined;
    // Where spans must close, a beam could keep only paths that cannot.
    this.beam = model.scheme === "bioes" ? {} : BEAM;
    this.speller = new Speller(model);
    this.probabilities = new Float64Array(model.tags.length);
    this.lattice.findRow = (node, position) => this.scoreEdges(node, position);
  }

  /** A word's index in the training words, or -1. */
  findWord(word: string): number {
    const id = this.wordIds.get(word);
    if (id !== undefined) return id;
    const spelling = canonical(word);
    return spelling === word ? -1 : (this.wordIds.get(spelling) ?? -1);
  }

  /** Looks up the sentence that the other methods then work on. */
  load(words: readonly string[]): void {
    const { candidates, model } = this;
    const { candidateStarts, candidateTags, candidateScores, candidateEntries } = model;
    if (words.length + 3 > this.slotStarts.length) {
      this.slotStarts = withRoom(this.slotStarts, words.length + 3);
      this.slotWords = withRoom(this.slotWords, words.length + 3);
      this.classes = withRoom(this.classes, words.length + 3);
    }
    this.wordCount = words.length;
    candidates.length = 0;
    candidates.push(model.tags.length, 0, 0);
    for (let slot = 1; slot <= words.length; slot++) {
      this.slotStarts[slot] = candidates.length;
      const id = this.findWord(words[slot - 1]);
      this.slotWords[slot] = id;
      if (id < 0) {
        this.loadUnknown(canonical(words[slot - 1]), slot);
        continue;
      }
      this.classes[slot] = model.wordClasses[id];
      const end = candidateStarts[id + 1];
      candidates.reserve(end - candidateStarts[id]);
      for (let index = candidateStarts[id]; index < end; index++) {
        candidates.push(candidateTags[index], candidateScores[index], candidateEntries[index]);
      }
    }
    this.slotStarts[words.length + 1] = candidates.length;
    this.classes[words.length + 1] = 0;
    candidates.reserve(1);
    candidates.push(model.tags.length, 0, 0);
    this.slotStarts[words.length + 2] = candidates.length;
  }

  private loadUnknown(word: string, slot: number): void {
    const { candidates, model, speller } = this;
    this.classes[slot] = caseOf(word) + CASES;
    speller.describe(word, -1);
    guess(model, speller, this.probabilities);
    candidates.pushLikely(this.probabilities, MOST_GUESSES, this.rules);
    // The word shares its contexts with a known word that differs only in case.
    const variant = speller.firstVariant;
    if (variant < 0) return;
    for (let at = model.candidateStarts[variant]; at < model.candidateStarts[variant + 1]; at++) {
      for (let index = this.slotStarts[slot]; index < candidates.length; index++) {
        if (candidates.tags[index] === model.candidateTags[at]) {
          candidates.entries[index] = model.candidateEntries[at];
        }
      }
    }
  }

  private reserveNodes(): void {
    const { lattice, slotStarts: slots, wordCount } = this;
    lattice.reserve(wordCount + 1, 0);
    const { starts } = lattice;
    for (let position = 0; position <= wordCount; position++) {
      const pairs =
        (slots[position + 1] - slots[position]) * (slots[position + 2] - slots[position + 1]);
      starts[position + 1] = starts[position] + pairs;
    }
    const nodeCount = starts[wordCount + 1];
    lattice.reserve(wordCount + 1, nodeCount);
    if (nodeCount > this.nodeCandidates.length) {
      this.nodeCandidates = withRoom(this.nodeCandidates, nodeCount);
      this.nodeTrigrams = withRoom(this.nodeTrigrams, nodeCount);
    }
    this.edgeCount = 0;
  }

  /** Scores every factor that looks at no more than two neighbouring tags. */
  private scoreNodes(): void {
    this.reserveNodes();
    const {
      model,
      lattice,
      slotStarts: slots,
      rules,
      weights,
      nodeCandidates,
      nodeTrigrams,
    } = this;
    const { unigrams, bigrams, tagsBefore, tagsAfter, casesBefore, wordPairs } = model;
    const { tags, entries, scores: wordScores } = this.candidates;
    const { starts, scores, rows, columns, firstSuccessors, endSuccessors } = lattice;
    const { transition, tagFrequency, tagBefore, tagAfter, caseBefore, wordPair } = weights;
    for (let position = 0; position <= this.wordCount; position++) {
      const first = slots[position + 1];
      const count = slots[position + 2] - first;
      const nextCount = position < this.wordCount ? slots[position + 3] - first - count : 0;
      // A score that every path shares changes nothing.
      const isForced = starts[position + 1] - starts[position] === 1;
      const wordWeight = this.slotWords[position + 1] < 0 ? weights.unknownWord : weights.knownWord;
      const classRow = this.classes[position + 1] * unigrams.length;
      for (let column = 0; column < count; column++) {
        const tag = tags[first + column];
        const entry = entries[first + column];
        // By Bayes' rule, P(word | tag) is in proportion to P(tag | word) / P(tag).
        const own =
          wordWeight * wordScores[first + column] + (transition - tagFrequency) * unigrams[tag];
        const successor = starts[position + 1] + column * nextCount;
        let node = starts[position] + column;
        for (let before = slots[position]; before < first; before++, node += count) {
          const previous = tags[before];
          const slot = findSlot(bigrams, previous, tag);
          nodeCandidates[node] = first + column;
          nodeTrigrams[node] = slot;
          rows[node] = -1;
          columns[node] = column;
          firstSuccessors[node] = successor;
          endSuccessors[node] = successor + nextCount;
          if (isForced) scores[node] = 0;
          else if (rules && !rules.allows(previous, tag)) scores[node] = -Infinity;
          else {
            scores[node] =
              own +
              transition * (slot < 0 ? bigrams.defaults[previous] : bigrams.values[slot]) +
              caseBefore * lookUp(casesBefore, classRow + tag, previous) +
              tagBefore * lookUp(tagsBefore, entry, previous) +
              tagAfter * lookUp(tagsAfter, entries[before], tag) +
              (entry > 0 ? wordPair * lookUp(wordPairs, entries[before], entry) : 0);
          }
        }
      }
    }
  }

  /** What the tag before last adds to each transition from a node. Returns their offset. */
  private scoreEdges(node: number, position: number): number {
    const { lattice, slotStarts: slots, edgeCount: offset } = this;
    const first = slots[position + 2];
    const count = slots[position + 3] - first;
    this.edgeCount += count;
    if (this.edgeCount > lattice.transitions.length) {
      lattice.transitions = withRoom(lattice.transitions, this.edgeCount);
    }
    const row = this.nodeTrigrams[node];
    const { tags } = this.candidates;
    for (let column = 0; column < count; column++) {
      lattice.transitions[offset + column] =
        row < 0
          ? 0
          : this.weights.transition * lookUp(this.model.trigrams, row, tags[first + column]);
    }
    return offset;
  }

  /** The tags on the best path. */
  bestTags(): string[] {
    this.scoreNodes();
    findBestPath(this.lattice, this.beam);
    const tags = new Array<string>(this.wordCount);
    for (let position = 0; position < tags.length; position++) {
      const candidate = this.nodeCandidates[this.lattice.path[position]];
      tags[position] = this.model.tags[this.candidates.tags[candidate]];
    }
    return tags;
  }

  /** The probability that each word has the given tag. */
  probabilitiesOf(tags: readonly string[]): number[] {
    this.scoreNodes();
    findPosteriors(this.lattice, this.beam);
    const { starts, posteriors } = this.lattice;
    return tags.map((tag, position) => {
      let sum = 0;
      for (let node = starts[position]; node < starts[position + 1]; node++) {
        const id = this.candidates.tags[this.nodeCandidates[node]];
        if (this.model.tags[id] === tag) sum += posteriors[node];
      }
      return Math.min(sum, 1);
    });
  }
}
