import fc from "fast-check";
import { expect, test } from "vitest";
import { readDocuments } from "./read-documents.js";
import { split, splitIndices } from "./split.js";

const distinct = Array.from({ length: 200 }, (_unused, document) =>
  Array.from({ length: 14 }, (_word, at) => `w${document}x${at}`).join(" "),
);

test("meets the shares, and follows the seed", () => {
  const parts = split(distinct, { dev: 0.05, test: 0.2 });
  expect(Object.values(parts).map(({ length }) => length)).toEqual([150, 10, 40]);
  expect(split(distinct, { dev: 0.05, test: 0.2 })).toEqual(parts);
  expect(split(distinct, { dev: 0, test: 0.2 })).toMatchObject({ dev: [], test: parts.test });
  expect(split(distinct, { dev: 0.05, test: 0.2, seed: 2 }).test).not.toEqual(parts.test);
});

test("keeps exact and near duplicates in one part", () => {
  const edited = distinct.map((text) => text.replace("x7", "y7").toUpperCase());
  for (const part of Object.values(splitIndices([...distinct, ...edited, ...distinct]))) {
    expect(part.length).toBeGreaterThan(50);
    expect(new Set(part.map((index) => index % 200)).size * 3).toBe(part.length);
  }
});

test("puts each document in exactly one part, and leaves no part empty", () => {
  const share = fc.double({ min: 0.001, max: 0.49, noNaN: true });
  const more = fc.array(fc.constantFrom("a", "b", "d e", "", " ", "?"));
  fc.assert(
    fc.property(more, share, share, fc.integer(), (others, dev, held, seed) => {
      const documents = ["a", "b", "c", ...others];
      const parts = Object.values(split(documents, { dev, test: held, seed }));
      expect(parts.flat().sort()).toEqual(documents.sort());
      expect(parts.every((part) => part.some((text) => text.trim()))).toBe(true);
    }),
  );
});

test("gives token arrays back as they came, and takes no blank line of a string for a document", () => {
  const arrays = [["New York", "sleeps"], ["a"], [], ["b"]];
  expect(Object.values(split(arrays)).flat().sort()).toEqual(arrays.toSorted());
  expect(Object.values(split("a\n\nb\nc")).flat().sort()).toEqual(["a", "b", "c"]);
});

test("names a group of duplicates that spoils the shares, and the options that split it", () => {
  const form = (id) => `your parcel number ${id} has left our depot and will be with you by noon`;
  const documents = [
    ...Array.from({ length: 95 }, (_unused, id) => form(id)),
    ...distinct.slice(0, 5),
  ];
  const run = (texts, options = {}) => {
    const notices = [];
    const parts = split(texts, { ...options, onNotice: (message) => notices.push(message) });
    return [parts.test.length, ...notices];
  };
  expect(run(documents)).toEqual([
    4,
    expect.stringMatching(/95 documents .* "your parcel number 0 .*`similarity: 1`/),
  ]);
  expect(() => run(documents.slice(0, 95))).toThrow("the text has 1: 95 documents");
  expect(run(documents, { similarity: 1 })).toEqual([10]);
  expect(run(Array(100).fill("same"), { separateDuplicates: true })).toEqual([10]);
});

test("refuses too few documents and impossible shares", () => {
  expect(() => split(["a", "A", "b"])).toThrow("the text has 2");
  expect(() => split(distinct, { dev: 0.5, test: 0.5 })).toThrow("less than 1");
  expect(() => split(distinct, { dev: 10 })).toThrow("dev must be");
});

test("reads documents by line, paragraph or file, across chunks", async () => {
  const sources = [{ chunks: ["\na\r\n", "b\n \n\nc"] }, { chunks: ["d\n"] }];
  const read = async (documents) =>
    (await readDocuments(sources, { documents })).map(({ line, text }) => `${line}:${text}`);
  expect(await read("line")).toEqual(["2:a", "3:b", "6:c", "1:d"]);
  expect(await read("paragraph")).toEqual(["2:a\nb", "6:c", "1:d"]);
  expect(await read("file")).toEqual(["2:a\nb\n \n\nc", "1:d"]);
  const [first] = await readDocuments(sources, { documents: "paragraph" });
  expect(first).toMatchObject({ raw: "a\r\nb", lineEnd: "\n" });
});
