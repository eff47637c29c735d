import { OptionError, type WorkOptions } from "@nlp/core";
import {
  checkChoice,
  checkFlag,
  checkKind,
  checkNumber,
  checkOptions,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import {
  type AnyHmm,
  checkSize,
  createHmm,
  type Hmm,
  type Label,
  type SeriesHmm,
} from "../chain/tables.js";
import type { Emission, Family } from "../emissions/emission.js";
import { frequenciesOf } from "./corpus.js";
import { type Forbidden, TABLES, type TableName } from "./distributions.js";

/** What every fit takes. Give either `start` or `states`. */
export interface SharedFitOptions<State extends Label> extends WorkOptions {
  /**
   * For a random start: the states, or how many there are, which names them 0, 1, 2… A range fits each
   * number of states, both ends included, and keeps the fit with the lowest BIC.
   */
  states?: number | readonly State[] | { from: number; to: number };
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
  /** A run has converged when its gains are under this, twice running, and shrinking. 1e-4 by default. */
  tolerance?: number;
  /** Further runs from random starts; the best run is kept. 4 by default, 9 for a family, 0 with `start`. */
  restarts?: number;
  /** Seeds the random starts. 1 by default. */
  seed?: number;
}

/** Options of `fitHmm` for symbols. */
export interface FitOptions<State extends Label, Observed extends Label>
  extends SharedFitOptions<State> {
  /** The model to improve. Its zeros stay zero, under pseudocounts and restarts too. */
  start?: Hmm<State, Observed>;
  /** For a random start: the alphabet. By default the symbols seen, in order of first appearance. */
  symbols?: readonly Observed[];
}

/** Options of `fitHmm` for measurements, counts or an emission of your own. */
export interface SeriesFitOptions<State extends Label, Kind extends Emission>
  extends SharedFitOptions<State> {
  /** The model to improve. Its zeros stay zero, under pseudocounts and restarts too. */
  start?: SeriesHmm<State, Kind>;
  /** For a random start: the kind of emission, such as `gaussianFamily()`. */
  family?: Family<Kind>;
  /** The least variance, as a share of a column's squared step from row to row. 1e-6 by default; 0 for none. */
  varianceFloor?: number;
}

/** Options of `fitHmm` for a model of either sort. */
export interface AnyFitOptions
  extends Omit<FitOptions<Label, Label> & SeriesFitOptions<Label, Emission>, "start"> {
  start?: AnyHmm;
}

const FIT_OPTIONS = [
  "states",
  "start",
  "symbols",
  "family",
  "varianceFloor",
  "end",
  "forbidden",
  "frozen",
  "pseudocount",
  "iterations",
  "tolerance",
  "restarts",
  "seed",
] as const;

export interface Settings {
  varianceFloor: number;
  iterations: number;
  tolerance: number;
  restarts: number;
  frozen: readonly TableName[];
  pseudocounts: Record<TableName, number>;
}

/** The option `varianceFloor`, which only a series has. */
export function varianceFloorOf(options: { varianceFloor?: number }, isSeries: unknown): number {
  const { varianceFloor = 1e-6 } = options;
  if (!isSeries && options.varianceFloor !== undefined)
    throw new OptionError("varianceFloor", "needs `family`, since symbols have no variance");
  return checkNumber("varianceFloor", varianceFloor, { minimum: 0, maximum: 1e6 });
}

export function checkFamily(family: Family): Family {
  checkKind("family", typeof family?.blank === "function", "a family, such as gaussianFamily()");
  return family;
}

/** The options of each fit to try: one, unless `states` is a range. `others` are the caller's own. */
export function candidatesOf(options: AnyFitOptions, others: string[] = []): AnyFitOptions[] {
  checkOptions(options, [...FIT_OPTIONS, ...WORK_OPTIONS, ...others] as (keyof AnyFitOptions)[]);
  const { states } = options;
  if (typeof states !== "object" || Array.isArray(states)) return [options];
  const { from, to } = checkOptions(
    states as { from: number; to: number },
    ["from", "to"],
    "states",
  );
  checkNumber("from", from, { integer: true, minimum: 1 });
  checkSize(checkNumber("to", to, { integer: true, minimum: from }));
  return Array.from({ length: to - from + 1 }, (_, at) => ({
    ...options,
    states: from + at,
    onProgress: (progress) =>
      options.onProgress?.({ ...progress, stage: `${from + at} states, ${progress.stage}` }),
  }));
}

export function settingsOf(options: AnyFitOptions): Settings {
  const { start, iterations = 200, tolerance = 1e-4, frozen = [], pseudocount = 0 } = options;
  const { restarts = start ? 0 : options.family ? 9 : 4 } = options;
  if (!start && options.states === undefined) {
    throw new OptionError("states", "or `start` is needed");
  }
  for (const name of ["states", "symbols", "family", "end"] as const) {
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
  if (options.family && options.symbols)
    throw new OptionError("symbols", "cannot be given with `family`");
  return {
    varianceFloor: varianceFloorOf(options, options.family ?? (start && !start.symbols)),
    iterations: checkNumber("iterations", iterations, { integer: true, minimum: 1 }),
    tolerance: checkNumber("tolerance", tolerance, { minimum: 0 }),
    restarts: checkNumber("restarts", restarts, { integer: true, minimum: 0 }),
    frozen: frozen.map((table) => checkChoice("frozen", table, TABLES)),
    pseudocounts,
  };
}

/** The model whose labels and zeros every run keeps: `start`, or else a uniform one. */
export function templateOf(sequences: readonly ArrayLike<Label>[], options: AnyFitOptions): AnyHmm {
  if (options.start) return createHmm(options.start);
  const { states: given, family, end } = options;
  const { symbols = family === undefined ? [...frequenciesOf(sequences).keys()] : [] } = options;
  checkKind("symbols", Array.isArray(symbols), "a list of symbols");
  checkFlag("end", end);
  const size = Array.isArray(given) ? given.length : (given as number);
  checkSize(checkNumber("states", size, { integer: true, minimum: 1 }), symbols.length);
  const filled = <Value>(length: number, value: Value): Value[] => new Array(length).fill(value);
  const step = 1 / (end ? size + 1 : size);
  const chain = {
    states: Array.isArray(given) ? given : [...new Array(size).keys()],
    initial: filled(size, 1 / size),
    transition: filled(size, filled(size, step)),
    end: end ? filled(size, step) : undefined,
  };
  if (family !== undefined)
    return createHmm({ ...chain, emission: checkFamily(family).blank(size, sequences) });
  return createHmm({
    ...chain,
    symbols,
    emission: filled(size, filled(symbols.length, 1 / symbols.length)),
  });
}
