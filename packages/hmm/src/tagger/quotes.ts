// Editors turn straight quotes and apostrophes into curly ones unasked, and treebanks differ in them.

/** The styles of each mark that stands alone. Two backticks and two apostrophes are the Penn Treebank's. */
const MARKS = [
  { straight: '"', opening: ["“", "«", "„", "``"], closing: ["”", "»", "''"] },
  { straight: "'", opening: ["‘", "`"], closing: ["’"] },
];
const APOSTROPHE = /['‘’ʼ]/g;

/** The word with its quote or apostrophes in each style. A straight quote may open or close. */
export function quoteStyles(word: string): string[] {
  for (const { straight, opening, closing } of word.length <= 2 ? MARKS : []) {
    if (word === straight) return [...opening, ...closing];
    if (opening.includes(word)) return [straight, ...opening];
    if (closing.includes(word)) return [straight, ...closing];
  }
  const straight = word.replace(APOSTROPHE, "'");
  return straight.includes("'") ? [straight, straight.replaceAll("'", "’")] : [];
}
