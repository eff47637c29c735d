import { gzipSync } from "node:zlib";
import { readText } from "@nlp/core";
import { expect, test } from "vitest";
import { gunzip } from "./gunzip.js";
import { partSource } from "./upload.js";

const members = Buffer.concat([gzipSync("a\n"), gzipSync("b\n"), Buffer.alloc(2), gzipSync("c")]);
const read = (...parts) => readText(partSource({ file: new File(parts, "x"), encoding: "utf-8" }));

test("every member of a dropped gzip file is read, however it is cut", async () => {
  expect(await read(members, Buffer.alloc(9))).toBe("a\nb\nc");
  expect(await readText(gunzip([...members].map((byte) => Uint8Array.of(byte))))).toBe("a\nb\nc");
});

test("a cut-off member, or other bytes after the last, are refused", async () => {
  for (const parts of [[members.subarray(0, -1)], [members, "more"], [members, "\0more"]])
    await expect(read(...parts)).rejects.toThrow("cut off or damaged");
});
