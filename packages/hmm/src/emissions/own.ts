import { OptionError, type Random } from "@nlp/core";
import { checkKind, checkNumber, checkOptions } from "@nlp/plumbing";
import { itemsOf } from "../chain/alphabet.js";
import { checkScore } from "../decode/local-scores.js";
import { cellCount } from "../kernels/cells.js";
import { type EmissionRows, SPARE } from "../kernels/inputs.js";
import {
  Density,
  type Emission,
  type Family,
  type Observed,
  type Span,
  sealEmission,
} from "./emission.js";

/** A distribution of your own. `Parameters` are those of one state. */
export interface EmissionDefinition<Parameters, Observation> {
  /** Its name in files. */
  kind: string;
  /** The natural log of the density or probability. It is not called for null or NaN, which are missing. */
  logDensity(parameters: Parameters, observation: Observation): number;
  /** For fitting: the parameters that maximise Σ weight × logDensity. A start has no `previous`. */
  update?(
    observations: readonly Observation[],
    weights: Float64Array,
    previous: Parameters | undefined,
  ): Parameters;
  /** For sampling. */
  sample?(parameters: Parameters, random: Random): Observation;
  /** For forecasts, and to put fitted states in order. */
  mean?(parameters: Parameters): number | readonly number[];
  /** For AIC and BIC: a state's free parameters. By default, all the numbers in them. */
  parameterCount?: number;
}

/** An emission of your own. */
export interface OwnEmission<Parameters, Observation>
  extends Emission<Observation | null, Observation> {
  /** Those of each state. */
  readonly parameters: readonly Parameters[];
}

/** Makes an emission from each state's parameters. It is also the family that `fitHmm` takes. */
export interface OwnFamily<Parameters, Observation>
  extends Family<OwnEmission<Parameters, Observation>> {
  (tables: {
    kind?: string;
    parameters: readonly Parameters[];
  }): OwnEmission<Parameters, Observation>;
}

interface Items extends Observed {
  items: unknown[];
  /** The sufficient statistics are the weights themselves, state after state. Each run has its own. */
  weights: WeakMap<Density, Float64Array>;
}

const isMissing = (item: unknown): boolean => item === null || Number.isNaN(item);

function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(numbersIn) : [];
}

class OwnDensity extends Density<Items> {
  readonly size: number;
  readonly statisticCount = 0;
  override readonly isLocal = true;

  constructor(
    private readonly definition: EmissionDefinition<unknown, unknown>,
    private readonly parameters: readonly unknown[],
  ) {
    super();
    this.size = parameters.length;
  }

  get parameterCount(): number {
    const { parameterCount } = this.definition;
    return parameterCount === undefined
      ? numbersIn(this.parameters).length
      : parameterCount * this.size;
  }

  emission(): Emission {
    const parameters = Object.freeze(this.parameters);
    return sealEmission({ kind: this.definition.kind, parameters }, { density: this });
  }

  read(sequences: readonly ArrayLike<unknown>[]): Items {
    const lists = sequences.map((sequence) => Array.from(itemsOf(sequence)));
    const starts = new Int32Array(lists.length + 1);
    for (const [index, { length }] of lists.entries()) starts[index + 1] = starts[index] + length;
    const items = lists.flat();
    return { starts, items, hasMissing: items.some(isMissing), weights: new WeakMap() };
  }

  fill({ data: { items, starts }, first, count }: Span<Items>, block: Float64Array): void {
    const { definition, parameters, size } = this;
    for (let position = first, cell = 0; position < first + count; position++) {
      const item = items[position];
      for (let state = 0; state < size; state++) {
        const log = isMissing(item) ? 0 : definition.logDensity(parameters[state], item);
        if (!(typeof log === "number" && log < Infinity))
          checkScore("logDensity", log, position - (starts.findLast((at) => at <= position) ?? 0));
        block[cell++] = log;
      }
    }
  }

  /** Viterbi's rows are all computed first, since a user's density may itself decode something. */
  override rows(data: Items, start: number, length: number, asLogs?: unknown): EmissionRows {
    if (!asLogs) return super.rows(data, start, length);
    const values = new Float64Array(cellCount(length, this.size, 29) + SPARE);
    this.fill({ data, first: start, count: length }, values);
    return { length, values, offsetOf: (position) => position * this.size };
  }

  add({ data, first, count }: Span<Items>, weights: Float64Array): void {
    const { size } = this;
    const { length } = data.items;
    const all = data.weights.get(this) ?? new Float64Array(length * size);
    data.weights.set(this, all);
    for (let position = first, cell = 0; position < first + count; position++) {
      for (let state = 0; state < size; state++) all[state * length + position] = weights[cell++];
    }
  }

  update(data: Items): Density {
    const { definition } = this;
    const { items } = data;
    const weights = data.weights.get(this) ?? new Float64Array(0);
    if (!definition.update) throw new OptionError("update", "is needed to fit this emission");
    const present = items.filter((item) => !isMissing(item));
    const parameters: unknown[] = [];
    for (const [state, previous] of this.parameters.entries()) {
      let own = weights.subarray(state * items.length, (state + 1) * items.length);
      if (present.length < items.length) own = own.filter((_, at) => !isMissing(items[at]));
      const isVisited = own.some((weight) => weight > 0);
      parameters.push(isVisited ? definition.update(present, own, previous) : previous);
    }
    data.weights.delete(this);
    return new OwnDensity(definition, parameters);
  }

  reordered(order: readonly number[]): Density {
    return new OwnDensity(
      this.definition,
      order.map((state) => this.parameters[state]),
    );
  }

  draw(state: number, random: Random): unknown {
    if (!this.definition.sample)
      throw new OptionError("sample", "is needed to sample this emission");
    return this.definition.sample(this.parameters[state], random);
  }

  mean(state: number): number[] | undefined {
    return this.definition.mean && numbersIn(this.definition.mean(this.parameters[state]));
  }

  features({ items }: Items, position: number): number[] {
    return numbersIn(items[position]);
  }

  observationCount({ items }: Items): number {
    return items.reduce<number>((count, item) => count + Number(!isMissing(item)), 0);
  }
}

/** Defines a kind of emission by its log density and, if it is to be fitted, a weighted update. */
export function defineEmission<Parameters, Observation>(
  definition: EmissionDefinition<Parameters, Observation>,
): OwnFamily<Parameters, Observation> {
  const optional = ["update", "sample", "mean"] as const;
  checkOptions(definition, ["kind", "logDensity", ...optional, "parameterCount"], "definition");
  checkKind("kind", typeof definition.kind === "string", "a name");
  for (const name of ["logDensity", ...optional.filter((one) => definition[one])] as const)
    checkKind(name, typeof definition[name] === "function", "a function");
  checkNumber("parameterCount", definition.parameterCount ?? 0, { minimum: 0 });
  const create = (tables: { kind?: string; parameters: readonly unknown[] }): Emission => {
    const { parameters } = checkOptions(tables, ["parameters", "kind"]);
    checkKind("parameters", Array.isArray(parameters), "a list with an entry for each state");
    return new OwnDensity(definition, [...parameters]).emission();
  };
  const blank = (size: number): Emission => create({ parameters: new Array(size) });
  return Object.assign(create, { blank }) as unknown as OwnFamily<Parameters, Observation>;
}
