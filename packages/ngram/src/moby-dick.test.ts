// Other toolkits' values on Moby Dick as the tour splits it. They need no shared data.
import { countNgrams } from "@nlp/core";
import { evaluate } from "@nlp/info";
import { katz } from "@nlp/smoothing";
import { expect, test } from "vitest";
import { mobyDick } from "../../../apps/tour/src/moby-dick.js";
import { train } from "./index.js";

const text = mobyDick();
const counts = countNgrams(text.train, { order: 5 });
const near = (values) => values.map((value) => expect.closeTo(value, 4));

const SENTENCES = ["call me ishmael .", "the white whale swam before him", "xqz the vvkj whale"];
const UNIGRAM = [0.601326, 1.14239, 1.54068];
const BIGRAM = [0.802024, 1.15055, 1.45383];
const TRIGRAM = [0.903518, 1.24796, 1.55592];

// From `lmplz -o ORDER [--prune 0 0 1] < train.txt`, and `query` on test.txt and on the sentences.
test.each([
  {
    order: 2,
    ngrams: [17081, 96882],
    discounts: [UNIGRAM, [0.789413, 1.15188, 1.38634]],
    perplexities: [329.40647, 239.15877],
    scores: [-9.200399, -14.678932, -20.384295],
  },
  {
    order: 3,
    ngrams: [17081, 96882, 170676],
    discounts: [UNIGRAM, BIGRAM, [0.89254, 1.20401, 1.44087]],
    perplexities: [306.06868, 221.61206],
    scores: [-6.8776236, -12.500899, -19.999176],
  },
  {
    order: 4,
    prune: [0, 0, 1],
    ngrams: [17081, 96882, 15723, 5635],
    discounts: [UNIGRAM, BIGRAM, TRIGRAM, [0.958766, 1.36834, 1.69859]],
    perplexities: [306.5603, 222.75095],
    scores: [-9.235476, -14.600166, -19.999176],
  },
  {
    order: 5,
    ngrams: [17081, 96882, 170676, 193464, 192768],
    discounts: [
      UNIGRAM,
      BIGRAM,
      TRIGRAM,
      [0.965493, 1.46994, 1.60644],
      [0.986628, 1.44688, 2.02153],
    ],
    perplexities: [302.98044, 219.43484],
    scores: [-6.6084514, -11.715511, -19.999176],
  },
])("KenLM's model of order $order", ({ order, prune, ngrams, discounts, perplexities, scores }) => {
  const model = train(counts, { order, prune });
  expect(model.ngrams).toEqual(ngrams);
  expect(model.smoothing.discounts).toEqual(discounts.map(near));
  expect(evaluate(model, text.test)).toMatchObject({
    tokens: 19071,
    unknownTokens: 887,
    perplexity: expect.closeTo(perplexities[0], 3),
    perplexityExcludingUnknown: expect.closeTo(perplexities[1], 3),
  });
  expect(SENTENCES.map((sentence) => model.score(sentence).log10)).toEqual(near(scores));
});

test("under Katz, gibberish is far less likely than prose", () => {
  const model = train(counts, { order: 3, smoothing: katz() });
  const perplexity = (sentence) => evaluate(model, [sentence]).perplexity;
  expect(perplexity("qzx jjvk wmlp")).toBeGreaterThan(100 * perplexity("the whale was there"));
});
