import { countNgrams } from "@nlp/core";
import { evaluate } from "@nlp/info";
import { katz, kneserNey } from "@nlp/smoothing";
import { expect, test } from "vitest";
import { describeShared, sharedPath, sharedText } from "../../../testing/shared-data.js";
import { train } from "./index.js";
import { loadModel, textFiles, trainStream } from "./node/index.js";

// Workers need a build, and these tests read the sources. The command's tests cover threads.
const trainOn = (corpus, options) =>
  trainStream(textFiles(sharedPath(`data/text/${corpus}/train.txt.gz`)), {
    ...options,
    threads: 1,
  });
const testOn = (model, corpus) => evaluate(model, sharedText(`data/text/${corpus}/test.txt.gz`));

const near = (values) => values.map((value) => expect.closeTo(value, 4));

describeShared("other toolkits' values", () => {
  test.each([
    [0, "ptb"],
    [4, "wikitext-2"],
  ])("KenLM's unigram discounts differ only by one word's tally, case %i", (index, corpus) => {
    const text = sharedText(`data/text/${corpus}/train.txt.gz`);
    const counts = countNgrams(text, { order: 2 });
    const discounts = (countOf) => {
      const values = counts.vocabulary.words.map((word) => countOf([word]));
      const n = (count) => values.filter((value) => value === count).length;
      return [1, 2, 3].map((r) => r - ((r + 1) * (n(1) / (n(1) + 2 * n(2))) * n(r + 1)) / n(r));
    };
    expect(discounts((word) => counts.continuationCount(word))).toEqual(
      near(train(counts).smoothing.discounts[0]),
    );
    // KenLM tallies the last new word of the text by its raw count, so its discounts depend on the sentences' order.
    const last = [...new Set(text.trim().split(/\s+/))].at(-1);
    const asKenlm = discounts((word) =>
      word[0] === last ? counts.count(word) : counts.continuationCount(word),
    );
    expect(asKenlm).toEqual(
      near(JSON.parse(sharedText("reference/kneser-ney.json"))[index].discounts[0]),
    );
  });

  test("the published Katz perplexities on the Penn Treebank", async () => {
    expect(
      testOn(await trainOn("ptb", { order: 3, smoothing: katz() }), "ptb").perplexity,
    ).toBeCloseTo(165.2, 1);
    expect(
      testOn(await trainOn("ptb", { order: 5, smoothing: katz() }), "ptb").perplexity,
    ).toBeCloseTo(162.3, 1);
  });

  test("discounts tuned on dev text take the Penn Treebank below 141", async () => {
    const model = await trainOn("ptb", { order: 5, dev: sharedText("data/text/ptb/dev.txt.gz") });
    expect(testOn(model, "ptb").perplexity).toBeLessThan(141);
  });

  test("all 18 ARPA files score by the back-off rule", async () => {
    const files = Object.entries(JSON.parse(sharedText("reference/arpa-scores.json")));
    expect(files).toHaveLength(18);
    for (const [name, { scores }] of files) {
      const model = await loadModel(sharedPath(`data/arpa/${name}`), { threads: 1 });
      for (const { sentence, log10 } of scores)
        expect(model.score(sentence).log10, name).toBeCloseTo(log10, 4);
    }
    await expect(
      loadModel(sharedPath("data/arpa/irstlm/output1.iarpa.gz"), { threads: 1 }),
    ).rejects.toThrow(/line \d+: .*iARPA/);
  });

  test("KenLM's fallback discounts on a toy corpus", async () => {
    const theirs = await loadModel(sharedPath("data/arpa/kenlm/toy0.arpa"), { threads: 1 });
    const ours = train(["a a b a", "b a a b"], { order: 3 });
    for (const sentence of ["a a b a", "b b x a"])
      expect(ours.score(sentence).log10).toBeCloseTo(theirs.score(sentence).log10, 5);
  });

  test("SRILM's Kneser-Ney 5-gram", async () => {
    const text = sharedText("data/arpa/srilm/big_test.txt");
    const theirs = await loadModel(sharedPath("data/arpa/srilm/big_test.arpa"), { threads: 1 });
    const ours = train(text, { order: 5, smoothing: kneserNey() });
    expect(ours.ngrams.slice(1)).toEqual(theirs.ngrams.slice(1));
    expect(evaluate(ours, text).perplexity / evaluate(theirs, text).perplexity).toBeCloseTo(1, 2);
  });
});
