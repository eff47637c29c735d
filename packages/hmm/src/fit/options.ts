import { OptionError, type WorkOptions } from "@nlp/core";
import {
  checkChoice,
  checkFlag,
  checkKind,
  checkNumber,
  checkOptions,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { checkSize, createHmm, type Hmm, type Label } from "../chain/tables.js";
import { frequenciesOf } from "./corpus.js";
import { type Forbidden, TABLES, type TableName } from "./distributions.js";

/** Give either `start` or `states`. */
export interface FitOptions<State extends Label, Observed extends Label> extends WorkOptions {
  /** The model to improve. Its zeros stay zero, under pseudocounts and restarts too. */
  start?: Hmm<State, Observed>;
  /** For a random start: the states, or how many there are, which names them 0, 1, 2… */
  states?: number | readonly State[];
  /** For a random start: the alphabet. By default the symbols seen, in order of first appearance. */
  symbols?: readonly Observed[];
  /** For a random start: whether the model has an end state. */
  end?: boolean;
  /** Transitions that are set to zero and stay so. */
  forbidden?: Forbidden<NoInfer<State>>;
  /** Tables of `start` to leave as they are. */
  frozen?: readonly TableName[];
  /** Added to each expected count, in all tables or table by table. 0 by default. */
  pseudocount?: number | Partial<Record<TableName, number>>;
  /** The most iterations of each run. 200 by default. */
  iterations?: number;
  /** A run has converged when an iteration raises its objective by less than this. 1e-4 by default. */
  tolerance?: number;
  /** Further runs from random starts; the best run is kept. 4 by default, or 0 with `start`. */
  restarts?: number;
  /** Seeds the random starts. 1 by default. */
  seed?: number;
}

export const FIT_OPTIONS = [
  "states",
  "start",
  "symbols",
  "end",
  "forbidden",
  "frozen",
  "pseudocount",
  "iterations",
  "tolerance",
  "restarts",
  "seed",
  ...WORK_OPTIONS,
] as const;

interface Settings {
  iterations: number;
  tolerance: number;
  restarts: number;
  frozen: readonly TableName[];
  pseudocounts: Record<TableName, number>;
}

export function settingsOf(options: FitOptions<Label, Label>): Settings {
  checkOptions(options, FIT_OPTIONS);
  const { start, iterations = 200, tolerance = 1e-4, frozen = [], pseudocount = 0 } = options;
  const { restarts = start ? 0 : 4 } = options;
  if (!start && options.states === undefined) {
    throw new OptionError("states", "or `start` is needed");
  }
  for (const name of ["states", "symbols", "end"] as const) {
    if (start && options[name] !== undefined) {
      throw new OptionError(name, "cannot be given with `start`, which has its own");
    }
  }
  checkKind("frozen", Array.isArray(frozen), "a list of tables");
  if (!start && frozen.length > 0) throw new OptionError("frozen", "needs `start`");
  const pseudocounts = { initial: 0, transition: 0, emission: 0 };
  const given =
    typeof pseudocount === "object"
      ? Object.entries(pseudocount ?? {})
      : TABLES.map((table) => [table, pseudocount]);
  for (const [table, count] of given) {
    pseudocounts[checkChoice("pseudocount", table, TABLES)] = checkNumber(
      "pseudocount",
      count ?? 0,
      { minimum: 0, maximum: Number.MAX_SAFE_INTEGER },
    );
  }
  return {
    iterations: checkNumber("iterations", iterations, { integer: true, minimum: 1 }),
    tolerance: checkNumber("tolerance", tolerance, { minimum: 0 }),
    restarts: checkNumber("restarts", restarts, { integer: true, minimum: 0 }),
    frozen: frozen.map((table) => checkChoice("frozen", table, TABLES)),
    pseudocounts,
  };
}

/** The model whose labels and zeros every run keeps: `start`, or else a uniform one. */
export function templateOf<State extends Label, Observed extends Label>(
  sequences: readonly ArrayLike<Observed>[],
  options: FitOptions<State, Observed>,
): Hmm<State, Observed> {
  if (options.start) return createHmm(options.start);
  const { states: given, symbols = [...frequenciesOf(sequences).keys()], end } = options;
  checkKind("symbols", Array.isArray(symbols), "a list of symbols");
  checkFlag("end", end);
  const size = Array.isArray(given) ? given.length : (given as number);
  checkSize(checkNumber("states", size, { integer: true, minimum: 1 }), symbols.length);
  const filled = <Value>(length: number, value: Value): Value[] => new Array(length).fill(value);
  const step = 1 / (end ? size + 1 : size);
  return createHmm({
    states: Array.isArray(given) ? given : [...new Array(size).keys()],
    symbols,
    initial: filled(size, 1 / size),
    transition: filled(size, filled(size, step)),
    end: end ? filled(size, step) : undefined,
    emission: filled(size, filled(symbols.length, 1 / symbols.length)),
  });
}
