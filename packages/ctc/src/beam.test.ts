import { createRandom } from "@nlp/core";
import { train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { everyPath, LETTERS, randomFrames, spoken } from "../../../testing/frames.js";
import { createDecoder } from "./index.js";

const UNBOUNDED = { beamWidth: Infinity, beamMargin: Infinity, top: Infinity };
const corpus = ["a b ab", "ab ba a", "b a", "aa b ab", "a a b"];
const words = train(corpus, { order: 3 });
const characters = train(corpus, { order: 3, tokenizer: "chars" });

/** Labels, and what each writes. */
const ALPHABETS = [
  [
    ["", " ", "a", "b"],
    ["", " ", "a", "b"],
  ],
  [
    ["a", "|", "<unk>", "b", "<pad>"],
    ["a", " ", "", "b", ""],
  ],
  [
    ["▁a", "b", "<blk>", "▁ab", "▁"],
    [" a", "b", "", " ab", " "],
  ],
  [
    ["[PAD]", "a", "##b", "ab", "##a"],
    ["", " a", "b", " ab", "a"],
  ],
];

function bruteForce(frames, texts) {
  const sums = new Map();
  for (const { text, probability } of everyPath(frames, texts))
    if (probability > 0) sums.set(text, (sums.get(text) ?? 0) + probability);
  return sums;
}

function* cases(seed) {
  const random = createRandom(seed);
  for (let trial = 0; trial < 48; trial++) {
    const [labels, texts] = ALPHABETS[trial % ALPHABETS.length];
    const frames = randomFrames(random, Math.floor(trial / 8), labels.length);
    yield { labels, frames, sums: bruteForce(frames, texts), random };
  }
}

test.each([
  ["no model", undefined],
  ["words", words],
  ["characters", characters],
])("an unbounded beam sums every alignment of every text, with %s", (_name, model) => {
  for (const { labels, frames, sums, random } of cases(1)) {
    const weights = { modelWeight: 2 * random(), wordBonus: 4 * random() - 2 };
    const results = createDecoder({ labels, model, ...weights }).decode(frames, UNBOUNDED);
    expect(results.map(({ text }) => text).sort()).toEqual([...sums.keys()].sort());
    for (const [rank, { text, acoustic, language, score }] of results.entries()) {
      expect(acoustic).toBeCloseTo(Math.log(sums.get(text)), 9);
      expect(score).toBeLessThanOrEqual(results[rank - 1]?.score ?? Infinity);
      const tokens = (model ?? words).tokenizer.tokenize(text).length;
      expect(score).toBeCloseTo(
        acoustic + weights.modelWeight * language + weights.wordBonus * tokens,
        9,
      );
      const truth = model?.score(text);
      if (truth?.unknownTokens === 0 && text !== "")
        expect(language).toBeCloseTo(truth.log10 * Math.LN10, 5);
    }
  }
});

test("a lexicon and hot phrases give the best text by brute force", () => {
  const hotWords = ["a b", "b", "b a b", "bb"];
  for (const { labels, frames, sums } of cases(2)) {
    const expected = [...sums]
      .filter(
        ([text]) => text === "" || text.split(" ").every((word) => /^(a|ab|b|bb)$/.test(word)),
      )
      .map(([text, sum]) => {
        const found = hotWords.map(
          (phrase) =>
            [...` ${text} `.matchAll(new RegExp(`(?= ${phrase} )`, "g"))].length *
            phrase.split(" ").length,
        );
        return [text, expect.closeTo(Math.log(sum) + 1.5 * found.reduce((a, b) => a + b), 9)];
      });
    const decoder = createDecoder({ labels, lexicon: ["a", "ab"], hotWords, hotWordBonus: 1.5 });
    const results = decoder.decode(frames, UNBOUNDED);
    expect(new Map(results.map(({ text, score }) => [text, score]))).toEqual(new Map(expected));
    const [best] = decoder.decode(frames, { beamWidth: 10_000, beamMargin: 1000 });
    expect(best.score).toBeCloseTo(results[0].score, 9);
  }
});

test("a stream ends as one call does, and never takes back what is final", () => {
  const random = createRandom(3);
  for (let trial = 0; trial < 40; trial++) {
    const [labels] = ALPHABETS[trial % ALPHABETS.length];
    const model = [undefined, words, characters][trial % 3];
    const decoder = createDecoder({
      labels,
      model,
      top: 1 + (trial % 5),
      beamWidth: 8,
      hotWords: ["b a"],
    });
    const frames = randomFrames(random, trial < 3 ? 2600 : 60, labels.length);
    const whole = decoder.decode(frames);
    const stream = decoder.stream();
    const given = [];
    for (let start = 0, end = 0; start < frames.length; start = end) {
      end += Math.floor(random() * (frames.length / 8));
      const { text, final, words } = stream.push(frames.slice(start, end));
      given.push(...words);
      expect(given.map((word) => word.text).join(" ")).toBe(final);
      for (const later of [text, ...whole.map((one) => one.text)])
        expect(later.startsWith(final)).toBe(true);
    }
    expect(stream.finish()).toEqual(whole);
    expect(whole[0].words.slice(0, given.length)).toEqual(given);
  }
});

test("an old doubt is settled, so that a long stream holds only its recent past", () => {
  const stream = createDecoder({ labels: LETTERS, top: 2 }).stream();
  stream.push(spoken(LETTERS, [{ a: 0.6, o: 0.4 }, " "]));
  const sentence = spoken(LETTERS, "so it goes ");
  expect(stream.push(sentence).final).toBe("");
  const finals = Array.from({ length: 110 }, () => stream.push(sentence).final);
  expect(finals.at(-1)).toMatch(/^a( so it goes){110}/);
});

test("a refused push leaves the stream as it was, and a finished stream takes no more", () => {
  const stream = createDecoder({ labels: LETTERS }).stream();
  expect(stream.push(spoken(LETTERS, "go on"))).toMatchObject({ text: "go on", final: "go" });
  expect(() => stream.push([...spoken(LETTERS, "x"), LETTERS.map(() => NaN)])).toThrow(
    "frame 12 has NaN",
  );
  expect(stream.finish()[0].text).toBe("go on");
  expect(() => stream.push([])).toThrow("finished");
});

test("equal scores do not overfill the beam", () => {
  const frames = Array.from({ length: 9 }, () => LETTERS.map(() => -1));
  const results = createDecoder({ labels: LETTERS }).decode(frames, { beamWidth: 5, top: 99 });
  expect(results.length).toBeLessThanOrEqual(5);
});

test("without spaces, a lexicon allows just the runs of its words, in a stream too", () => {
  const labels = ["", "天", "气", " "];
  const decoder = createDecoder({ labels, lexicon: ["天气", "气天天", "天气天"] });
  const random = createRandom(5);
  const frames = randomFrames(random, 6, labels.length);
  const allowed = [...bruteForce(frames, labels).keys()].filter((text) =>
    /^(天气|气天天|天气天)*$/.test(text.replaceAll(" ", "")),
  );
  const texts = decoder.decode(frames, UNBOUNDED).map(({ text }) => text);
  expect(texts.sort()).toEqual(allowed.sort());
  for (let trial = 0; trial < 30; trial++) {
    const rows = randomFrames(random, 20, labels.length);
    const stream = decoder.stream({ beamWidth: 1 });
    const { final } = rows.map((row) => stream.push([row])).at(-1);
    const [{ text }] = stream.finish();
    expect(text).toBe(decoder.decode(rows, { beamWidth: 1 })[0].text);
    expect(text.slice(0, final.length)).toBe(final);
    expect(text.replaceAll(" ", "")).toMatch(/^(天气|气天天|天气天)*$/);
  }
});
