import { createRandom, InputError, type Place, readLines } from "@nlp/core";
import { type FitOptions, type Label, SequenceError, sampleHmm } from "@nlp/hmm";
import { fitHmm, loadHmm, saveHmm } from "@nlp/hmm/node";
import { checkNumber, quote } from "@nlp/plumbing";
import { checkOutput } from "../check-output.js";
import { claimInput, inputText, orStandardInput, work } from "../input.js";
import { notice, PIECE_LENGTH, report, toJson, write } from "../output.js";

export interface SequenceFlags {
  characters?: boolean;
  encoding?: string;
  json?: boolean;
}

/**
 * A line's symbols. As characters, each white space is a space. They count around the line only if
 * `spaceIsSymbol`, since otherwise they can only be padding.
 */
export function symbolsOf(line: string, flags: SequenceFlags, spaceIsSymbol: boolean): string[] {
  const text = line.normalize();
  if (!flags.characters) return text.match(/\P{White_Space}+/gu) ?? [];
  const spaced = text.replace(/\p{White_Space}/gu, " ");
  return Array.from(spaceIsSymbol ? spaced : spaced.trim());
}

interface FitFlags extends SequenceFlags, Omit<FitOptions<Label, Label>, "start"> {
  start?: string;
  output: string;
  threads?: number;
}

export async function fit(paths: string[], flags: FitFlags): Promise<void> {
  const { characters, encoding, json, output, ...options } = flags;
  checkOutput(output, [...orStandardInput(paths), flags.start]);
  const start = flags.start === undefined ? undefined : await loadHmm(claimInput(flags.start));
  const texts: string[] = [];
  const batches: { firstSequence: number; firstLine: number; source?: string }[] = [];
  for await (const { lines, source, firstLine } of readLines(inputText(paths, { encoding }))) {
    batches.push({ firstSequence: texts.length, firstLine, source });
    for (const line of lines) texts.push(line);
  }
  const spaceIsSymbol = start?.symbols.includes(" ") ?? texts.some((line) => /\S\s+\S/.test(line));
  const sequences = texts.splice(0).map((line) => symbolsOf(line, { characters }, spaceIsSymbol));
  const placeOf = (sequence: number): Place | undefined => {
    const batch = batches.findLast(({ firstSequence }) => firstSequence <= sequence);
    return (
      batch && { source: batch.source, line: batch.firstLine + sequence - batch.firstSequence }
    );
  };
  const { hmm, ...history } = await fitHmm(sequences, { ...options, ...work, start }).catch(
    (error) => {
      if (!(error instanceof SequenceError)) throw error;
      throw new InputError(error.reason, placeOf(error.sequence ?? 0));
    },
  );
  await saveHmm(hmm, output);
  const { iterations, stopReason, logLikelihood, runs } = history;
  if (stopReason !== "converged") {
    notice(
      `the fit was still improving after ${iterations} iterations; raise --iterations, or go on with --start`,
    );
  }
  await report({ json }, history, [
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

/** Refuses a symbol that would not read back as itself. */
function checkWritable(symbols: readonly Label[], flags: SequenceFlags, source: string): void {
  const seen = new Set<string>();
  for (const symbol of symbols) {
    const text = String(symbol).normalize();
    const read = symbolsOf(text, flags, true);
    let fault = "";
    if (read[0] !== text) fault = `is not one ${flags.characters ? "character" : "word"}`;
    else if (/[\0\uFEFF\p{Surrogate}]/u.test(text)) fault = "cannot stand in a text file";
    else if (seen.has(text)) fault = "is written as another is";
    if (fault) throw new InputError(`the symbol ${quote(text)} ${fault}; use --json`, { source });
    seen.add(text);
  }
}

function lineOf(symbols: Label[], { characters }: SequenceFlags): string {
  if (!characters) return symbols.join(" ");
  const line = symbols.map((symbol) => String(symbol).normalize()).join("");
  if (process.stdout.isTTY || line === line.normalize()) return line;
  throw new InputError("a drawn accent would merge with the characters before it; use --json");
}

export async function sample(modelPath: string, flags: SampleFlags): Promise<void> {
  const count = checkNumber("count", flags.count, { integer: true, minimum: 1 });
  const hmm = await loadHmm(claimInput(modelPath));
  if (!flags.json) checkWritable(hmm.symbols, flags, modelPath);
  const options = { length: flags.length, seed: createRandom(flags.seed) };
  for (let drawn = 0; drawn < count; ) {
    let output = "";
    for (; drawn < count && output.length < PIECE_LENGTH; drawn++) {
      const sequence = sampleHmm(hmm, options);
      output += `${flags.json ? toJson(sequence) : lineOf(sequence.observations, flags)}\n`;
    }
    await write(output);
  }
}
