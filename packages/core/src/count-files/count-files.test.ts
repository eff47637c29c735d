import { readdirSync } from "node:fs";
import { createRandom, LimitError } from "@nlp/plumbing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { countNgrams, readCounts, writeCounts } from "../index.js";
import { countToFile, mergeCounts } from "../node/index.js";

const textOf = (chunks) => Buffer.concat([...chunks]).toString();
const linesOf = (text) => text.split(/(?<=\n)/);
const sorted = (lines) => lines.toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));

async function collect(run) {
  const parts = [];
  await run(async (chunks) => {
    for await (const chunk of chunks) parts.push(chunk);
  });
  return textOf(parts);
}

const counted = (text, options) => collect((output) => countToFile([text], output, options));
const merged = (files, options = {}) =>
  collect((output) =>
    mergeCounts(
      files.map((file, index) => ({ name: `file ${index}`, chunks: [file].flat() })),
      output,
      options,
    ),
  );

function bruteForce(sentences, order) {
  const counts = new Map();
  for (const sentence of sentences) {
    const tokens = ["<s>", ...sentence, "</s>"];
    for (let start = 0; start < tokens.length; start++) {
      for (let end = start + 1; end <= Math.min(tokens.length, start + order); end++) {
        const key = tokens.slice(start, end).join(" ");
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  return sorted([...counts].map(([key, count]) => `${key}\t${count}\n`)).join("");
}

const contents = ({ tables, vocabulary, tokenizer, sentences }) => ({
  tables: tables.map((table) =>
    Object.entries(table)
      .map(([name, array]) => [name, [...array]])
      .sort(),
  ),
  vocabulary: vocabulary.toJSON(),
  settings: tokenizer.settings,
  sentences,
});

// Control characters lie on both sides of the tab, and UTF-16 orders the last two otherwise.
const letters = ["a", "a", "b", "1", "#", "!", "\0", "\x01", "\x1b", "\x1f", "ñ", "\uff5e", "😀"];
const word = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 3 }),
  },
  fc.constantFrom(
    "a",
    "a\x1b",
    "a\x1b\x1b",
    "<unk>",
    "__proto__",
    "aaaaaaaaaaaaab",
    "aaaaaaaaaaaaac",
  ),
);
const corpus = fc.array(fc.array(word, { minLength: 1 }), {
  minLength: 1,
  maxLength: 40,
  size: "max",
});
const order = fc.integer({ min: 1, max: 7 });
const asText = (sentences) => sentences.map((words) => `${words.join(" ")}\n`).join("");

describe("writing", () => {
  test("gives SRILM's format", () => {
    expect(textOf(writeCounts(countNgrams(["b a", "a"], { order: 2 })))).toBe(
      "</s>\t2\n<s>\t2\n<s> a\t1\n<s> b\t1\na\t2\na </s>\t2\nb\t1\nb a\t1\n",
    );
  });

  test("agrees with brute force, in byte order, from tables and from text", () =>
    fc.assert(
      fc.asyncProperty(corpus, order, async (sentences, order) => {
        const expected = bruteForce(sentences, order);
        expect(textOf(writeCounts(countNgrams(sentences, { order })))).toBe(expected);
        expect(await counted(asText(sentences), { order, memory: 1 })).toBe(expected);
      }),
    ));

  test("spills more runs than are open at once, to the same result, and removes them", async () => {
    const random = createRandom(1);
    const sentences = Array.from({ length: 3000 }, () =>
      Array.from({ length: 12 }, () => `W${Math.floor(9000 ** random())}`),
    );
    const temporaryFolder = scratchFolder();
    const options = { order: 4, normalization: { lowercase: true } };
    let mostRuns = 0;
    const onProgress = () => {
      const [folder] = readdirSync(temporaryFolder);
      mostRuns = Math.max(mostRuns, readdirSync(`${temporaryFolder}/${folder}`).length);
    };
    const text = await counted(asText(sentences), {
      ...options,
      memory: 1,
      temporaryFolder,
      onProgress,
    });
    expect(text === textOf(writeCounts(countNgrams(sentences, options)))).toBe(true);
    expect(mostRuns).toBeGreaterThan(32);
    expect(readdirSync(temporaryFolder)).toEqual([]);
  });

  test("refuses a token with a space, an empty text, and subwords yet to be learned", async () => {
    expect(() => [...writeCounts(countNgrams([["New York"]], { order: 1 }))]).toThrow(/"New York"/);
    await expect(counted("\n", { order: 2 })).rejects.toThrow(/no sentences/);
    expect(await counted("\n", { order: 2, allowEmpty: true })).toBe("");
    await expect(counted("a", { order: 2, tokenizer: "bpe" })).rejects.toThrow(
      /that model's tokenizer/,
    );
    await expect(counted("a", { order: 2, memory: Number.NaN })).rejects.toThrow(/^memory/);
  });
});

describe("merging", () => {
  test("the parts of a text gives the counts of the whole, however the files are cut", () =>
    fc.assert(
      fc.asyncProperty(
        corpus,
        order,
        fc.integer({ min: 5, max: 200 }),
        async (sentences, order, size) => {
          const files = sentences.map((sentence) => {
            const bytes = Buffer.from(bruteForce([sentence], order));
            return Array.from({ length: Math.ceil(bytes.length / size) }, (_item, index) =>
              bytes.subarray(index * size, (index + 1) * size),
            );
          });
          expect(await merged(files)).toBe(bruteForce(sentences, order));
        },
      ),
      { numRuns: 60 },
    ));

  test("takes any white space, repeated lines, empty files and large counts", async () => {
    const files = ["\ufeff a  1\r\n\r\na\t\t2 \r\na\tb 5000000000", "", "a b\t5000000000\n"];
    expect(await merged(files)).toBe("a\t3\na b\t10000000000\n");
    await expect(merged(["a\t9007199254740991\n", "a\t1\n"])).rejects.toThrow(LimitError);
  });

  test.each([
    ["a\t1\nc\t1\nb\t1\n", /file 1, line 3: this line sorts before/],
    ["a\t1\nb\t1.5\n", /file 1, line 2: .*whole number/],
    ["a\t-1\n", /file 1, line 1: .*whole number/],
    ["\n 12\n", /file 1, line 2: .*n-gram/],
    ["a\t99999999999999999999\n", /line 1: this count is above/],
    [Buffer.from("a\t1\n\xf1\t1\n", "latin1"), /file 1, line 2: .*UTF-8/],
  ])("names the place of a fault in %j", (file, message) =>
    expect(merged(["a\t1\n", file])).rejects.toThrow(message),
  );
});

describe("reading", () => {
  const vocabulary = fc.constantFrom(
    {},
    { minimumCount: 2 },
    { maximumSize: 4 },
    { words: ["a", "b", "z"] },
  );

  test("gives the tables of the text, from lines in any order and at any lower order", () =>
    fc.assert(
      fc.asyncProperty(
        corpus,
        order,
        order,
        vocabulary,
        fc.nat(2),
        async (sentences, order, extra, vocabulary, mode) => {
          const parts = mode === 0 ? [sentences] : sentences.map((sentence) => [sentence]);
          let lines = parts.flatMap((part) => linesOf(bruteForce(part, order + extra - 1)));
          if (mode === 2)
            lines = fc.sample(fc.shuffledSubarray(lines, { minLength: lines.length }), 1)[0];
          expect(contents(await readCounts([lines.join("")], { order, vocabulary }))).toEqual(
            contents(countNgrams(sentences, { order, vocabulary })),
          );
        },
      ),
    ));

  const file = bruteForce(
    [
      ["a", "b"],
      ["b", "a", "b"],
    ],
    3,
  );

  test.each([
    [file.replace("a b\t2\n", ""), /"a b" is missing/],
    [file.replace("\nb\t3\n", "\n"), /"b" is missing/],
    [
      file.replace("b a b\t1\n", ""),
      /"b a" has a count of 1, but the 3-grams that start with it sum to 0/,
    ],
    [file.replace("<s> a b\t", "<s> a z\t"), /"a z" is missing/],
    [file.replace("b a b\t", "b a </s>\t"), /"a <\/s>" is missing/],
    [file.replace("a b </s>\t2", "a b </s>\t1\na b a\t1"), /3-grams that end with it/],
    ["a b c\t1\n", /"<\/s>" is missing/],
    [`${file}a <s>\t1\n`, /line \d+: <s> can only open/],
    [`${file}a\t4294967295\n`, /more than 4,294,967,295/],
    ["a\t4294967296\n", /more than 4,294,967,295/],
    ["\n", /no counts/],
  ])("refuses counts that no text has (%#)", (text, message) =>
    expect(readCounts([text])).rejects.toThrow(message),
  );

  test("takes counts up to 32 bits and skips zeros, but no higher order than the file's", async () => {
    const large = file.replace(/\d+$/gm, (count) => `${count}000000000`);
    expect((await readCounts([`-pau-\t0\n${large}`])).count("b")).toBe(3e9);
    await expect(readCounts([file], { order: 4 })).rejects.toThrow(/exceed that of the counts, 3/);
    await expect(readCounts([file, file], { memory: 1 })).rejects.toThrow(LimitError);
  });

  test("normalises the words of a plain file", async () => {
    const sentences = [["An\u0303o", "año", "<S>"]];
    const options = { order: 2, normalization: { lowercase: true } };
    expect(contents(await readCounts([bruteForce(sentences, 2)], options))).toEqual(
      contents(countNgrams(sentences, options)),
    );
  });

  test.each([
    ["yes—no", "ccnet"],
    ["\u0301", "ccnet"],
    ["it´s", "NFKC"],
  ])("refuses a plain file whose word %j is not one under %s", (word, form) =>
    expect(readCounts([bruteForce([[word]], 2)], { normalization: { form } })).rejects.toThrow(
      /not one word/,
    ),
  );
});

describe("settings", () => {
  const options = { order: 2, tokenizer: "words", normalization: { lowercase: true } } as const;
  const fileOf = (text, settings = {}) =>
    textOf(writeCounts(countNgrams(text, { order: 2, ...settings })));
  const [first, second] = [fileOf("¡Hola, Ana!", options), fileOf("Hola.", options)];
  const whole = contents(countNgrams("¡Hola, Ana!\nHola.", options));

  test("survive merging, joining and sorting", async () => {
    expect(await merged([first, second])).toBe(fileOf("¡Hola, Ana!\nHola.", options));
    const resorted = sorted(linesOf(first + second)).join("");
    for (const file of [first + second, resorted, await merged([await merged([resorted]), ""])])
      expect(contents(await readCounts([file]))).toEqual(whole);
  });

  test("cannot be mixed or overridden", async () => {
    for (const other of [fileOf("Hola."), fileOf("Hola.", { tokenizer: "chars" })]) {
      await expect(merged([first, other])).rejects.toThrow(/file 1.*same tokenizer/);
      await expect(readCounts([first + other])).rejects.toThrow(/same tokenizer/);
    }
    await expect(readCounts([first], { tokenizer: "chars" })).rejects.toThrow(/^tokenizer differs/);
    await expect(readCounts([fileOf("a")], { tokenizer: "words" })).rejects.toThrow(
      /^tokenizer differs/,
    );
    await expect(readCounts([first], { normalization: { form: "NFKC" } })).rejects.toThrow(
      /differs/,
    );
    expect(contents(await readCounts([first + second], options))).toEqual(whole);
  });

  test("name a tokenizer of the user's, which must be handed back", async () => {
    const tokenizer = { name: "dashes", tokenize: (sentence) => sentence.split("-") };
    const file = await counted("a-b", { order: 2, tokenizer });
    await expect(readCounts([file])).rejects.toThrow(/"dashes"/);
    expect((await readCounts([file], { tokenizer })).count("a-b")).toBe(1);
  });
});
