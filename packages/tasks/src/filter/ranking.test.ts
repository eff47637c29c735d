import { train } from "@nlp/ngram";
import fc from "fast-check";
import { expect, test } from "vitest";
import { filterStream } from "../node/index.js";
import { filter } from "./filter.js";
import { quantile } from "./ranking.js";

const model = train(["a b c", "a b d", "a b a b"], { order: 2 });
const loop = "a b ".repeat(20).trim();
// From the best to the worst.
const ranked = ["a b c", "a c", "a b a", "d c", loop];

test("a quantile is what sorting gives", () => {
  const cost = fc.oneof(fc.double(), fc.constantFrom(1, 1 + 2 ** -52, -1, NaN, Infinity));
  fc.assert(
    fc.property(fc.array(fc.array(cost)), fc.integer({ min: 0, max: 10 }), (lists, tenths) => {
      const batches = lists.map((list) => Float64Array.from(list, (value) => value + 0));
      const sorted = Float64Array.from(batches.flatMap((batch) => [...batch]))
        .filter((value) => !Number.isNaN(value))
        .sort();
      const rank = Math.round((tenths / 10) * sorted.length);
      const { value, ties } = quantile(batches, tenths / 10);
      expect(value).toBe(sorted[rank] ?? Infinity);
      if (rank < sorted.length) expect(ties).toBe(rank - sorted.indexOf(value));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("the repeated share is that of words in 4-grams met before, across lines and for unknown words too", () => {
  const document = fc.array(fc.constantFrom("a", "b", "xx", "yy", "\n"), { size: "large" });
  fc.assert(
    fc.property(fc.array(document), (documents) => {
      const expected = documents.map((items) => {
        const words = items.filter((item) => item !== "\n");
        const ngrams = words.slice(3).map((_word, at) => words.slice(at, at + 4).join());
        if (words.length === 0) return null;
        const covered = ngrams.flatMap((ngram, at) =>
          ngrams.indexOf(ngram) < at ? [at, at + 1, at + 2, at + 3] : [],
        );
        return new Set(covered).size / words.length;
      });
      const scores = filter(
        model,
        documents.map((items) => items.join(" ")),
      );
      expect(scores.map(({ repeatedShare }) => repeatedShare)).toEqual(expected);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a looped phrase ranks last, unless CCNet is copied", () => {
  const buckets = (options) => filter(model, [...ranked, ""], options).map(({ bucket }) => bucket);
  expect(buckets({ buckets: true })).toEqual(["head", "head", "middle", "tail", "tail", null]);
  expect(buckets({ buckets: [1e9, 1e9] })).toEqual(["head", "head", "head", "head", "tail", null]);
  expect(buckets({ buckets: true, exactCcnet: true })[4]).toBe("head");
});

test.each(["a b a b a b", "a b c a b c a b c", "a b c a b c a b c d"])(
  "a loop as short as %s ranks last",
  (text) => expect(filter(model, [text], { buckets: [1e9, 1e9] })[0].bucket).toBe("tail"),
);

test("a document at a cut-off is in the bucket above it", () => {
  const [low, high] = filter(model, ranked.slice(1, 3)).map(({ perplexity }) => perplexity);
  const scores = filter(model, ranked.slice(0, 3), { buckets: [low, high] });
  expect(scores.map(({ bucket }) => bucket)).toEqual(["head", "middle", "tail"]);
});

test("keeps just the share, of the documents within the bounds, and the first of equals", () => {
  const kept = (documents, options) =>
    filter(model, documents, options).flatMap((score, index) => (score.kept ? [index] : []));
  expect(kept(["d c", "a c", "", "a c", "a c"], { keepBest: 0.5 })).toEqual([1, 3]);
  expect(kept(["", ...ranked], { keepBest: 1 })).toEqual([1, 2, 3, 4, 5]);
  expect(kept(ranked, { keepBest: 0.5, maximumRepeatedShare: 0.5 })).toEqual([0, 1]);
  expect(kept(["a zz", "a b c zz"], { maximumUnknownShare: 0.2 })).toEqual([1]);
  const against = train(["a b c", "a b c"], { order: 2 });
  expect(kept(["a b c", "zz", "d d"], { keepBest: 0.3, against })).toEqual([2]);
});

test("a stream that can be read only once is ranked whole, and summed up", async () => {
  const lines = [...ranked.toReversed(), "zz zz zz", ""];
  const summaries = [];
  let output = "";
  const once = lines.map((line) => `${line}\r\n`).values();
  const options = { buckets: true, keepBest: 0.7, onSummary: (result) => summaries.push(result) };
  for await (const bytes of filterStream(model, once, options)) output += Buffer.from(bytes);
  const values = filter(model, lines.slice(0, -1)).map(({ perplexity }) => perplexity);
  expect(output).toBe(
    ["middle", "middle", "head", "head"]
      .map((bucket, at) => `${values[at + 1].toFixed(4)}\t${bucket}\t${lines[at + 1]}\r\n`)
      .join(""),
  );
  const [summary] = summaries;
  expect(summary).toMatchObject({
    documents: 7,
    kept: 4,
    blank: 1,
    mostlyRepeated: 1,
    unknownTokens: 3,
    cutoffs: [values[2], values[5]],
    buckets: { head: 2, middle: 2, tail: 2 },
  });
  values.sort((left, right) => left - right);
  expect(summary.percentiles[50]).toBe(Number(values[3].toPrecision(4)));
  for (const { from, documents } of summary.histogram)
    expect(documents).toBe(values.filter((value) => value >= from && value < 2 * from).length);
});

test("refuses bad shares and cut-offs", () => {
  for (const options of [{ keepBest: 30 }, { buckets: [9, 3] }, { buckets: [3] }, { bucket: true }])
    expect(() => filter(model, [], options)).toThrow(new RegExp(`^${Object.keys(options)}`));
});

test("a stream is ranked alike from a copy and when read twice, however it is cut", async () => {
  const [bad, good] = ["d c", "a b c"].map((text) => JSON.stringify({ text }));
  const rank = async (readings, readTwice) => {
    const chunks = { [Symbol.iterator]: () => readings.shift().values() };
    const stream = [{ chunks }, { chunks: [`${good}\r\n${bad}`] }];
    const options = { field: "text", keepBest: 0.5, skipBadRecords: true, readTwice };
    let output = "";
    for await (const bytes of filterStream(model, stream, options)) output += Buffer.from(bytes);
    return output;
  };
  const text = `${bad}\n\n{\n${good}`;
  expect(await rank([[text]], false)).toBe(`${good}\n${good}\r\n`);
  expect(await rank([[text], [...text]], true)).toBe(`${good}\n${good}\r\n`);
  for (const changed of [bad, `${text}\n${bad}`])
    await expect(rank([[text], [changed]], true)).rejects.toThrow("changed");
});
