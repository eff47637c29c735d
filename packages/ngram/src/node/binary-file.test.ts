import { writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { encodeContainer } from "@nlp/plumbing";
import { readContainer } from "@nlp/plumbing/node";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { READABLE } from "../file/binary.js";

test("a section too large for one read comes back whole, and is checked to its end", async () => {
  const wide = new Int32Array(4_500_000).map((_zero, index) => index);
  const bytes = encodeContainer({ kind: "ngram", version: 1, metadata: {}, sections: { wide } });
  const path = join(scratchFolder({ toy: bytes }), "toy");
  const file = await open(path);
  const { sections } = await readContainer(file, bytes.length, READABLE);
  expect(sections.wide.length).toBe(wide.length);
  expect(sections.wide.every((value, index) => value === index)).toBe(true);
  bytes[bytes.length - 100] ^= 1;
  writeFileSync(path, bytes);
  await expect(readContainer(file, bytes.length, READABLE)).rejects.toThrow("damaged");
  await file.close();
});
