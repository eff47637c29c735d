// The compact format of english-8m, order 5, beside KenLM's smallest trie; and 5 MB of it in a slow browser.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadModel } from "@nlp/ngram/node";
import { browserRows } from "./compact-browser.js";
import {
  median,
  nlp,
  nlpCommand,
  type Row,
  RUNS,
  repositoryPath,
  runProgram,
  type Suite,
} from "./measure.js";
import { exactRow, hasKenlm, race, row, unpackEnglish } from "./race.js";

const CONTEXTS = 2000;

/** In a new process: the milliseconds of `loadModel`, and the bytes by which it raises the peak. */
function open(path: string): number[] {
  const script = `
    import { loadModel } from ${JSON.stringify(repositoryPath("packages/ngram/dist/node.js"))};
    const before = process.memoryUsage().rss;
    const start = performance.now();
    await loadModel(${JSON.stringify(path)});
    const milliseconds = performance.now() - start;
    console.log(JSON.stringify([milliseconds, 1024 * process.resourceUsage().maxRSS - before]));`;
  return JSON.parse(runProgram([process.execPath, "--input-type=module", "-e", script]).stdout);
}

/** How far from 1 the worst sum is, after the first words of the test text's sentences. */
async function worstSum(path: string, test: string): Promise<number> {
  const model = await loadModel(path);
  const errors = test.split("\n", CONTEXTS).map((line, index) => {
    const context = line.split(" ", index % 6);
    return Math.abs(model.distribution(["<s>", ...context]).reduce((sum, each) => sum + each) - 1);
  });
  return Math.max(...errors);
}

export const suite: Suite = async function* (scratch) {
  const file = (name: string): string => join(scratch, name);
  const [whole, arpa, compact, trie] = ["whole.nlm", "whole.arpa", "compact.nlm", "trie"].map(file);
  unpackEnglish(file);
  const test = readFileSync(file("test"), "utf8");
  const trained = nlp("train", file("train"), "--order", "5", "-o", whole, "--json");
  const ngrams = JSON.parse(trained.stdout).ngrams.reduce(
    (sum: number, count: number) => sum + count,
  );
  nlp("convert", whole, "-o", arpa);
  const ours = nlp("convert", arpa, "--compact", "-o", compact);
  const smallest = ["-q", "8", "-b", "8", "-a", "255", "-T", scratch, "trie"];
  const theirs = hasKenlm ? runProgram(["build_binary", ...smallest, arpa, trie]) : undefined;
  yield row(
    "ARPA to compact; `build_binary -q 8 -b 8 -a 255 trie`",
    "s",
    ours.seconds,
    theirs?.seconds,
  );

  const each = (work: string, bytesOf: (path: string) => number): Row =>
    exactRow(work, "bytes", bytesOf(compact) / ngrams, theirs && bytesOf(trie) / ngrams);
  yield each("The file, an n-gram", (path) => statSync(path).size);
  yield each("After gzip", (path) => gzipSync(readFileSync(path)).length);
  const openings = Array.from({ length: 2 * RUNS + 1 }, () => open(compact));
  const [milliseconds, peak] = [0, 1].map((index) => median(openings.map((run) => run[index])));
  yield row("`loadModel`", "ms", milliseconds);
  yield exactRow("Its peak memory, an n-gram", "bytes", peak / ngrams);

  const perplexity = (model: string): number =>
    JSON.parse(nlp("perplexity", model, file("test"), "--json").stdout).perplexity;
  const summary = theirs && runProgram(["query", "-v", "summary", trie], { input: file("test") });
  yield exactRow("Perplexity, whole", "", perplexity(whole));
  yield exactRow(
    "Perplexity, compact",
    "",
    perplexity(compact),
    summary && Number(/including OOVs:\s+(\S+)/.exec(summary.stdout)?.[1]),
  );
  yield exactRow(
    `The worst of ${CONTEXTS} contexts' sums, from 1`,
    "%",
    100 * (await worstSum(compact, test)),
  );

  writeFileSync(file("unseen"), (readFileSync(file("dev"), "utf8") + test).repeat(10));
  for (const [name, text] of [
    ["0.4M", file("test")],
    ["8M", file("unseen")],
  ]) {
    const output = file("scores");
    const { score, query } = race({
      score: () =>
        runProgram([...nlpCommand, "score", compact, text, "--threads", "1"], { output }),
      query:
        hasKenlm && (() => runProgram(["query", "-v", "sentence", trie], { input: text, output })),
    });
    const work = `\`nlp score --threads 1\` on ${name} tokens; \`query -v sentence\``;
    yield row(work, "s", score?.seconds, query?.seconds);
  }

  const small = file("small.nlm");
  yield row(
    "`nlp prune --bytes 5M`",
    "s",
    nlp("prune", whole, "--bytes", "5M", "-o", small).seconds,
  );
  yield exactRow("Its file", "MiB", statSync(small).size / 2 ** 20);
  yield exactRow("Its perplexity", "", perplexity(small));
  yield* browserRows(scratch, small, test);
};
