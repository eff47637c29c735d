// `nlp hmm fit`, `decode` and `sample` on tables of numbers.
import { resolve } from "node:path";
import { InputError, OptionError } from "@nlp/core";
import { writeWhole } from "@nlp/core/node";
import {
  type Family,
  gaussianFamily,
  multinomialFamily,
  type NumericEmission,
  ObservationError,
  poissonFamily,
  posteriorPath,
  type SampleOptions,
  SequenceError,
  type SeriesHmm,
  sampleHmm,
} from "@nlp/hmm";
import { fitHmm } from "@nlp/hmm/node";
import { checkOutput } from "../check-output.js";
import { inputFiles, orStandardInput } from "../input.js";
import { formatTable, notice, write, writeLines } from "../output.js";
import {
  findSeries,
  type Sequence,
  type Series,
  type SeriesFlags,
  type Wanted,
} from "../table/series.js";
import { readTable, type TableFlags } from "../table/table.js";
import { checkAlike, type Decoded, decodedRows, formatRow } from "../table/write.js";
import { bestPath, formatDecoded, type PathFlags } from "./hmm-paths.js";
import { type FitFlags, fitOptions, reportFit } from "./hmm-report.js";

interface InputFlags extends TableFlags, SeriesFlags {
  encoding?: string;
  plot?: string;
}

/** Every kind that a file can hold is one of numbers. */
const emissionOf = (hmm: SeriesHmm): NumericEmission => hmm.emission as NumericEmission;

/** The columns' names, if each has one of its own, by which a later file is read. */
function namesOf({ columns }: Series): string[] | undefined {
  const names = columns.map(({ name }) => name);
  return names.includes("") || new Set(names).size < names.length ? undefined : names;
}

/** The sequences of all files. Without a model, the first file settles the columns. */
async function readSequences(
  paths: string[],
  flags: InputFlags,
  hmm?: SeriesHmm,
): Promise<Sequence[]> {
  let wanted: Wanted | undefined = hmm && emissionOf(hmm);
  const files: Sequence[][] = [];
  for (const source of inputFiles(paths, flags)) {
    const sequences = findSeries(await readTable(source, flags), flags, wanted, notice);
    wanted ??= { width: sequences[0].width, columns: namesOf(sequences[0].series) };
    files.push(sequences);
  }
  return files.flat();
}

/** The library's error about a position, as one about a file's line and column. */
function inTable(error: unknown, sequences: readonly Sequence[]): unknown {
  if (!(error instanceof SequenceError)) return error;
  const { series, rows } = sequences[error.sequence ?? 0];
  const row = rows[Math.min(error.position, rows.length - 1)];
  return error instanceof ObservationError && error.column !== undefined
    ? series.table.cellFault(row, series.columns[error.column], error.problem)
    : series.table.fault(row, error.reason);
}

function checkPlot(
  plot: string | undefined,
  inputs: readonly (string | undefined)[],
  output?: string,
): void {
  if (plot === undefined) return;
  if (!/\.svg$/i.test(plot)) throw new OptionError("plot", "must name a file that ends in .svg");
  if (output !== undefined && resolve(output) === resolve(plot))
    throw new OptionError("plot", "is also the model's file");
  checkOutput(plot, inputs, "plot");
}

/** It comes before anything is printed, since a reader such as `head` ends the command. */
async function savePlot(
  { plot }: InputFlags,
  hmm: SeriesHmm,
  sequences: Sequence[],
  decode: () => Decoded[],
): Promise<void> {
  if (plot === undefined) return;
  const { plotStates } = await import("../table/plot.js");
  await writeWhole(plot, [
    plotStates(
      sequences,
      decode().map(({ path }) => path),
      hmm.states,
    ),
  ]);
}

function familyOf({ emission, mixtures, covariance }: FitFlags, columns?: string[]): Family {
  if (emission === "gaussian") return gaussianFamily({ mixtures, covariance, columns });
  return emission === "poisson" ? poissonFamily({ columns }) : multinomialFamily({ columns });
}

export async function fitSeries(
  paths: string[],
  flags: FitFlags & InputFlags,
  start?: SeriesHmm,
): Promise<void> {
  const gaussianFlag = ["mixtures", "covariance", "varianceFloor"].find((name) => name in flags);
  if (gaussianFlag && !start && flags.emission !== "gaussian")
    throw new OptionError(gaussianFlag, "needs --emission gaussian");
  checkPlot(flags.plot, [...orStandardInput(paths), flags.start], flags.output);
  const sequences = await readSequences(paths, flags, start);
  const { series } = sequences[0];
  if (
    !start &&
    !flags.columns &&
    sequences.length === 1 &&
    series.table.length < series.columns.length
  ) {
    const reason =
      "there are more columns than rows; write one observation a row, or give `columns`";
    throw new InputError(reason, { source: series.table.source });
  }
  const family = start ? undefined : familyOf(flags, namesOf(series));
  const options = { ...fitOptions(flags), varianceFloor: flags.varianceFloor, start, family };
  const fitted = await fitHmm(sequences, options).catch((error) => {
    throw inTable(error, sequences);
  });
  const { hmm } = fitted;
  await savePlot(flags, hmm, sequences, () => sequences.map((one) => bestPath(hmm, one, {})));
  const emission = emissionOf(hmm);
  const columns = series.columns.map(({ name, index }) => name || `column ${index + 1}`);
  const facts = { columns, sequences: sequences.length, rows: 0, missing: 0 };
  for (const { rows, values } of sequences) {
    facts.rows += rows.length;
    facts.missing += values.reduce((count, value) => count + Number(Number.isNaN(value)), 0);
  }
  const means = hmm.states.map((_, state) => emission.mean(state));
  const deviations = hmm.states.map((_, state) => emission.deviation(state));
  await reportFit(fitted, flags, facts, { means, deviations });
  if (!flags.json) {
    const rows = hmm.states.flatMap((label, state) =>
      columns.map((name, column) => [
        String(label),
        name,
        means[state][column],
        deviations[state][column],
      ]),
    );
    await write(`\n${await formatTable(rows, ["state", "column", "mean", "deviation"])}`);
  }
}

export async function decodeSeries(
  hmm: SeriesHmm,
  modelPath: string,
  paths: string[],
  flags: PathFlags & InputFlags,
): Promise<void> {
  checkPlot(flags.plot, [...orStandardInput(paths), modelPath]);
  const sequences = await readSequences(paths, flags, hmm);
  const decodeEach = <Result>(decode: (sequence: Sequence) => Result): Result[] =>
    sequences.map((sequence) => {
      try {
        return decode(sequence);
      } catch (error) {
        throw inTable(error, [sequence]);
      }
    });
  const findPaths = (): Decoded[] =>
    decodeEach((sequence) =>
      flags.posteriors ? posteriorPath(hmm, sequence) : bestPath(hmm, sequence, flags),
    );
  if (flags.json || flags.likelihood || flags.trellis || flags.top !== undefined) {
    const texts = decodeEach((sequence) => formatDecoded(hmm, sequence, flags, sequence.name));
    await savePlot(flags, hmm, sequences, findPaths);
    for (const text of texts) await write(await text);
    return;
  }
  checkAlike(sequences);
  const results = findPaths();
  await savePlot(flags, hmm, sequences, () => results);
  await writeLines(decodedRows(hmm.states, sequences, results), sequences[0].series.table.lineEnd);
}

/** A table that `fit` and `decode` read back. */
export async function sampleSeries(
  hmm: SeriesHmm,
  options: SampleOptions,
  count: number,
  delimiter = ",",
): Promise<void> {
  const { width, columns = Array.from({ length: width }, (_, index) => `x${index + 1}`) } =
    emissionOf(hmm);
  const stateCells = new Map(hmm.states.map((state) => [state, formatRow([state], delimiter)]));
  function* rows(): Generator<string> {
    for (let drawn = 1; drawn <= count; drawn++) {
      const { path, observations } = sampleHmm(hmm, options);
      const state = columns.includes("state") ? "hidden_state" : "state";
      if (drawn === 1)
        yield formatRow([...(count > 1 ? ["sequence"] : []), ...columns, state], delimiter);
      const opening = count > 1 ? drawn + delimiter : "";
      for (let at = 0; at < path.length; at++)
        yield opening +
          (observations[at] as number[]).join(delimiter) +
          delimiter +
          stateCells.get(path[at]);
    }
  }
  await writeLines(rows());
}
