// Seeded trials, for the tests and the benchmarks of @nlp/tasks.
import type { Random } from "@nlp/core";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const pick = <Item>(items: ArrayLike<Item>, random: Random): Item =>
  items[Math.floor(random() * items.length)];

/** One deletion, insertion, replacement or swap of neighbours, each as likely, that changes the items. */
function editOnce(items: string[], supply: ArrayLike<string>, random: Random): string[] {
  for (;;) {
    const edited = [...items];
    const kind = Math.floor(random() * 4);
    const at = Math.floor(random() * (items.length + [0, 1, 0, -1][kind]));
    if (kind === 0) edited.splice(at, 1);
    else if (kind === 3) edited.splice(at, 2, items[at + 1], items[at]);
    else edited.splice(at, kind - 1, pick(supply, random));
    if (edited.join(" ") !== items.join(" ")) return edited;
  }
}

/** Copies of sentences of 12 words or more, each with `edits` of its words edited. */
export function plantCopies(
  sentences: readonly string[],
  { count, edits, random }: { count: number; edits: number; random: Random },
): string[] {
  const copies: string[] = [];
  while (copies.length < count) {
    let words = pick(sentences, random).trim().split(" ");
    if (words.filter((word) => /\p{L}/u.test(word)).length < 12) continue;
    for (let edit = 0; edit < edits; edit++)
      words = editOnce(words, pick(sentences, random).trim().split(" "), random);
    copies.push(words.join(" "));
  }
  return copies;
}

/** Mistypes one in ten of the words of three letters or more, and measures how `correct` does. */
export function typoTrial(
  sentences: readonly string[],
  correct: (sentence: string) => string,
  random: Random,
): { repaired: number; changed: number } {
  const tally = { typos: 0, repaired: 0, right: 0, changed: 0 };
  for (const sentence of sentences) {
    const words = sentence.trim().split(/ +/);
    const typed = words.map((word) =>
      /^\p{Ll}{3,}$/u.test(word) && random() < 0.1
        ? editOnce([...word], LETTERS, random).join("")
        : word,
    );
    const corrected = correct(typed.join(" ")).split(" ");
    words.forEach((word, index) => {
      if (typed[index] !== word) {
        tally.typos++;
        if (corrected[index] === word) tally.repaired++;
      } else if (/^\p{L}+$/u.test(word)) {
        tally.right++;
        if (corrected[index] !== word) tally.changed++;
      }
    });
  }
  return { repaired: tally.repaired / tally.typos, changed: tally.changed / tally.right };
}

/** Lines of random letters, in words of 4 to 9. */
export function gibberish(count: number, random: Random): string[] {
  const some = (least: number, most: number, make: () => string): string[] =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, make);
  const word = (): string => some(4, 9, () => pick(LETTERS, random)).join("");
  return some(count, count, () => some(5, 20, word).join(" "));
}

/** The share of pairs in which the value from `lower` is the lower one. */
export function shareBelow(lower: readonly number[], higher: readonly number[]): number {
  let pairs = 0;
  for (const low of lower) for (const high of higher) if (low < high) pairs++;
  return pairs / lower.length / higher.length;
}

export const LANGUAGES = {
  en: "en_ewt",
  es: "es_gsd",
  tr: "tr_imst",
  ug: "ug_udt",
  vi: "vi_vtb",
  wo: "wo_wtb",
};

/** A treebank's sentences as they were written. */
export const treebankTexts = (conllu: string): string[] =>
  Array.from(conllu.matchAll(/^# text = ?(.*)$/gm), (match) => match[1]);
