import { InputError, readLines } from "@nlp/core";
import {
  type BeamOptions,
  beamSearch,
  type Hmm,
  type Label,
  logLikelihood,
  posteriorPath,
  SequenceError,
  type StatePath,
  type Trellis,
  viterbi,
  viterbiPaths,
  viterbiTrellis,
} from "@nlp/hmm";
import { loadHmm } from "@nlp/hmm/node";
import { checkNumber } from "@nlp/plumbing";
import { claimInput, inputText } from "../input.js";
import { formatTable, PIECE_LENGTH, toJson, write } from "../output.js";
import { printable } from "../printable.js";
import { type SequenceFlags, symbolsOf } from "./hmm.js";

interface DecodeFlags extends SequenceFlags, BeamOptions {
  trellis?: boolean;
  top?: number;
  posteriors?: boolean;
  likelihood?: boolean;
}

const rounded = (value: number): number => Number(value.toPrecision(7));

/** A state's name must not break its row. */
const formatStates = (path: Label[]): string => path.join(" ").replace(/[\t\n\r]/g, printable);

const formatPath = ({ path, logProbability }: StatePath<Label>): string =>
  `${formatStates(path)}\t${rounded(logProbability)}\n`;

/** A probability from its log, even where it is too small for a number. */
function formatProbability(log: number): string {
  if (log > -700 || log === -Infinity) return String(rounded(Math.exp(log)));
  const exponent = Math.floor(log / Math.LN10);
  return `${rounded(10 ** (log / Math.LN10 - exponent))}e${exponent}`;
}

async function formatTrellis(
  trellis: Trellis<Label>,
  states: readonly Label[],
  symbols: string[],
): Promise<string> {
  const rows = trellis.cells.map((cells, position) => [
    position + 1,
    symbols[position],
    ...cells.map(({ logProbability, backPointer, pruned }) => {
      const from =
        backPointer === null || logProbability === -Infinity ? "" : ` (${states[backPointer]})`;
      return `${formatProbability(logProbability)}${from}${pruned ? " pruned" : ""}`;
    }),
  ]);
  const table = await formatTable(rows, ["", "symbol", ...states.map(String)]);
  return `${table}${formatPath(trellis)}\n`;
}

function decodeLine(
  hmm: Hmm<Label, Label>,
  symbols: string[],
  flags: DecodeFlags,
): string | Promise<string> {
  const show = <Result, Text>(result: Result, format: (result: Result) => Text): string | Text => {
    if (flags.json) return `${toJson(result)}\n`;
    return symbols.length === 0 ? "\n" : format(result);
  };
  const beam = { beamWidth: flags.beamWidth, beamMargin: flags.beamMargin };
  if (flags.likelihood) {
    return show(
      { logLikelihood: logLikelihood(hmm, symbols) },
      (result) => `${rounded(result.logLikelihood)}\n`,
    );
  }
  if (flags.posteriors) {
    return show(
      posteriorPath(hmm, symbols),
      ({ path, confidences }) =>
        `${formatStates(path)}\t${confidences.map((share) => share.toFixed(4)).join(" ")}\n`,
    );
  }
  if (flags.trellis) {
    return show(viterbiTrellis(hmm, symbols, beam), (trellis) =>
      formatTrellis(trellis, hmm.states, symbols),
    );
  }
  if (flags.top === undefined) {
    const isExact = flags.beamWidth === undefined && flags.beamMargin === undefined;
    return show(isExact ? viterbi(hmm, symbols) : beamSearch(hmm, symbols, beam), formatPath);
  }
  return show(
    { paths: viterbiPaths(hmm, symbols, flags.top, beam) },
    ({ paths }) => `${paths.map(formatPath).join("")}\n`,
  );
}

export async function decode(
  modelPath: string,
  paths: string[],
  flags: DecodeFlags,
): Promise<void> {
  if (flags.top !== undefined) checkNumber("top", flags.top, { integer: true, minimum: 1 });
  const hmm = await loadHmm(claimInput(modelPath));
  const spaceIsSymbol = hmm.symbols.includes(" ");
  for await (const { lines, source, firstLine } of readLines(inputText(paths, flags))) {
    let output = "";
    for (const [index, line] of lines.entries()) {
      try {
        const text = decodeLine(hmm, symbolsOf(line, flags, spaceIsSymbol), flags);
        output += typeof text === "string" ? text : await text;
      } catch (error) {
        await write(output);
        if (!(error instanceof SequenceError)) throw error;
        throw new InputError(error.reason, { source, line: firstLine + index });
      }
      if (output.length < PIECE_LENGTH && index < lines.length - 1) continue;
      await write(output);
      output = "";
    }
  }
}
