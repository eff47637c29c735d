import { InputError } from "@nlp/core";
import { checkKind, refuseOptions } from "@nlp/plumbing";
import { fold, WORD } from "./letters.js";

/** Substitutions, insertions and deletions, and their ratio to the length of the references. */
export interface ErrorRates {
  wordErrorRate: number;
  characterErrorRate: number;
  wordErrors: number;
  words: number;
  characterErrors: number;
  /** With one space between words. */
  characters: number;
}

/** Levenshtein's distance. */
function editDistance(first: readonly string[], second: readonly string[]): number {
  let start = 0;
  let [firstEnd, secondEnd] = [first.length, second.length];
  // Most of a recogniser's text is right, and a common start or end costs nothing.
  while (start < firstEnd && start < secondEnd && first[start] === second[start]) start++;
  while (firstEnd > start && secondEnd > start && first[firstEnd - 1] === second[secondEnd - 1]) {
    firstEnd--;
    secondEnd--;
  }
  const row = Int32Array.from({ length: secondEnd - start + 1 }, (_item, column) => column);
  for (let index = start; index < firstEnd; index++) {
    let diagonal = row[0]++;
    for (let column = 1; column < row.length; column++) {
      const substituted = diagonal + (first[index] === second[start + column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = Math.min(substituted, diagonal + 1, row[column - 1] + 1);
    }
  }
  return row[row.length - 1];
}

const comparable = (text: string): string => fold(text).normalize().replace(/\s+/g, " ").trim();

/**
 * Word and character error rates of `texts` against `references`, over all of them together. Case is
 * ignored, and in a script without spaces each character is a word.
 *
 * @example errorRates(["the cat sat"], ["the bat sat"]).wordErrors // 1
 */
export function errorRates(
  references: readonly string[],
  texts: readonly string[],
  ...surplus: []
): ErrorRates {
  refuseOptions(surplus.at(0));
  for (const [name, list] of Object.entries({ references, texts })) {
    const areStrings = Array.isArray(list) && list.every((text) => typeof text === "string");
    checkKind(name, areStrings, "a list of strings");
  }
  checkKind("texts", texts.length === references.length, "as many as the references");
  const counts = { wordErrors: 0, words: 0, characterErrors: 0, characters: 0 };
  for (const [index, reference] of references.entries()) {
    const [right, given] = [comparable(reference), comparable(texts[index])];
    const [words, letters] = [right.match(WORD) ?? [], [...right]];
    counts.wordErrors += editDistance(words, given.match(WORD) ?? []);
    counts.words += words.length;
    counts.characterErrors += editDistance(letters, [...given]);
    counts.characters += letters.length;
  }
  if (counts.words === 0) throw new InputError("the references have no words");
  return {
    wordErrorRate: counts.wordErrors / counts.words,
    characterErrorRate: counts.characterErrors / counts.characters,
    ...counts,
  };
}
