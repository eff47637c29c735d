import { InputError } from "@nlp/core";
import { areStrings, checkKind, refuseOptions } from "@nlp/plumbing";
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

/** Levenshtein's distance, by Ukkonen's diagonals: the time grows with its square, and not the texts'. */
function editDistance(first: readonly string[], second: readonly string[]): number {
  const [rows, columns] = [first.length, second.length];
  // For each diagonal, the furthest row that this many edits reach.
  const furthest = new Int32Array(rows + columns + 2).fill(-1);
  for (let edits = 0; ; edits++) {
    const last = Math.min(edits, columns);
    for (let shift = -Math.min(edits, rows), left = -1; shift <= last; shift++) {
      const own = furthest[rows + shift];
      const reach = Math.max(left, own + 1, furthest[rows + shift + 1] + 1);
      let row = Math.min(reach, rows, columns - shift);
      while (row < rows && first[row] === second[row + shift]) row++;
      left = own;
      furthest[rows + shift] = row;
    }
    if (furthest[columns] === rows) return edits;
  }
}

function unitsOf(text: string): [words: string[], characters: string[]] {
  const comparable = fold(text).normalize().replace(/\s+/g, " ").trim();
  return [comparable.match(WORD) ?? [], [...comparable]];
}

/** `errorRates` for many sets of texts. Other weights leave most texts the same, so each is compared once. */
export function errorCounter(
  references: readonly string[],
): (texts: readonly string[]) => ErrorRates {
  const units = references.map(unitsOf);
  const total = (pairs: number[][], unit: number): number =>
    pairs.reduce((sum, pair) => sum + pair[unit], 0);
  const lengths = units.map((both) => both.map(({ length }) => length));
  const [words, characters] = [total(lengths, 0), total(lengths, 1)];
  if (words === 0) throw new InputError("the references have no words");
  const known = references.map(() => new Map<string, number[]>());
  return (texts) => {
    const errors = texts.map((text, index) => {
      const both =
        known[index].get(text) ??
        unitsOf(text).map((given, unit) => editDistance(units[index][unit], given));
      known[index].set(text, both);
      return both;
    });
    const [wordErrors, characterErrors] = [total(errors, 0), total(errors, 1)];
    const rates = {
      wordErrorRate: wordErrors / words,
      characterErrorRate: characterErrors / characters,
    };
    return { ...rates, wordErrors, words, characterErrors, characters };
  };
}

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
  for (const [name, list] of Object.entries({ references, texts }))
    checkKind(name, areStrings(list), "a list of strings");
  checkKind("texts", texts.length === references.length, "as many as the references");
  return errorCounter(references)(texts);
}
