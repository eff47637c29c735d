// Training english-8m at order 5, and loading the ARPA file that KenLM makes of it.
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nlp, nlpCommand, type Row, type Run, runProgram, type Suite } from "./measure.js";
import { hasKenlm, race, row, unpackEnglish } from "./race.js";

/** `lmplz` races with the fastest of these `-S` settings. The first shows how little memory it can do with. */
const SORT_MEMORY = ["150M", "2G", "8G"];

/** A contestant that writes a new file each time, so that none pays for removing an old one. */
const fresh = (output: string, command: readonly string[]) => (): Run => {
  rmSync(output, { force: true });
  return runProgram([...command, output]);
};

function* training(file: (name: string) => string): Generator<Row> {
  const lmplz = (memory: string): (() => Run) =>
    fresh(file("k.arpa"), [
      "lmplz",
      "-o",
      "5",
      "-S",
      memory,
      "-T",
      file(""),
      "--text",
      file("train"),
      "--arpa",
    ]);
  const trials = hasKenlm ? SORT_MEMORY.map((memory) => ({ memory, ...lmplz(memory)() })) : [];
  const best = trials.toSorted((left, right) => left.seconds - right.seconds)[0]?.memory;
  const train = [...nlpCommand, "train", file("train"), "--order", "5"];
  const pipe = 'lmplz -o 5 -S "$1" -T "$2" --text "$3" | build_binary /dev/stdin "$4"';
  const runs = race({
    binary: fresh(file("n.nlm"), [...train, "--output"]),
    oneThread: fresh(file("n.nlm"), [...train, "--threads", "1", "--output"]),
    arpa: fresh(file("n.arpa"), [...train, "--output"]),
    lmplz: hasKenlm && lmplz(best),
    piped:
      hasKenlm &&
      fresh(file("k.bin"), [
        "bash",
        "-o",
        "pipefail",
        "-c",
        pipe,
        "pipe",
        best,
        file(""),
        file("train"),
      ]),
  });
  yield row(
    `\`nlp train\` to a binary model; \`lmplz -S ${best}\` piped into \`build_binary\``,
    "s",
    runs.binary?.seconds,
    runs.piped?.seconds,
  );
  yield row(
    "The same with `--threads 1`; `lmplz` has no such setting",
    "s",
    runs.oneThread?.seconds,
  );
  yield row(
    `\`nlp train\` to ARPA; \`lmplz -S ${best}\``,
    "s",
    runs.arpa?.seconds,
    runs.lmplz?.seconds,
  );
  yield row("Peak memory of those runs", "MB", runs.arpa?.megabytes, runs.lmplz?.megabytes);
  yield row(
    `\`nlp train\` to ARPA; \`lmplz -S ${SORT_MEMORY[0]}\`, run once`,
    "s",
    runs.arpa?.seconds,
    trials[0]?.seconds,
  );
  yield row("Peak memory of those runs", "MB", runs.arpa?.megabytes, trials[0]?.megabytes);
  yield row("Peak memory of `nlp train` to a binary model", "MB", runs.binary?.megabytes);
  const megabytes = (name: string): number => statSync(file(name)).size / 1e6;
  yield row(
    "The binary model; KenLM's probing file",
    "MB",
    megabytes("n.nlm"),
    hasKenlm ? megabytes("k.bin") : undefined,
  );

  const { perplexity } = JSON.parse(
    nlp("perplexity", file("n.nlm"), file("test"), "--json").stdout,
  );
  const query =
    hasKenlm && runProgram(["query", "-v", "summary", file("n.arpa")], { input: file("test") });
  yield {
    work: "Test perplexity; `query` on the ARPA file that we wrote",
    ours: perplexity.toFixed(4),
    peer: query ? Number(/including OOVs:\s*(\S+)/.exec(query.stdout)?.[1]).toFixed(4) : undefined,
  };
}

function* loading(file: (name: string) => string): Generator<Row> {
  const arpa = file(hasKenlm ? "k.arpa" : "n.arpa");
  const convert = [...nlpCommand, "convert", arpa];
  writeFileSync(file("line"), "the end\n");
  const runs = race({
    oneThread: fresh(file("n.nlm"), [...convert, "--threads", "1", "--output"]),
    allThreads: fresh(file("n.nlm"), [...convert, "--output"]),
    build: hasKenlm && fresh(file("k.bin"), ["build_binary", arpa]),
    load: () => nlp("perplexity", arpa, file("line"), "--threads", "1"),
    query:
      hasKenlm && (() => runProgram(["query", "-v", "summary", arpa], { input: file("line") })),
  });
  const pairs = [
    ["`nlp convert --threads 1` of KenLM's ARPA file; `build_binary`", runs.oneThread, runs.build],
    ["Loading it with `--threads 1`, and saving nothing; `query`", runs.load, runs.query],
    ["`nlp convert` on all cores; `build_binary` has one thread", runs.allThreads, undefined],
  ] as const;
  for (const [work, ours, peer] of pairs) {
    yield row(work, "s", ours?.seconds, peer?.seconds);
    yield row("Peak memory of those runs", "MB", ours?.megabytes, peer?.megabytes);
  }
}

export const suite: Suite = async function* (scratch) {
  const file = (name: string): string => join(scratch, name);
  unpackEnglish(file);
  yield* training(file);
  yield* loading(file);
};
