import { checkFlag, checkNumber, checkOptions } from "@nlp/plumbing";
import type { Share, Smoother } from "../smoother.js";

/** Options of `addK`. */
export interface AddKOptions {
  /** What is added to every count. 1 by default. */
  k?: number;
  /** Count `<s>` in |V|, as many courses do. This spends mass on a token that never comes. */
  countStart?: boolean;
}

/** (c + k) / (total + k·|V|) is this share, plus an equal part of what the shares leave. */
export function addKShare(k: number, size: number): (count: number, total: number) => number {
  return (count, total) => count / (total + k * size);
}

/** P(w | h) = (c(h w) + k) / (c(h) + k·|V|). A context never seen gives the uniform distribution. */
export function addK(options: AddKOptions = {}): Smoother {
  const { k = 1, countStart = false } = checkOptions(options, ["k", "countStart"]);
  checkNumber("k", k, { above: 0 });
  checkFlag("countStart", countStart);
  return {
    name: "add-k",
    plan({ order, tables, vocabulary }) {
      const share = addKShare(k, vocabulary.size + Number(countStart));
      // The lower orders are uniform, except where a sentence's start is the whole context.
      const lower: Share = (count, total, _distinct, opensSentence) =>
        opensSentence ? share(count, total) : 0;
      const rules = tables.map((_table, level) => ({ share: level === order - 1 ? share : lower }));
      return { rules, countStart, parameters: { k, ...(countStart && { countStart }) } };
    },
  };
}

/** Add-one smoothing: `addK` with k = 1. */
export function laplace(options: Pick<AddKOptions, "countStart"> = {}): Smoother {
  return addK({ ...checkOptions(options, ["countStart"]), k: 1 });
}
