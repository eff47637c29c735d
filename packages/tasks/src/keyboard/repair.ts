import { hasCapital, isWord, lettersOf, spellingOf } from "../correct/words.js";
import type { Outlook } from "./outlook.js";
import { respace, type SpaceSlips } from "./spaces.js";
import type { Meaning } from "./speller.js";
import { cursorOf } from "./typed.js";
import type { Writer } from "./writer.js";

/** One account of the last `length` characters. */
export interface Repair {
  words: string[];
  length: number;
  /** log10 P(those words | the text before them). */
  log10: number;
  /** That, and log10 P(what was typed | those words). */
  score: number;
}

const SPACE_SLIPS: SpaceSlips = { missing: -3, stray: -3.5 };

/** The learned words that a finished one may stand for. */
function learnedMeanings({ learned, speller }: Writer, typed: string): Meaning[] {
  const { lexicon } = learned;
  const { slips } = speller;
  const letters = lettersOf(typed.normalize());
  return Array.from(
    lexicon.near({ letters, slips, maximumEdits: Number(letters.length > 2) }),
    ([node, typing]) => ({
      word: lexicon.prefix(node),
      log10: slips.log10Typing(typing, letters.length),
    }),
  ).filter(({ word }) => learned.hasForm(word));
}

/** The likeliest single word, which may be the one typed. */
function respell(outlook: Outlook, typed: string): Repair {
  const { writer } = outlook;
  const { speller, learned } = writer;
  const [asTyped, ...meanings] = speller.meanings(outlook.context, typed, outlook.isOpening);
  const spellings = new Set(meanings.map(({ word }) => spellingOf(word)));
  const own = learnedMeanings(writer, typed).filter(({ word }) => !spellings.has(spellingOf(word)));
  const log10 = Math.log10(outlook.probability(typed, 0));
  let best = { words: [typed], length: typed.length, log10, score: log10 + asTyped.log10 };
  for (const meaning of [...meanings, ...own]) {
    const { word } = meaning;
    if (meaning.log10 < best.score || !outlook.accepts(word)) continue;
    const log10 = Math.log10(outlook.probability(word, -Infinity));
    if (log10 + meaning.log10 <= best.score) continue;
    const form =
      learned.forms(word).find((one) => learned.hasForm(one)) ??
      (speller.isCased ? word : word.toLowerCase());
    best = { ...best, words: [outlook.styled(form, typed)], log10, score: log10 + meaning.log10 };
  }
  return best;
}

/** log10 P(words | the text before), with what has been learned. */
function log10Words(first: Outlook, words: readonly string[]): number {
  return words.reduce((sum, word, at) => {
    const outlook = first.at(first.before + [...words.slice(0, at), ""].join(" "));
    return sum + Math.log10(outlook.probability(word, first.writer.speller.log10Unknown(word)));
  }, 0);
}

/**
 * The word split, or joined to `previous`, if the search prefers that. Its score is comparable with
 * `respell`'s, which takes the word before as given.
 */
export function moveSpaces(outlook: Outlook, typed: string, previous = ""): Repair | undefined {
  const { before, sentence } = outlook;
  const { speller, learned, blocked } = outlook.writer;
  const cut = previous === "" ? 0 : previous.length + 1;
  const text = before.slice(before.length - cut) + typed;
  const isKnown =
    [previous, typed].every((word) => word === "" || speller.knows(word)) &&
    !learned.has(previous + typed);
  const found = respace(
    speller,
    { sentence: sentence.slice(0, sentence.length - cut), text, isKnown },
    SPACE_SLIPS,
  );
  const isJoin = previous !== "" && found[0] !== previous;
  const words = previous === "" || isJoin ? found : found.slice(1);
  const lead = sentence.slice(0, sentence.length - (isJoin ? cut : 0));
  const isSound = (word: string, at: number): boolean =>
    isWord(word) &&
    !blocked.has(word, lead + words.slice(0, at).join(" ")) &&
    (speller.knows(word) || learned.has(word));
  if ((isJoin ? words.length !== 1 : words.length < 2) || !words.every(isSound)) return undefined;
  const earlier = isJoin ? outlook.at(before.slice(0, -cut)) : outlook;
  const log10 = log10Words(earlier, words);
  const slip = isJoin
    ? SPACE_SLIPS.stray - log10Words(earlier, [previous])
    : SPACE_SLIPS.missing * (words.length - 1);
  return { words, length: isJoin ? text.length : typed.length, log10, score: log10 + slip };
}

/** The likeliest thing that a finished word stands for, unless that is the word itself. */
export function repair(outlook: Outlook, typed: string): Repair | undefined {
  const { before, writer } = outlook;
  if (!outlook.accepts(typed) || writer.learned.has(typed)) return undefined;
  // A capital that no sentence's start explains marks a name.
  if (hasCapital(outlook.isOpening ? typed.slice(1) : typed)) return undefined;
  const earlier = before.endsWith(" ") ? cursorOf(before.slice(0, -1)) : undefined;
  const previous = earlier && isWord(earlier.typed) ? earlier.typed : "";
  const respelled = respell(outlook, typed);
  const respaced = moveSpaces(outlook, typed, previous);
  const best = respaced && respaced.score > respelled.score ? respaced : respelled;
  return best.words[0] === typed ? undefined : best;
}
