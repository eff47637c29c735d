import { createHash } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { tokenizerBytes, tokenizerPath } from "../../../../testing/tokenizer-files.js";
import { countNgrams, Encoder, InputError, readCounts, writeCounts } from "../index.js";
import { loadTokenizer } from "../node/index.js";
import { normalizeText } from "../text/normalization.js";
import { codePointsOf, normalSentence, readCodePoints } from "./code-points.js";
import { tokenizerFromBytes } from "./index.js";
import { IntegerList } from "./integer-list.js";

const utf8 = (text) => new TextEncoder().encode(text);
const open = (name, normalization) => tokenizerFromBytes(tokenizerBytes(name), { normalization });
const reference = JSON.parse(Buffer.from(tokenizerBytes("sentencepiece.json")));
const ccnet = { form: "ccnet" };

describe.each(Object.entries(reference.models))("SentencePiece, %s", (name, expected) => {
  const [plain, normalising] = [undefined, ccnet].map((form) => open(`${name}.model`, form));

  test("gives the library's pieces, from its cache too", () => {
    for (let pass = 0; pass < 2; pass++) {
      expect(reference.texts.map((text) => plain.tokenize(text).join(" "))).toEqual(
        expected.pieces,
      );
      expect(reference.texts.map((text) => normalising.tokenize(text).join(" "))).toEqual(
        expected.ccnetPieces,
      );
    }
  });

  test("settles ties as the library's rounding does, far into a sentence", () => {
    const long = Array.from(
      { length: 3000 },
      (_, at) =>
        `the ${"0".repeat(1 + (at % 9))} ${".".repeat(1 + (at % 7))} ${"ha".repeat(1 + (at % 5))}`,
    ).join(" ");
    const hash = createHash("sha256").update(plain.tokenize(long).join(" "));
    expect(hash.digest("hex")).toBe(expected.long);
  });

  test("numbers the same pieces, in sentences and in lines of either ending", () => {
    const words = ["<unk>", "<s>", "</s>"];
    const encoder = new Encoder(plain, (word) =>
      words.includes(word) ? words.indexOf(word) : words.push(word) - 1,
    );
    const lines = reference.texts.filter((text) => !text.includes("\n"));
    encoder.addCorpus(reference.texts);
    encoder.addLines(utf8(`${lines.join("\r\n")}\n`));
    const sentences = [...reference.texts, ...lines].map((text) => plain.tokenize(text));
    expect(Array.from(encoder.ids.subarray(0, encoder.length), (id) => words[id])).toEqual(
      sentences.flatMap((pieces) => (pieces.length > 0 ? ["<s>", ...pieces, "</s>"] : [])),
    );
    expect(() => encoder.addLines(Uint8Array.of(97, 10, 0xf1, 10))).toThrow(/line 2.*UTF-8/);
  });
});

test("CCNet's form is cc_net's", () => {
  expect(reference.texts.map((text) => normalSentence(utf8(text), ccnet))).toEqual(reference.ccnet);
});

test("CCNet's form is the same from bytes, character by character", () => {
  const output = new IntegerList();
  for (let codePoint = 0; codePoint < 0x3400; codePoint++) {
    const text = `a\u302e${String.fromCodePoint(codePoint)}`.slice(codePoint % 8 ? 2 : 0);
    readCodePoints(utf8(text), 0, utf8(text).length, true, output);
    const expected = codePointsOf(normalizeText(text, ccnet)).join();
    if (output.array.subarray(0, output.length).join() !== expected) expect.fail(text);
  }
});

test("other normalisation comes before the file's own, and ready pieces get none", () => {
  const tokenizer = open("bpe.model", { lowercase: true, dropPunctuation: true });
  expect(tokenizer.tokenize("The, CAT!")).toEqual(open("bpe.model").tokenize("the cat"));
  expect(tokenizer.tokenize(["▁The", "<0xE2>"])).toEqual(["▁The", "<0xE2>"]);
});

test.each([
  ["the   cat", "▁the ▁ ▁ ▁cat"],
  ["  the cat", "▁ ▁ ▁the ▁cat"],
  ["the cat ", "▁the ▁cat ▁"],
  ["the▁ cat", "▁the ▁ ▁cat"],
  ["the \u0301 cat", "▁the ▁ ▁cat", ccnet],
])("a file that keeps runs of spaces, as Llama's does, splits %j", (text, pieces, form?) => {
  // A second normaliser message, which sets `remove_extra_whitespaces` to false.
  const file = Buffer.concat([tokenizerBytes("bpe.model"), Uint8Array.of(0x1a, 2, 0x20, 0)]);
  expect(tokenizerFromBytes(file, { normalization: form }).tokenize(text).join(" ")).toBe(pieces);
});

test("pieces and bytes are joined into text again", () => {
  const tokenizer = open("user-defined.model");
  expect(tokenizer.detokenize(tokenizer.tokenize("the 鱼 sleeps 🐟"))).toBe("the 鱼 sleeps 🐟");
});

test("a tokenizer.json gives the tokens of Python's tokenizers, and adds no [CLS]", async () => {
  const tokenizer = await loadTokenizer(tokenizerPath("tokenizer.json"));
  const tokens = ["the", "cat", "##s", "sl", "##ee", "##p", "[UNK]"];
  expect(tokenizer.tokenize("The cats sleep 猫")).toEqual(tokens);
  expect(tokenizer.detokenize(tokens)).toBe("the cats sleep [UNK]");
  const withMark = Buffer.concat([utf8("\ufeff"), tokenizerBytes("tokenizer.json")]);
  expect(tokenizerFromBytes(withMark).settings).toEqual(tokenizer.settings);
});

test("a file that is cut anywhere, or is something else, is refused", async () => {
  const bytes = tokenizerBytes("bpe.model");
  for (let length = 0; length < bytes.length; length++)
    expect(() => tokenizerFromBytes(bytes.subarray(0, length))).toThrow(InputError);
  expect(() => tokenizerFromBytes(utf8("<unk>\t0\n<s>\t0\n"))).toThrow(
    /neither.*starts with "<unk>/,
  );
  const json = Buffer.from(tokenizerBytes("tokenizer.json")).toString().replace("[CLS]", "ñ");
  expect(() => tokenizerFromBytes(Buffer.from(json, "latin1"))).toThrow(/not UTF-8/);
  const endless = json.replace('"ñ"', '{"length":1000000000}');
  expect(() => tokenizerFromBytes(utf8(endless))).toThrow(/"content" should be a text/);
  await expect(loadTokenizer(tokenizerPath("sentencepiece.json"))).rejects.toThrow(
    /sentencepiece\.json: this is not a usable tokenizer\.json/,
  );
  expect(() => tokenizerFromBytes(bytes, { form: "ccnet" })).toThrow(/form/);
});

test("count files keep the tokenizer, and open once such files are enabled", async () => {
  const tokenizer = open("unigram.model", ccnet);
  const file = [...writeCounts(countNgrams(["The cats"], { order: 2, tokenizer }))];
  expect((await readCounts(file)).tokenizer.settings).toEqual(tokenizer.settings);
  vi.resetModules();
  const fresh = await import("../index.js");
  await expect(fresh.readCounts(file)).rejects.toThrow(/enableTokenizerFiles/);
  (await import("./index.js")).enableTokenizerFiles();
  expect((await fresh.readCounts(file)).count("THE")).toBe(1);
});
