import { spawnSync } from "node:child_process";
import { accessSync, closeSync, constants, openSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** One line of a suite's table. A peer that is not installed leaves `peer` and `ratio` out. */
export interface Row {
  work: string;
  ours: string;
  peer?: string;
  /** How many times better ours is. */
  ratio?: number;
}

/** A suite yields rows as it measures them. `scratch` is an empty folder, removed afterwards. */
export type Suite = (scratch: string) => AsyncIterable<Row>;

export const repositoryPath = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const dataPath = (path: string): string => repositoryPath(`../shared/data/${path}`);

export const nlpCommand: readonly string[] = [
  process.execPath,
  repositoryPath("packages/cli/dist/main.js"),
];

/** How many times each figure is measured. */
export const RUNS = Number(process.env.BENCH_RUNS ?? 3);

export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => {
    try {
      accessSync(join(folder, program), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median seconds of a call, after one call to warm up. */
export function timeCall(call: () => unknown, runs: number = RUNS): number {
  call();
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      call();
      return (performance.now() - start) / 1000;
    }),
  );
}

export interface Run {
  seconds: number;
  /** Of all its threads. */
  cpuSeconds: number;
  /** Peak resident memory, in 10^6 bytes. */
  megabytes: number;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end under GNU time. `input` and `output` are files. */
export function runProgram(
  command: readonly string[],
  { input, output }: { input?: string; output?: string } = {},
): Run {
  const files = [input && openSync(input, "r"), output && openSync(output, "w")];
  const start = performance.now();
  const run = spawnSync("time", ["-f", "%U %S %M", ...command], {
    stdio: [files[0] || "ignore", files[1] || "pipe", "pipe"],
    // Extra certificates would add 50 ms to every start of Node, the bare one too.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  for (const file of files) if (file) closeSync(file);
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.error ?? run.stderr}`);
  const [user, system, kibibytes] = run.stderr.trimEnd().split(/\s/).slice(-3).map(Number);
  const megabytes = (kibibytes * 1024) / 1e6;
  return {
    seconds,
    cpuSeconds: user + system,
    megabytes,
    stdout: run.stdout ?? "",
    stderr: run.stderr,
  };
}

export const nlp = (...args: string[]): Run => runProgram([...nlpCommand, ...args]);
