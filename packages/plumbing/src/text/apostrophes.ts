/** The word with its apostrophes in the other style, straight or curly. Editors swap them unasked. */
export const otherApostrophes = (word: string): string =>
  word.includes("’") ? word.replaceAll("’", "'") : word.replaceAll("'", "’");
