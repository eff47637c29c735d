import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { npyFile } from "../../../../testing/frames.js";
import { describeShared, sharedPath, sharedText } from "../../../../testing/shared-data.js";
import { align, createDecoder } from "../index.js";
import { loadFrames, readSavedDecoder } from "./index.js";

const load = (bytes) => loadFrames(join(scratchFolder({ "a.npy": bytes }), "a.npy"));
const values = [1, 2, -2, 0.5, 0, -Infinity];
const plain = npyFile("<f4", [2, 3], Float32Array.from(values));

test.each([
  ["float32", plain],
  ["gzip", gzipSync(plain)],
  ["float64", npyFile("<f8", [2, 3], Float64Array.from(values))],
  ["float16", npyFile("<f2", [2, 3], Uint16Array.of(0x3c00, 0x4000, 0xc000, 0x3800, 0, 0xfc00))],
  [
    "Fortran's order",
    npyFile("<f4", [1, 2, 3], Float32Array.of(1, 0.5, 2, 0, -2, -Infinity), true),
  ],
])("an array is read: %s", async (_name, bytes) => {
  const { data, dims } = await load(bytes);
  expect([Array.from(data), dims.slice(-2)]).toEqual([values, [2, 3]]);
});

test.each([
  [plain.subarray(0, -4), "cut off"],
  [plain.subarray(0, -1), "cut off"],
  ["1,2,3\n4,5,6\n", "not an array that numpy.save wrote"],
  [npyFile("<i4", [1, 1], Int32Array.of(1)), "type is i4"],
])("a bad file is refused by name: %#", async (bytes, cause) => {
  await expect(load(bytes)).rejects.toThrow(new RegExp(`a\\.npy: .*${cause}`));
});

test("a saved folder gives its labels, its weights and its model", async () => {
  const folder = scratchFolder({
    "vocab.json": '{"<pad>":0,"a":1}',
    "added_tokens.json": '{"<s>":2}',
  });
  expect(await readSavedDecoder(folder)).toEqual({ options: { labels: ["<pad>", "a", "<s>"] } });
  const inner = join(folder, "language_model");
  mkdirSync(inner);
  writeFileSync(join(folder, "alphabet.json"), '{"labels":["","a","\\u2047"],"is_bpe":false}');
  const attrs = { alpha: 0.7, beta: 2, unk_score_offset: -11, score_boundary: false };
  writeFileSync(join(inner, "attrs.json"), JSON.stringify(attrs));
  writeFileSync(join(inner, "unigrams.txt"), "");
  await expect(readSavedDecoder(folder)).rejects.toThrow("one .arpa or .bin model; it has none");
  writeFileSync(join(inner, "5gram.bin"), "");
  const weights = { modelWeight: 0.7, wordBonus: 2, unknownPenalty: Math.LN10, boundaries: false };
  expect(await readSavedDecoder(folder)).toEqual({
    options: { labels: ["", "a", "⁇"], ...weights },
    modelPath: join(inner, "5gram.bin"),
  });
});

describeShared("real speech", () => {
  test("gives its text, at the frames where alignment finds the words", async () => {
    const { options } = await readSavedDecoder(sharedPath("data/ctc/speech/labels.json"));
    const frames = await loadFrames(sharedPath("data/ctc/speech/frames.npy"));
    const text = sharedText("data/ctc/speech/text.txt").trim();
    const model = train(sharedText("data/text/english-8m/dev.txt.gz").slice(0, 500_000), {
      order: 2,
    });
    const [best] = createDecoder({ ...options, model }).decode(frames);
    expect(best.text).toBe(text);
    const starts = ({ words }) => words.map(({ start }) => start);
    expect(starts(best)).toEqual(starts(align(frames, text, options)));
  });
});
