import { expect, test } from "vitest";
import { countNgrams, countNgramsStream, readLines, readText } from "../index.js";

const cuts = (text) => [[text], [...text], [text.slice(0, -1), text.slice(-1), ""]];

test("CRLF ends a line, however the text is cut", async () => {
  for (const chunks of cuts("a b\r\nc\r\nd\r\n")) expect(await readText(chunks)).toBe("a b\nc\nd");
});

test.each(["a b\rc\rd", "a b\rc\rd\r", "a b\rc\rd\n"])(
  "%j is refused, and never one line",
  async (text) => {
    for (const chunks of cuts(text)) await expect(readText(chunks)).rejects.toThrow("(CR)");
    expect(() => countNgrams(text, { order: 1 })).toThrow("(CR)");
  },
);

test("lines are numbered across blocks, whatever bytes lie beside their ends", async () => {
  const lines = Array.from({ length: 300 }, (_line, index) => "\vÊ\t".repeat(index % 7));
  const bytes = Buffer.from(`${lines.join("\n")}\n`);
  let expected = 1;
  for await (const batch of readLines(
    [0, 1, 2, 3].map((n) => bytes.subarray(n * 999, n * 999 + 999)),
  )) {
    expect(batch.firstLine).toBe(expected);
    expected += batch.lines.length;
  }
  expect(expected).toBe(301);
});

test.each([
  ["an ARPA model", "Made by hand.\n\n\\data\\\r\nngram 1=3\r\n"],
  ["an ARPA model", `${"A long preface.\n".repeat(200)}\\data\\\nngram 1=3\n`],
  ["n-grams", "!\t2\n! a\t1\n! b\t1\n"],
  ["n-grams", "a b\t2\n<s> a\t1\nb c\t1\n"],
  ["n-grams", "el\t20\r\ngato\t3\r\ncome\t1\r\n"],
  ["n-grams", '# @nlp {"tokenizer":{}}\n'],
])("%s is not counted as text, and can still be read as lines (%#)", async (kind, text) => {
  for (const chunks of cuts(text)) {
    await expect(countNgramsStream(chunks, { order: 1 })).rejects.toThrow(`${kind}, not text`);
    expect(await readText(chunks)).toBe(text.replaceAll("\r", "").trimEnd());
  }
});

test.each([
  "a fine film\t1\ndull and long\t2\nsee it\t1\n",
  "chapter 1\nchapter 2\nchapter 3\n",
  "It opens with\n\\data\\\nand some counts.\n",
  `${"x".repeat(257)}ustard and cress\n`,
])("%j is text", async (text) => {
  const counts = await countNgramsStream([Buffer.from(text)], { order: 1 });
  expect(counts.count(["</s>"])).toBe(text.split("\n").length - 1);
});

test("a tar archive is named", async () => {
  const archive = Buffer.alloc(1024);
  archive.write("corpus.txt");
  archive.write("ustar  ", 257);
  await expect(readText([archive])).rejects.toThrow("tar archive");
});

test("a NUL is refused among the first bytes of a text, but not of its counts", async () => {
  await expect(readText([Buffer.from("a\nb\0\n")])).rejects.toThrow("line 2: the text has NUL");
  await expect(readText([Buffer.from("b\0")])).rejects.toThrow("line 1: the text has NUL");
  expect(await readText([Buffer.from("\0b"), Buffer.from("\t1\n")])).toBe("\0b\t1");
});

test("a stray carriage return ends no line of a text that has line feeds", async () => {
  for (const text of ["a\rb\nc", "a\rb\nc\n"])
    for (const chunks of cuts(text)) expect(await readText(chunks)).toBe("a\rb\nc");
});

test("an encoding that the byte-order mark contradicts is refused", async () => {
  const read = (bytes, encoding) => readText({ chunks: [bytes], encoding });
  const big = Buffer.from("\uFEFFaño", "utf16le").swap16();
  expect(await read(big, "utf-16be")).toBe("año");
  await expect(read(big, "utf-16")).rejects.toThrow('says `encoding: "utf-16be"`');
  await expect(read(Buffer.from("\uFEFFaño"), "latin1")).rejects.toThrow(
    'says `encoding: "utf-8"`',
  );
});
