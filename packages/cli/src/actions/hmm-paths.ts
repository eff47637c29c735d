// What `nlp hmm decode` prints for one sequence, of symbols or of numbers.
import {
  type AnyHmm,
  type BeamOptions,
  beamSearch,
  type Label,
  logLikelihood,
  type NumberTable,
  posteriorPath,
  type StatePath,
  type Trellis,
  viterbi,
  viterbiPaths,
  viterbiTrellis,
} from "@nlp/hmm";
import { formatTable, toJson } from "../output.js";
import { printable } from "../printable.js";

export interface PathFlags extends BeamOptions {
  json?: boolean;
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
  observed: Observed,
): Promise<string> {
  const observationAt = (position: number): string =>
    Array.isArray(observed)
      ? observed[position]
      : observed.values
          .subarray(position * observed.width, (position + 1) * observed.width)
          .join(" ");
  const rows = trellis.cells.map((cells, position) => [
    position + 1,
    observationAt(position),
    ...cells.map(({ logProbability, backPointer, pruned }) => {
      const from =
        backPointer === null || logProbability === -Infinity ? "" : ` (${states[backPointer]})`;
      return `${formatProbability(logProbability)}${from}${pruned ? " pruned" : ""}`;
    }),
  ]);
  const table = await formatTable(rows, [
    "",
    Array.isArray(observed) ? "symbol" : "observation",
    ...states.map(String),
  ]);
  return `${table}${formatPath(trellis)}\n`;
}

type Observed = string[] | NumberTable;

/** Viterbi's path, or the best within a beam. */
export function bestPath(
  hmm: AnyHmm,
  observed: Observed,
  { beamWidth, beamMargin }: BeamOptions,
): StatePath<Label> {
  if (beamWidth === undefined && beamMargin === undefined) return viterbi(hmm, observed);
  return beamSearch(hmm, observed, { beamWidth, beamMargin });
}

/** `name` is that of a sequence in a table. */
export function formatDecoded(
  hmm: AnyHmm,
  observed: Observed,
  flags: PathFlags,
  name?: string,
): string | Promise<string> {
  const show = <Result, Text>(result: Result, format: (result: Result) => Text): string | Text => {
    if (flags.json)
      return `${toJson(name === undefined ? result : { sequence: name, ...result })}\n`;
    return Array.isArray(observed) && observed.length === 0 ? "\n" : format(result);
  };
  const beam = { beamWidth: flags.beamWidth, beamMargin: flags.beamMargin };
  if (flags.likelihood) {
    return show(
      { logLikelihood: logLikelihood(hmm, observed) },
      (result) => `${rounded(result.logLikelihood)}\n`,
    );
  }
  if (flags.posteriors) {
    return show(
      posteriorPath(hmm, observed),
      ({ path, confidences }) =>
        `${formatStates(path)}\t${confidences.map((share) => share.toFixed(4)).join(" ")}\n`,
    );
  }
  if (flags.trellis) {
    return show(viterbiTrellis(hmm, observed, beam), (trellis) =>
      formatTrellis(trellis, hmm.states, observed),
    );
  }
  if (flags.top === undefined) return show(bestPath(hmm, observed, beam), formatPath);
  return show(
    { paths: viterbiPaths(hmm, observed, flags.top, beam) },
    ({ paths }) => `${paths.map(formatPath).join("")}\n`,
  );
}
