import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createRandom } from "@nlp/core";
import { type NgramModel, train } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import { filter, leakage, split, trainClassifier } from "@nlp/tasks";
import {
  gibberish,
  LANGUAGES,
  plantCopies,
  shareBelow,
  treebankTexts,
} from "../../../testing/trials.js";
import { dataPath, median, nlpCommand, type Row, RUNS, runProgram, type Suite } from "./measure.js";

const read = (path: string): string => gunzipSync(readFileSync(dataPath(path))).toString();
const corpus = (name: string, part: string): string[] =>
  read(`text/${name}/${part}.txt.gz`).trimEnd().split("\n");
const treebank = (name: string, part: string): string[] =>
  treebankTexts(read(`treebanks/${name}/${part}.conllu.gz`));
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

function timed<Result>(call: () => Result): [result: Result, seconds: string] {
  const start = performance.now();
  return [call(), `${((performance.now() - start) / 1000).toFixed(2)} s`];
}

function* ranking(name: string, model: NgramModel): Generator<Row> {
  const perplexities = (texts: string[]): number[] =>
    filter(model, texts).map(({ perplexity }) => perplexity ?? Infinity);
  const real = perplexities(corpus(name, "test"));
  const [nonsense, foreign] = [
    gibberish(1000, createRandom(1)),
    treebank("es_gsd", "test").map((text) => text.toLowerCase()),
  ].map((texts) => percent(shareBelow(real, perplexities(texts))));
  yield {
    work: `filter, ${name}: pairs where the real sentence ranks higher`,
    ours: `${nonsense} against gibberish, ${foreign} against Spanish`,
  };
}

function* identifying(): Generator<Row> {
  const languages = Object.entries(LANGUAGES);
  const classifier = trainClassifier(
    new Map(languages.map(([label, bank]) => [label, treebank(bank, "train")])),
  );
  const results = languages.map(([language, bank]) =>
    classifier
      .classifyBatch(treebank(bank, "test").filter(({ length }) => length >= 30))
      .map(({ label }) => label === language),
  );
  const accuracy = (right: boolean[]): string =>
    percent(right.filter(Boolean).length / right.length);
  yield {
    work: `classify, ${results.flat().length} sentences of 30 characters or more`,
    ours: `${accuracy(results.flat())}: ${results.map((right, index) => `${languages[index][0]} ${accuracy(right)}`).join(", ")}`,
  };
}

function* leaking(english: string[]): Generator<Row> {
  const held = corpus("english-8m", "test");
  for (const step of [8, 4, 2, 1]) {
    const [training, clean] = [english, held].map((lines) =>
      lines.filter((_line, index) => index % step === 0),
    );
    const random = createRandom(1);
    const planted = [0, 1, 2].flatMap((edits) =>
      plantCopies(training, { count: 1000, edits, random }),
    );
    const [{ duplicates }, seconds] = timed(() => leakage(training, [...planted, ...clean]));
    const found = [0, 1, 2].map(
      (edits) => duplicates.filter(({ test }) => Math.floor(test / 1000) === edits).length,
    );
    yield {
      work: `leakage, 1/${step} of english-8m: of 1,000 copies each with 0, 1 and 2 edits`,
      ours: `${found.join(", ")} found, ${seconds}`,
    };
  }
  const [parts, seconds] = timed(() => split(english));
  const { duplicates, documents } = leakage(parts.train, parts.test, { order: 1 });
  yield {
    work: "split, english-8m",
    ours: `${seconds}; ${duplicates.length} of ${documents} test sentences then leak`,
  };
}

function* streaming(scratch: string, model: string, english: string[]): Generator<Row> {
  const [text, records, output] = ["text.txt", "text.jsonl", "out"].map((name) =>
    join(scratch, name),
  );
  writeFileSync(text, english.join("\n"));
  const documents = Array.from({ length: Math.ceil(english.length / 20) }, (_unused, id) =>
    JSON.stringify({ id, text: english.slice(20 * id, 20 * id + 20).join("\n") }),
  );
  writeFileSync(records, documents.join("\n"));
  const run = (...command: string[]): { seconds: number; cell: string } => {
    const runs = Array.from({ length: RUNS }, () =>
      runProgram([...nlpCommand, ...command], { output }),
    );
    const seconds = median(runs.map((one) => one.seconds));
    return { seconds, cell: `${seconds.toFixed(2)} s, ${runs[0].megabytes.toFixed(0)} MB` };
  };
  const score = run("score", model, text);
  for (const [form, ...flags] of [
    ["lines", text],
    ["JSON Lines", records, "--field", "text"],
    ["JSON Lines, in buckets", records, "--field", "text", "--buckets", "--no-summary"],
  ]) {
    const { seconds, cell } = run("filter", model, ...flags);
    yield {
      work: `nlp filter, english-8m as ${form}, whole process`,
      ours: cell,
      peer: `nlp score: ${score.cell}`,
      ratio: score.seconds / seconds,
    };
  }
}

export const suite: Suite = async function* (scratch) {
  const english = corpus("english-8m", "train");
  for (const name of ["ptb", "english-8m"]) {
    const model = train(name === "ptb" ? corpus(name, "train") : english, { order: 5 });
    yield* ranking(name, model);
    if (name === "ptb") await saveModel(model, join(scratch, "ptb.nlm"));
  }
  yield* identifying();
  yield* leaking(english);
  yield* streaming(scratch, join(scratch, "ptb.nlm"), english);
};
