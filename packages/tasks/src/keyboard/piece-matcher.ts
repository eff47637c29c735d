import { END_ID, type Vocabulary } from "@nlp/core";
import { Lexicon } from "../correct/lexicon.js";
import type { Slips, Typing } from "../correct/slips.js";
import { isWord, lettersOf } from "../correct/words.js";
import { type Context, editsAllowed, LEAST_SLIP, typingOf } from "./speller.js";

/** Some pieces that start a word. */
export interface Path extends Typing {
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

export const LETTERS = /^[\p{L}\p{M}\p{N}'’-]*/u;
export const byScore = (left: Path, right: Path): number => right.score - left.score;

/** Finds the pieces that some typed letters may stand for, by a beam search. */
export class PieceMatcher {
  private readonly idsBySurface = new Map<string, number>();
  private readonly lexicon: Lexicon;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly surfaces: readonly string[],
    private readonly slips: Slips,
  ) {
    // SentencePiece has a piece for each byte, which it uses only where it has no other.
    for (const [id, surface] of this.surfaces.entries())
      if (id > END_ID && !(this.idsBySurface.has(surface) && vocabulary.word(id).startsWith("<0x")))
        this.idsBySurface.set(surface, id);
    this.lexicon = new Lexicon([...this.idsBySurface.keys()].sort());
  }

  /** `path` and one more piece. */
  extend(path: Path, id: number, probability: number): Path {
    return {
      ...path,
      tokens: [...path.tokens, this.vocabulary.word(id)],
      text: path.text + this.surfaces[id],
      probability: path.probability * probability,
      score: path.score * probability,
    };
  }

  /** The likeliest pieces that account for the typed letters. Unless `isFinished`, the last may go on. */
  match(context: Context, typed: string, width: number, isFinished: boolean): Path[] {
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
}
