import { OptionError } from "./errors.js";

/** How far one stage of long work has come. `total` is absent where it cannot be known. */
export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

/** What all long work accepts. */
export interface WorkOptions {
  onProgress?: (progress: Progress) => void;
  /** Told of anything that the user should know and that does not stop the work. */
  onNotice?: (message: string) => void;
  signal?: AbortSignal;
}

export const WORK_OPTIONS = ["onProgress", "onNotice", "signal"] as const;

/** Those of `countNgrams`, but for the order. */
export const COUNTING_OPTIONS = [
  "tokenizer",
  "normalization",
  "vocabulary",
  "merges",
  "memory",
  "onProgress",
  "onNotice",
  "signal",
] as const;

/** Reports progress, and throws the signal's reason if the work was cancelled. */
export function checkpoint(work: WorkOptions, stage: string, done: number, total?: number): void {
  checkObject("options", work, "{ signal }").onProgress?.({ stage, done, total });
  work.signal?.throwIfAborted();
}

/** An object from a file may have no `toString` to call. */
const shown = (value: unknown): string =>
  Object(value) === value ? "a list or an object" : String(value);

interface Bounds {
  minimum?: number;
  /** An exclusive lower bound. */
  above?: number;
  maximum?: number;
  integer?: boolean;
}

/** Returns `value` if it is a finite number within the bounds, and refuses it by name if not. */
export function checkNumber(option: string, value: unknown, bounds: Bounds = {}): number {
  const { minimum = -Infinity, above = -Infinity, maximum = Infinity, integer } = bounds;
  const isNumber = integer ? Number.isInteger(value) : Number.isFinite(value);
  const number = value as number;
  if (isNumber && number >= minimum && number > above && number <= maximum) return number;
  const limits = [
    minimum > -Infinity && ` at least ${minimum}`,
    above > -Infinity && ` above ${above}`,
    maximum < Infinity && ` at most ${maximum}`,
  ].filter(Boolean);
  const kind = `${integer ? "a whole number" : "a number"}${limits.length > 0 ? "," : ""}`;
  throw new OptionError(option, `must be ${kind}${limits.join(" and")}; got ${shown(value)}`);
}

/**
 * Returns `value` if it is an object of options. A bare number, string or list would otherwise be
 * read as no options at all, and the defaults used in silence.
 */
export function checkObject<Options>(option: string, value: Options, example: string): Options {
  if (typeof value === "object" && value !== null && !(Symbol.iterator in value)) return value;
  throw new OptionError(option, `must be an object, such as ${example}`);
}

/** A list of names that the compiler accepts only if no option is missing from it. */
type AllNames<Options, Name> = readonly Name[] &
  ([Exclude<keyof Options, Name>] extends [never]
    ? unknown
    : { lacks: Exclude<keyof Options, Name> });

/**
 * `checkObject` for options with the given `names`. Any other is refused by name, since ignoring a
 * misspelt option gives the result of the default.
 */
export function checkOptions<Options extends object, Name extends keyof Options & string>(
  options: Options,
  names: AllNames<Options, Name>,
  argument = "options",
): Options {
  checkObject(argument, options, `{ ${names[0] ?? "name"}: … }`);
  for (const name in options) {
    if (options[name] === undefined || names.includes(name as string as Name)) continue;
    const owner = argument === "options" ? "" : ` of ${argument}`;
    throw new OptionError(name, `is not among the options${owner}, which are ${names.join(", ")}`);
  }
  return options;
}

/** The options with the given names, for a function that takes only those. */
export function pickOptions<Options, Name extends keyof Options>(
  options: Options,
  names: readonly Name[],
): Pick<Options, Name> {
  return Object.fromEntries(names.map((name) => [name, options[name]])) as Pick<Options, Name>;
}

/** For a function that takes no options. `surplus` follows its last argument, and is an index under `map`. */
export function refuseOptions(surplus: unknown): void {
  if (typeof surplus !== "object") return;
  for (const name in surplus) throw new OptionError(name, "is not an option: this call takes none");
}

/** Refuses by name an argument that is missing, misplaced or of another kind. */
export function checkKind(argument: string, isRight: unknown, kind: string): void {
  if (!isRight) throw new OptionError(argument, `must be ${kind}`);
}

export const areStrings = (list: unknown): list is string[] =>
  Array.isArray(list) && list.every((item) => typeof item === "string");

/** Refuses anything but a list or another iterable. A string is none. */
export function checkIterable(argument: string, value: unknown, kind: string): void {
  checkKind(argument, typeof value === "object" && Symbol.iterator in Object(value), kind);
}

/** Returns `value`, or false if it is absent. Anything but a boolean is refused by name. */
export function checkFlag(option: string, value: unknown = false): boolean {
  if (typeof value === "boolean") return value;
  throw new OptionError(option, `must be true or false; got ${shown(value)}`);
}

/** Returns `value` if it is one of `choices`, and refuses it by name if not. */
export function checkChoice<Choice extends string>(
  option: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new OptionError(option, `must be one of ${choices.join(", ")}; got ${shown(value)}`);
}

/** Within 1e-5, and the 1e-8 more that admits 0.33333 three times, as in hmmlearn. */
export const sumsToOne = (sum: number): boolean => Math.abs(sum - 1) <= 1.001e-5;

/**
 * Refuses, by name, weights that are negative or do not sum to 1. Returns a copy, scaled to 1 if
 * they miss it by more than rounding.
 */
export function checkDistribution(option: string, weights: ArrayLike<number>): number[] {
  let sum = 0;
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index];
    if (!(typeof weight === "number" && weight >= 0)) {
      throw new OptionError(option, `must hold numbers from 0 to 1; got ${shown(weight)}`);
    }
    sum += weight;
  }
  if (!sumsToOne(sum)) {
    throw new OptionError(option, `must sum to 1; got ${Number(sum.toPrecision(9))}`);
  }
  return Array.from(weights, (weight) => (Math.abs(sum - 1) < 1e-12 ? weight : weight / sum));
}

/** Refuses anything but a model that has `member`, which the caller is about to use. */
export function checkModel(model: unknown, member = "probability"): void {
  const { vocabulary, [member]: used } = Object(model);
  const kind = member === "probability" ? "a language model" : "an n-gram model";
  checkKind("model", vocabulary?.id && used, `${kind}, such as train returns`);
}
