// The one search that splits words, joins them, and segments text without spaces.

import { type Reading, search } from "../correct/decode.js";
import { letterOf } from "../correct/words.js";
import type { Speller, Unspaced } from "./speller.js";

/** In log10: the chance that a space was left out between words, and that one was typed inside a word. */
export interface SpaceSlips {
  missing: number;
  stray: number;
}

/** No unknown word is taken to be longer. */
const LONGEST_SHAPE = 24;
/** In decades: how far behind the best a hypothesis may fall. */
const MARGIN = 4;
/** A capital after a small letter nearly always starts a word. */
const LOG10_INNER_CAPITAL = -3;

/** A character with its marks, or a whole emoji or flag. No word ends inside one. */
const UNIT = /\p{RI}{2}|\S(?:[\p{M}\p{EMod}\u200c]|\u200d\p{ExtPict}?)*/gu;

/** The likeliest words of `text`, which follows `sentence`, each as it was written. */
export function respace(
  speller: Speller,
  { sentence, text, isKnown }: { sentence: string; text: string; isKnown?: boolean },
  { missing, stray }: SpaceSlips,
): string[] {
  const characters: string[] = [];
  // By position: the unit that starts there, and how many spaces and inner capitals come up to it.
  const units: string[] = [];
  const spaces: number[] = [];
  const capitals: number[] = [];
  let [last, end, spaceCount, capitalCount] = ["", 0, 0, 0];
  for (const { 0: unit, index } of text.matchAll(UNIT)) {
    if (index > end) spaceCount++;
    if (/^\p{Ll}/u.test(last) && /^\p{Lu}/u.test(unit)) capitalCount++;
    const first = characters.length;
    for (const character of speller.tokenizer.normalize(unit) || unit) {
      units.push(characters.length === first ? unit : "");
      characters.push(character);
      spaces.push(spaceCount);
      capitals.push(capitalCount);
    }
    [last, end] = [unit, index + unit.length];
  }
  const { length } = characters;
  const kinds = characters.map((character) => /(\p{N})|[\p{L}\p{M}]/u.exec(character));
  const isDigit = (at: number): boolean => !!kinds[at]?.[1];
  const isLetter = (at: number): boolean => !!kinds[at] && !isDigit(at);
  const isSpaced = (at: number): boolean =>
    at === 0 || at === length || spaces[at] > spaces[at - 1];
  const mayCut = (at: number): boolean =>
    isSpaced(at) || (units[at] !== "" && !(isDigit(at - 1) && isDigit(at)));

  const shapes = (start: number): number[] => {
    const [isSame, joiners] = isDigit(start) ? [isDigit, ".,"] : [isLetter, "'’-"];
    const spans: number[] = [];
    for (let at = start + 1; at <= length; at++) {
      if (!mayCut(at)) continue;
      if (spans.length === 0 || isSame(at - 1)) spans.push(at - start);
      const goesOn = isSame(at) || (joiners.includes(characters[at]) && isSame(at + 1));
      if (!kinds[start] || !goesOn || at - start >= LONGEST_SHAPE) break;
    }
    return spans;
  };
  const letters = characters.map((character) => letterOf(character.codePointAt(0) as number));
  const unspaced: Unspaced = { characters, letters, shapes, isKnown };
  const opens = sentence.trim() === "";
  const readingsAt = (start: number): Reading[] =>
    speller.readings(unspaced, start, opens && start === 0).filter((reading) => {
      const last = start + (reading.span ?? 1) - 1;
      if (!isSpaced(start)) reading.log10 += missing;
      if (spaces[last] > spaces[start]) reading.log10 += stray * (spaces[last] - spaces[start]);
      reading.log10 += LOG10_INNER_CAPITAL * (capitals[last] - capitals[start]);
      return mayCut(last + 1) && reading.log10 > -Infinity;
    });
  const { model, state } = speller.context(sentence);
  let position = 0;
  return search(model.step, state, { length, readingsAt, margin: MARGIN }).map(({ span = 1 }) => {
    position += span;
    return units.slice(position - span, position).join("");
  });
}
