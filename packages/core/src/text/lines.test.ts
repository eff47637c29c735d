import { readText } from "@nlp/plumbing";
import { expect, test } from "vitest";

const cuts = (text) => [[text], [...text], [text.slice(0, -1), text.slice(-1), ""]];

test.each(["a b\rc\rd", "a b\rc\rd\r", "a b\r\nc\r\nd\r\n"])(
  "%j has three lines, however it is cut",
  async (text) => {
    for (const chunks of cuts(text)) expect(await readText(chunks)).toBe("a b\nc\nd");
  },
);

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
