import { withRoom } from "@nlp/plumbing";
import type { ChunkRules } from "./chunk-scheme.js";

/** A guessed tag is a candidate if it has this share of the likeliest tag's probability. */
export const LEAST_SHARE = 0.01;
/** The work at a word grows as the cube of its candidates, and more than these gain nothing. */
export const MOST_GUESSES = 8;
/** Span labels that join only to keep a path open have at least this probability. */
const FLOOR = 1e-5;

/** The tags that words may take, one word after another. */
export class CandidateList {
  length: number;

  /** It starts with these candidates, and copies their arrays before it adds to them. */
  constructor(
    public tags: Int32Array = new Int32Array(0),
    /** log P(tag | word). */
    public scores: Float32Array = new Float32Array(0),
    /** The row of the lower-cased word with this tag in the tables of contexts. Row 0 is empty. */
    public entries: Int32Array = new Int32Array(0),
  ) {
    this.length = tags.length;
  }

  push(tag: number, score: number, entry = 0): void {
    const at = this.length++;
    if (at === this.tags.length) {
      this.tags = withRoom(this.tags, this.length);
      this.scores = withRoom(this.scores, this.length);
      this.entries = withRoom(this.entries, this.length);
    }
    this.tags[at] = tag;
    this.scores[at] = score;
    this.entries[at] = entry;
  }

  /** Adds the `most` likeliest tags of one word, likeliest first, down to `leastShare` of that one. */
  pushLikely(
    probabilities: Float64Array,
    most: number,
    leastShare: number,
    rules?: ChunkRules,
  ): void {
    let top = 0;
    for (let tag = 0; tag < probabilities.length; tag++)
      if (probabilities[tag] > top) top = probabilities[tag];
    const likely: number[] = [];
    for (let tag = 0; tag < probabilities.length; tag++) {
      if (probabilities[tag] < top * leastShare) continue;
      let rank = likely.length;
      for (; rank > 0 && probabilities[likely[rank - 1]] < probabilities[tag]; rank--)
        likely[rank] = likely[rank - 1];
      likely[rank] = tag;
      if (likely.length > most) likely.pop();
    }
    // Only the neighbours can tell whether a word opens its span or continues it.
    const tags = rules
      ? new Set([...likely, ...likely.flatMap((tag) => rules.siblings[tag]), rules.freeTag])
      : likely;
    for (const tag of tags) this.push(tag, Math.log(Math.max(probabilities[tag], FLOOR)));
  }
}
