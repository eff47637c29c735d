// Both decoders' results, in the one shape that the trellis draws.
import {
  type Hmm,
  posteriorPath,
  posteriorTrellis,
  type TrellisCell,
  viterbi,
  viterbiTrellis,
} from "@nlp/hmm";
import { gives, literal } from "../../code.js";
import { wordsOf } from "../../typed-values.js";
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
  path: string[];
  /** Of the path for Viterbi, and of the observations for posteriors. */
  log: number;
  /** The exact best path, if the beam missed it. */
  missed?: string[];
  code: string[];
}

export function decode(hmm: Hmm, settings: Settings): Decoding {
  const observations = wordsOf(settings.observations);
  checkLimit("observations", observations);
  const shown = (expression: string, log: number): string =>
    settings.logs ? gives(expression, log) : gives(`Math.exp(${expression})`, Math.exp(log));
  if (settings.decoder === "posteriors") {
    const { path, confidences, logLikelihood } = posteriorPath(hmm, observations);
    const cells = posteriorTrellis(hmm, observations).cells.map((column) =>
      column.map(({ probability, logForward, logBackward }) => ({
        log: Math.log(probability),
        terms: [logForward, logBackward],
        divisor: logLikelihood,
      })),
    );
    const code = [
      `const result = posteriorPath(model, ${literal(observations)});`,
      gives("result.path", path),
      gives("result.confidences", confidences),
      shown("result.logLikelihood", logLikelihood),
    ];
    return { observations, cells, path, log: logLikelihood, code };
  }
  const options = settings.beam > 0 ? { beamWidth: settings.beam } : undefined;
  const trellis = viterbiTrellis(hmm, observations, options);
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
  const { path, logProbability } = trellis;
  const exact = viterbi(hmm, observations);
  const code = [
    `const best = ${options ? "beamSearch" : "viterbi"}(model, ${literal(observations)}${options ? `, ${literal(options)}` : ""});`,
    gives("best.path", path),
    shown("best.logProbability", logProbability),
  ];
  const missed = exact.logProbability > logProbability + TIE ? exact.path : undefined;
  return { observations, cells, path, log: logProbability, missed, code };
}
