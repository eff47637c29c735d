import { createRandom } from "@nlp/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeShared, sharedText } from "../../../testing/shared-data.js";
import { plantCopies } from "../../../testing/trials.js";
import { leakage } from "./leakage.js";

const sentence = fc.array(fc.constantFrom("a", "b", "c", "constructor"), {
  minLength: 1,
  maxLength: 7,
});
const corpus = fc.array(sentence, { minLength: 1, maxLength: 8 });

function ngrams(words: string[], order: number) {
  const padded = [...(order > 1 ? ["<s>"] : []), ...words, "</s>"];
  return padded.slice(order - 1).map((_word, at) => padded.slice(at, at + order).join(" "));
}

describe("leakage", () => {
  test("counts the n-grams seen as brute force does", () => {
    fc.assert(
      fc.property(corpus, corpus, (train, held) => {
        for (const { order, seen, total } of leakage(train, held).ngrams) {
          const known = new Set(train.flatMap((words) => ngrams(words, order)));
          const all = held.flatMap((words) => ngrams(words, order));
          expect([seen, total]).toEqual([
            all.filter((ngram) => known.has(ngram)).length,
            all.length,
          ]);
        }
      }),
    );
  });

  test("finds the closest document of a small corpus as brute force does", () => {
    const dice = (...pair: string[][]) => {
      const [left, right] = pair.map((words) => new Set(ngrams(words, 2)));
      return (2 * [...left].filter((ngram) => right.has(ngram)).length) / (left.size + right.size);
    };
    fc.assert(
      fc.property(corpus, corpus, (train, held) => {
        const expected = held
          .map((words, index) => [index, Math.max(...train.map((other) => dice(words, other)))])
          .filter(([, similarity]) => similarity >= 0.7);
        const { duplicates } = leakage(train, held);
        expect(duplicates.map((found) => [found.test, found.similarity])).toEqual(expected);
      }),
    );
  });

  test("tells exact copies from those in other case and punctuation", () => {
    const result = leakage("uno\n\nel niño lee", [
      "el  nin\u0303o\nlee",
      "",
      "El niño, lee.",
      "¡!",
    ]);
    expect(result).toMatchObject({ documents: 3, exactDuplicates: 1, nearDuplicates: 1 });
    expect(result.duplicates).toEqual([
      { test: 0, train: 2, exact: true, similarity: 1 },
      { test: 2, train: 2, exact: false, similarity: 1 },
    ]);
  });

  test("finds a copy among thousands of documents from one template", () => {
    const order = (number) =>
      `your order number ${number} has left our warehouse and is on its way`;
    const train = Array.from({ length: 5000 }, (_unused, index) => order(index));
    const { duplicates } = leakage(train, [order("x"), `${order(4321)} now`]);
    expect(duplicates.map((found) => found.train)).toEqual([0, 4321]);
  });

  test("refuses an empty text and bad options", () => {
    expect(() => leakage("a", "\n")).toThrow("test text has no sentences");
    expect(() => leakage([], "a")).toThrow("training text has no sentences");
    expect(() => leakage("a", "a", { similarity: 0 })).toThrow("similarity");
  });
});

describeShared("leakage in english-8m", () => {
  test("finds planted copies, whole and edited, and few others", () => {
    const lines = (part) => sharedText(`data/text/english-8m/${part}.txt.gz`).trimEnd().split("\n");
    const train = lines("dev");
    const random = createRandom(1);
    const planted = [0, 1, 2].flatMap((edits) => plantCopies(train, { count: 300, edits, random }));
    const { duplicates } = leakage(train, [...planted, ...lines("test")]);
    const found = (group) => duplicates.filter((one) => Math.floor(one.test / 300) === group);
    expect(found(0).filter(({ exact }) => exact)).toHaveLength(300);
    expect(found(1).length).toBeGreaterThanOrEqual(297);
    expect(found(2).length).toBeGreaterThanOrEqual(280);
    expect(duplicates.filter((one) => one.test >= 900).length).toBeLessThan(100);
  });
});
