import {
  countNgrams,
  countNgramsStream,
  LimitError,
  OptionError,
  readCounts,
  Vocabulary,
  writeCounts,
} from "@nlp/core";
import * as coreNode from "@nlp/core/node";
import {
  absoluteDiscounting,
  addK,
  estimate,
  interpolation,
  katz,
  kneserNey,
  laplace,
  maximumLikelihood,
  modifiedKneserNey,
  stupidBackoff,
  wittenBell,
} from "@nlp/smoothing";
import * as smoothingNode from "@nlp/smoothing/node";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomSentences } from "../../../testing/odd-models.js";
import { modelToBytes, train, trainFromCountFiles, trainStream } from "./index.js";
import * as node from "./node/index.js";

const SMOOTHERS = {
  absoluteDiscounting,
  addK,
  interpolation,
  katz,
  kneserNey,
  laplace,
  maximumLikelihood,
  modifiedKneserNey,
  stupidBackoff,
  wittenBell,
};
const text = ["a a b", "a c"];
const counts = countNgrams(text, { order: 2 });
const file = [...writeCounts(counts)];

describe("an unknown option is refused by name", () => {
  const calls = {
    train: (options) => train(text, { order: 2, ...options }),
    "train on counts": (options) => train(counts, options),
    trainStream: (options) => trainStream(["a"], { order: 2, ...options }),
    trainFromCountFiles: (options) => trainFromCountFiles(file, { order: 2, ...options }),
    "Node's trainStream": (options) => node.trainStream(["a"], { order: 2, ...options }),
    "Node's trainFromCountFiles": (options) =>
      node.trainFromCountFiles(file, { order: 2, ...options }),
    vocabulary: (vocabulary) => train(text, { order: 2, vocabulary }),
    normalization: (normalization) => train(text, { order: 2, normalization }),
    "the normalization of count files": (normalization) => readCounts(file, { normalization }),
    countNgrams: (options) => countNgrams(text, { order: 2, ...options }),
    countNgramsStream: (options) => countNgramsStream(["a"], { order: 2, ...options }),
    "Node's countNgramsStream": (options) =>
      coreNode.countNgramsStream(["a"], { order: 2, ...options }),
    readCounts: (options) => readCounts(file, options),
    "Node's readCounts": (options) => coreNode.readCounts(file, options),
    writeCounts: (options) => [...writeCounts(counts, options)],
    countToFile: (options) => coreNode.countToFile(["a"], async () => {}, { order: 2, ...options }),
    mergeCounts: (options) => coreNode.mergeCounts(file, async () => {}, options),
    narrow: (options) => counts.narrow(options),
    "Vocabulary.from": (options) => Vocabulary.from(["a"], options),
    estimate: (options) => estimate(counts, katz(), options),
    "Node's estimate": (options) => smoothingNode.estimate(counts, katz(), options),
    ...SMOOTHERS,
  };

  test.each(Object.keys(calls))("by %s", async (name) => {
    for (const option of ["smoother", "workers", "runJobs"]) {
      const outcome = (async () => calls[name]({ [option]: 1 }))();
      await expect(outcome).rejects.toThrow(OptionError);
      await expect(outcome).rejects.toMatchObject({ option });
    }
  });

  test("where it belongs to another call", () => {
    expect(() => calls.train({ lowercase: true })).toThrow(/^lowercase /);
    expect(() => calls.train({ threads: 2 })).toThrow(/^threads /);
    expect(() => calls["train on counts"]({ vocabulary: { closed: true } })).toThrow(
      /^vocabulary /,
    );
    expect(() => laplace({ k: 2 })).toThrow(/^k /);
  });
});

describe("cut-offs", () => {
  test("on unigrams turn the rare words into <unk>", () => {
    const model = train(counts, { prune: [1] });
    expect(model.vocabulary.predictedWords()).toEqual(["<unk>", "</s>", "a"]);
    // <s> a, a <unk> and <unk> </s> occur twice each.
    expect(model.ngrams).toEqual([4, 3]);
    const closed = countNgrams(text, { order: 2, vocabulary: { closed: true } });
    expect(() => train(closed, { prune: [1] })).toThrow(/^prune must start with 0/);
  });

  test.each(Object.keys(SMOOTHERS))("give one %s model from text, counts and count files", (name) =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
        fc.constantFrom(
          {},
          { minimumCount: 3 },
          { maximumSize: 5 },
          { words: ["w1", "w10", "zz"] },
        ),
        async (seed, cutoffs, vocabulary) => {
          const corpus = randomSentences(seed, 15, 30);
          const options = { order: 3, smoothing: SMOOTHERS[name](), prune: cutoffs.toSorted() };
          const expected = modelToBytes(train(corpus, { ...options, vocabulary }));
          const written = [...writeCounts(countNgrams(corpus, { order: 4 }))];
          for (const model of [
            train(countNgrams(corpus, { order: 4, vocabulary }), options),
            train(await readCounts(written, { vocabulary }), options),
            await trainFromCountFiles(written, { ...options, vocabulary }),
          ])
            expect(Buffer.compare(modelToBytes(model), expected)).toBe(0);
        },
      ),
      { numRuns: 12 },
    ),
  );
});

test.each(Object.keys(SMOOTHERS))(
  "%s gives an unseen word no more than the rarest seen one",
  (name) => {
    const corpus = randomSentences(5, 300, 600);
    const seen = [...new Set(corpus.flatMap((sentence) => sentence.split(" ")))];
    for (const vocabulary of [{}, { words: [...seen, "unseen"] }]) {
      const smoothing = SMOOTHERS[name]();
      const dev = smoothing.usesDev && vocabulary.words ? randomSentences(6, 50, 900) : undefined;
      const model = train(corpus, { order: 3, smoothing, vocabulary, dev });
      const rarest = Math.min(...seen.map((word) => model.probability(word, [])));
      for (const word of ["<unk>", "unseen"])
        expect(model.probability(word, [])).toBeLessThanOrEqual(rarest);
    }
  },
);

test("a word of SRILM's may hold a vertical tab or a form feed", async () => {
  const lines = "<s>\t1\n<s> p\vq\t1\np\vq\t1\np\vq \fr\t1\n\fr\t1\n\fr </s>\t1\n</s>\t1\n";
  const read = await readCounts([lines]);
  expect(train(read).vocabulary.words).toEqual(expect.arrayContaining(["p\vq", "\fr"]));
  expect(
    Buffer.concat([...writeCounts(read)])
      .toString()
      .split("\n")
      .sort(),
  ).toEqual(lines.split("\n").sort());
});

test("the memory needed counts the words and the garbage, and not only the counter's arrays", () => {
  const corpus = randomSentences(1, 2000, 3000);
  const { tables, tokens, sentences } = countNgrams(corpus, { order: 4 });
  const arrays =
    24 * (tokens + sentences) + 16 * tables.reduce((sum, { words }) => sum + words.length, 0);
  expect(() => train(corpus, { order: 4, memory: 1.5 * arrays })).toThrow(LimitError);
  expect(train(corpus, { order: 4, memory: 4 * arrays }).order).toBe(4);
});
