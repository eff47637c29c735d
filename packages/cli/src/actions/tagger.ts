import type { ThreadOptions } from "@nlp/core/node";
import {
  type EntityScores,
  evaluateTagger,
  type ReadTaggedOptions,
  readTagged,
  type TagStreamOptions,
  trainTagger,
} from "@nlp/hmm";
import { loadTagger, saveTagger, tagStream } from "@nlp/hmm/node";
import { pickOptions } from "@nlp/plumbing";
import { checkOutput } from "../check-output.js";
import { claimInput, inputFiles, orStandardInput, work } from "../input.js";
import { type Cell, formatTable, report, write } from "../output.js";

export { runAction } from "../run.js";

interface CommonOptions {
  encoding?: string;
  json?: boolean;
}

const SHOWN_CONFUSIONS = 10;
const READING = ["format", "column", "wordColumn", "tagColumn", "quoted"] as const;

export async function train(
  files: string[],
  options: CommonOptions & ReadTaggedOptions & { output: string },
): Promise<void> {
  checkOutput(options.output, orStandardInput(files));
  const sentences = await readTagged(inputFiles(files, options), pickOptions(options, READING));
  const tagger = trainTagger(sentences, { ...work, column: options.column });
  await saveTagger(tagger, options.output);
  const summary = {
    sentences: sentences.length,
    tokens: sentences.reduce((sum, { words }) => sum + words.length, 0),
    words: tagger.vocabularySize,
    tags: tagger.tags.length,
    scheme: tagger.scheme,
  };
  await report(options, summary, [
    ["sentences", summary.sentences],
    ["tokens", summary.tokens],
    ["different words", summary.words],
    [tagger.scheme ? `tags (${tagger.scheme.toUpperCase()})` : "tags", summary.tags],
  ]);
}

export async function tag(
  model: string,
  files: string[],
  options: CommonOptions & TagStreamOptions & ThreadOptions,
): Promise<void> {
  const tagger = await loadTagger(claimInput(model));
  // Someone who types a sentence wants its tags at once, not after a format has been made out.
  const isTyped = files.includes("-") && process.stdin.isTTY;
  // The library finds the sentences of prose, so the input must not have done so.
  const pieces = tagStream(tagger, inputFiles(files, { encoding: options.encoding }), {
    ...pickOptions(options, [
      "tokenizer",
      "prose",
      "wordColumn",
      "quoted",
      "confidence",
      "threads",
    ]),
    format: options.format ?? (isTyped ? "text" : undefined),
    outputFormat: options.json ? "json" : options.outputFormat,
  });
  for await (const piece of pieces) await write(piece);
}

const percent = (share: number | null): Cell =>
  share === null ? null : `${(100 * share).toFixed(2)}%`;

export async function evaluate(
  model: string,
  files: string[],
  options: CommonOptions & ReadTaggedOptions,
): Promise<void> {
  const tagger = await loadTagger(claimInput(model));
  const sentences = await readTagged(inputFiles(files, options), {
    ...pickOptions(options, READING),
    defaultColumn: tagger.column,
  });
  const result = evaluateTagger(tagger, sentences, work);
  const { tokens, unknownTokens, entities, confusions } = result;
  await report(
    options,
    result,
    [
      ["all words", percent(result.accuracy), tokens],
      ["known words", percent(result.knownAccuracy), tokens - unknownTokens],
      ["unknown words", percent(result.unknownAccuracy), unknownTokens],
      ["commonest-tag baseline", percent(result.baselineAccuracy), tokens],
    ],
    ["", "accuracy", "tokens"],
  );
  if (options.json) return;
  if (entities) {
    const row = (name: string, { precision, recall, f1, expected }: EntityScores): Cell[] => [
      name,
      ...[precision, recall, f1].map(percent),
      expected,
    ];
    const rows = [
      row("all", entities),
      ...entities.types.map((scores) => row(scores.type, scores)),
    ];
    await write(`\n${await formatTable(rows, ["entity", "precision", "recall", "F1", "count"])}`);
  }
  if (confusions.length > 0) {
    const rows = confusions
      .slice(0, SHOWN_CONFUSIONS)
      .map(({ expected, predicted, count }) => [expected, predicted, count]);
    await write(`\n${await formatTable(rows, ["expected", "predicted", "count"])}`);
  }
}
