import { withRoom } from "@nlp/plumbing";
import type { BeamOptions } from "../decode/beam.js";
import { Lattice } from "../decode/lattice.js";
import { findBestPath, findPosteriors } from "../decode/walk.js";
import { ChunkRules } from "./chunk-scheme.js";
import { DenseRows } from "./dense-rows.js";
import type { TaggerModel, Weights } from "./model.js";
import { findSlot, lookUp } from "./sparse-table.js";
import { WordCandidates } from "./word-candidates.js";

/** Paths this far behind, in nats, are dropped: they have a 3,000th of the best one's weight. */
const BEAM_MARGIN = 8;
/** Sums need a wider beam, or they would jump as the weights are tuned. */
const SUM_MARGIN = 14;
/** Up to this many tags, all trigrams fit a table of 2 MB. Above it, each edge is looked up. */
const MOST_TABULATED = 64;
/** A word's reserve is tried where the neighbours make the likeliest tag this much rarer, in nats. */
const SURPRISE = 2;
/** Room for nearly any sentence from the start: the first growth throws the optimised code away. */
const ROOM = 256;

/**
 * Lays one sentence after another out for the general decoder. The sentence has a boundary at each
 * end, and the nodes of position `p` are the pairs of candidates of its words `p` and `p + 1`.
 */
export class SentenceDecoder {
  readonly words: WordCandidates;
  private weights: Weights;
  /** The number of tags, with the boundary. */
  private readonly size: number;
  private readonly rules?: ChunkRules;
  private readonly beam: BeamOptions;
  private readonly sumBeam: BeamOptions;
  private readonly bigrams: DenseRows;
  private readonly tagsBefore: DenseRows;
  private readonly tagsAfter: DenseRows;
  private readonly casesBefore: DenseRows;
  private readonly lattice = new Lattice();
  /** The sentence, with the boundary once before it and twice after it. */
  private ids = new Int32Array(ROOM);
  /** How many candidates are tried for each of those. */
  private counts = new Int32Array(ROOM);
  private wordCount = 0;
  private edgeCount = 0;

  constructor(private readonly model: TaggerModel) {
    this.size = model.tags.length + 1;
    this.rules = model.scheme ? new ChunkRules(model.tags, model.scheme) : undefined;
    this.words = new WordCandidates(model, this.rules);
    // Where spans must close, a beam could keep only paths that cannot.
    this.beam = { beamMargin: model.scheme === "bioes" ? undefined : BEAM_MARGIN };
    this.sumBeam = { beamMargin: model.scheme === "bioes" ? undefined : SUM_MARGIN };
    this.bigrams = new DenseRows(model.bigrams, this.size);
    this.tagsBefore = new DenseRows(model.tagsBefore, this.size);
    this.tagsAfter = new DenseRows(model.tagsAfter, this.size);
    this.casesBefore = new DenseRows(model.casesBefore, this.size);
    this.lattice.findRow = (node, position) => this.scoreEdges(node, position);
    this.lattice.reserve(ROOM, 16 * ROOM);
    this.weights = model.weights;
    this.tabulateTrigrams();
  }

  /** Decodes with other weights than the model's from now on. */
  reweigh(weights: Weights): void {
    const isStale = weights.transition !== this.weights.transition;
    this.weights = weights;
    if (isStale) this.tabulateTrigrams();
  }

  /** What the tag before last adds to a transition. `pair` is the two tags' slot in the bigrams. */
  private trigramScore(pair: number, tag: number): number {
    return pair < 0 ? 0 : this.weights.transition * lookUp(this.model.trigrams, pair, tag);
  }

  private tabulateTrigrams(): void {
    const { size } = this;
    if (size > MOST_TABULATED) return;
    const transitions = new Float64Array(size ** 3);
    for (let row = 0; row < size * size; row++) {
      const pair = findSlot(this.model.bigrams, Math.floor(row / size), row % size);
      for (let tag = 0; pair >= 0 && tag < size; tag++) {
        transitions[row * size + tag] = this.trigramScore(pair, tag);
      }
    }
    this.lattice.transitions = transitions;
  }

  /** Lays out the sentence that the other methods then decode. */
  load(sentence: readonly string[]): void {
    const { words, lattice } = this;
    const { length } = sentence;
    words.trim();
    if (length + 3 > this.ids.length) {
      this.ids = withRoom(this.ids, length + 3);
      this.counts = withRoom(this.counts, length + 3);
    }
    const { ids } = this;
    words.findIds(sentence, ids);
    ids[0] = ids[length + 1] = ids[length + 2] = words.boundary;
    this.wordCount = length;
    this.edgeCount = 0;

    lattice.reserve(length + 1, 0);
    this.countNodes();
    lattice.reserve(length + 1, lattice.starts[length + 1]);
    this.scoreNodes();
  }

  /** Trying every word's reserve, such as the verb `book`, would take four times the work. */
  private countNodes(): void {
    const { ids, counts, words, bigrams, tagsAfter, wordCount } = this;
    const { starts: wordStarts, candidates } = words;
    const { tags, entries } = candidates;
    const { starts } = this.lattice;
    counts[0] = counts[wordCount + 2] = 1;
    let tag = tags[wordStarts[ids[1]]];
    let into = bigrams.values[bigrams.offsetOf(this.size - 1) + tag];
    for (let position = 0; position <= wordCount; position++) {
      const word = ids[position + 1];
      const first = wordStarts[word];
      const next = tags[wordStarts[ids[position + 2]]];
      const onwards = bigrams.values[bigrams.offsetOf(tag) + next];
      const count =
        into + onwards > -SURPRISE ? words.usualCount(word) : wordStarts[word + 1] - first;
      counts[position + 1] = count;
      starts[position + 1] = starts[position] + counts[position] * count;
      tag = next;
      // A noun may well follow a pronoun, as in `my book`, but not the pronoun `they`.
      into = onwards + tagsAfter.values[tagsAfter.offsetOf(entries[first]) + next];
    }
  }

  /** Scores every factor that looks at no more than two neighbouring tags. */
  private scoreNodes(): void {
    const { ids, counts, size, rules, weights, bigrams, tagsBefore, tagsAfter, casesBefore } = this;
    const { unigrams, wordPairs } = this.model;
    const { starts: wordStarts, classes, boundary, candidates } = this.words;
    const { tags, entries, scores: wordScores } = candidates;
    const { starts, scores, rows, columns, firstSuccessors, endSuccessors } = this.lattice;
    const { transition, tagFrequency, tagBefore, tagAfter, caseBefore, wordPair } = weights;
    const isTabulated = size <= MOST_TABULATED;
    for (let position = 0; position <= this.wordCount; position++) {
      const word = ids[position + 1];
      const first = wordStarts[word];
      const count = counts[position + 1];
      const nextCount = counts[position + 2];
      const start = starts[position];
      const nextStart = starts[position + 1];
      // A score that every path shares changes nothing.
      const isForced = nextStart - start === 1;
      const wordWeight = word > boundary ? weights.unknownWord : weights.knownWord;
      const classRow = classes[word] * size;
      const firstBefore = wordStarts[ids[position]];
      for (let column = 0; column < count; column++) {
        const tag = tags[first + column];
        const entry = entries[first + column];
        const caseRow = isForced ? 0 : casesBefore.offsetOf(classRow + tag);
        const beforeRow = isForced ? 0 : tagsBefore.offsetOf(entry);
        // By Bayes' rule, P(word | tag) is in proportion to P(tag | word) / P(tag).
        const own =
          wordWeight * wordScores[first + column] + (transition - tagFrequency) * unigrams[tag];
        const successors = nextStart + column * nextCount;
        for (
          let node = start + column, before = firstBefore;
          node < nextStart;
          node += count, before++
        ) {
          const previous = tags[before];
          rows[node] = isTabulated ? (previous * size + tag) * size : -1;
          columns[node] = isTabulated ? tag : column;
          firstSuccessors[node] = successors;
          endSuccessors[node] = successors + nextCount;
          if (isForced) scores[node] = 0;
          else if (rules !== undefined && !rules.allows(previous, tag)) scores[node] = -Infinity;
          else {
            const previousEntry = entries[before];
            scores[node] =
              own +
              transition * bigrams.values[bigrams.offsetOf(previous) + tag] +
              caseBefore * casesBefore.values[caseRow + previous] +
              tagBefore * tagsBefore.values[beforeRow + previous] +
              tagAfter * tagsAfter.values[tagsAfter.offsetOf(previousEntry) + tag] +
              (entry > 0 ? wordPair * lookUp(wordPairs, previousEntry, entry) : 0);
          }
        }
      }
    }
  }

  /** Scores the edges that leave a node, for a large tag set. Returns their offset. */
  private scoreEdges(node: number, position: number): number {
    const { lattice, ids, counts, edgeCount: offset } = this;
    const { starts, candidates } = this.words;
    const { tags } = candidates;
    const count = counts[position + 1];
    const before = starts[ids[position]] + Math.floor((node - lattice.starts[position]) / count);
    const pair = findSlot(this.model.bigrams, tags[before], this.tagAt(node, position));
    const first = starts[ids[position + 2]];
    const end = first + counts[position + 2];
    lattice.transitions = withRoom(lattice.transitions, offset + end - first);
    for (let next = first; next < end; next++) {
      lattice.transitions[this.edgeCount++] = this.trigramScore(pair, tags[next]);
    }
    return offset;
  }

  /** The second tag of a node's pair. */
  private tagAt(node: number, position: number): number {
    const column = this.lattice.columns[node];
    if (this.size <= MOST_TABULATED) return column;
    return this.words.candidates.tags[this.words.starts[this.ids[position + 1]] + column];
  }

  /** The tags on the best path. */
  bestTags(): string[] {
    findBestPath(this.lattice, this.beam);
    const tags = new Array<string>(this.wordCount);
    for (let position = 0; position < tags.length; position++) {
      tags[position] = this.model.tags[this.tagAt(this.lattice.path[position], position)];
    }
    return tags;
  }

  /** The probability that each word has the given tag. */
  probabilitiesOf(tags: readonly string[]): number[] {
    findPosteriors(this.lattice, this.sumBeam);
    const { starts, posteriors } = this.lattice;
    const { starts: wordStarts, candidates } = this.words;
    return tags.map((tag, position) => {
      let sum = 0;
      for (let node = starts[position]; node < starts[position + 1]; node++) {
        if (this.model.tags[this.tagAt(node, position)] === tag) sum += posteriors[node];
      }
      // The tags too unlikely to be tried keep their share.
      const first = wordStarts[this.ids[position + 1]];
      let covered = 0;
      for (let index = first; index < first + this.counts[position + 1]; index++) {
        covered += Math.exp(candidates.scores[index]);
      }
      return Math.min(sum, 1) * Math.min(covered, 1);
    });
  }
}
