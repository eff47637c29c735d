import { type Parameters, reachOf, scratch } from "./parameters.js";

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

// Linked objects and local copies of constants, for the reasons in threshold-viterbi.ts.
interface Edge {
  from: Cell;
  value: number;
  level: number;
  next: Edge | null;
}

interface Cell {
  index: number;
  value: number;
  level: number;
  /** The edges in, from the cells of the other layer. */
  edges: Edge | null;
}

/** Sets a cell to `value` at `level`, times a probability. */
function setCell(cell: Cell, value: number, level: number, probability: number): void {
  cell.value = value * mantissaOf(probability);
  cell.level = cell.value > 0 ? level + levelOf(probability) + levelOf(cell.value) : ZERO_LEVEL;
  cell.value = mantissaOf(cell.value);
}

/** Fills the first `count` cells of a layer from the other layer. Returns whether any is alive. */
function step(layer: Cell[], count: number, emission: Float64Array, emissions: number): boolean {
  const unit = +UNIT;
  const zeroLevel = ZERO_LEVEL | 0;
  let isAlive = false;
  for (let to = 0; to < count; to++) {
    const cell = layer[to];
    let sum = 0;
    let level = zeroLevel;
    for (let edge = cell.edges; edge !== null; edge = edge.next) {
      const term = edge.from.value * edge.value;
      const gap = (edge.from.level + edge.level - level) | 0;
      if (gap === 0) sum += term;
      else if (gap < 0) {
        sum = gap < -2 ? term : sum * (gap === -1 ? unit : unit * unit) + term;
        level = (level + gap) | 0;
      } else if (gap <= 2) sum += term * (gap === 1 ? unit : unit * unit);
    }
    const emitted = emission[emissions + to];
    const value = sum * emitted;
    if (value >= unit) {
      cell.value = value;
      cell.level = level;
      isAlive = true;
    } else {
      setCell(cell, sum, level, emitted);
      isAlive ||= cell.value > 0;
    }
  }
  return isAlive;
}

function keep(layer: Cell[], values: Float64Array, levels: Int32Array, row: number): void {
  for (let state = 0; state < layer.length; state++) {
    const { value, level } = layer[state];
    values[row + state] = value;
    levels[row + state] = level;
  }
}

const levelScratch = /* @__PURE__ */ scratch(Int32Array);

/** Forward-backward over the transitions that are not zero, with a scale for each cell. */
export class SparseSums {
  /** Where the last `forward` that returned -Infinity lost its last path. */
  deadPosition = 0;
  /** The cells of an even position, and of an odd one. */
  private readonly layers: Cell[][];
  private readonly reach: Int32Array;
  private readonly shares: Float64Array;
  private levels: Int32Array = new Int32Array(0);

  constructor(private readonly parameters: Parameters) {
    const { size, transition } = parameters;
    const layers = [0, 1].map(() =>
      Array.from(
        { length: size },
        (_, index): Cell => ({ index, value: 0.5, level: 0, edges: null }),
      ),
    );
    for (const [parity, layer] of layers.entries()) {
      for (const cell of layer) {
        for (const from of layers[1 - parity]) {
          const weight = transition[from.index * size + cell.index];
          if (weight > 0)
            cell.edges = {
              from,
              value: mantissaOf(weight),
              level: levelOf(weight),
              next: cell.edges,
            };
        }
      }
    }
    this.layers = layers;
    this.reach = reachOf(parameters, 0);
    this.shares = new Float64Array(2 * size);
  }

  /** The log-likelihood. `cells` is filled for `backward`. */
  forward(ids: Int32Array, start: number, length: number, cells?: Float64Array): number {
    const { size, initial, emission, end } = this.parameters;
    const { layers, reach, shares } = this;
    if (cells) this.levels = levelScratch(length * size);
    for (let state = 0; state < size; state++) {
      const first = layers[0][state];
      setCell(
        first,
        mantissaOf(initial[state]),
        levelOf(initial[state]),
        emission[ids[start] * size + state],
      );
      setCell(layers[1][state], 0, 0, 0);
    }
    for (let position = 0, count = 0; position < length; position++) {
      const layer = layers[position & 1];
      count = reach[count];
      this.deadPosition = position;
      const isAlive =
        position === 0
          ? layer.some(({ value }) => value > 0)
          : step(layer, count, emission, ids[start + position] * size);
      if (!isAlive) return -Infinity;
      if (cells) keep(layer, cells, this.levels, position * size);
    }
    const last = layers[(length - 1) & 1];
    let top = ZERO_LEVEL;
    for (const cell of last) {
      setCell(cell, cell.value, cell.level, end[cell.index]);
      top = Math.min(top, cell.level);
    }
    if (top === ZERO_LEVEL) return -Infinity;
    let sum = 0;
    for (const { index, value, level } of last) {
      shares[index] = value * power(level - top);
      sum += shares[index];
    }
    for (let state = 0; state < size; state++) shares[state] /= sum;
    return Math.log(sum) + top * LOG_UNIT;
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
    const { levels, shares } = this;
    const [layer] = this.layers;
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
        shares[current + to] = 0;
        if (share === 0 || position === 0) continue;
        const emitted = emission[emissions + to];
        const ratio = (share * mantissaOf(emitted)) / value;
        const level = levels[row + to] - levelOf(emitted);
        for (let edge = layer[to].edges; edge !== null; edge = edge.next) {
          const from = edge.from.index;
          const gap = levels[row - size + from] + edge.level - level;
          const flow = cells[row - size + from] * edge.value * power(gap) * ratio;
          shares[earlier + from] += flow;
          if (counts) counts[from * size + to] += flow;
        }
      }
      current = earlier;
    }
  }
}
