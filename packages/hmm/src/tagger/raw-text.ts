// Raw text must be split as the training data was. Core's tokenizer knows no treebank, so the
// tagger's own words refine it.
import { createTokenizer } from "@nlp/core";
import { canonical, copyOf, type Multiword, type TaggedSentence } from "./sentence.js";

/** The written tokens that the sentences split more often than not, each followed by its words. */
export function findContractions(sentences: readonly TaggedSentence[]): string[][] {
  const splits = new Map<string, { words: string[]; lead: number }>();
  for (const { words, multiwords = [] } of sentences) {
    for (const { form, start, end } of multiwords) {
      if (!(start >= 0 && end > start + 1 && end <= words.length)) continue;
      const key = canonical(form);
      const split = splits.get(key) ?? { words: words.slice(start, end), lead: 0 };
      split.lead++;
      splits.set(key, split);
    }
  }
  if (splits.size === 0) return [];
  for (const { words } of sentences) {
    for (const word of words) {
      const split = splits.get(canonical(word));
      if (split) split.lead--;
    }
  }
  return [...splits]
    .filter(([, { lead }]) => lead > 0)
    .map(([form, { words }]) => [form, ...words]);
}

/** A sentence of text, split into words. */
export interface SplitText {
  words: string[];
  multiwords?: Multiword[];
  /** The indices of the words that no space follows. */
  joined?: number[];
}

const WHITE_SPACE = /\p{White_Space}+/u;

/** One character, or ASCII letters alone: nearly every run, and none that needs a second look. */
function isPlain(run: string): boolean {
  for (let index = 0; index < run.length; index++) {
    const lower = run.charCodeAt(index) | 0x20;
    if (lower < 0x61 || lower > 0x7a) return run.length === 1;
  }
  return true;
}

/** What is one word in any language, though the tokenizer would cut it. Making these takes over 1 ms. */
const unbrokenKinds = (): RegExp[] => [
  // Web and mail addresses.
  /(?:https?:\/\/|\bwww\.|(?<![\w.+-])[\w.+-]+@(?=[a-zA-Z]{2}|[\w-]+\.\w))[^<>"]*[\p{L}\p{N}/]/u,
  // Initials and `b/c`, names of files and hosts, times and dates, #topics and @names.
  /(?<![\p{L}\p{N}.'’-])(?:(?:\p{L}(?:\.\p{L})+\.?|\p{L}\/\p{L})(?![\p{L}\p{N}])|@?[\w-]+(?:\.[a-z]\w+(?:-\w+)*)+(?!\p{L})|\d+(?:[:/]\d+)+(?![\p{L}\p{N}])|[#@]\p{L}[\p{L}\p{M}\p{N}_]+)/u,
  // The Penn Treebank's brackets and quotes.
  /-[LR][RSC]B-|``|''/u,
];
/** Marks that stand alone together, such as `?!` or `***`, are a word. Quotes and brackets part them. */
const MARKS = /^[!#-&*-/:-@\\^_|~]+$/;
/** Longer runs are not searched for patterns, which could take quadratic time. */
const LONGEST_SEARCHED = 2048;
const MOST_JOINED = 6;
/** Runs with punctuation recur, and cutting one costs as much as tagging several words. */
const MOST_REMEMBERED = 1 << 14;
const LONGEST_REMEMBERED = 32;

export function splitOnSpaces(text: string): string[] {
  // Splitting on a string is several times faster than on a pattern.
  const parts = /[^ -~\u00a1-\u167f]/.test(text) ? text.split(WHITE_SPACE) : text.split(" ");
  return parts.includes("") ? parts.filter(Boolean) : parts;
}

export function createTextSplitter(
  knows: (word: string) => boolean,
  contractions: readonly string[][],
): (sentence: string) => SplitText {
  const tokenizer = createTokenizer({ tokenizer: "words", normalization: { form: "none" } });
  const unbroken = new RegExp(
    unbrokenKinds()
      .map(({ source }) => source)
      .join("|"),
    "u",
  );
  const partsOf = new Map(contractions.map(([form, ...parts]) => [form, parts]));

  const tokenize = (run: string): string[] => {
    const tokens = tokenizer.tokenize(run);
    // The tokenizer rewrites <s> and its like, which here are text.
    return tokens.join("") === run ? tokens : [run];
  };

  /** A known `Sr.` stays whole, as do `sr.` and `SR.`, unless the point may be the sentence's. */
  const isWhole = (word: string, isLast: boolean): boolean => {
    if (!word.endsWith(".")) return knows(word);
    if (knows(word.slice(0, -1))) return !isLast && knows(word);
    if (isLast) return knows(word);
    const lower = word.toLowerCase();
    return [word, lower, lower[0].toUpperCase() + lower.slice(1)].some(knows);
  };

  /** Cuts off a known word that holds the apostrophe, as `n't`, `'s` or `l'`. */
  const splitClitic = (token: string): string[] => {
    const first = token.search(/['’]/);
    if (first <= 0 || knows(token) || partsOf.has(canonical(token))) return [token];
    // They differ in `O'Hara's`.
    const last = token.search(/['’][^'’]*$/);
    const end =
      [last - 1, last].find((at) => at > 0 && knows(token.slice(at))) ??
      (knows(token.slice(0, first + 1)) ? first + 1 : token.length);
    return [token.slice(0, end), token.slice(end)].filter(Boolean);
  };

  /** Joins again the longest runs of tokens that are known words, as `U.S.` or `:)`. */
  const rejoin = (tokens: readonly string[], isLast: boolean): string[] => {
    const words: string[] = [];
    for (let start = 0, end = 0; start < tokens.length; start = end) {
      for (end = Math.min(tokens.length, start + MOST_JOINED); end > start + 1; end--) {
        const word = tokens.slice(start, end).join("");
        if (isWhole(word, isLast && end === tokens.length)) break;
      }
      words.push(tokens.slice(start, end).join(""));
    }
    return words;
  };

  const cut = (run: string, isLast: boolean): string[] => {
    const match = run.length < LONGEST_SEARCHED && unbroken.exec(run);
    if (!match) return rejoin(tokenize(run), isLast).flatMap(splitClitic);
    const end = match.index + match[0].length;
    return [run.slice(0, match.index), match[0], run.slice(end)].filter(Boolean);
  };

  /** Cuts until no piece can be cut, so that splitting the result again changes nothing. */
  const splitRun = (run: string, isLast: boolean): string[] => {
    if (isPlain(run) || isWhole(run, isLast) || MARKS.test(run)) return [run];
    const pieces = cut(run, isLast);
    if (pieces.length === 1 || run.length >= LONGEST_SEARCHED) return pieces;
    return pieces.flatMap((piece, index) => splitRun(piece, isLast && index === pieces.length - 1));
  };

  const remembered = new Map<string, string[]>();
  const tokensOf = (run: string, isLast: boolean): string[] => {
    if (run.length > LONGEST_REMEMBERED) return splitRun(run, isLast);
    const key = isLast ? `${run}\n` : run;
    let tokens = remembered.get(key);
    if (!tokens) {
      if (remembered.size === MOST_REMEMBERED) remembered.clear();
      const copy = copyOf(key);
      tokens = splitRun(copy.slice(0, run.length), isLast);
      remembered.set(copy, tokens);
    }
    return tokens;
  };

  return (sentence) => {
    const result: Required<SplitText> = { words: [], multiwords: [], joined: [] };
    const { words, multiwords, joined } = result;
    const add = (token: string): void => {
      const parts = partsOf.get(canonical(token));
      if (!parts) words.push(token);
      else {
        multiwords.push({ form: token, start: words.length, end: words.length + parts.length });
        for (const part of parts) words.push(part);
      }
    };
    const runs = splitOnSpaces(sentence);
    // Where the sentence's own point stands apart, any other belongs to its word.
    const keepsPoints = runs.at(-1) === ".";
    for (let index = 0; index < runs.length; index++) {
      const run = runs[index];
      if (isPlain(run) || (keepsPoints && run.endsWith(".") && /^[\p{L}\p{M}\d]+\.$/u.test(run)))
        add(run);
      else {
        tokensOf(run, index === runs.length - 1).forEach((token, place) => {
          if (place > 0) joined.push(words.length - 1);
          add(token);
        });
      }
    }
    return result;
  };
}
