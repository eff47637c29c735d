import { createRandom, LimitError } from "@nlp/core";
import { expect, test } from "vitest";
import { everyPath, LETTERS, randomFrames, spoken } from "../../../testing/frames.js";
import { align } from "./index.js";

test.each([
  [
    ["a", "", "b", "|"],
    ["a", "", "b", " "],
  ],
  [
    ["<blk>", "▁a", "b", "▁ab", "▁"],
    ["", " a", "b", " ab", " "],
  ],
  [
    ["", "a", "b"],
    ["", "a", "b"],
  ],
])("the path is the best of all that spell the text: %j", (labels, texts) => {
  const frames = randomFrames(createRandom(4), 5, labels.length);
  const best = new Map();
  for (const { text, probability } of everyPath(frames, texts))
    best.set(text, Math.max(best.get(text) ?? 0, probability));
  for (const [text, probability] of best) {
    const { acoustic, words } = align(frames, text, { labels });
    expect([text, acoustic]).toEqual([text, expect.closeTo(Math.log(probability), 7)]);
    expect(words.map((word) => word.text).join(" ")).toBe(text);
  }
});

test("words keep their case, accents and punctuation, and get their frames", () => {
  const frames = spoken(LETTERS, [..."a", { h: 0.25, x: 0.75 }, ..." well known"]);
  expect(align(frames, "“Áh, — well-known!”", { labels: LETTERS }).words).toEqual([
    { text: "“Áh,", start: 0, end: 3, confidence: expect.closeTo(0.5, 4) },
    { text: "well-known!”", start: 6, end: 25, confidence: expect.closeTo(1, 4) },
  ]);
});

test("no frames align with no text", () => {
  expect(align([], "", { labels: LETTERS })).toEqual({ words: [], acoustic: 0 });
});

test("a text that cannot be aligned is refused with the cause", () => {
  const frames = spoken(LETTERS, "ab");
  const options = { labels: LETTERS };
  expect(() => align(frames, "abba", options)).toThrow("needs 5 frames or more, and there are 4");
  expect(() => align(frames, "a4", options)).toThrow('no label writes "4", in "a4"');
  expect(() => align([[0.5, 0.5]], "ba", { labels: ["", "ab"] })).toThrow('fits the text at "ba"');
  expect(() => align([[1, 0]], "a", { labels: ["", "a"] })).toThrow("probability of zero");
  const long = { data: new Float32Array(3 * 40_000), dims: [40_000, 3] };
  expect(() => align(long, "ab".repeat(10_000), { labels: ["", "a", "b"] })).toThrow(LimitError);
});
