import { expect, test } from "vitest";
import { randomSentences } from "../../../../testing/odd-models.js";
import { countNgrams, encodeDev } from "../index.js";
import { estimateDistinct } from "./distinct.js";

test.each([30, 3000])("distinct n-grams of %i words are estimated to within 3%%", (words) => {
  const sentences = randomSentences(1, 20_000, words);
  const counts = countNgrams(sentences, { order: 4 });
  const exact = counts.tables.reduce((sum, table) => sum + table.words.length, 0);
  expect(Math.abs(estimateDistinct(encodeDev(sentences, counts), 4) / exact - 1)).toBeLessThan(
    0.03,
  );
});
