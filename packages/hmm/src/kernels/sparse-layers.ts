import { isLeftToRight, type Parameters } from "./parameters.js";

// A number here is `value * UNIT ** level`. So a state can trail the best by any factor and still
// come back, as it may in a model with zeros, at no cost in logs. Levels seldom change, so each edge
// keeps the gap between its ends' levels in a factor, and a usual step only multiplies and adds.
const UNIT = 2 ** -200;
export const LOG_UNIT = -200 * Math.LN2;
/** Deeper than any level. */
export const NO_LEVEL = 2 ** 29;
/** `POWERS[gap + 6]` is `UNIT ** gap`. The first is infinite and the last is zero. */
const POWERS = /* @__PURE__ */ Float64Array.from({ length: 13 }, (_, at) => UNIT ** (at - 6));

export const power = (gap: number): number => POWERS[Math.max(-6, Math.min(gap, 6)) + 6];

/** How many times a probability must be divided by UNIT to reach it. */
export function levelOf(probability: number): number {
  let level = 0;
  for (let value = probability; value < UNIT && value > 0; value /= UNIT) level++;
  return level;
}

/** A probability's value at its own level. */
export function mantissaOf(probability: number): number {
  let value = probability;
  while (value < UNIT && value > 0) value /= UNIT;
  return value;
}

/**
 * Whether a value is between `UNIT ** 2` and `1 / UNIT`, in literals that the engine folds. A factor
 * that overflowed fails this test, and one that underflowed is too small to matter if it passes.
 */
const isSound = (value: number): boolean => value >= 2 ** -400 && value <= 2 ** 200;

/**
 * The forward probabilities of two positions: the cells of an even one, and then of an odd one. A
 * cell keeps its level while its value is zero, or sound.
 */
export class SparseLayers {
  readonly values: Float64Array;
  readonly levels: Int32Array;
  /**
   * A cell's edges in have the slots from its start to the next: whole threes, padded with zero
   * weights. In a left-to-right model they are three, for the states 2, 1 and 0 back.
   */
  readonly starts: Int32Array;
  /** By slot: the cells at the edge's ends, and its probability as a value and a level. */
  readonly sources: Int32Array;
  private readonly targets: Int32Array;
  readonly weights: Float64Array;
  readonly weightLevels: Int32Array;
  /** By slot: what the source's value is multiplied by, for a term at the target's level. */
  private readonly factors: Float64Array;
  private readonly firstFactors: Float64Array;
  /** The slots of each cell's edges, in and out. */
  private readonly touching: number[][];
  private readonly isLeftToRight: boolean;
  private readonly unsound: Int32Array;

  constructor(private readonly parameters: Parameters) {
    const { size, transition } = parameters;
    this.isLeftToRight = isLeftToRight(parameters);
    this.unsound = new Int32Array(size);
    this.values = new Float64Array(2 * size);
    this.levels = new Int32Array(2 * size);
    this.starts = new Int32Array(2 * size + 1);
    this.touching = Array.from(this.levels, () => []);
    const edges: { source: number; target: number; weight: number }[] = [];
    for (let target = 0; target < 2 * size; target++) {
      const to = target % size;
      const add = (from: number): void => {
        const weight = transition[from * size + to] ?? 0;
        const source = weight > 0 ? from + (target < size ? size : 0) : 0;
        if (weight > 0) for (const cell of [source, target]) this.touching[cell].push(edges.length);
        edges.push({ source, target, weight });
      };
      if (this.isLeftToRight) for (let from = to - 2; from <= to; from++) add(from);
      else for (let from = 0; from < size; from++) if (transition[from * size + to] > 0) add(from);
      while (edges.length % 3 > 0 || edges.length === this.starts[target]) add(-1);
      this.starts[target + 1] = edges.length;
    }
    this.sources = Int32Array.from(edges, ({ source }) => source);
    this.targets = Int32Array.from(edges, ({ target }) => target);
    this.weights = Float64Array.from(edges, ({ weight }) => mantissaOf(weight));
    this.weightLevels = Int32Array.from(edges, ({ weight }) => levelOf(weight));
    this.firstFactors = Float64Array.from(edges, ({ weight }) => weight);
    this.factors = this.firstFactors.slice();
  }

  /** Zeroes every cell. Levels affect rounding, so none may be left from another sequence. */
  clear(): void {
    this.values.fill(0);
    this.levels.fill(1);
    this.factors.set(this.firstFactors);
  }

  /** Sets a cell to `value` at `level`, times a probability, at the level that leaves most room. */
  set(cell: number, value: number, level: number, probability: number): void {
    const small = value * UNIT * UNIT;
    const product = mantissaOf(small) * mantissaOf(probability);
    const newLevel = level - 1 + levelOf(small) + levelOf(probability) + levelOf(product);
    this.values[cell] = mantissaOf(product) / UNIT;
    if (product === 0 || newLevel === this.levels[cell]) return;
    this.levels[cell] = newLevel;
    const { levels, sources, targets, weights, weightLevels, factors } = this;
    for (const slot of this.touching[cell]) {
      const gap = levels[sources[slot]] + weightLevels[slot] - levels[targets[slot]];
      factors[slot] = weights[slot] * power(gap);
    }
  }

  /** Fills `count` cells from `first`, a layer's start. Returns whether any is alive. */
  step(first: number, count: number, emissions: number): boolean {
    const { unsound } = this;
    const { emission } = this.parameters;
    // These loops call nothing, since a call would cost them their registers.
    const listed = this.isLeftToRight
      ? this.sumNeighbours(first, count, emissions)
      : this.sumEdges(first, count, emissions);
    let dead = 0;
    for (let index = 0; index < listed; index++) {
      const state = unsound[index];
      if (!this.relevel(first + state, emission[emissions + state])) dead++;
    }
    return dead < count;
  }

  /** Fills cells by the factors. Returns how many states it listed as unsound. */
  private sumEdges(first: number, count: number, emissions: number): number {
    const { values, starts, sources, factors, unsound } = this;
    const { emission } = this.parameters;
    let listed = 0;
    for (let state = 0, slot = starts[first]; state < count; state++) {
      const cell = (first + state) & 0xfffffff;
      const end = starts[cell + 1];
      let value = 0;
      do {
        slot &= 0xfffffff;
        value +=
          values[sources[slot]] * factors[slot] +
          values[sources[slot + 1]] * factors[slot + 1] +
          values[sources[slot + 2]] * factors[slot + 2];
        slot += 3;
      } while (slot < end);
      value *= emission[(emissions + state) | 0];
      values[cell] = value;
      if (!isSound(value)) unsound[listed++] = state;
    }
    return listed;
  }

  /** The same in half the reads, where a state's predecessors are the last values read. */
  private sumNeighbours(first: number, count: number, emissions: number): number {
    const { values, factors, unsound } = this;
    const { size, emission } = this.parameters;
    const other = size - first;
    let listed = 0;
    for (let state = 0, oneBack = 0, twoBack = 0; state < count; state++) {
      const cell = (first + state) | 0;
      const slot = Math.imul(cell, 3) & 0xfffffff;
      const own = values[(other + state) | 0];
      const sum = twoBack * factors[slot] + oneBack * factors[slot + 1] + own * factors[slot + 2];
      const value = sum * emission[(emissions + state) | 0];
      values[cell] = value;
      if (!isSound(value)) unsound[listed++] = state;
      twoBack = oneBack;
      oneBack = own;
    }
    return listed;
  }

  /** Fills a cell without trusting the factors. Returns whether it is alive. */
  private relevel(cell: number, emitted: number): boolean {
    const { values, levels, starts, sources, weights, weightLevels } = this;
    values[cell] = 0;
    if (emitted === 0) return false;
    let sum = 0;
    let top = NO_LEVEL;
    for (let slot = starts[cell]; slot < starts[cell + 1]; slot++) {
      const term = weights[slot] > 0 ? values[sources[slot]] * weights[slot] : 0;
      if (term === 0) continue;
      const level = levels[sources[slot]] + weightLevels[slot];
      sum = level < top ? sum * power(top - level) + term : sum + term * power(level - top);
      top = Math.min(top, level);
    }
    if (sum > 0) this.set(cell, sum, top, emitted);
    return sum > 0;
  }
}
