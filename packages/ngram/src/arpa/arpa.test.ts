import { createRandom } from "@nlp/core";
import { wittenBell } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catsAndDogs } from "../../../../testing/examples.js";
import { corpora } from "../../../../testing/naive-counts.js";
import { mix, modelToBytes, readModel, train, writeArpa } from "../index.js";

const clean = `\\data\\
ngram 1=5
ngram 2=2

\\1-grams:
-2\t<unk>
-99\t<s>\t-0.5
-1\t</s>
-0.25\taño\t-0.125
-0.75\tb

\\2-grams:
-0.1\t<s> año
-0.2\taño b

\\end\\
`;

test("a file that comes in pieces of any size, in one reused buffer, gives the same model", async () => {
  const random = createRandom(1);
  const text = Array.from({ length: 20_000 }, () => `w${Math.floor(300 * random())}`);
  const parts = [];
  for await (const part of writeArpa(train([text], { order: 3 }))) parts.push(Buffer.from(part));
  const file = Buffer.concat(parts);
  function* pieces() {
    const buffer = Buffer.alloc(100_000);
    for (let at = 0, size = 0; at < file.length; at += size) {
      size = file.copy(buffer, 0, at, at + Math.ceil(100_000 ** (random() ** 4)));
      yield buffer.subarray(0, size);
    }
  }
  const [cut, whole] = [await readModel(pieces()), await readModel([file])];
  expect(Buffer.compare(modelToBytes(cut), modelToBytes(whole))).toBe(0);
});

test("a word of probability zero keeps it under any back-off weight", async () => {
  const model = await readModel([clean.replace("-0.5", "400").replace("-0.75", "-99")]);
  expect(model.distribution("")[model.vocabulary.id("b")]).toBe(0);
});

const log10s = (model) => ["año b", "b año x"].map((sentence) => model.score(sentence).log10);

async function arpaText(model) {
  const chunks = [];
  for await (const chunk of writeArpa(model)) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

test.each(
  Object.entries({
    clean,
    prose: `Made by hand.\n\\1-grams: come after \\data\\ here\n${clean}`,
    spaces: clean.replaceAll("\t", "  ").replaceAll("\n", " \n "),
    "no blank lines": clean.replaceAll("\n\n", "\n").trimEnd(),
    windows: `\ufeff${clean.replaceAll("\n", "\r\n")}`,
    "an empty top order": clean
      .replace("2=2", "2=2\nngram 3=0")
      .replace("\\end", "\\3-grams:\n\\end"),
    "an empty order with no section": clean.replace("2=2", "2=2\nngram 3=0"),
    "<UNK>": clean.replace("<unk>", "<UNK>"),
    exponents: clean.replace("-0.25", "-2.5E-1").replace("-0.1\t", "-.1000000000000\t"),
    "decomposed accents": clean.normalize("NFD"),
  }),
)("loads: %s", async (_, text) => {
  const expected = [expect.closeTo(-1.3, 6), expect.closeTo(-0.5 - 0.75 - 0.25 - 0.125 - 2 - 1, 6)];
  expect(log10s(await readModel([text]))).toEqual(expected);
  expect(
    log10s(await readModel(Array.from(Buffer.from(text), (byte) => Uint8Array.of(byte)))),
  ).toEqual(expected);
});

test("with no unknown word, one notice says how unseen words are scored", async () => {
  const { model, notices } = await withNotices(
    clean.replace("-2\t<unk>\n", "").replace("1=5", "1=4"),
  );
  expect(model.log10Probability("x")).toBe(-100);
  expect(notices).toEqual([expect.stringContaining("-100")]);
});

test("a word with a no-break space is matched, also once the model is saved or mixed", async () => {
  const foreign = await readModel([clean.replaceAll("año", "5\u00a0km")]);
  for (const model of [foreign, await readModel([modelToBytes(foreign)])])
    expect(model.score("5\u00a0km b").log10).toBeCloseTo(-0.1 - 0.2 - 1, 6);
  expect(mix([train(["b"], { order: 2 }), foreign]).score("5\u00a0km").unknownTokens).toBe(0);
});

async function withNotices(text) {
  const notices = [];
  return { model: await readModel([text], { onNotice: (each) => notices.push(each) }), notices };
}

test.each([
  ["-1\t</s>", "-3\t</s>", "</s>", [], -1],
  ["-0.25\taño\t-0.125", "-3\taño\t-2", "</s>", ["año"], -1.125],
  ["-2\t<unk>", "-3\t<unk>", "x", [], -3],
  ["-0.2\taño b", "-3\taño b", "b", ["año"], -0.2],
])(
  "of %j and then %j, the entry that KenLM takes counts",
  async (line, again, word, after, log10) => {
    const [count, more] = line.includes(" ") ? ["2=2", "2=3"] : ["1=5", "1=6"];
    const { model, notices } = await withNotices(
      clean.replace(line, `${line}\n${again}`).replace(count, more),
    );
    expect(model.log10Probability(word, after)).toBeCloseTo(log10, 6);
    expect(model.ngrams).toEqual([5, 2]);
    expect(notices).toEqual([expect.stringContaining(`"${line.split("\t")[1]}" is listed twice`)]);
  },
);

test.each([
  ["<unk>", "<UNK>"],
  ["<UNK>", "<unk>"],
  ["c", "<UNK>"],
])("with the unigram %s, a bigram's %s is the unknown word", async (unigram, inBigram) => {
  const model = await readModel([clean.replace("<unk>", unigram).replace("o b", `o ${inBigram}`)]);
  expect(model.log10Probability("x", ["año"])).toBeCloseTo(-0.2, 6);
});

test("<UNK> beside <unk> is an ordinary word, with a notice that KenLM differs", async () => {
  const { model, notices } = await withNotices(clean.replaceAll("año", "<UNK>"));
  expect(["<UNK>", "x"].map((word) => model.log10Probability(word))).toEqual([-0.25, -2]);
  expect(notices).toEqual([expect.stringContaining("KenLM merges")]);
});

test("numbers of any length, and words that differ only far in, are read exactly", async () => {
  const words = Array.from({ length: 16 }, (_, length) =>
    ["a", "é", "\v"].map((last) => `${"w".repeat(length)}${last}z`),
  ).flat();
  const numbers = words.map((_, index) => (-Math.sqrt(index / 20 + 1e-6)).toFixed(index % 14));
  const unigrams = words.map((word) => `-2\t${word}`);
  const bigrams = words.flatMap((first) =>
    words.map((word, index) => `${numbers[index]}\t${first} ${word}`),
  );
  const header = `\\data\\\nngram 1=${unigrams.length}\nngram 2=${bigrams.length}`;
  const model = await readModel([
    [header, "\\1-grams:", ...unigrams, "\\2-grams:", ...bigrams, "\\end\\"].join("\n"),
  ]);
  for (const first of words) {
    expect(words.map((word) => model.log10Probability(word, [first]) + 1)).toEqual(
      numbers.map((text) => Math.fround(Number(text)) + 1),
    );
  }
});

test("-99 is zero, and <s> may be absent", async () => {
  expect((await readModel([clean.replace("-0.75", "-99")])).probability("b")).toBe(0);
  expect(
    (await readModel([clean.replace("-99\t<s>\t-0.5\n", "").replace("1=5", "1=4")])).score("b")
      .log10,
  ).toBe(-1.75);
});

test.each([
  [clean.replace("-0.25", "-0,25"), /line 9: .*decimal comma/],
  [clean.replace("-0.2\t", "0.2\t"), /line 14: .*positive/],
  [clean.replace("-0.2\t", "nan\t"), /line 14: "nan" should be a number/],
  [clean.replace("2=2", "2=3"), /line 16: the header says 3 2-grams, but 2/],
  [clean.replace("2=2", "2=99999999999"), /line 16: the header says/],
  [clean.replace("año b", "año c"), /line 14: "c" is not among the unigrams/],
  [clean.slice(0, -10), /line 14: the file is cut off/],
  [clean.slice(0, -6), /line 15: the file is cut off/],
  [`iARPA\n${clean}`, /line 1: .*iARPA/],
  ["just some text", /not a model/],
])("refuses a bad file with the line and the cause (%#)", async (text, message) => {
  await expect(readModel([text])).rejects.toThrow(message);
});

test("writes tabs, and a back-off column on every unigram", async () => {
  for (const order of [1, 2]) {
    const unigrams = (await arpaText(train(catsAndDogs, { order })))
      .split("\\1-grams:\n")[1]
      .split("\n\n")[0]
      .split("\n");
    expect(unigrams).toEqual(Array(10).fill(expect.stringMatching(/^-[\d.]+\t\S+\t-?[\d.]+$/)));
  }
});

const backwards = (line) => line.split("\t")[1].split(" ").reverse().join(" ");
const byLastWords = (left, right) => (backwards(left) < backwards(right) ? -1 : 1);

test("a large file sorted as KenLM sorts it gives the same n-grams", async () => {
  const random = createRandom(2);
  const text = Array.from(
    { length: 17_000 },
    () => `w${Math.floor(20 * random()) * Math.floor(200 * random())}`,
  );
  const ours = await arpaText(train([text], { order: 3 }));
  const theirs = ours.replace(/(?<=-grams:\n)[^\\]+(?=\n\n)/g, (section) =>
    section
      .split("\n")
      .map((line) => `${backwards(line)} \0${line}`)
      .sort()
      .map((keyed) => keyed.split("\0")[1])
      .join("\n"),
  );
  const model = await readModel([theirs]);
  expect((await arpaText(model)) === (await arpaText(await readModel([ours])))).toBe(true);
  expect(model.score(text).log10).toBeCloseTo(train([text], { order: 3 }).score(text).log10, 2);
});

test("files in any sequence, with absent prefixes and suffixes, score by the back-off rule", async () => {
  await fc.assert(
    fc.asyncProperty(corpora, fc.nat(), async (corpus, seed) => {
      const random = createRandom(seed);
      const sections = (await arpaText(train(corpus, { order: 4, smoothing: wittenBell() })))
        .split(/\\\d-grams:|\\end/)
        .slice(1, 5)
        .map((section, level) =>
          section
            .split("\n")
            .filter((line) => line && (level === 0 || random() < 0.6))
            .sort(seed % 2 ? byLastWords : () => random() - 0.5),
        );
      const header = sections.map((lines, level) => `ngram ${level + 1}=${lines.length}`);
      const body = sections.flatMap((lines, level) => [`\\${level + 1}-grams:`, ...lines]);
      const model = await readModel([["\\data\\", ...header, ...body, "\\end\\"].join("\n")]);
      const entries = new Map(
        sections
          .flat()
          .map((line) => line.split("\t"))
          .map(([log10, ngram, backoff = 0]) => [ngram, [Number(log10), Number(backoff)]]),
      );
      const rule = (ngram) =>
        entries.get(ngram.join(" "))?.[0] ??
        (entries.get(ngram.slice(0, -1).join(" "))?.[1] ?? 0) + rule(ngram.slice(1));
      for (const sentence of corpus) {
        const words = ["<s>", ...sentence, "</s>"];
        const expected = words
          .slice(1)
          .map((_, index) =>
            expect.closeTo(rule(words.slice(Math.max(0, index - 2), index + 2)), 5),
          );
        expect(model.scoreTokens(sentence).map(({ log10 }) => log10)).toEqual(expected);
      }
    }),
  );
});
