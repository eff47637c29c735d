// Training within a memory budget, beside KenLM given the same. Each step runs once.
// BENCH_ONLY=nlp or BENCH_ONLY=kenlm runs one side alone, and BENCH_TOKENS sets another size.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@nlp/core/node";
import { generatedText } from "./generated-text.js";
import { nlpCommand, type Row, type Run, runProgram, type Suite } from "./measure.js";
import { hasKenlm, row, unpackEnglish } from "./race.js";

const runsOurs = process.env.BENCH_ONLY !== "kenlm";
const runsPeer = hasKenlm && process.env.BENCH_ONLY !== "nlp";

/** `lmplz` unlinks its files as it opens them, so the disk's own use is watched, less the output's. */
const WATCH_DISK = `
  const { statfsSync, statSync, readdirSync, writeFileSync } = require("node:fs");
  const [folder, report] = process.argv.slice(1);
  const used = () => {
    const { blocks, bfree, bsize } = statfsSync(folder);
    const sizes = readdirSync(folder).map((name) => statSync(folder + "/" + name, { throwIfNoEntry: false })?.size ?? 0);
    return (blocks - bfree) * bsize - sizes.reduce((sum, size) => sum + size, 0);
  };
  const before = used();
  let peak = 0;
  setInterval(() => writeFileSync(report, String((peak = Math.max(peak, used() - before)))), 100);
  console.log("ready");`;

interface Cost extends Run {
  /** The most that its temporary files took, in 10^6 bytes. */
  disk: number;
}

/** Runs a command whose output goes in `scratch/out`. */
async function costOf(scratch: string, command: readonly string[]): Promise<Cost> {
  const report = join(scratch, "disk");
  const watcher = spawn(process.execPath, ["-e", WATCH_DISK, join(scratch, "out"), report]);
  await once(watcher.stdout, "data");
  let run: Run;
  try {
    run = runProgram(command);
  } finally {
    watcher.kill("SIGKILL");
  }
  await once(watcher, "exit");
  return { ...run, disk: Number(readFileSync(report, "utf8")) / 1e6 };
}

interface Work {
  name: string;
  text: string;
  memory: string;
  /** If set, with `--prune 0,0,1` and to a binary model. */
  tokens?: number;
}

async function* compare(
  scratch: string,
  { name, text, memory, tokens }: Work,
): AsyncGenerator<Row> {
  const out = join(scratch, "out");
  const [model, arpa] = [tokens ? "model.nlm" : "model.arpa", "kenlm.arpa"].map((file) =>
    join(out, file),
  );
  const empty = (): void => {
    rmSync(out, { recursive: true, force: true });
    mkdirSync(out);
  };
  empty();
  const train = [
    "train",
    text,
    "--order",
    "5",
    "--memory",
    memory,
    "--temporary-folder",
    scratch,
    "-o",
    model,
  ];
  const ours = runsOurs
    ? await costOf(scratch, [...nlpCommand, ...train, ...(tokens ? ["--prune", "0,0,1"] : [])])
    : undefined;
  const modelMegabytes = ours && tokens ? statSync(model).size / 1e6 : 0;
  empty();
  const lmplz = ["lmplz", "-o", "5", "-S", memory, "-T", scratch, "--text", text, "--arpa", arpa];
  const peer = runsPeer
    ? await costOf(scratch, [...lmplz, ...(tokens ? ["--prune", "0", "0", "1"] : [])])
    : undefined;
  const built =
    peer && tokens ? runProgram(["build_binary", arpa, join(out, "kenlm.bin")]).seconds : 0;
  empty();

  const rows: [string, string, number | undefined, number | undefined][] = [
    [
      `${name}, \`--memory ${memory}\`; \`lmplz -S ${memory}\`${tokens ? " and `build_binary`" : ""}`,
      "s",
      ours?.seconds,
      peer && peer.seconds + built,
    ],
    ["Peak memory of those runs; `lmplz` alone", "MB", ours?.megabytes, peer?.megabytes],
    ["Peak of their temporary files", "MB", ours?.disk, peer?.disk],
  ];
  for (const [work, unit, own, peers] of rows)
    yield own === undefined
      ? { work, ours: "", peer: `${peers?.toFixed(1)} ${unit}` }
      : row(work, unit, own, peers);
  if (!ours || !tokens) return;
  yield row("Our peak memory, less the model", "MB", ours.megabytes - modelMegabytes);
  yield { work: "Our time a token", ours: `${Math.round((1e9 * ours.seconds) / tokens)} ns` };
}

async function* generated(scratch: string, size: number, memory: string): AsyncGenerator<Row> {
  const tokens = Number(process.env.BENCH_TOKENS ?? size);
  const text = join(scratch, "generated.txt");
  await writeWhole(text, generatedText(tokens, 1));
  const name = `${tokens / 1e6}M tokens, \`--prune 0,0,1\`, to a binary model`;
  yield* compare(scratch, { name, text, memory, tokens });
}

export const suite: Suite = async function* (scratch) {
  unpackEnglish((name) => join(scratch, name));
  yield* compare(scratch, {
    name: "`english-8m` to ARPA",
    text: join(scratch, "train"),
    memory: "300M",
  });
  yield* generated(scratch, 80e6, "1G");
};

/** Run only when it is named, since it takes many minutes and tens of gigabytes of disk. */
export const huge: Suite = (scratch) => generated(scratch, 500e6, "2G");
