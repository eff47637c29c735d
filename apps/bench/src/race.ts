// Whole programs beside KenLM's: lmplz, build_binary, query and kenlm_benchmark.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath, isOnPath, median, type Row, RUNS, type Run } from "./measure.js";

export const hasKenlm = ["lmplz", "build_binary", "query", "kenlm_benchmark"].every(isOnPath);

/** Runs the contestants in turn, so that a slow spell of the machine falls on all of them. */
export function race<Name extends string>(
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
export function row(work: string, unit: string, ours = Number.NaN, peer?: number): Row {
  const format = (value: number): string => `${value.toFixed(unit === "s" ? 2 : 0)} ${unit}`;
  return { work, ours: format(ours), ...(peer && { peer: format(peer), ratio: peer / ours }) };
}

/** The same, with two decimals. */
export function exactRow(work: string, unit: string, ours: number, peer?: number): Row {
  const format = (value: number): string => `${value.toFixed(2)} ${unit}`.trim();
  return { work, ours: format(ours), ...(peer && { peer: format(peer), ratio: peer / ours }) };
}

/** Writes the parts of english-8m as plain text, under their own names. */
export function unpackEnglish(file: (name: string) => string): void {
  for (const part of ["train", "dev", "test"])
    writeFileSync(file(part), gunzipSync(readFileSync(dataPath(`text/english-8m/${part}.txt.gz`))));
}
