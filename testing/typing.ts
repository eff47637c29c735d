// A simulated typist, for the tests and the benchmarks of the keyboard and the segmenter.
import type { Random } from "@nlp/core";

/** Anything that offers words for a line so far, of which the last `typed` characters begin a word. */
export interface Suggester {
  offer(line: string, typed: number): string[];
  learn(line: string): void;
}

/** Words with nothing but marks around them, which leaves out `<unk>`, numbers and addresses. */
const WORDS =
  /(?<=(?:^|\s)["“‘(¿¡«]*)\p{L}[\p{L}\p{M}]*(?:['’-][\p{L}\p{M}]+)*(?=[,.;:!?"”’)»]*(?:\s|$))/gu;

/**
 * The share of the words' keystrokes that are saved. A word costs its letters and a space. The typist
 * takes it, with one keystroke, as soon as it is offered exactly. Each line is learned once it is typed.
 */
export function keystrokesSaved(lines: readonly string[], suggester: Suggester): number {
  let [needed, saved] = [0, 0];
  for (const line of lines) {
    for (const { 0: word, index } of line.matchAll(WORDS)) {
      let typed = 0;
      while (
        typed < word.length &&
        !suggester.offer(line.slice(0, index + typed), typed).includes(word)
      )
        typed++;
      needed += word.length + 1;
      saved += word.length - typed;
    }
    suggester.learn(line);
  }
  return saved / needed;
}

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** The keys that touch one on a typewriter, whose rows are staggered. */
function neighbours(key: string): string[] {
  const row = ROWS.findIndex((keys) => keys.includes(key));
  const column = ROWS[row].indexOf(key);
  const steps = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [-1, 1],
    [1, -1],
    [1, 0],
  ];
  return steps.flatMap(([down, right]) => ROWS[row + down]?.[column + right] ?? []);
}

/** A word, the line before it, and the word as it was mistyped. */
export interface Slip {
  before: string;
  word: string;
  typed: string;
}

/** Each lower-case word of three letters or more, with one letter replaced by a neighbouring key. */
export function* slipsIn(lines: readonly string[], random: Random): Generator<Slip> {
  for (const line of lines) {
    for (const { 0: word, index } of line.matchAll(WORDS)) {
      if (!/^[a-z]{3,}$/.test(word)) continue;
      const at = Math.floor(random() * word.length);
      const keys = neighbours(word[at]);
      const typed =
        word.slice(0, at) + keys[Math.floor(random() * keys.length)] + word.slice(at + 1);
      yield { before: line.slice(0, index), word, typed };
    }
  }
}

/** Word F1: a word is right if both its ends are. Only those with a letter or a digit count. */
export function wordF1(
  sentences: readonly string[][],
  segment: (text: string) => string[],
): number {
  const spans = (words: readonly string[]): string[] => {
    let end = 0;
    return words.flatMap((word) => {
      end += word.length;
      return /[\p{L}\p{N}]/u.test(word) ? `${end - word.length} ${end}` : [];
    });
  };
  let [right, all] = [0, 0];
  for (const words of sentences) {
    const truth = new Set(spans(words));
    const found = spans(segment(words.join("")));
    right += found.filter((span) => truth.has(span)).length;
    all += truth.size + found.length;
  }
  return (2 * right) / all;
}
