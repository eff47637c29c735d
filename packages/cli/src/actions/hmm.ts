import { createRandom, InputError, type Place, readLines } from "@nlp/core";
import { type FitOptions, type Label, SequenceError, sampleHmm } from "@nlp/hmm";
import { fitHmm, loadHmm, saveHmm } from "@nlp/hmm/node";
import { checkNumber, quote } from "@nlp/plumbing";
import { checkOutput } from "../check-output.js";
import { claimInput, inputText, orStandardInput, work } from "../input.js";
import { notice, PIECE_LENGTH, report, toJson, write } from "../output.js";
import { printable } from "../printable.js";

export interface SequenceFlags {
  characters?: boolean;
  encoding?: string;
  json?: boolean;
}

/** A line's symbols. As characters, a run of white space inside the line is one space. */
export function symbolsOf(line: string, { characters }: SequenceFlags): string[] {
  const words = line.normalize().match(/\P{White_Space}+/gu) ?? [];
  return characters ? Array.from(words.join(" ")) : words;
}

interface FitFlags extends SequenceFlags, Omit<FitOptions<Label, Label>, "start"> {
  start?: string;
  output: string;
  threads?: number;
}

export async function fit(paths: string[], flags: FitFlags): Promise<void> {
  checkOutput(flags.output, [...orStandardInput(paths), flags.start]);
  const start = flags.start === undefined ? undefined : await loadHmm(claimInput(flags.start));
  const sequences: string[][] = [];
  const batches: { firstSequence: number; firstLine: number; source?: string }[] = [];
  for await (const { lines, source, firstLine } of readLines(inputText(paths, flags))) {
    batches.push({ firstSequence: sequences.length, firstLine, source });
    for (const line of lines) sequences.push(symbolsOf(line, flags));
  }
  const placeOf = (sequence: number): Place | undefined => {
    const batch = batches.findLast(({ firstSequence }) => firstSequence <= sequence);
    return (
      batch && { source: batch.source, line: batch.firstLine + sequence - batch.firstSequence }
    );
  };
  const { hmm, ...history } = await fitHmm(sequences, { ...flags, ...work, start }).catch(
    (error) => {
      if (!(error instanceof SequenceError)) throw error;
      throw new InputError(error.reason, placeOf(error.sequence ?? 0));
    },
  );
  await saveHmm(hmm, flags.output);
  const { iterations, stopReason, logLikelihoods, runs } = history;
  if (stopReason !== "converged") {
    notice(
      `the fit was still improving after ${iterations} iterations; raise --iterations, or go on with --start`,
    );
  }
  const logLikelihood = logLikelihoods[iterations];
  await report(flags, { logLikelihood, ...history }, [
    ["states", String(hmm.states.length)],
    ["symbols", hmm.symbols.length],
    ["runs", runs.length],
    ["iterations", iterations],
    ["stopped", stopReason],
    ["log-likelihood", logLikelihood],
  ]);
}

interface SampleFlags extends SequenceFlags {
  length?: number;
  count: number;
  seed: number;
}

export async function sample(modelPath: string, flags: SampleFlags): Promise<void> {
  const count = checkNumber("count", flags.count, { integer: true, minimum: 1 });
  const hmm = await loadHmm(claimInput(modelPath));
  // A symbol that would read back as something else must not be printed as if it were fine.
  const writable = flags.characters ? /^(?: |\P{White_Space})$/u : /^\P{White_Space}+$/u;
  const unwritable = hmm.symbols.map(String).find((symbol) => !writable.test(symbol.normalize()));
  if (!flags.json && unwritable !== undefined) {
    const reason = `the symbol ${quote(unwritable)} is not one ${flags.characters ? "character" : "word"}; use --json`;
    throw new InputError(reason, { source: modelPath });
  }
  const options = { length: flags.length, seed: createRandom(flags.seed) };
  for (let drawn = 0; drawn < count; ) {
    let output = "";
    for (; drawn < count && output.length < PIECE_LENGTH; drawn++) {
      const sequence = sampleHmm(hmm, options);
      output += flags.json
        ? toJson(sequence)
        : printable(sequence.observations.join(flags.characters ? "" : " "));
      output += "\n";
    }
    await write(output);
  }
}
