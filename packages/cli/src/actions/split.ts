import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeTogether } from "@nlp/core/node";
import { fileError } from "@nlp/plumbing/node";
import {
  type ReadDocumentsOptions,
  readDocuments,
  type SplitOptions,
  splitIndices,
} from "@nlp/tasks";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputText, orStandardInput, work } from "../input.js";
import { notice, report } from "../output.js";

interface Flags extends InputFlags, ReadDocumentsOptions, SplitOptions {
  output: string;
  json?: boolean;
}

const PARTS = ["train", "dev", "test"] as const;

function* batches(texts: readonly string[], separator: string): Generator<string> {
  for (let start = 0; start < texts.length; start += 256)
    yield texts.slice(start, start + 256).join(separator) + separator;
}

export async function split(paths: string[], flags: Flags): Promise<void> {
  const { output, field, documents: unit } = flags;
  const documents = await readDocuments(inputText(paths, flags), flags);
  const hasGaps = documents.some(({ line }, index) => line > documents[index - 1]?.line + 1);
  if (hasGaps && unit === undefined && field === undefined)
    notice("each line is a document; if blank lines end documents, give --documents paragraph");
  const parts = splitIndices(
    documents.map(({ text }) => text),
    { ...flags, ...work },
  );
  try {
    mkdirSync(output, { recursive: true });
  } catch (error) {
    throw fileError(error, output);
  }
  const fileOf = (name: string): string =>
    join(output, `${name}.${field === undefined ? "txt" : "jsonl"}`);
  for (const name of PARTS) checkOutput(fileOf(name), orStandardInput(paths));
  const separator = (unit ?? "line") === "line" ? "\n" : "\n\n";
  // A new training part beside an older test part would leak.
  await writeTogether(
    PARTS.map((name) => {
      const texts = parts[name].map((index) => documents[index].raw);
      return [fileOf(name), batches(texts, separator)];
    }),
  );
  await report(
    flags,
    Object.fromEntries(
      PARTS.map((name) => [name, { file: fileOf(name), documents: parts[name].length }]),
    ),
    PARTS.map((name) => [name, parts[name].length, fileOf(name)]),
    ["part", "documents", "file"],
  );
}
