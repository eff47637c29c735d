import { createRandom, InputError, OptionError, type Place, readLines } from "@nlp/core";
import {
  type AnyHmm,
  type Hmm,
  type Label,
  SequenceError,
  type SeriesHmm,
  sampleHmm,
} from "@nlp/hmm";
import { fitHmm, loadHmm } from "@nlp/hmm/node";
import { checkNumber, quote } from "@nlp/plumbing";
import { checkOutput } from "../check-output.js";
import { claimInput, inputText, orStandardInput } from "../input.js";
import { PIECE_LENGTH, toJson, write } from "../output.js";
import { type FitFlags, fitOptions, reportFit } from "./hmm-report.js";

export { runAction } from "../run.js";

/** Only a model of numbers loads the code for tables. */
const series = () => import("./hmm-series.js");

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

const NUMBER_FLAGS = [
  "mixtures",
  "covariance",
  "varianceFloor",
  "columns",
  "sequenceColumn",
  "delimiter",
  "decimal",
  "header",
  "plot",
];

/** Refuses the flags that are for the other sort of model. */
export function checkFlagsFit(flags: SequenceFlags, hasSymbols: boolean, reason: string): void {
  const name = (hasSymbols ? NUMBER_FLAGS : ["characters"]).find((name) => name in flags);
  if (name)
    throw new OptionError(
      name,
      `is for ${hasSymbols ? "tables of numbers" : "symbols"}, and ${reason}`,
    );
}

const DECIMAL = /^"?[-+]?\d*[.,]\d+(?:e[-+]?\d+)?"?$/i;
const WHOLE = /^"?[-+]?\d+"?$/;

/** Refuses what is plainly measurements or counts, each of which would become a symbol. */
function refuseNumbers(texts: readonly string[], source?: string): void {
  const lines = texts.slice(0, 1000).filter((line) => line.trim() !== "");
  const isNamedTable = /\.[ct]sv(?:\.gz|\.zst)?$/i.test(source ?? "");
  const hasHeader = !/(?:^|[\s,;])\d/.test(lines[0] ?? "");
  // Sequences of one symbol each have no order to learn. The first lines may be a title.
  const isColumn =
    lines.length > 1 && lines.slice(lines.length >> 1).every((line) => !/\S\s+\S/.test(line));
  const isNumbers = (line: string): boolean => {
    const symbols = line.trim().split(/\s+/, 1000);
    const cells = symbols.flatMap((symbol) => symbol.split(/[,;]/));
    const decimals = symbols.filter((symbol) =>
      [symbol, ...symbol.split(/[,;]/)].some((cell) => DECIMAL.test(cell)),
    );
    // Prose has decimals too, but few.
    if (decimals.length >= (isNamedTable || line.includes("\t") ? 1 : symbols.length / 3))
      return true;
    const isRow = (symbols.length === 1 && isColumn) || (isNamedTable && hasHeader);
    return isRow && cells.some((cell) => WHOLE.test(cell));
  };
  if (2 * lines.filter(isNumbers).length <= lines.length) return;
  throw new OptionError(
    "emission",
    `is needed, since ${source} holds numbers: give --emission gaussian for measurements, --emission poisson for counts, or --emission symbols to make each a symbol`,
  );
}

export async function fit(paths: string[], flags: FitFlags & SequenceFlags): Promise<void> {
  const { characters, encoding, output, emission } = flags;
  if (output !== undefined) checkOutput(output, [...orStandardInput(paths), flags.start]);
  const start =
    flags.start === undefined ? undefined : await loadHmm<AnyHmm>(claimInput(flags.start));
  const hasSymbols = start ? start.symbols !== undefined : (emission ?? "symbols") === "symbols";
  const reason = start
    ? `not for ${flags.start}`
    : hasSymbols
      ? "needs --emission gaussian, poisson or multinomial"
      : `not for --emission ${emission}`;
  checkFlagsFit(flags, hasSymbols, reason);
  if (!hasSymbols) return (await series()).fitSeries(paths, flags, start as SeriesHmm | undefined);
  const texts: string[] = [];
  const batches: { firstSequence: number; firstLine: number; source?: string }[] = [];
  for await (const { lines, source, firstLine } of readLines(inputText(paths, { encoding }))) {
    batches.push({ firstSequence: texts.length, firstLine, source });
    for (const line of lines) texts.push(line);
  }
  if (!start && !emission && !characters) refuseNumbers(texts, batches[0]?.source);
  if (output === undefined) throw new OptionError("output", "is needed, to save the model");
  const spaceIsSymbol = start?.symbols?.includes(" ") ?? texts.some((line) => /\S\s+\S/.test(line));
  const sequences = texts.splice(0).map((line) => symbolsOf(line, { characters }, spaceIsSymbol));
  const placeOf = (sequence: number): Place | undefined => {
    const batch = batches.findLast(({ firstSequence }) => firstSequence <= sequence);
    return (
      batch && { source: batch.source, line: batch.firstLine + sequence - batch.firstSequence }
    );
  };
  const options = { ...fitOptions(flags), start: start as Hmm<Label, Label> | undefined };
  const fitted = await fitHmm(sequences, options).catch((error) => {
    if (!(error instanceof SequenceError)) throw error;
    throw new InputError(error.reason, placeOf(error.sequence ?? 0));
  });
  await reportFit(fitted, flags, { symbols: fitted.hmm.symbols.length });
}

interface SampleFlags extends SequenceFlags {
  length?: number;
  count: number;
  seed: number;
  delimiter?: string;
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
  const hmm = await loadHmm<AnyHmm>(claimInput(modelPath));
  checkFlagsFit(flags, hmm.symbols !== undefined, `not for ${modelPath}`);
  const options = { length: flags.length, seed: createRandom(flags.seed) };
  if (!flags.json && hmm.symbols === undefined)
    return (await series()).sampleSeries(hmm, options, count, flags.delimiter);
  if (!flags.json && hmm.symbols) checkWritable(hmm.symbols, flags, modelPath);
  for (let drawn = 0; drawn < count; ) {
    let output = "";
    for (; drawn < count && output.length < PIECE_LENGTH; drawn++) {
      const sequence = sampleHmm(hmm, options);
      output += `${flags.json ? toJson(sequence) : lineOf(sequence.observations as Label[], flags)}\n`;
    }
    await write(output);
  }
}
