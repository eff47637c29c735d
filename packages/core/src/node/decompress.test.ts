import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { decompressed } from "./decompress.js";

async function streamed(bytes, size) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
  const parts = [];
  for await (const part of decompressed(chunks)) parts.push(part);
  return Buffer.concat(parts).toString();
}

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

// From zstd 1.5: with a checksum; with a size and no checksum; in three blocks.
const squares = Array.from({ length: 40 }, (_line, n) => `línea ${(n * n) % 97}\n`).join("");
const [checked, sized, long, skippable] = [
  "28b52ffd0468c5020012850e12d0e7c00050a4c7820b913bc92425b6443102e03fb6677d62950f71d41dc539cd4dfb695715c3ecb25eab31ecb2a29fbe5dbde902114839289927a8208a6f07b01b0310467c03a83400cb5583e651207f73829402e8566afb",
  "28b52ffd2002110000610a",
  "28b52ffd04585400001062620100fbff39c0020200106255000010620a0100dc131d080148c7aabe",
  "532a4d1802000000ffff",
].map((hexadecimal) => Buffer.from(hexadecimal, "hex"));

describe.each([
  ["a byte at a time", (bytes) => streamed(bytes, 1)],
  ["in one chunk", (bytes) => streamed(bytes, bytes.length)],
])("read %s", (_name, read) => {
  const member = gzipSync("a\n");

  test("every gzip member counts, and NULs between or after them do not", async () => {
    const bytes = join(member, gzipSync(""), gzipSync("b\n"), "\0", gzipSync("c"), "\0\0\0");
    expect(await read(bytes)).toBe("a\nb\nc");
  });

  test("a cut-off member, and other bytes after one, are errors", async () => {
    for (const rest of [member.subarray(0, -1), "x", "more\n", "\0x", "\0\0more\n"])
      await expect(read(join(member, rest))).rejects.toThrow(/header|end of file/);
  });

  test("every Zstandard frame counts", async () => {
    const bytes = join(skippable, checked, sized, skippable, long);
    expect(await read(bytes)).toBe(`${squares}a\n${"b".repeat(300_000)}\n`);
  });

  test("a Zstandard file that is cut off anywhere, or goes on, is an error", async () => {
    for (let end = 1; end < checked.length; end++)
      await expect(read(join(sized, checked.subarray(0, end)))).rejects.toThrow("cut off");
    for (const rest of [skippable.subarray(0, -1), "more\n"])
      await expect(read(join(sized, rest))).rejects.toThrow("cut off or damaged");
  });
});

test("a changed bit in a Zstandard frame never gives other text", async () => {
  // Bit 109 makes a table that takes no bits to decode.
  for (let bit = 49; bit < 8 * checked.length; bit += 15) {
    const bytes = Buffer.from(checked);
    bytes[bit >> 3] ^= 1 << (bit & 7);
    const outcome = await streamed(bytes, 64).catch((error) => error.name);
    expect([squares, "InputError"]).toContain(outcome);
  }
});

test("a short line is passed on without waiting for more", async () => {
  async function* pipe() {
    yield Buffer.from("a\n");
    await new Promise(() => {});
  }
  expect(String((await decompressed(pipe()).next()).value)).toBe("a\n");
});
