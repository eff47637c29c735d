import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../testing/command.js";
import { wordList } from "./load.js";

const read = (list) => wordList(join(scratchFolder({ list }), "list"));

test("a vocabulary may have numbers, punctuation and blank lines", async () => {
  const words = ["el", "3", "1,000", ",", "10:30", "sí,no", "gato,"];
  expect(await read(`\uFEFF${words.join(" \r\n\r\n")}`)).toEqual(words);
});

test.each([
  ["el 3\r\ngato\t2\r\n", 1],
  ["el\ngato\t-2.5\n", 2],
  ["palabra,veces\nel,120\n.,7\n", 1],
  ['120;"el"\n7;"gato"\n', 1],
  ["\nel:1e-3\n", 2],
  ["gato G AH T OW\n", 1],
])("a table is not taken for a vocabulary: %j", async (list, line) => {
  await expect(read(list)).rejects.toThrow(new RegExp(`line ${line}: .* is more than a word`));
});
