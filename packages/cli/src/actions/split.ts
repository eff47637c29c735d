import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeTogether } from "@nlp/core/node";
import { fileError } from "@nlp/plumbing/node";
import {
  type ReadDocumentsOptions,
  readDocuments,
  type SourceDocument,
  type SplitOptions,
  splitIndices,
} from "@nlp/tasks";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputText, orStandardInput, work } from "../input.js";
import { notice, report } from "../output.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags, ReadDocumentsOptions, SplitOptions {
  output: string;
}

const PARTS = ["train", "dev", "test"] as const;

/** Documents of many lines have a blank one between them. */
function* batches(documents: readonly SourceDocument[], lineEnds: number): Generator<string> {
  for (let start = 0; start < documents.length; start += 256) {
    const batch = documents.slice(start, start + 256);
    yield batch.map(({ raw, lineEnd }) => raw + lineEnd.repeat(lineEnds)).join("");
  }
}

export async function split(paths: string[], flags: Flags): Promise<void> {
  const { output, field, documents: unit, encoding, json, ...options } = flags;
  const text = inputText(paths, { encoding, field });
  const documents = await readDocuments(text, { field, documents: unit });
  const hasGaps = documents.some(({ line }, index) => line > documents[index - 1]?.line + 1);
  if (hasGaps && unit === undefined && field === undefined)
    notice("each line is a document; if blank lines end documents, give --documents paragraph");
  const parts = splitIndices(
    documents.map(({ text }) => text),
    { ...options, ...work },
  );
  try {
    mkdirSync(output, { recursive: true });
  } catch (error) {
    throw fileError(error, output);
  }
  const fileOf = (name: string): string =>
    join(output, `${name}.${field === undefined ? "txt" : "jsonl"}`);
  for (const name of PARTS) checkOutput(fileOf(name), orStandardInput(paths));
  const lineEnds = (unit ?? "line") === "line" ? 1 : 2;
  // A new training part beside an older test part would leak.
  await writeTogether(
    PARTS.map((name) => {
      const part = parts[name].map((index) => documents[index]);
      return [fileOf(name), batches(part, lineEnds)];
    }),
  );
  await report(
    { json },
    Object.fromEntries(
      PARTS.map((name) => [name, { file: fileOf(name), documents: parts[name].length }]),
    ),
    PARTS.map((name) => [name, parts[name].length, fileOf(name)]),
    ["part", "documents", "file"],
  );
}
