import { withRoom } from "@nlp/plumbing";
import type { ChunkRules } from "./chunk-scheme.js";

/** A tag is a candidate if it has this share of the likeliest tag's probability. */
const LEAST_SHARE = 0.01;
/** The work at a word grows as the cube of its candidates, and more than these gain nothing. */
export const MOST_GUESSES = 8;
/** Span labels that join only to keep a path open have at least this probability. */
const FLOOR = 1e-5;

/** The tags that words may take, one word after another. */
export class CandidateList {
  length = 0;
  tags = new Int32Array(256);
  /** log P(tag | word). */
  scores = new Float32Array(256);
  /** The row of the lower-cased word with this tag in the tables of contexts. Row 0 is empty. */
  entries = new Int32Array(256);

  reserve(count: number): void {
    if (this.length + count <= this.tags.length) return;
    this.tags = withRoom(this.tags, this.length + count);
    this.scores = withRoom(this.scores, this.length + count);
    this.entries = withRoom(this.entries, this.length + count);
  }

  push(tag: number, score: number, entry: number): void {
    this.tags[this.length] = tag;
    this.scores[this.length] = score;
    this.entries[this.length++] = entry;
  }

  /** Adds the `most` likeliest tags of one word, likeliest first, each with the entry 0. */
  pushLikely(probabilities: Float64Array, most: number, rules?: ChunkRules): void {
    this.reserve(probabilities.length + 1);
    const { tags, length: start } = this;
    let top = 0;
    for (let tag = 0; tag < probabilities.length; tag++)
      if (probabilities[tag] > top) top = probabilities[tag];
    let end = start;
    for (let tag = 0; tag < probabilities.length; tag++) {
      const probability = probabilities[tag];
      if (probability < top * LEAST_SHARE) continue;
      let rank = end;
      for (; rank > start && probabilities[tags[rank - 1]] < probability; rank--) {
        tags[rank] = tags[rank - 1];
      }
      tags[rank] = tag;
      if (end < start + most) end++;
    }
    if (rules) {
      // Only the neighbours can tell whether a word opens its span or continues it.
      const likely = Array.from(tags.subarray(start, end));
      const all = new Set([
        ...likely,
        ...likely.flatMap((tag) => rules.siblings[tag]),
        rules.freeTag,
      ]);
      tags.set([...all], start);
      end = start + all.size;
    }
    for (let index = start; index < end; index++) {
      this.push(tags[index], Math.log(Math.max(probabilities[tags[index]], FLOOR)), 0);
    }
  }
}
