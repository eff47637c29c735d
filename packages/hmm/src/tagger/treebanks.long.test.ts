import { expect, test } from "vitest";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import { evaluateTagger, parseTagged, trainTagger } from "./index.js";

const read = (name, part) => parseTagged(sharedText(`data/treebanks/${name}/${part}.conllu.gz`));

// Test files are for the benchmark alone, so that no change is made to fit them.
describeShared("on treebanks", () => {
  test("English: the worked examples, accuracy and honest confidence", () => {
    const tagger = trainTagger(read("en_ewt", "train"));
    const tag = (text) => tagger.tag(text.split(" "));
    expect(tag("Why not learn something ?")).toEqual(["ADV", "PART", "VERB", "PRON", "PUNCT"]);
    expect(tag("He is lying on his back .")[5]).toBe("NOUN");
    expect(tag("I will be back .")[3]).toBe("ADV");
    expect(tag("That was a good jump .")[4]).toBe("NOUN");

    const dev = read("en_ewt", "dev");
    expect(evaluateTagger(tagger, dev).accuracy).toBeGreaterThan(0.95);
    const tokens = dev.flatMap(({ words, tags: expected }) => {
      const { tags, confidences } = tagger.annotate(words);
      return tags.map((tag, at) => ({
        right: Number(tag === expected[at]),
        confidence: confidences[at],
      }));
    });
    for (const [low, high] of [
      [0, 0.7],
      [0.7, 0.95],
      [0.95, 1],
    ]) {
      const band = tokens.filter(({ confidence }) => confidence > low && confidence <= high);
      const excess = band.reduce((sum, { right, confidence }) => sum + confidence - right, 0);
      expect(Math.abs(excess / band.length)).toBeLessThan(0.05);
    }
  });

  // HunPos's accuracy on the dev file.
  test.each([
    ["es_ancora", 0.9639],
    ["tr_imst", 0.8784],
    ["ug_udt", 0.8967],
    ["vi_vtb", 0.8369],
    ["wo_wtb", 0.907],
  ])("%s: a tenth fewer errors than HunPos", (name, peer) => {
    const { accuracy } = evaluateTagger(trainTagger(read(name, "train")), read(name, "dev"));
    expect(1 - accuracy).toBeLessThan(0.9 * (1 - peer));
  });
});
