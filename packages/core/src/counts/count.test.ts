import { InputError, LimitError } from "@nlp/plumbing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catsAndDogs } from "../../../../testing/examples.js";
import { corpora, naiveCounts } from "../../../../testing/naive-counts.js";
import { countNgrams, countNgramsStream } from "../index.js";

const table = (counts) =>
  new Map(
    counts.tables.flatMap((_, level) =>
      [...counts.entries(level + 1)].map(({ ngram, count }) => [ngram.join(" "), count]),
    ),
  );

test("cats and dogs", () => {
  const counts = countNgrams(catsAndDogs, { order: 2, vocabulary: { closed: true } });
  expect(counts.tokens).toBe(21);
  expect(counts.vocabulary.size).toBe(8);
  expect(Object.fromEntries(counts.successors([]).map(({ word, count }) => [word, count]))).toEqual(
    { el: 4, un: 1, gato: 3, perro: 2, duerme: 3, come: 2, pescado: 1, "</s>": 5 },
  );
  expect(counts.sparsity(2)).toEqual({ seen: 13, possible: 64 });
  expect(counts.count("<s> el")).toBe(4);
  expect(counts.count(["<s>"])).toBe(5);
  expect(counts.count("un perro")).toBe(0);
  expect(counts.successors("gato")).toEqual([
    { word: "duerme", count: 2 },
    { word: "come", count: 1 },
  ]);
  expect(counts.continuationCount("</s>")).toBe(3);
  expect(counts.countsOfCounts(2, 4)).toEqual([0, 8, 3, 1, 1]);
});

test("counts of any order equal those by the definition", () => {
  fc.assert(
    fc.property(corpora, fc.integer({ min: 1, max: 11 }), (corpus, order) => {
      const counts = countNgrams(corpus, {
        order,
        vocabulary: { words: ["a", "b", "c", "d", "ñ", "unseen"] },
      });
      const expected = naiveCounts(corpus, order);
      expect(table(counts)).toEqual(expected);
      for (const key of [...expected.keys()]
        .filter((key) => key.split(" ").length < order)
        .slice(0, 20)) {
        const before = [...expected.keys()].filter(
          (other) => other.slice(other.indexOf(" ") + 1) === key && other !== key,
        );
        expect(counts.continuationCount(key.split(" "))).toBe(before.length);
      }
    }),
  );
});

test("a messy file, cut anywhere, counts like the clean one", async () => {
  const clean = table(countNgrams("el niño come\nconstructor __proto__ 😀", { order: 3 }));
  for (const messy of [
    "\ufeff<s>el\tnin\u0303o \u00a0come</s>\r\n\r\n constructor  __proto__ 😀",
    "el niño come\r\nconstructor __proto__ 😀\r",
  ]) {
    const bytes = Array.from(new TextEncoder().encode(messy), (byte) => Uint8Array.of(byte));
    expect(table(await countNgramsStream(bytes, { order: 3 }))).toEqual(clean);
    expect(table(countNgrams(messy, { order: 3 }))).toEqual(clean);
  }
});

test("bytes that are not UTF-8 are refused with their place, and read with their encoding", async () => {
  const source = { name: "old.txt", chunks: [Buffer.from("uno\naño \x93x\x94\n", "latin1")] };
  await expect(countNgramsStream(source, { order: 1 })).rejects.toThrow(
    /old.txt, line 2: .*`encoding/,
  );
  const counts = await countNgramsStream({ ...source, encoding: "latin1" }, { order: 2 });
  expect(counts.count("año “x”")).toBe(1);
});

test.each(["the cat sleeps\r\nthe dog\r\n", "кот спит дома\n"])(
  "UTF-16 with no byte-order mark is refused, though it is valid UTF-8: %j",
  async (text) => {
    const little = Buffer.from(text, "utf16le");
    const forms = { "utf-16le": little, "utf-16be": Buffer.from(little).swap16() };
    for (const [encoding, bytes] of Object.entries(forms)) {
      const source = { name: "wide.txt", chunks: [bytes] };
      await expect(countNgramsStream(source, { order: 2 })).rejects.toThrow(
        new RegExp(`wide.txt, line 1: .*encoding: "${encoding}"`),
      );
      expect(table(await countNgramsStream({ ...source, encoding }, { order: 2 }))).toEqual(
        table(countNgrams(text, { order: 2 })),
      );
    }
  },
);

test("wide text is refused however it is cut, and under the wrong encoding", async () => {
  const text = "the cat sleeps\nthe dog\n";
  const chunks = [...Buffer.from(text, "utf16le")].map((byte) => Uint8Array.of(byte));
  await expect(countNgramsStream(chunks, { order: 2 })).rejects.toThrow("NUL bytes");
  const utf32 = new Uint8Array(Uint32Array.from(text, (letter) => letter.charCodeAt(0)).buffer);
  await expect(
    countNgramsStream({ chunks: [utf32], encoding: "utf-16le" }, { order: 2 }),
  ).rejects.toThrow("UTF-32");
});

test.each([
  ["bzip2", "425a6831314159265359"],
  ["xz", "fd377a585a000004e6d6"],
  ["Zstandard", "28b52ffd045811000061"],
  ["zip", "504b03040a0000000000"],
])("%s data is named, whatever the encoding", async (format, start) => {
  for (const encoding of ["utf-8", "latin1"]) {
    const source = { chunks: [Buffer.from(start, "hex")], encoding };
    await expect(countNgramsStream(source, { order: 1 })).rejects.toThrow(format);
  }
});

test("stray NULs deep in a text are ordinary characters", async () => {
  const text = `${"the cat sleeps\n".repeat(99)}a\0 b\0\n`;
  const counts = await countNgramsStream([Buffer.from(text)], { order: 1 });
  expect(counts.count(["a\0"])).toBe(1);
});

test("the vocabulary options turn other words into <unk>", () => {
  const unknown = (vocabulary) =>
    countNgrams([...catsAndDogs, "<unk>"], { order: 1, vocabulary }).count(["<unk>"]);
  expect(unknown({})).toBe(1);
  expect(unknown({ minimumCount: 2 })).toBe(3);
  expect(unknown({ maximumSize: 1 })).toBe(13);
  expect(unknown({ words: ["el", "gato", "loro"] })).toBe(10);
  expect(() =>
    countNgrams(catsAndDogs, { order: 1, vocabulary: { minimumCount: 2, closed: true } }),
  ).toThrow(/closed.*"pescado"/);
});

test("bad input and options are refused by name", () => {
  expect(() => countNgrams("\n \n", { order: 2 })).toThrow(InputError);
  expect(() => countNgrams([["a"], [1]], { order: 2 })).toThrow(/sentence 2/);
  for (const order of [0, 1.5, Number.NaN, 256])
    expect(() => countNgrams("a", { order })).toThrow(/^order/);
  expect(() => countNgrams(catsAndDogs, { order: 3, memory: 100 })).toThrow(LimitError);
  expect(() => countNgrams(catsAndDogs, { order: 3, signal: AbortSignal.abort() })).toThrow(
    /abort/,
  );
});

test("an option given to `successors` is refused, and not ignored", () => {
  expect(() => countNgrams(["a"], { order: 2 }).successors("a", { top: 1 })).toThrow(/^top/);
});
