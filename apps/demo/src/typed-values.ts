/** A number as people type it: `0.5`, `0,5` or `1/2`. NaN if it is none. */
export function parseNumber(typed: string): number {
  const parts = typed.replaceAll(",", ".").split("/");
  if (
    parts.length > 2 ||
    !parts.every((part) => /^\s*-?(\d+\.?\d*|\.\d+)(e-?\d+)?\s*$/i.test(part))
  )
    return Number.NaN;
  const [top, bottom = 1] = parts.map(Number);
  return top / bottom;
}

/** Names in a list, with or without commas between them. A comma that stands alone is a name. */
export const namesOf = (typed: string): string[] =>
  wordsOf(typed).flatMap((word) =>
    /^[,;]+$/.test(word) ? word : word.split(/[,;]/).filter(Boolean),
  );

/** Numbers in a list. A comma within one is its decimal mark, unless it has a point or two slashes. */
export const numbersOf = (typed: string): string[] =>
  wordsOf(typed.replaceAll(";", " "))
    .flatMap((word) => word.split(/\.|\/.*\//.test(word) ? "," : /,$/))
    .filter(Boolean);

export const wordsOf = (typed: string): string[] => typed.normalize().split(/\s+/).filter(Boolean);
