import {
  absoluteDiscounting,
  addK,
  interpolation,
  katz,
  kneserNey,
  maximumLikelihood,
  modifiedKneserNey,
  type Smoother,
  wittenBell,
} from "@nlp/smoothing";
import { literal } from "../code.js";
import type { Estimation } from "./settings.js";

/** One slider for any order: each order takes λ of what the orders above it leave. */
function weightsOf({ order, lambda }: Estimation): number[] {
  return Array.from({ length: order }, (_weight, step) =>
    Number(((1 - lambda) ** step * (step < order - 1 ? lambda : 1)).toPrecision(10)),
  );
}

/** The smoother, and the code that makes it. */
export function smootherOf(estimation: Estimation): { smoother: Smoother; code: string } {
  const { method, k, countStart, discount } = estimation;
  const call = <Options>(
    name: string,
    make: (options?: Options) => Smoother,
    options?: Options,
  ): ReturnType<typeof smootherOf> => ({
    smoother: make(options),
    code: `${name}(${options ? literal(options) : ""})`,
  });
  switch (method) {
    case "mle":
      return call("maximumLikelihood", maximumLikelihood);
    case "add-k":
      return call("addK", addK, { k, countStart: countStart || undefined });
    case "interpolation":
      return call("interpolation", interpolation, { weights: weightsOf(estimation) });
    case "witten-bell":
      return call("wittenBell", wittenBell);
    case "katz":
      return call("katz", katz);
    case "absolute":
      return call("absoluteDiscounting", absoluteDiscounting, { discount });
    case "kneser-ney":
      return call("kneserNey", kneserNey, { discount });
    case "modified":
      return call("modifiedKneserNey", modifiedKneserNey);
  }
}
