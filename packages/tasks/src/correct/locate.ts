import { type CompleteModel, UNKNOWN } from "@nlp/core";
import { isWord, WORD } from "./words.js";

/** A token and, if it is a word that may be replaced, how and where it was written. */
export interface Located {
  token: string;
  written?: { start: number; from: string };
}

/** A line's tokens, or some of a long line's. */
export interface Passage {
  tokens: Located[];
  opensLine: boolean;
}

/**
 * Numbers, addresses, paths, handles, flags, formulas and identifiers are not prose. Nor is a
 * piece of a word that a soft hyphen or a middle dot divides. Dots in a row are a pause, as in `so...what`.
 */
export const CODE = /[\p{N}\p{S}\p{Cf}·@#%&_\\/]|(?:(?<!\.)\.|:)\p{L}|^--?\p{Ll}|\p{L}[([]/u;

/** These bound the memory and the context of one decoding, so a line of any length takes linear time. */
const PASSAGE_TOKENS = 500;
export const LONGEST_RUN = 200;

type Reader = Pick<CompleteModel, "tokenizer" | "vocabulary">;

/** The tokens of a run of characters between white space, which is at `start` in the text. */
function locate(run: string, start: number, { tokenizer, vocabulary }: Reader): Located[] {
  if (run.length > LONGEST_RUN) return [{ token: UNKNOWN }];
  if (isWord(run) && vocabulary.has(run)) return [{ token: run, written: { start, from: run } }];
  const words = CODE.test(run) ? [] : [...run.matchAll(WORD)];
  let next = 0;
  return tokenizer.tokenize(run).map((token) => {
    const word = words[next];
    if (!word || !isWord(token) || tokenizer.normalize(word[0]) !== token) return { token };
    next++;
    return { token, written: { start: start + word.index, from: word[0] } };
  });
}

/** The text as the model reads it, with the place of each word. */
export function* passages(text: string, reader: Reader): Generator<Passage> {
  let passage: Passage = { tokens: [], opensLine: true };
  for (const { 0: run, index } of text.matchAll(/\n|\P{White_Space}+/gu)) {
    const endsLine = run === "\n";
    if (!endsLine) passage.tokens.push(...locate(run, index, reader));
    const { length } = passage.tokens;
    // A word at a cut loses context, so a stop past halfway is the better place.
    const isFull = length >= PASSAGE_TOKENS || (2 * length >= PASSAGE_TOKENS && /[.!?]$/.test(run));
    if (!endsLine && !isFull) continue;
    yield passage;
    passage = { tokens: [], opensLine: endsLine };
  }
  yield passage;
}
