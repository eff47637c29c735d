// Rounds weights so that each context keeps its total. With U the mass that the order below gives to
// the words that a context h does not list, that total is Σ P(w | h) + α·U.
import { START_ID } from "@nlp/core";
import { valuesAt, type WorkingTable } from "../../tables/table.js";
import { Grid, STEP } from "./grid.js";

/** Weights this close, as a share, are the same one. ARPA files may have four decimals. */
const SAME = 1e-3;
/** A total that has moved further is mended. Less than this is not worth the bits. */
const TOLERANCE = STEP / 2;
const SAMPLES = 1000;

/** In place of a lone context's cell. */
export const LONE = 0xffff;

/** An order's weights. */
export interface Rounded {
  interpolates: boolean;
  /** One an n-gram. */
  values: Grid;
  /** One a context. */
  backoffs: Grid;
  /** The weights of lone contexts, which are off the grid. */
  lone: { log10Value: number; log10Backoff: number };
}

/** What rounding an order needs to know of the one below. */
interface Lower {
  /** Each context's total, as it was and as it is stored. */
  totals: Float64Array;
  roundedTotals: Float64Array;
  /** Each n-gram's probability as it is stored, unless every order interpolates. */
  rounded?: Float64Array;
}

/**
 * Under interpolation P(w | h) = v + α·P(w | h′), where v ≥ 0 depends on counts alone, and so repeats.
 * Where that holds for every n-gram, their values are those v, and otherwise their probabilities.
 */
function valuesOf(table: WorkingTable, lower: Float64Array): Float64Array {
  const { starts, words, backoffs, probabilities, suffixes } = table;
  const values = valuesAt(lower, suffixes);
  for (let context = 0; context < backoffs.length; context++) {
    for (let index = starts[context]; index < starts[context + 1]; index++) {
      const value = probabilities[index] - backoffs[context] * values[index];
      if (value < -SAME * probabilities[index] && words[index] !== START_ID) return probabilities;
      values[index] = value > SAME * probabilities[index] ? value : 0;
    }
  }
  return values;
}

/** The commonest weights, in a sample, of the contexts that have one n-gram. */
function commonestPair({ starts, backoffs }: WorkingTable, values: Float64Array): Rounded["lone"] {
  const tallies = new Map<string, number>();
  let best = { log10Value: 0, log10Backoff: 0 };
  const stride = Math.ceil(backoffs.length / SAMPLES);
  for (let context = 0, most = 0; context < backoffs.length; context += stride) {
    if (starts[context + 1] - starts[context] !== 1) continue;
    const pair = [values[starts[context]], backoffs[context]];
    const key = pair.map((weight) => weight.toPrecision(3)).join();
    const tally = (tallies.get(key) ?? 0) + 1;
    tallies.set(key, tally);
    if (tally <= most) continue;
    most = tally;
    const [log10Value, log10Backoff] = pair.map((weight) => Math.fround(Math.log10(weight)));
    best = { log10Value, log10Backoff };
  }
  return best;
}

const isSame = (first: number, second: number): boolean =>
  Math.abs(first - second) <= SAME * second;

/** Rounds some of `start..end` the other way, until no more would bring the total nearer. Returns its error. */
function mend(
  values: Float64Array,
  { cells, means }: Grid,
  { words }: WorkingTable,
  start: number,
  end: number,
  totalError: number,
): number {
  let error = totalError;
  for (let index = start; index < end && Math.abs(error) > STEP / 20; index++) {
    const cell = cells[index];
    if ((means[cell] - values[index]) * error <= 0 || words[index] === START_ID) continue;
    const other = error > 0 ? cell - 1 : cell + 1;
    const mended = error + means[other] - means[cell];
    if (!(Math.abs(mended) < Math.abs(error))) continue;
    cells[index] = other;
    error = mended;
  }
  return error;
}

/** `below` is the order below, and `lower` what rounding it gave. */
function roundOrder(
  table: WorkingTable,
  values: Float64Array,
  below: Pick<WorkingTable, "probabilities" | "suffixes">,
  lower: Lower,
  keepsTotals: boolean,
): [Rounded, Lower] {
  const { starts, words, backoffs, probabilities, suffixes } = table;
  const interpolates = values !== probabilities;
  const shorter = interpolates ? undefined : valuesAt(below.probabilities, suffixes);
  const lone = commonestPair(table, values);
  const [loneValue, loneBackoff] = [10 ** lone.log10Value, 10 ** lone.log10Backoff];
  const [valueGrid, backoffGrid] = [new Grid(values), new Grid(backoffs)];
  const { cells, means } = valueGrid;
  // These hold their suffixes' figures until they get their own.
  const rounded = lower.rounded && valuesAt(lower.rounded, suffixes);
  const totals = valuesAt(lower.totals, below.suffixes);
  const roundedTotals = valuesAt(lower.roundedTotals, below.suffixes);
  for (let context = 0; context < backoffs.length; context++) {
    const start = starts[context];
    const end = starts[context + 1];
    const backoff = backoffs[context];
    // An interpolated context gives a share of the whole order below to every word, listed or not.
    let rest = totals[context];
    let roundedRest = roundedTotals[context];
    let listed = 0;
    let roundedListed = 0;
    for (let index = start; index < end; index++) {
      if (words[index] === START_ID) continue;
      listed += values[index];
      roundedListed += means[cells[index]];
      if (!shorter || !rounded) continue;
      rest -= shorter[index];
      roundedRest -= rounded[index];
    }
    const total = listed + backoff * rest;
    let weight = loneBackoff;
    let error = loneValue + loneBackoff * roundedRest - total;
    const isLone =
      end - start === 1 &&
      isSame(values[start], loneValue) &&
      isSame(backoff, loneBackoff) &&
      !(keepsTotals && (Math.abs(error) > TOLERANCE || words[start] === START_ID));
    if (isLone) backoffGrid.cells[context] = LONE;
    else {
      // Rounding moved what backs off by some percent at most. Any other ratio is noise, as where nothing does.
      const ratio = rest / roundedRest;
      if (keepsTotals && end > start && ratio > 0.5 && ratio < 2)
        backoffGrid.replace(context, backoff * ratio);
      weight = backoffGrid.means[backoffGrid.cells[context]];
      error = roundedListed + weight * roundedRest - total;
      // The unigrams' error would reach every context.
      if (keepsTotals && (Math.abs(error) > TOLERANCE || backoffs.length === 1))
        error = mend(values, valueGrid, table, start, end, error);
    }
    totals[context] = total;
    roundedTotals[context] = total + error;
    for (let index = start; rounded && index < end; index++) {
      const value = isLone ? loneValue : means[cells[index]];
      rounded[index] = Math.min(1, interpolates ? value + weight * rounded[index] : value);
    }
  }
  return [
    { interpolates, values: valueGrid, backoffs: backoffGrid, lone },
    { totals, roundedTotals, rounded },
  ];
}

/** Rounds each order in turn. Scores that are not probabilities have no totals to keep. */
export function* roundOrders(
  tables: readonly WorkingTable[],
  keepsTotals: boolean,
): Generator<Rounded> {
  const nothing = { probabilities: new Float64Array(1), suffixes: new Int32Array(1) };
  const below = [nothing, ...tables];
  const values = tables.map((table, level) => valuesOf(table, below[level].probabilities));
  const zero = nothing.probabilities;
  const interpolates = tables.every(({ probabilities }, level) => values[level] !== probabilities);
  let lower: Lower = {
    totals: zero,
    roundedTotals: zero,
    rounded: interpolates ? undefined : zero,
  };
  for (const [level, table] of tables.entries()) {
    const [rounded, next] = roundOrder(table, values[level], below[level], lower, keepsTotals);
    lower = next;
    yield rounded;
  }
}
