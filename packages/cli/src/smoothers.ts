import { OptionError } from "@nlp/core";
import {
  absoluteDiscounting,
  addK,
  interpolation,
  katz,
  kneserNey,
  laplace,
  maximumLikelihood,
  modifiedKneserNey,
  type Smoother,
  stupidBackoff,
  wittenBell,
} from "@nlp/smoothing";
import type { SMOOTHING_NAMES } from "./declare.js";

interface Parameters {
  k?: number;
  countStart?: boolean;
  discount?: number;
  weights?: number[];
}

export interface SmoothingFlags extends Parameters {
  smoothing: (typeof SMOOTHING_NAMES)[number];
}

type Method = [create: (parameters: Parameters) => Smoother, ...takes: (keyof Parameters)[]];

const methods: Record<SmoothingFlags["smoothing"], Method> = {
  "modified-kneser-ney": [() => modifiedKneserNey()],
  "kneser-ney": [kneserNey, "discount"],
  "absolute-discounting": [absoluteDiscounting, "discount"],
  "witten-bell": [() => wittenBell()],
  katz: [() => katz()],
  "good-turing": [() => katz()],
  interpolation: [interpolation, "weights"],
  "add-k": [addK, "k", "countStart"],
  laplace: [laplace, "countStart"],
  "maximum-likelihood": [() => maximumLikelihood()],
  mle: [() => maximumLikelihood()],
  "stupid-backoff": [() => stupidBackoff()],
};

export function smootherOf(flags: SmoothingFlags): Smoother {
  const [create, ...takes] = methods[flags.smoothing];
  for (const name of ["k", "countStart", "discount", "weights"] as const) {
    if (flags[name] !== undefined && !takes.includes(name)) {
      throw new OptionError(name, `does not apply to --smoothing ${flags.smoothing}`);
    }
  }
  return create(Object.fromEntries(takes.map((name) => [name, flags[name]])));
}
