import {
  leakage as findLeakage,
  type ReadDocumentsOptions,
  readDocuments,
  type SourceDocument,
} from "@nlp/tasks";
import { type InputFlags, inputText, work } from "../input.js";
import { formatTable, partOf, toJson, write } from "../output.js";
import { printable } from "../printable.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags, TokenizerFlags, ReadDocumentsOptions {
  order?: number;
  similarity?: number;
}

const EXAMPLES = 10;

const textOf = ({ text }: SourceDocument): string => text;

export async function leakage(trainPath: string, paths: string[], flags: Flags): Promise<void> {
  const { field, documents: unit, order, similarity, prose } = flags;
  const read = (path: string): Promise<SourceDocument[]> =>
    readDocuments(inputText([path], { ...flags, prose: false }), { field, documents: unit });
  const options = { order, similarity, prose, ...textOptions(flags), ...work };
  const train = await read(trainPath);
  for (const [index, path] of paths.entries()) {
    const test = await read(path);
    const result = findLeakage(train.map(textOf), test.map(textOf), options);
    const duplicates = result.duplicates.map((duplicate) => ({
      testLine: test[duplicate.test].line,
      trainLine: train[duplicate.train].line,
      exact: duplicate.exact,
      similarity: duplicate.similarity,
    }));
    if (flags.json) {
      await write(`${toJson({ train: trainPath, test: path, ...result, duplicates })}\n`);
      continue;
    }
    const { documents, exactDuplicates, nearDuplicates, ngrams } = result;
    await write(`${index > 0 ? "\n" : ""}${printable(`${path} against ${trainPath}`)}\n`);
    await write(
      await formatTable([
        ["exact duplicates", partOf(exactDuplicates, documents)],
        ["near duplicates", partOf(nearDuplicates, documents)],
        ...ngrams.map(({ order, seen, total }) => [`${order}-grams seen`, partOf(seen, total)]),
      ]),
    );
    if (duplicates.length === 0) continue;
    const rows = result.duplicates
      .slice(0, EXAMPLES)
      .map((one) => [
        test[one.test].line,
        train[one.train].line,
        one.exact ? "exact" : one.similarity.toFixed(2),
        test[one.test].text.trim().match(/^.{0,60}/u)?.[0] ?? "",
      ]);
    await write(`\n${await formatTable(rows, ["line", "training line", "similarity", "text"])}`);
    if (duplicates.length > EXAMPLES) await write(`--json lists all ${duplicates.length}\n`);
  }
}
