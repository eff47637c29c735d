// english-8m at order 5, beside KenLM: lmplz, build_binary, query and kenlm_benchmark.
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { NgramModel } from "@nlp/ngram";
import { loadModel } from "@nlp/ngram/node";
import { decodeContainer } from "@nlp/plumbing";
import { readBinaryFile } from "@nlp/plumbing/node";
import {
  dataPath,
  isOnPath,
  median,
  nlpCommand,
  type Row,
  RUNS,
  type Run,
  runProgram,
  type Suite,
  timeCall,
} from "./measure.js";

/** `lmplz -S` settings to try. The first is the one that memory is compared with. */
const SORT_MEMORY = ["2G", "500M", "8G"];
/** The held-out files have 0.8M tokens; ten passes make the 8M that a whole process is timed on. */
const PASSES = 10;

const hasKenlm = ["lmplz", "build_binary", "query", "kenlm_benchmark"].every(isOnPath);

/** Runs the contestants in turn, so that a slow spell of the machine falls on all of them. */
function race<Name extends string>(
  contestants: Record<Name, (() => Run) | false>,
): Partial<Record<Name, Run>> {
  const entries = Object.entries<(() => Run) | false>(contestants).flatMap(([name, run]) =>
    run ? [{ name, run, runs: [] as Run[] }] : [],
  );
  for (let round = 0; round < RUNS; round++) for (const { run, runs } of entries) runs.push(run());
  const summary = (runs: Run[]): Run => ({
    ...runs[0],
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
  });
  return Object.fromEntries(entries.map(({ name, runs }) => [name, summary(runs)])) as Record<
    Name,
    Run
  >;
}

/** A row for a quantity of which less is better. */
function row(work: string, unit: string, ours = Number.NaN, peer?: number): Row {
  const format = (value: number): string => `${value.toFixed(unit === "s" ? 2 : 0)} ${unit}`;
  return { work, ours: format(ours), ...(peer && { peer: format(peer), ratio: peer / ours }) };
}

const nlp = (...args: string[]): Run => runProgram([...nlpCommand, ...args]);

function* training(file: (name: string) => string): Generator<Row> {
  /** Every contestant writes a new file, so none pays for removing an old one. */
  const fresh = (output: string, command: readonly string[]) => (): Run => {
    rmSync(file(output), { force: true });
    return runProgram([...command, file(output)]);
  };
  const lmplz = (memory: string): string[] => [
    "lmplz",
    "-o",
    "5",
    "-S",
    memory,
    "-T",
    file(""),
    "--text",
    file("train"),
  ];
  const trials = hasKenlm
    ? SORT_MEMORY.map((memory) => ({ memory, ...fresh("k.arpa", [...lmplz(memory), "--arpa"])() }))
    : [];
  const best = trials.toSorted((left, right) => left.seconds - right.seconds)[0]?.memory;
  const train = [...nlpCommand, "train", file("train"), "--order", "5"];
  const pipe = 'lmplz -o 5 -S "$1" -T "$2" --text "$3" | build_binary /dev/stdin "$4"';
  const runs = race({
    binary: fresh("n.nlm", [...train, "--output"]),
    oneThread: fresh("n.nlm", [...train, "--threads", "1", "--output"]),
    arpa: fresh("n.arpa", [...train, "--output"]),
    lmplz: hasKenlm && fresh("k.arpa", [...lmplz(best), "--arpa"]),
    piped:
      hasKenlm &&
      fresh("k.bin", ["bash", "-o", "pipefail", "-c", pipe, "pipe", best, file(""), file("train")]),
    build: hasKenlm && fresh("k.bin", ["build_binary", file("k.arpa")]),
  });
  const both = runs.lmplz && runs.build && runs.lmplz.seconds + runs.build.seconds;
  yield row(
    `\`nlp train\` to a binary model; \`lmplz -S ${best}\`, then \`build_binary\``,
    "s",
    runs.binary?.seconds,
    both,
  );
  yield row(
    "The same; `lmplz` piped into `build_binary`",
    "s",
    runs.binary?.seconds,
    runs.piped?.seconds,
  );
  yield row(
    "The same with `--threads 1`; `lmplz`, then `build_binary`",
    "s",
    runs.oneThread?.seconds,
    both,
  );
  yield row(
    "Peak memory of `nlp train`; `lmplz -S 2G`",
    "MB",
    runs.binary?.megabytes,
    trials[0]?.megabytes,
  );
  yield row("`nlp train` to ARPA; `lmplz`", "s", runs.arpa?.seconds, runs.lmplz?.seconds);
  const megabytes = (name: string): number => statSync(file(name)).size / 1e6;
  yield row(
    "The binary model; KenLM's probing file",
    "MB",
    megabytes("n.nlm"),
    hasKenlm ? megabytes("k.bin") : undefined,
  );
}

function* commands(file: (name: string) => string): Generator<Row> {
  const arpa = file(hasKenlm ? "k.arpa" : "n.arpa");
  const query = (model: string, input: string, verbosity: string): Run =>
    runProgram(["query", "-v", verbosity, model], { input: file(input) });
  const runs = race({
    load: () => nlp("perplexity", arpa, file("line")),
    peerLoad: hasKenlm && (() => query(arpa, "line", "summary")),
    score: () => nlp("score", file("n.nlm"), file("unseen")),
    peerScore: hasKenlm && (() => query(file("k.bin"), "unseen", "sentence")),
  });
  yield row("Loading KenLM's ARPA file; `query`", "s", runs.load?.seconds, runs.peerLoad?.seconds);
  yield row(
    "`nlp score` on 8M unseen tokens; `query -v sentence`",
    "s",
    runs.score?.seconds,
    runs.peerScore?.seconds,
  );
  const { perplexity } = JSON.parse(
    nlp("perplexity", file("n.nlm"), file("test"), "--json").stdout,
  );
  const peer = hasKenlm
    ? /including OOVs:\s*(\S+)/.exec(query(file("n.arpa"), "test", "summary").stdout)?.[1]
    : undefined;
  yield {
    work: "Test perplexity; `query` on the ARPA file that we wrote",
    ours: perplexity.toFixed(4),
    peer: peer && Number(peer).toFixed(4),
  };
}

function* scoring(model: NgramModel, file: (name: string) => string): Generator<Row> {
  const lines = readFileSync(file("held-out"), "utf8").trimEnd().split("\n");
  const ids = Int32Array.from(
    lines.flatMap((line) =>
      ["<s>", ...model.tokenizer.tokenize(line), "</s>"].map((word) => model.vocabulary.id(word)),
    ),
  );
  const log10 = new Float64Array(ids.length);
  const nanoseconds = (call: () => unknown): number =>
    (1e9 * timeCall(call, 3)) / (ids.length - lines.length);
  if (hasKenlm)
    runProgram(["kenlm_benchmark", "-v", "-m", file("k.bin")], {
      input: file("held-out"),
      output: file("ids"),
    });
  const ours: number[] = [];
  const peer: number[] = [];
  for (let round = 0; round < 2 * RUNS + 1; round++) {
    ours.push(nanoseconds(() => model.scoreIds(ids, ids.length, log10)));
    if (!hasKenlm) continue;
    const { stdout } = runProgram(["kenlm_benchmark", "-q", "-t", "1", "-m", file("k.bin")], {
      input: file("ids"),
    });
    peer.push(1e9 * Number(/Seconds per query excluding load.* Wall: (\S+)/.exec(stdout)?.[1]));
  }
  const kenlm = hasKenlm ? median(peer) : undefined;
  yield row(
    "`scoreIds`, one thread, a token; `kenlm_benchmark`, probing",
    "ns",
    median(ours),
    kenlm,
  );
  const state = model.state();
  const stepAll = (): void => {
    for (let position = 0; position < ids.length; position++)
      model.step(state, ids[position], state);
  };
  yield row("`step`, a token; `kenlm_benchmark`, probing", "ns", nanoseconds(stepAll), kenlm);
  yield row(
    "`scoreBatch` on strings, a token",
    "ns",
    nanoseconds(() => model.scoreBatch(lines)),
  );
  yield row(
    "`score`, one sentence a call, a token",
    "ns",
    nanoseconds(() => lines.map((line) => model.score(line))),
  );
}

export const suite: Suite = async function* (scratch) {
  const file = (name: string): string => join(scratch, name);
  const [train, dev, test] = ["train", "dev", "test"].map((part) =>
    gunzipSync(readFileSync(dataPath(`text/english-8m/${part}.txt.gz`))).toString(),
  );
  const texts = {
    train,
    test,
    line: "the end\n",
    "held-out": dev + test,
    unseen: (dev + test).repeat(PASSES),
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(file(name), text);
  yield* training(file);
  yield* commands(file);

  const loads: number[] = [];
  for (let round = 0; round < RUNS; round++) {
    const start = performance.now();
    await loadModel(file("n.nlm"));
    loads.push((performance.now() - start) / 1000);
  }
  const check = timeCall(() =>
    readBinaryFile(file("n.nlm"), (source) => decodeContainer(source, { ngram: Infinity })),
  );
  yield row("`loadModel`; reading the file and its checksums alone", "s", median(loads), check);
  yield* scoring(await loadModel(file("n.nlm")), file);
};
