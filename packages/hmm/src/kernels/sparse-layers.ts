import type { SparseTransitions, StateEdge } from "./inputs.js";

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
  /** A cell's edges in have the slots from its start to the next: whole threes, padded with zero weights. */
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
  private readonly unsound: Int32Array;

  constructor({ size, edges }: SparseTransitions) {
    this.unsound = new Int32Array(size);
    this.values = new Float64Array(2 * size);
    this.levels = new Int32Array(2 * size);
    this.starts = new Int32Array(2 * size + 1);
    this.touching = Array.from(this.levels, () => []);
    const entering = Array.from(this.unsound, (): StateEdge[] => []);
    for (const edge of edges) entering[edge[1]].push(edge);
    const slots: StateEdge[] = [];
    for (let target = 0; target < 2 * size; target++) {
      for (const [from, , weight] of entering[target % size]) {
        const source = target < size ? from + size : from;
        for (const cell of [source, target]) this.touching[cell].push(slots.length);
        slots.push([source, target, weight]);
      }
      while (slots.length % 3 > 0 || slots.length === this.starts[target])
        slots.push([0, target, 0]);
      this.starts[target + 1] = slots.length;
    }
    this.sources = Int32Array.from(slots, (slot) => slot[0]);
    this.targets = Int32Array.from(slots, (slot) => slot[1]);
    this.firstFactors = Float64Array.from(slots, (slot) => slot[2]);
    this.weights = this.firstFactors.map(mantissaOf);
    this.weightLevels = Int32Array.from(this.firstFactors, levelOf);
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
  step(first: number, count: number, emission: Float64Array, offset: number): boolean {
    const { unsound } = this;
    const listed = this.sumEdges(first, count, emission, offset);
    let dead = 0;
    for (let index = 0; index < listed; index++) {
      const state = unsound[index];
      if (!this.relevel(first + state, emission[offset + state])) dead++;
    }
    return dead < count;
  }

  /**
   * Fills cells by the factors, and returns how many states it listed as unsound. They are mended
   * afterwards, since a call would cost this loop its registers.
   */
  private sumEdges(first: number, count: number, emission: Float64Array, offset: number): number {
    const { values, starts, sources, factors, unsound } = this;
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
      value *= emission[(offset + state) | 0];
      values[cell] = value;
      if (!isSound(value)) unsound[listed++] = state;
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
