import fc from "fast-check";
import { expect, test } from "vitest";
import { WordIndex } from "./word-index.js";

test("a full index finds the words that were added, and no others", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "ñ", "\0", "😀"), maxLength: 6 });
  fc.assert(
    fc.property(fc.uniqueArray(word, { maxLength: 300, size: "max" }), (words) => {
      const added = words.slice(0, words.length >> 1);
      const index = new WordIndex(added.length);
      for (const [id, word] of added.entries()) index.add(word, id);
      expect(words.map((word) => index.get(word))).toEqual(
        words.map((word) => added.indexOf(word)),
      );
      index.clear();
      expect(words.filter((word) => index.get(word) >= 0)).toEqual([]);
    }),
    { numRuns: 30 },
  );
});
