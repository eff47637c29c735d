// Both decoders' results, in the one shape that the trellis draws.
import {
  type Hmm,
  logLikelihood,
  posteriorPath,
  posteriorTrellis,
  type TrellisCell,
  viterbiTrellis,
} from "@nlp/hmm";
import { gives, literal } from "../../code.js";
import { namesOf } from "../../typed-values.js";
import { checkLimit } from "./model.js";
import type { Settings } from "./settings.js";

/** Log scores this close are shown as a tie, as the decoder treats them. */
export const TIE = 1e-10;

/** All numbers are natural logs. A cell's `log` is the sum of its `terms`, less its `divisor`. */
export interface Cell extends Partial<Pick<TrellisCell, "backPointer" | "pruned">> {
  log: number;
  terms: number[];
  divisor?: number;
}

export interface Decoding {
  observations: string[];
  cells: Cell[][];
  /** For Viterbi with an end state: the step into it, from the path's last cell. */
  ending?: Cell;
  /** The position that no path gets past, if the sequence is impossible. The path is then empty. */
  diesAt?: number;
  /** Whether the cells are Viterbi's. An impossible sequence has no posteriors, so they may be unasked. */
  isViterbi: boolean;
  path: string[];
  /** Of the path for Viterbi, and of the observations for posteriors. */
  log: number;
  /** The exact best path, if the beam missed it. */
  missed?: string[];
  code: string[];
}

export function decode(hmm: Hmm, settings: Settings): Decoding {
  const observations = namesOf(settings.observations);
  checkLimit("observations", observations);
  const shown = (expression: string, log: number): string =>
    settings.logs ? gives(expression, log) : gives(`Math.exp(${expression})`, Math.exp(log));
  const total = logLikelihood(hmm, observations);
  if (settings.decoder === "posteriors" && total > -Infinity) {
    const { path, confidences } = posteriorPath(hmm, observations);
    const cells = posteriorTrellis(hmm, observations).cells.map((column) =>
      column.map(({ probability, logForward, logBackward }) => ({
        log: Math.log(probability),
        terms: [logForward, logBackward],
        divisor: total,
      })),
    );
    const code = [
      `const result = posteriorPath(model, ${literal(observations)});`,
      gives("result.path", path),
      gives("result.confidences", confidences),
      shown("result.logLikelihood", total),
    ];
    return { observations, cells, isViterbi: false, path, log: total, code };
  }
  const options = settings.beam > 0 && total > -Infinity ? { beamWidth: settings.beam } : undefined;
  const trellis = viterbiTrellis(hmm, observations, { ...options, allowImpossible: true });
  const cells = trellis.cells.map((column, position) =>
    column.map(({ logProbability, backPointer, transition, emission, pruned }) => {
      const before =
        backPointer === null ? [] : [trellis.cells[position - 1][backPointer].logProbability];
      return {
        log: logProbability,
        terms: [...before, Math.log(transition), Math.log(emission)],
        backPointer,
        pruned,
      };
    }),
  );
  const { path, logProbability: log, diesAt } = trellis;
  const exact = viterbiTrellis(hmm, observations, { allowImpossible: true });
  const last = hmm.states.indexOf(path[path.length - 1]);
  const ending = hmm.end && {
    log,
    terms: last < 0 ? [log] : [cells[cells.length - 1][last].log, Math.log(hmm.end[last])],
    backPointer: last < 0 ? null : last,
  };
  const code =
    diesAt === undefined
      ? [
          `const best = ${options ? "beamSearch" : "viterbi"}(model, ${literal(observations)}${options ? `, ${literal(options)}` : ""});`,
          gives("best.path", path),
          shown("best.logProbability", log),
        ]
      : [gives(`Math.exp(logLikelihood(model, ${literal(observations)}))`, Math.exp(total))];
  const missed = exact.logProbability > log + TIE ? exact.path : undefined;
  return { observations, cells, ending, diesAt, isViterbi: true, path, log, missed, code };
}
