import { readText } from "@nlp/plumbing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  countNgrams,
  createTokenizer,
  NgramCounts,
  proseToLines,
  readCounts,
  restoreTokenizer,
  splitSentences,
  Tokenizer,
  tokenizerForWords,
} from "../index.js";
import { Encoder } from "./encoder.js";

const tokens = (text, options = {}) => createTokenizer(options).tokenize(text);

test("white space is Unicode's White_Space, not JavaScript's \\s", () => {
  expect(tokens("a\u00a0b\u0085c\u3000d\ufeffe\u200bf")).toEqual([
    "a",
    "b",
    "c",
    "d\ufeffe\u200bf",
  ]);
});

test("words are right for Spanish, numbers, emoji and Han", () => {
  const words = (text) => tokens(text, { tokenizer: "words" }).join("|");
  expect(words("¿Qué an\u0303o es, Begoña?")).toBe("¿|Qué|año|es|,|Begoña|?");
  expect(words("Don't pay 3.50--it's well-known...")).toBe("Don't|pay|3.50|--|it's|well-known|...");
  expect(words("ok👩‍👩‍👧👍🏽🇪🇸 猫が")).toBe("ok|👩‍👩‍👧|👍🏽|🇪🇸|猫|が");
});

test("characters are code points, with one token between words", () => {
  expect(tokens(" n\u0303😀  a ", { tokenizer: "chars" })).toEqual(["ñ", "😀", "<space>", "a"]);
});

test("normalisation lower-cases and drops punctuation", () => {
  const normalization = { lowercase: true, dropPunctuation: true };
  expect(tokens("¡Él dijo: «don't», 3.14,sí! <unk>", { normalization })).toEqual([
    "él",
    "dijo",
    "don't",
    "3.14",
    "sí",
    "<unk>",
  ]);
});

test("CCNet's form deletes accents and line breaks, and writes digits as 0", () => {
  const tokenizer = createTokenizer({ normalization: { form: "ccnet" } });
  expect(tokenizer.joinsLines).toBe(true);
  expect(tokenizer.tokenize("«Él» pagó ٣5—\tΟΔΟΣ…\nFin。").join(" ")).toBe(
    '"el" pago 00 - οδος...fin.',
  );
});

test("an unknown option is refused by name", () => {
  expect(() => createTokenizer({ lowercase: true })).toThrow(/lowercase.* is not among/);
  expect(() => createTokenizer({ normalization: { lowerCase: true } })).toThrow(/lowerCase/);
});

test("a tokenizer and counts from another copy of the library are taken for what they are", async () => {
  vi.resetModules();
  const other = await import("../index.js");
  expect(other.NgramCounts).not.toBe(NgramCounts);
  const tokenizer = other.createTokenizer({ tokenizer: "chars" });
  expect(countNgrams(["ab"], { order: 1, tokenizer }).tokenizer.settings.name).toBe("chars");
  expect(other.countNgrams(["ab"], { order: 1 }) instanceof NgramCounts).toBe(true);
});

test("text is split as another toolkit's words were", async () => {
  const text = "5\u202f% de\tplus";
  const split = ["5\u202f%", "de", "plus"];
  expect(tokenizerForWords(["de", "5\u202f%"]).tokenizer.tokenize(text)).toEqual(split);
  expect(tokenizerForWords(["de"]).tokenizer.tokenize(text)).toEqual(["5", "%", "de", "plus"]);
  const { tokenizer } = await readCounts(["<s>\t1\n5\u202f%\t1\n</s>\t1\n"]);
  expect(restoreTokenizer(tokenizer.settings).tokenize(text)).toEqual(split);
});

test("markers are boundaries only at a line's ends", () => {
  expect(tokens("<s>a b</s>")).toEqual(["a", "b"]);
  expect(tokens(" <s> a b </s> ")).toEqual(["a", "b"]);
  expect(tokens("a </s> <s> b")).toEqual(["a", "<unk>", "<unk>", "b"]);
});

test("subwords merge the commonest pairs first, as in Sennrich's example", () => {
  const corpus = Object.entries({ low: 5, lower: 2, newest: 6, widest: 3 }).flatMap(
    ([word, count]) => Array(count).fill(word),
  );
  const { tokenizer, vocabulary } = countNgrams(corpus, { order: 1, tokenizer: "bpe", merges: 5 });
  expect(tokenizer.settings.merges.map((pair) => pair.join(""))).toEqual([
    "es",
    "est",
    "est</w>",
    "lo",
    "low",
  ]);
  expect(tokenizer.tokenize("lowest")).toEqual(["low", "est</w>"]);
  expect(tokenizer.tokenize("sold rest").every((token) => vocabulary.has(token))).toBe(true);
});

const pieces = [
  "a",
  "b",
  "É",
  "e\u0301",
  " ",
  " ",
  "\t",
  "\r",
  "\u00a0",
  "\u2003",
  "\u2014",
  "\u3000",
  "¿",
  ".",
  "😀",
  "<s>",
  "</s>",
  "</w>",
  "<unk>",
  "\0",
  "abcdefg",
  "constructor",
];
const lines = fc.array(
  fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join("")),
  { minLength: 1 },
);

test("subwords and characters lose no text", () => {
  fc.assert(
    fc.property(lines, fc.constantFrom("bpe", "chars"), (corpus, name) => {
      const { tokenizer } = countNgrams([...corpus, ...corpus, "a"], { order: 1, tokenizer: name });
      for (const line of corpus)
        expect(tokenizer.detokenize(tokenizer.tokenize(line))).toBe(tokens(line).join(" "));
    }),
  );
});

test("the byte scanner gives the tokens of the string tokenizer", () => {
  const tokenizers = fc.constantFrom("whitespace", "words", "chars", (text) => text.split("a"));
  const normalizations = fc.record({
    form: fc.constantFrom("NFC", "ccnet"),
    lowercase: fc.boolean(),
    dropPunctuation: fc.boolean(),
  });
  fc.assert(
    fc.property(
      lines,
      tokenizers,
      normalizations,
      fc.boolean(),
      (corpus, name, normalization, asciiSpaces) => {
        const { settings, custom } = createTokenizer({ tokenizer: name, normalization });
        const tokenizer = new Tokenizer({ ...settings, asciiSpaces }, { custom });
        const words = ["<unk>", "<s>", "</s>"];
        const encoder = new Encoder(tokenizer, (word) =>
          words.includes(word) ? words.indexOf(word) : words.push(word) - 1,
        );
        encoder.addCorpus(corpus);
        encoder.addLines(new TextEncoder().encode(`${corpus.join("\n")}\n`));
        const expected = corpus
          .map((line) => tokenizer.tokenize(line))
          .flatMap((line) => (line.length > 0 ? ["<s>", ...line, "</s>"] : []));
        expect(Array.from(encoder.ids.subarray(0, encoder.length), (id) => words[id])).toEqual([
          ...expected,
          ...expected,
        ]);
        expect(encoder.lines).toBe(2 * corpus.length);
      },
    ),
    { numRuns: 500 },
  );
});

const prose =
  'CAPÍTULO I\n\n¿Vienes? Sí, con el\nSr. Panza y J. Pérez. —¡Ay! —dijo\nél. "It cost 3.5 p.m. Friday." Fin\n \n猫だ。犬だ。';
const sentences = [
  "CAPÍTULO I",
  "¿Vienes?",
  "Sí, con el Sr. Panza y J. Pérez.",
  "—¡Ay! —dijo él.",
  '"It cost 3.5 p.m. Friday."',
  "Fin",
  "猫だ。",
  "犬だ。",
];

test("prose is split into sentences, however the stream is cut", async () => {
  expect(splitSentences(prose.replaceAll("\n", "\r\n"))).toEqual(sentences);
  const bytes = new TextEncoder().encode(prose);
  for (const size of [1, 7, 30, 1000]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
      bytes.subarray(index * size, (index + 1) * size),
    );
    expect((await readText(proseToLines(chunks))).split("\n")).toEqual(sentences);
  }
});

test("an option given to `tokenize` is refused, and not ignored", () => {
  expect(() => createTokenizer().tokenize("A", { lowercase: true })).toThrow(/^lowercase/);
});
