// Ten times english-8m, generated. Each large step runs once. BENCH_TOKENS sets another size.
import { spawnSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@nlp/core/node";
import { generatedText } from "./generated-text.js";
import {
  dataPath,
  isOnPath,
  median,
  nlp,
  nlpCommand,
  type Row,
  RUNS,
  type Run,
  runProgram,
} from "./measure.js";

const FULL_SIZE = 80e6;
const TOKENS = Number(process.env.BENCH_TOKENS ?? FULL_SIZE);
/** 500M at full size. Below 128M, Node alone would take most of a budget. */
const BUDGET_MEBIBYTES = Math.max(128, Math.round((500 * TOKENS) / FULL_SIZE));
const ORDER = ["--order", "5"];

const cost = ({ seconds, megabytes }: Pick<Run, "seconds" | "megabytes">): string =>
  `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
const millions = (count: number): string => `${(count / 1e6).toFixed(1)}M`;
const gibibytes = (path: string): string => `${(statSync(path).size / 2 ** 30).toFixed(2)} GiB`;

function requireSame(left: string, right: string): void {
  if (spawnSync("cmp", [left, right]).status !== 0) throw new Error(`${left} and ${right} differ`);
  rmSync(right);
}

function kenlm(scratch: string, text: string, test: string): { run: Run; perplexity: number } {
  const arpa = join(scratch, "kenlm.arpa");
  const memory = `${Math.ceil(TOKENS / 1e7) + 1}G`;
  const run = runProgram(["lmplz", "-o", "5", "-S", memory, "-T", scratch], {
    input: text,
    output: arpa,
  });
  const { stdout } = runProgram(["query", "-v", "summary", arpa], { input: test });
  rmSync(arpa);
  return { run, perplexity: Number(/Perplexity including OOVs:\s*(\S+)/.exec(stdout)?.[1]) };
}

function* training(scratch: string, text: string, test: string, model: string): Generator<Row> {
  // Both corpora are read as plain text.
  const english = join(scratch, "english.txt");
  runProgram(["gzip", "-dc"], { input: dataPath("text/english-8m/train.txt.gz"), output: english });
  const runs = Array.from({ length: RUNS }, () => {
    rmSync(model, { force: true });
    return nlp("train", english, ...ORDER, "-o", model);
  });
  rmSync(model);
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = median(runs.map((run) => run.megabytes));
  yield { work: "`english-8m` to a binary model", ours: cost({ seconds, megabytes }) };

  const large = nlp("train", text, ...ORDER, "-o", model, "--json");
  const { ngrams } = JSON.parse(large.stdout) as { ngrams: number[] };
  const total = ngrams.reduce((sum, count) => sum + count);
  const peer = isOnPath("lmplz") && isOnPath("query") ? kenlm(scratch, text, test) : undefined;
  yield {
    work: `${millions(TOKENS)} tokens (${ngrams[0].toLocaleString("en")} words, ${millions(total)} n-grams) to a binary model`,
    ours: cost(large),
    peer: peer && `${cost(peer.run)} (\`lmplz\` alone, to ARPA)`,
    ratio: peer && peer.run.seconds / large.seconds,
  };
  yield {
    work: "Its time and memory over those of `english-8m`",
    ours: `${(large.seconds / seconds).toFixed(1)}×, ${(large.megabytes / megabytes).toFixed(1)}×`,
  };
  const scoring = nlp("perplexity", model, test, "--json");
  yield {
    work: `Loading that model (${gibibytes(model)}) and scoring held-out text`,
    ours: cost(scoring),
  };
  yield {
    work: "Its perplexity",
    ours: JSON.parse(scoring.stdout).perplexity.toFixed(4),
    peer: peer?.perplexity.toFixed(4),
  };
}

function* counting(scratch: string, text: string, model: string): Generator<Row> {
  const [spilled, whole, again] = ["spilled.counts", "whole.counts", "again.nlm"].map((name) =>
    join(scratch, name),
  );
  const count = ["count", text, ...ORDER];
  const bounded = nlp(
    ...count,
    "--memory",
    `${BUDGET_MEBIBYTES}M`,
    "--temporary-folder",
    scratch,
    "-o",
    spilled,
  );
  const share = (bounded.megabytes * 1e6) / (BUDGET_MEBIBYTES * 2 ** 20);
  yield {
    work: `\`nlp count --memory ${BUDGET_MEBIBYTES}M\`, writing ${gibibytes(spilled)}`,
    ours: `${cost(bounded)}, ${share.toFixed(2)}× the budget`,
  };
  // With no folder to spill into, this either counts in memory or fails.
  const noFolder = ["env", `TMPDIR=${join(scratch, "absent")}`];
  const inMemory = runProgram([
    ...noFolder,
    ...nlpCommand,
    ...count,
    "--memory",
    "1T",
    "-o",
    whole,
  ]);
  requireSame(spilled, whole);
  yield { work: "`nlp count` in memory, giving the same bytes", ours: cost(inMemory) };
  const fromCounts = nlp("train", "--counts", spilled, ...ORDER, "-o", again);
  requireSame(model, again);
  yield { work: "`nlp train --counts`, giving the same bytes as the text", ours: cost(fromCounts) };
}

export async function* suite(scratch: string): AsyncGenerator<Row> {
  const [text, test, model] = ["train.txt", "test.txt", "model.nlm"].map((name) =>
    join(scratch, name),
  );
  await writeWhole(text, generatedText(TOKENS, 1));
  await writeWhole(test, generatedText(400_000, 2));
  yield* training(scratch, text, test, model);
  yield* counting(scratch, text, model);
}
