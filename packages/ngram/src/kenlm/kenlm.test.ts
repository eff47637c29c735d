import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createRandom, LimitError } from "@nlp/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { kenlmBytes, kenlmPath } from "../../../../testing/kenlm-files.js";
import {
  explain,
  generate,
  mix,
  modelFromBytes,
  modelToBytes,
  prune,
  readModel,
  writeArpa,
} from "../index.js";
import { loadModel, modelFromShared, shareModel } from "../node/index.js";
import { homeBucket, longerKeyHigh, longerKeyLow } from "../store/probing/hash-table.js";

const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/kenlm/${name}`, import.meta.url), "utf8");
/** For each file and sentence, what `query` printed for each token: its order and its log10. */
const QUERY = JSON.parse(fixture("query.json"));
const open = (name, options?) => modelFromBytes(kenlmBytes(name), options);
const SENTENCE = "a dog sat on the zebra and the cat sat on the mat";

describe.each(Object.keys(QUERY))("%s", (name) => {
  const model = open(name);
  const sentences = Object.entries<string>(QUERY[name]).map(([text, printed]) => ({
    text,
    ids: [...model.tokenizer.tokenize(text), "</s>"].map((word) => model.vocabulary.id(word)),
    orders: printed.split(" ").map((token) => Number(token.split(":")[0])),
    log10: printed.split(" ").map((token) => expect.closeTo(Number(token.split(":")[1]), 4.7)),
  }));

  test("scoreTokens and step give query's scores", () => {
    for (const { text, ids, orders, log10 } of sentences) {
      expect(model.scoreTokens(text).map((token) => token.log10)).toEqual(log10);
      expect(model.scoreTokens(text).map((token) => token.order)).toEqual(orders);
      const state = model.state();
      expect(ids.map((id) => model.step(state, id, state))).toEqual(log10);
    }
  });

  test("predict ranks all the words as step scores them, in every context", () => {
    for (const { ids } of sentences) {
      const context = ["<s>"];
      for (const next of ids) {
        const predictions = model.predict(context, { top: Infinity, includeUnknown: true });
        const scores = predictions.map(({ word }) => model.log10Probability(word, context));
        expect(predictions.map(({ log10 }) => expect.closeTo(log10, 5))).toEqual(scores);
        expect(new Set(predictions.map(({ word }) => word)).size).toBe(model.vocabulary.size);
        context.push(model.vocabulary.word(next));
      }
    }
  });

  test("batches longer than a window give what single steps give", () => {
    const ids = Int32Array.from(
      Array.from({ length: 60 }, () => sentences.flatMap(({ ids }) => [1, ...ids])).flat(),
    );
    const before = [];
    const after = [];
    let state = model.state();
    const expected = Array.from(ids, (id) => {
      before.push(...state);
      const log10 = model.step(state, id, state);
      after.push(...state);
      if (id === 1) state = model.state();
      return log10;
    });
    const log10 = new Float64Array(ids.length);
    const states = Int32Array.from(before);
    model.stepBatch(states, ids, ids.length, states, log10);
    expect([[...log10], [...states]]).toEqual([expected, after]);
    model.scoreIds(ids, ids.length, log10);
    const scored = (_score, index) => ids[index] !== 1;
    expect([...log10].filter(scored)).toEqual(expected.filter(scored));
  });
});

test.each(["probing", "rest", "trie", "trie-a"])(
  "a %s file answers as its ARPA file does",
  async (kind) => {
    const answers = (model) =>
      JSON.parse(
        JSON.stringify(
          [
            model.ngrams,
            model.vocabulary.words,
            model.predict("the cat sat on", { top: 3 }),
            [...model.distribution("on the")],
            explain(model, SENTENCE),
            generate(model, { temperature: 0, prompt: "the cat", maximumTokens: 4 }),
          ],
          (_key, value) => (typeof value === "number" ? Number(value.toPrecision(4)) : value),
        ),
      );
    expect(answers(open(`order4.${kind}`))).toEqual(
      answers(await readModel([fixture("order4.arpa")])),
    );
  },
);

test("a probing state forgets what no n-gram can see", () => {
  const model = open("order4.probing");
  expect(model.state("niña on the mat")).toEqual(model.state("the cat sat on the mat"));
  expect(model.state("el niño the cat")).toEqual(model.state("a b zebra the cat"));
  expect(model.state("the cat")).not.toEqual(model.state("a cat"));
});

test("keys and buckets are those of 64-bit arithmetic", () => {
  const random = createRandom(5);
  const edges = [0, 1, -1, 2 ** 31 - 1, -(2 ** 31)];
  const integer = () => edges[Math.floor(random() * 20)] ?? (random() * 2 ** 32) | 0;
  const joined = (low, high) => (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  const wrong = Array.from({ length: 20_000 }, () => [integer(), integer()]).filter(
    ([low, high]) => {
      const word = Math.floor(2 ** (24 * random())) - 1;
      const buckets = Math.floor(2 ** (29.5 * random()));
      const key = joined(low, high);
      const longer = (key * 8978948897894561157n) ^ (BigInt(word + 1) * 17894857484156487943n);
      return (
        joined(longerKeyLow(low, word), longerKeyHigh(low, high, word)) !==
          BigInt.asUintN(64, longer) ||
        homeBucket(low, high, buckets, 1 / buckets) !== Number(key % BigInt(buckets))
      );
    },
  );
  expect(wrong).toEqual([]);
});

test.each(["order4.probing", "order4.trie-q-a"])(
  "%s opens from a path, gzip, a stream and another thread's data",
  async (name) => {
    const folder = mkdtempSync(join(tmpdir(), "nlp-kenlm-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const bytes = kenlmBytes(name);
    writeFileSync(join(folder, "model.gz"), gzipSync(bytes));
    for (const model of [
      await loadModel(kenlmPath(name)),
      await loadModel(join(folder, "model.gz")),
      await readModel(Array.from(bytes, (byte) => Uint8Array.of(byte))),
      modelFromShared(structuredClone(shareModel(open(name)))),
    ])
      expect(model.scoreTokens(SENTENCE)).toEqual(open(name).scoreTokens(SENTENCE));
  },
);

test("a trie can be saved, exported and pruned", async () => {
  const model = open("gaps.trie-q-a");
  const text = "a a b ñ a b zz ñ 10\u00a0km";
  for (const copy of [modelFromBytes(modelToBytes(model)), await readModel(writeArpa(model))])
    expect(copy.score(text).log10).toBeCloseTo(model.score(text).log10, 5);
  const whole = open("order4.trie");
  expect(prune(whole, { threshold: 0.01 }).ngrams[3]).toBeLessThan(whole.ngrams[3]);
});

test("a probing file says why it cannot be changed", async () => {
  const model = open("order4.probing");
  for (const work of [
    () => modelToBytes(model),
    () => prune(model, { threshold: 0.01 }),
    () => mix([model, model], { weights: [0.5, 0.5] }),
    () => readModel(writeArpa(model)),
  ])
    await expect(async () => work()).rejects.toThrow("holds hashes of its n-grams");
});

test.each(["gaps.probing", "gaps.trie"])("the words of %s are read as an ARPA file's", (name) => {
  const notices = [];
  const model = open(name, {
    normalization: { lowercase: true },
    onNotice: (notice) => notices.push(notice),
  });
  expect(model.score("A Ñ 10\u00a0km")).toMatchObject({ tokens: 4, unknownTokens: 0 });
  expect(notices).toEqual([expect.stringContaining("has no <unk>")]);
});

test.each(["order4.probing", "order4.trie"])("a few words of %s may be no UTF-8", (name) => {
  const bytes = Buffer.from(kenlmBytes(name));
  const words = bytes.subarray(bytes.lastIndexOf("<unk>"));
  words[words.indexOf("\0dog\0") + 2] = 0xf1;
  words[words.indexOf("\0a\0") + 1] = 0x80;
  const notices = [];
  const model = modelFromBytes(bytes, { onNotice: (notice) => notices.push(notice) });
  expect(notices).toEqual([expect.stringContaining("not valid utf-8: 2 of")]);
  expect(model.ngrams).toEqual(open(name).ngrams);
  expect(model.score("el niño the cat sat")).toEqual(open(name).score("el niño the cat sat"));
  expect(model.score("a dog \ufffd d\ufffdg dñg").unknownTokens).toBe(5);
});

describe("refusals", () => {
  const edited = (name, at, ...values) => {
    const bytes = kenlmBytes(name);
    bytes.set(values, at < 0 ? bytes.length + at : at);
    return bytes;
  };
  /** The bigrams of `order2.probing` end where its words start. */
  const wordsAt = Buffer.from(kenlmBytes("order2.probing")).indexOf("<unk>");

  test.each([
    ["version 4 of the format", edited("gaps.trie", 49, 0x34)],
    ["did not finish", edited("gaps.trie", 34, ...Buffer.from("incomplete\n"))],
    ["big-endian", edited("gaps.trie", 60, 0x3f, 0x80, 0, 0)],
    ["damaged header", edited("gaps.trie", 72, 0)],
    ["an order of 1", edited("gaps.trie", 88, 1)],
    ["no kind of KenLM file", edited("gaps.trie", 96, 6)],
    ["version 0 of the trie layout", edited("gaps.trie", 104, 0)],
    ["multiplier of NaN", edited("gaps.probing", 92, 255, 255, 255, 255)],
    ["header is damaged", edited("gaps.probing", 121, 1)],
    ["without build_binary's -v", kenlmBytes("no-words")],
    ["is not a number", edited("order2.probing", wordsAt - 4, 255, 255, 255, 255)],
    ["has 10 entries", kenlmBytes("order2.probing").fill(1, wordsAt - 120, wordsAt)],
    ["has 0 entries", kenlmBytes("order2.probing").fill(0, wordsAt - 120, wordsAt)],
    ["give its `encoding`", edited("order2.probing", -2, 0xf1)],
  ])("%s", (message, bytes) => {
    expect(() => modelFromBytes(bytes)).toThrow(message);
  });

  test.each(["gaps.probing", "gaps.trie-q-a"])("%s cut off anywhere", async (name) => {
    const bytes = kenlmBytes(name);
    for (let length = 8; length < bytes.length; length += length < bytes.length - 40 ? 13 : 1) {
      expect(() => modelFromBytes(bytes.subarray(0, length))).toThrow("cut off");
      await expect(readModel([bytes.subarray(0, length)])).rejects.toThrow("cut off");
    }
  });

  test("too little memory", () => {
    expect(() => open("order4.probing", { memory: 1000 })).toThrow(LimitError);
  });

  test("words in another encoding open once it is named", async () => {
    const chunks = [edited("order2.probing", -3, 0xf1, 0xe9)];
    expect((await readModel({ chunks, encoding: "latin1" })).vocabulary.has("ñé")).toBe(true);
  });
});
