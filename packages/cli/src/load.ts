import { readLines } from "@nlp/core";
import { type InputFlags, inputText } from "./input.js";

/** A text's lines, for work that reads them more than once. */
export async function allLines(path: string, flags: InputFlags): Promise<string[]> {
  const batches: string[][] = [];
  for await (const { lines } of readLines(inputText([path], flags))) batches.push(lines);
  return batches.flat();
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
