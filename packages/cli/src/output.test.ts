import { expect, test } from "vitest";
import { formatTable } from "./output.js";

test("a table aligns by the width that text takes on a screen", async () => {
  const rows = [
    ["日本語", 1, "a"],
    ["nin\u0303o", 1234.5, "👍"],
    ["|👍", null, ""],
  ];
  expect((await formatTable(rows, ["word", "n", "x"])).split("\n")).toEqual([
    "word         n  x",
    "日本語       1  a",
    "nin\u0303o    1234.5  👍",
    "|👍          -",
    "",
  ]);
});

test("a table of 50,000 rows has one head and one set of widths", async () => {
  const rows = Array.from({ length: 50_000 }, (_row, index) => [index, "a"]);
  const lines = (await formatTable(rows, ["n", "x"])).split("\n");
  expect([lines.length, lines[0], lines[1], lines.at(-2)]).toEqual([
    50_002,
    "    n  x",
    "    0  a",
    "49999  a",
  ]);
});
