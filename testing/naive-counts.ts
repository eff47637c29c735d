import fc from "fast-check";

/** Small corpora over few words, so that n-grams repeat. */
export const corpora = fc.array(
  fc.array(fc.constantFrom("a", "b", "c", "d", "ñ"), { minLength: 1, maxLength: 7 }),
  { minLength: 1, maxLength: 25, size: "max" },
);

/** Counts by the definition, keyed by the n-gram's words joined with spaces. */
export function naiveCounts(sentences: string[][], order: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (const sentence of sentences) {
    const padded = ["<s>", ...sentence, "</s>"];
    for (let end = 2; end <= padded.length; end++) {
      for (let start = Math.max(0, end - order); start < end; start++) {
        const key = padded.slice(start, end).join(" ");
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  return counts;
}
