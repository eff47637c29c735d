import { createRandom, OptionError, type WorkOptions } from "@nlp/core";
import { checkFlag, checkKind, checkNumber, checkOptions } from "@nlp/plumbing";
import { Alphabet, type Sequence } from "../chain/alphabet.js";
import {
  type AnyHmm,
  checkSize,
  createChain,
  createHmm,
  type Hmm,
  type Label,
  type MarkovChain,
  type Matrix,
  type SeriesHmm,
  showLabel,
} from "../chain/tables.js";
import type { Emission, Family } from "../emissions/emission.js";
import { parametersOver, tablesOf } from "../model/parameters.js";
import { countPath, encodeAll, frequenciesOf, sequenceList } from "./corpus.js";
import { distributionsOf, estimateFrom, type Forbidden, forbid } from "./distributions.js";
import { checkFamily, varianceFloorOf } from "./options.js";

const UNKNOWN = "<UNK>";
const EPSILON = 0.001;

/** Options of `estimateChain`. */
export interface EstimateChainOptions<State> extends Pick<WorkOptions, "onNotice"> {
  /** Added to every count: (count + ε) / (total + Nε) for N outcomes. 0.001 by default. */
  epsilon?: number;
  /** Whether the initial row gets ε too. By default it does not. */
  smoothInitial?: boolean;
  /** Whether to learn an end state, which is then one more outcome of each row. */
  end?: boolean;
  /** Transitions that get probability zero, whatever ε and the data say. */
  forbidden?: Forbidden<State>;
  /** The states and their order. By default, those seen, in order of first appearance. */
  states?: readonly State[];
}

/** Options of `estimateHmm`. */
export interface EstimateHmmOptions<State> extends EstimateChainOptions<State> {
  /**
   * Symbols seen fewer times are counted as `<UNK>`, which then stands for unseen symbols too.
   * 2 by default. 1 keeps every symbol and closes the alphabet.
   */
  minimumCount?: number;
}

/** Options of `estimateHmm` for measurements, counts or an emission of your own. */
export interface EstimateSeriesOptions<State, Kind extends Emission>
  extends EstimateChainOptions<State> {
  /** The kind of emission, such as `gaussianFamily()`. */
  family: Family<Kind>;
  /** As in `fitHmm`. */
  varianceFloor?: number;
}

const OPTIONS = ["epsilon", "smoothInitial", "end", "forbidden", "states", "onNotice"] as const;

/** A Baum-Welch step in which the paths are known, so that the expected counts are plain counts. */
function estimateTables<State extends Label>(
  paths: readonly ArrayLike<State>[],
  options: EstimateChainOptions<State>,
  symbolCount = 0,
  symbolIds?: Int32Array,
): MarkovChain<State> & { emission: Matrix; labels: Int32Array } {
  const { epsilon = EPSILON, states = [...frequenciesOf(paths).keys()] } = options;
  checkNumber("epsilon", epsilon, { minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
  checkKind("states", Array.isArray(states), "a list of states");
  const hasEnd = checkFlag("end", options.end);
  const initialEpsilon = checkFlag("smoothInitial", options.smoothInitial) ? epsilon : 0;
  const size = states.length;
  checkSize(size, symbolCount);

  const { ids, starts } = encodeAll(paths, new Alphabet(states, "state"));
  const counts = parametersOver({ size, symbolCount });
  for (const path of paths.keys()) countPath(counts, ids, starts[path], starts[path + 1]);
  for (let at = 0; symbolIds && at < ids.length; at++)
    counts.emission[symbolIds[at] * size + ids[at]]++;

  const model = parametersOver(counts);
  model.values.fill(1);
  const distributions = distributionsOf(model, hasEnd);
  for (const [from, to] of forbid(model, distributions, states, options.forbidden)) {
    const count = counts.transition[from * size + to];
    const step = `${showLabel(states[from])} to ${showLabel(states[to])}`;
    if (count > 0) options.onNotice?.(`${step} is forbidden, so its count of ${count} is ignored`);
  }
  for (const row of distributions) {
    const k = row.table === "initial" ? initialEpsilon : epsilon;
    // With no counts and no ε, a row is what it tends to as ε shrinks: uniform.
    if (!estimateFrom(counts.values, k, row, model.values))
      estimateFrom(counts.values, 1, row, model.values);
  }
  return { states, ...tablesOf(model, hasEnd), labels: ids };
}

/** Estimates a chain by counting the transitions in sequences of states, with add-ε smoothing. */
export function estimateChain<State extends Label = string>(
  sequences: Iterable<Sequence<State>>,
  options: EstimateChainOptions<State> = {},
): MarkovChain<State> {
  checkOptions(options, OPTIONS);
  return createChain(estimateTables(sequenceList(sequences), options));
}

function estimateSeries(
  observed: unknown[][],
  paths: Label[][],
  options: EstimateSeriesOptions<Label, Emission>,
): SeriesHmm {
  const { labels, ...chain } = estimateTables(paths, options);
  const { density: blank } = checkFamily(options.family).blank(chain.states.length, observed);
  const data = blank.trainingData(observed);
  const guards = {
    varianceFloor: varianceFloorOf(options, true),
    pseudocount: options.epsilon ?? EPSILON,
  };
  const density = blank.estimate(data, labels, guards, createRandom(1));
  for (const notice of density.notices(data, guards, chain.states.map(showLabel)))
    options.onNotice?.(notice);
  return createHmm({ ...chain, emission: density.emission() });
}

/**
 * Estimates the textbook HMM from sequences of `[symbol, state]` pairs, with add-ε smoothing. With a
 * `family`, the pairs are `[observation, state]`.
 */
export function estimateHmm<State extends Label, Observed extends Label>(
  sequences: Iterable<readonly (readonly [symbol: Observed, state: State])[]>,
  options?: EstimateHmmOptions<State> & { family?: undefined },
): Hmm<State, Observed | "<UNK>">;
export function estimateHmm<State extends Label, Kind extends Emission>(
  sequences: Iterable<readonly (readonly [observation: unknown, state: State])[]>,
  options: EstimateSeriesOptions<State, Kind>,
): SeriesHmm<State, Kind>;
export function estimateHmm(
  sequences: Iterable<readonly (readonly [unknown, Label])[]>,
  options: EstimateHmmOptions<Label> & Partial<EstimateSeriesOptions<Label, Emission>> = {},
): AnyHmm {
  checkOptions(options, [...OPTIONS, "minimumCount", "family", "varianceFloor"]);
  const { minimumCount = 2, family } = options;
  if (family && options.minimumCount !== undefined)
    throw new OptionError("minimumCount", "cannot be given with `family`");
  varianceFloorOf(options, family);
  checkNumber("minimumCount", minimumCount, { integer: true, minimum: 1 });
  const list = sequenceList(sequences).map((pairs, sequence) => {
    const copy = Array.from(pairs);
    if (copy.every((pair) => Array.isArray(pair) && pair.length === 2)) return copy;
    const reason = `must hold [symbol, state] pairs; sequence ${sequence + 1} does not`;
    throw new OptionError("sequences", reason);
  });
  const observed = list.map((pairs) => pairs.map((pair) => pair[0] as Label));
  const paths = list.map((pairs) => pairs.map((pair) => pair[1]));
  if (family !== undefined) return estimateSeries(observed, paths, { ...options, family });

  const symbols: Label[] = [];
  for (const [symbol, { count }] of frequenciesOf(observed))
    if (count >= minimumCount) symbols.push(symbol);
  const unknownSymbol = minimumCount > 1 ? UNKNOWN : undefined;
  if (unknownSymbol && !symbols.includes(unknownSymbol)) symbols.push(unknownSymbol);
  const { ids } = encodeAll(observed, new Alphabet(symbols, "symbol", unknownSymbol));
  const tables = estimateTables(paths, options, symbols.length, ids);
  return createHmm({ ...tables, symbols, unknownSymbol });
}
