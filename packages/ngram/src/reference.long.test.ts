import { evaluate } from "@nlp/info";
import { expect, test } from "vitest";
import { describeShared, sharedText } from "../../../testing/shared-data.js";
import { train } from "./index.js";

const near = (values) => values.map((value) => expect.closeTo(value, 4));

describeShared("KenLM's values on large corpora", () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    "KenLM's counts, discounts and perplexity, case %i",
    (index) => {
      const reference = JSON.parse(sharedText("reference/kneser-ney.json"))[index];
      const { corpus, order } = reference;
      const model = train(sharedText(`data/text/${corpus}/train.txt.gz`), {
        order,
        prune: reference.prune?.split(" ").map(Number),
      });
      const result = evaluate(model, sharedText(`data/text/${corpus}/test.txt.gz`));
      // KenLM refuses <unk> in training text, so there it was renamed and became one more word.
      const hasUnknown = corpus !== "english-8m";
      expect(model.ngrams).toEqual(
        reference.ngrams.with(0, reference.ngrams[0] - Number(hasUnknown)),
      );
      expect(result.tokens).toBe(reference.tokens);
      expect(result.perplexity / reference.perplexity).toBeCloseTo(1, 4);
      const [unigram, ...higher] = reference.discounts;
      expect(model.smoothing.discounts.slice(1)).toEqual(higher.map(near));
      if (!hasUnknown) expect(model.smoothing.discounts[0]).toEqual(near(unigram));
      if (hasUnknown) return;
      expect(result.unknownTokens).toBe(reference.unknownTokens);
      expect(result.perplexityExcludingUnknown / reference.perplexityExcludingUnknown).toBeCloseTo(
        1,
        4,
      );
    },
  );
});
