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

export const wordsOf = (typed: string): string[] => typed.normalize().split(/\s+/).filter(Boolean);
