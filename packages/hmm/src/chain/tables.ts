import { InputError, LimitError } from "@nlp/core";
import { quote, sumsToOne } from "@nlp/plumbing";
import type { Emission } from "../emissions/emission.js";

/** What names a state or a symbol. */
export type Label = string | number;

/** One row of probabilities for each state, in the order of `states`. */
export type Matrix = readonly (readonly number[])[];

/** A Markov chain. It is plain data: `createChain` checks it and makes it immutable. */
export interface MarkovChain<State extends Label = string> {
  readonly states: readonly State[];
  /** The probability of starting in each state. */
  readonly initial: readonly number[];
  /** `transition[from][to]`. Each row sums to 1, counting its entry in `end`. */
  readonly transition: Matrix;
  /** The probability of ending after each state. Without it, a sequence's length is a given. */
  readonly end?: readonly number[];
}

/** A hidden Markov model. It is plain data: `createHmm` checks it and makes it immutable. */
export interface Hmm<State extends Label = string, Observed extends Label = string>
  extends MarkovChain<State> {
  readonly symbols: readonly Observed[];
  /** `emission[state][symbol]`. Each row sums to 1. */
  readonly emission: Matrix;
  /** The member of `symbols` that stands for all others. Without it, another symbol is an error. */
  readonly unknownSymbol?: Observed;
}

/** An HMM of measurements, counts or anything else that is not a symbol. */
export interface SeriesHmm<State extends Label = Label, Kind extends Emission = Emission>
  extends MarkovChain<State> {
  /** From `gaussian`, `gaussianMixture`, `poisson`, `multinomial` or `defineEmission`. */
  readonly emission: Kind;
  readonly symbols?: undefined;
  readonly unknownSymbol?: undefined;
}

/** An HMM of either sort. Only one of symbols has `symbols`. */
export type AnyHmm<State extends Label = Label> = Hmm<State, Label> | SeriesHmm<State>;

/** One thing wrong with a model's tables. */
export interface TableFault {
  table: keyof Hmm;
  /** The index of the state whose row is wrong, in `transition` and `emission`. */
  row?: number;
  /** A wrong number of entries, an entry that is not allowed, or a sum other than 1. */
  kind: "shape" | "value" | "sum";
  sum?: number;
  message: string;
}

export function showLabel(label: unknown): string {
  if (typeof label === "string") return quote(label);
  return Object(label) === label ? "a list or an object" : String(label);
}

const isLabel = (label: unknown): boolean => typeof label === "string" || Number.isFinite(label);

/** Refuses a model too large for dense tables. */
export function checkSize(states: number, symbols = 0): void {
  if (states > 2048 || states * (states + symbols) > 2 ** 25) {
    throw new LimitError(
      `${states} states and ${symbols} symbols are past the limit of 2048 states and 2^25 table entries; merge rare labels, or use @nlp/ngram for a chain of words`,
    );
  }
}

function* labelFaults(table: "states" | "symbols", labels: unknown): Generator<TableFault> {
  if (
    !Array.isArray(labels) ||
    labels.length === 0 ||
    labels.findIndex((one) => !isLabel(one)) >= 0
  ) {
    yield { table, kind: "shape", message: `${table} must be a list of strings or numbers` };
    return;
  }
  const seen = new Set<Label>();
  for (const label of labels) {
    if (seen.has(label)) {
      yield { table, kind: "value", message: `${table} lists ${showLabel(label)} twice` };
    }
    seen.add(label);
  }
}

/** `rest` is the probability that lies outside the row. Without it the row may have any sum. */
function rowFault(
  values: unknown,
  length: number,
  rest?: number,
): Omit<TableFault, "table"> | undefined {
  if (!Array.isArray(values) || values.length !== length) {
    return { kind: "shape", message: `must be a list of ${length} numbers` };
  }
  let sum = rest ?? 0;
  for (let index = 0; index < length; index++) {
    const value = values[index];
    if (!(typeof value === "number" && value >= 0 && value < Infinity)) {
      return { kind: "value", message: `must hold numbers from 0 to 1; got ${showLabel(value)}` };
    }
    sum += value;
  }
  if (rest === undefined || sumsToOne(sum)) return undefined;
  const message = `must sum to 1${rest ? " with its end" : ""}; got ${Number(sum.toPrecision(9))}`;
  return { kind: "sum", sum, message };
}

/**
 * Everything wrong with the tables of a chain or, if they have `symbols`, of an HMM: at most one
 * fault a row. It serves an editor; `createChain` and `createHmm` throw the first fault.
 */
export function tableFaults(tables: MarkovChain<Label> | AnyHmm): TableFault[] {
  const { states, symbols, unknownSymbol, initial, end, emission }: Hmm<Label, Label> =
    Object(tables);
  const density = (emission as Partial<Emission> | undefined)?.density;
  const isHmm = !density && "symbols" in Object(tables);
  const faults = [
    ...labelFaults("states", states),
    ...(isHmm ? labelFaults("symbols", symbols) : []),
  ];
  if (faults.some(({ kind }) => kind === "shape")) return faults;

  const check = (table: keyof Hmm, fault: ReturnType<typeof rowFault>, row?: number): boolean => {
    if (!fault) return true;
    const name = row === undefined ? table : `${table} row ${showLabel(states[row])}`;
    faults.push({ ...fault, table, row, message: `${name} ${fault.message}` });
    return false;
  };
  const checkRows = (
    table: "transition" | "emission",
    width: number,
    rests?: readonly number[],
  ): void => {
    const rows = (tables as Hmm)[table];
    if (Array.isArray(rows) && rows.length === states.length) {
      for (const row of rows.keys())
        check(table, rowFault(rows[row], width, rests?.[row] ?? 0), row);
    } else check(table, { kind: "shape", message: `must have ${states.length} rows, one a state` });
  };

  check("initial", rowFault(initial, states.length, 0));
  if (end === undefined || check("end", rowFault(end, states.length))) {
    checkRows("transition", states.length, end);
  }
  if (isHmm || (density && density.size !== states.length)) checkRows("emission", symbols?.length);
  if (isHmm && unknownSymbol !== undefined && !symbols.includes(unknownSymbol)) {
    check("unknownSymbol", { kind: "value", message: "must be one of symbols" });
  }
  return faults;
}

/** Copies of valid tables that nobody can change, so that what is derived from them can be kept. */
function sealed<Model extends MarkovChain<Label>>(tables: Model): Model {
  const [fault] = tableFaults(tables);
  if (fault) throw new InputError(fault.message);
  checkSize(tables.states.length, (tables as Partial<Hmm<Label, Label>>).symbols?.length);
  const copy = (value: unknown): unknown =>
    Array.isArray(value)
      ? Object.freeze(Array.isArray(value[0]) ? value.map(copy) : [...value])
      : value;
  const model = {} as Model;
  for (const name in tables)
    if (tables[name] !== undefined) model[name] = copy(tables[name]) as never;
  sealedModels.add(model);
  return Object.freeze(model);
}

const sealedModels = /* @__PURE__ */ new WeakSet<object>();

/** Remembers what `derive` makes of each immutable object, for as long as that object lives. */
export function remembered<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.get(key) ?? (values.set(key, derive(key)).get(key) as Value);
}

/**
 * Checks a chain's tables and returns an immutable copy.
 * @throws InputError naming the first row that is not a distribution.
 */
export function createChain<State extends Label>(tables: MarkovChain<State>): MarkovChain<State> {
  if (sealedModels.has(tables) && !("emission" in tables)) return tables;
  const { states, initial, transition, end } = tables ?? {};
  return sealed({ states, initial, transition, end });
}

/** A chain that is safe to compute with. An HMM serves as the chain of its states. */
export const validChain = <State extends Label>(chain: MarkovChain<State>): MarkovChain<State> =>
  sealedModels.has(chain) ? chain : createChain(chain);

/**
 * Checks an HMM's tables and returns an immutable copy. Every function takes unchecked tables too,
 * but must then check and prepare them again on each call.
 * @throws InputError naming the first row that is not a distribution.
 */
export function createHmm<State extends Label, Observed extends Label>(
  tables: Hmm<State, Observed>,
): Hmm<State, Observed>;
export function createHmm<State extends Label, Kind extends Emission>(
  tables: SeriesHmm<State, Kind>,
): SeriesHmm<State, Kind>;
export function createHmm<State extends Label>(tables: AnyHmm<State>): AnyHmm<State>;
export function createHmm(tables: AnyHmm): AnyHmm {
  if (sealedModels.has(tables) && tables.emission) return tables;
  const { states, symbols, unknownSymbol, initial, transition, end, emission } = tables ?? {};
  return sealed({ states, symbols, unknownSymbol, initial, transition, end, emission } as AnyHmm);
}
