import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreRows } from "./score-rows.js";

test("rows are what toFixed gives", () => {
  const size = fc.oneof(
    fc.double({ min: 0, noNaN: true }),
    fc.float({ min: 0, max: 5000, noNaN: true }),
    fc.constantFrom(0.9999999, 9.99999951, 999_999_999.9999999, 0.5 ** 7),
  );
  const score = fc.record({
    log10: size.map((value) => -value),
    tokens: fc.nat(),
    unknownTokens: fc.nat(),
    perplexity: fc.option(size),
  });
  fc.assert(
    fc.property(fc.array(score), (scores) => {
      const rows = scores.map(
        ({ log10, tokens, unknownTokens, perplexity }) =>
          `${log10.toFixed(6)}\t${tokens}\t${unknownTokens}\t${perplexity?.toFixed(4) ?? "-"}\n`,
      );
      expect(new TextDecoder().decode(scoreRows(scores))).toBe(rows.join(""));
    }),
  );
});
