import { type Edges, edgesOf, type Parameters, scratch } from "./parameters.js";

// A number here is `value * UNIT ** level`, with `value` at least UNIT. So a state can trail the
// best by any factor and still come back, as it may in a model with zeros, at no cost in logs.
const UNIT = 2 ** -200;
const LOG_UNIT = -200 * Math.LN2;
/** The level of zero: deeper than any other, so that it never sets the level of a sum. */
const ZERO_LEVEL = 2 ** 29;
/** `POWERS[gap + 4]` is `UNIT ** gap`. The last is zero. */
const POWERS = /* @__PURE__ */ Float64Array.from({ length: 11 }, (_, at) => UNIT ** (at - 4));

const power = (gap: number): number => POWERS[Math.min(gap, 6) + 4];

/** How many times a probability must be divided by UNIT to reach it. */
function levelOf(probability: number): number {
  let level = 0;
  for (let value = probability; value < UNIT && value > 0; value /= UNIT) level++;
  return level;
}

/** A probability's value at its own level. */
function mantissaOf(probability: number): number {
  let value = probability;
  while (value < UNIT && value > 0) value /= UNIT;
  return value;
}

const levelScratch = /* @__PURE__ */ scratch(Int32Array);

/** Forward-backward over the transitions that are not zero, with a scale for each cell. */
export class SparseSums {
  /** Where the last `forward` that returned -Infinity lost its last path. */
  deadPosition = 0;
  private readonly edges: Edges;
  private readonly edgeLevels: Int32Array;
  private readonly rows: Float64Array;
  private readonly shares: Float64Array;
  private levels: Int32Array = new Int32Array(0);

  constructor(private readonly parameters: Parameters) {
    const { size, transition } = parameters;
    const edges = edgesOf(size, (to, from) => transition[from * size + to] || -Infinity);
    this.edgeLevels = Int32Array.from(edges.weights, levelOf);
    this.edges = { ...edges, weights: edges.weights.map(mantissaOf) };
    this.rows = new Float64Array(2 * size);
    this.shares = new Float64Array(2 * size);
  }

  /** The log-likelihood. `cells` is filled for `backward`. */
  forward(ids: Int32Array, start: number, length: number, cells?: Float64Array): number {
    const { size, end } = this.parameters;
    const values = cells ?? this.rows;
    this.levels = levelScratch((cells ? length : 2) * size);
    let row = 0;
    for (let position = 0; position < length; position++) {
      const previous = position === 0 ? -1 : row;
      row = (cells ? position : position & 1) * size;
      this.deadPosition = position;
      if (!this.step(values, previous, row, ids[start + position] * size)) return -Infinity;
    }
    const { levels, shares } = this;
    let top = ZERO_LEVEL;
    for (let state = 0; state < size; state++) {
      if (end[state] > 0) top = Math.min(top, levels[row + state] + levelOf(end[state]));
    }
    if (top === ZERO_LEVEL) return -Infinity;
    let sum = 0;
    for (let state = 0; state < size; state++) {
      const gap = Math.max(0, levels[row + state] + levelOf(end[state]) - top);
      shares[state] = values[row + state] * mantissaOf(end[state]) * power(gap);
      sum += shares[state];
    }
    for (let state = 0; state < size; state++) shares[state] /= sum;
    return Math.log(sum) + top * LOG_UNIT;
  }

  /** Fills one row from the row at `previous`, or from `initial`. Returns whether any cell lives. */
  private step(values: Float64Array, previous: number, row: number, emissions: number): boolean {
    const { size, initial, emission } = this.parameters;
    const { starts, others: sources, weights } = this.edges;
    const { edgeLevels, levels } = this;
    let isAlive = false;
    for (let to = 0; to < size; to++) {
      let emitted = emission[emissions + to];
      let sum = 0;
      let level = ZERO_LEVEL;
      if (previous < 0) {
        sum = mantissaOf(initial[to]);
        level = levelOf(initial[to]);
      } else if (emitted > 0) {
        for (let edge = starts[to], last = starts[to + 1]; edge < last; edge++) {
          const from = previous + sources[edge];
          const term = values[from] * weights[edge];
          const gap = levels[from] + edgeLevels[edge] - level;
          if (gap === 0) sum += term;
          else if (gap > 0) sum += gap > 2 ? 0 : term * power(gap);
          else {
            sum = gap < -2 ? term : sum * power(-gap) + term;
            level += gap;
          }
        }
      }
      if (sum > 0 && emitted > 0) {
        for (; emitted < UNIT; level++) emitted /= UNIT;
        for (sum *= emitted; sum < UNIT; level++) sum /= UNIT;
        isAlive = true;
      } else {
        sum = 0;
        level = ZERO_LEVEL;
      }
      values[row + to] = sum;
      levels[row + to] = level;
    }
    return isAlive;
  }

  /**
   * Turns the cells of the last `forward` into posteriors, and adds the expected transitions to
   * `counts`. Each cell hands its posterior back in proportion to what each predecessor gave it.
   */
  backward(
    ids: Int32Array,
    start: number,
    length: number,
    cells: Float64Array,
    counts?: Float64Array,
  ): void {
    const { size, emission } = this.parameters;
    const { starts, others: sources, weights } = this.edges;
    const { edgeLevels, levels, shares } = this;
    shares.fill(0, size);
    // The two halves of `shares` take turns as the current position.
    for (let position = length - 1, current = 0; position >= 0; position--) {
      const row = position * size;
      const emissions = ids[start + position] * size;
      const earlier = size - current;
      for (let to = 0; to < size; to++) {
        const share = shares[current + to];
        const value = cells[row + to];
        cells[row + to] = share;
        if (share === 0) continue;
        shares[current + to] = 0;
        if (position === 0) continue;
        const emitted = emission[emissions + to];
        const ratio = (share * mantissaOf(emitted)) / value;
        const level = levels[row + to] - levelOf(emitted);
        for (let edge = starts[to], last = starts[to + 1]; edge < last; edge++) {
          const from = sources[edge];
          const gap = levels[row - size + from] + edgeLevels[edge] - level;
          const flow = cells[row - size + from] * weights[edge] * power(gap) * ratio;
          shares[earlier + from] += flow;
          if (counts) counts[from * size + to] += flow;
        }
      }
      current = earlier;
    }
  }
}
