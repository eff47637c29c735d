import fc from "fast-check";
import { expect, test } from "vitest";
import { learnMerges, type Merge, subwordSplitter, WORD_END } from "./subwords.js";

/** Sennrich's rule: merge every occurrence of the earliest pair, from the left, until none is left. */
function byTheRule(word: string, merges: readonly Merge[]) {
  const symbols = [...word, WORD_END];
  const isAt = ([left, right]: Merge, at: number) =>
    symbols[at] === left && symbols[at + 1] === right;
  for (;;) {
    const merge = merges.find((pair) => symbols.some((_symbol, at) => isAt(pair, at)));
    if (!merge) return symbols;
    for (let at = 0; at < symbols.length; at++)
      if (isAt(merge, at)) symbols.splice(at, 2, merge.join(""));
  }
}

test("splitting follows the rule, on long words of few letters", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aab😀"), maxLength: 60, size: "max" });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), word, (words, text) => {
      const learned = learnMerges(
        words,
        words.map(() => 2),
        40,
      );
      const distinct = [...new Map(learned.map((merge) => [merge.join(" "), merge])).values()];
      for (const merges of [distinct, distinct.toReversed()])
        expect(subwordSplitter(merges)(text)).toEqual(byTheRule(text, merges));
    }),
    { seed: 1, numRuns: 300 },
  );
});
