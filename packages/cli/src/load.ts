import { InputError, readLines, readText } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import { type InputFlags, inputFiles, inputText } from "./input.js";

/** A text's lines, for work that reads them more than once. */
export async function allLines(path: string, flags: InputFlags): Promise<string[]> {
  const batches: string[][] = [];
  for await (const { lines } of readLines(inputText([path], flags))) batches.push(lines);
  return batches.flat();
}

/** As in `the,120`, `120;the` or `the:-2.5`, but not `1,000` or `10:30`. */
const hasColumns = (line: string): boolean => /\p{L}/u.test(line) && /.[,;].|.[:=|]-?\d/.test(line);

/** A list with one word on each line. In a frequency list or a lexicon, the other columns would become words. */
export async function wordList(source: string, encoding?: string): Promise<string[]> {
  const lines = (await readText(inputFiles([source], { encoding })))
    .split("\n")
    .map((line) => line.trim());
  const words = lines.filter((line) => line !== "");
  if (words.length === 0) throw new InputError("the vocabulary has no words", { source });
  // A few words may hold a comma. Most do only if it parts columns.
  const isTable = 2 * words.filter(hasColumns).length > words.length;
  const row = lines.findIndex(
    (line) => /\p{White_Space}/u.test(line) || (isTable && hasColumns(line)),
  );
  if (row < 0) return words;
  throw new InputError(
    `${quote(lines[row])} is more than a word; keep one word on each line, and no other column`,
    { source, line: row + 1 },
  );
}

/** Loads named files, one after another. */
export async function loadNamed<Item>(
  paths: Iterable<readonly [name: string, path: string]>,
  load: (path: string) => Promise<Item>,
): Promise<Map<string, Item>> {
  const items = new Map<string, Item>();
  for (const [name, path] of paths) items.set(name, await load(path));
  return items;
}
