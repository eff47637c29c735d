import { scratch } from "./cells.js";
import { type EmissionRows, reachOf, type SparseTransitions } from "./inputs.js";
import { LOG_UNIT, levelOf, mantissaOf, NO_LEVEL, power, SparseLayers } from "./sparse-layers.js";

const levelScratch = /* @__PURE__ */ scratch(Int32Array);

/** Forward-backward over the transitions that are not zero, with a scale for each cell. */
export class SparseSums {
  /** Where the last `forward` that returned -Infinity lost its last path. */
  deadPosition = 0;
  private readonly layers: SparseLayers;
  /** A view of each layer. */
  private readonly halves: { values: Float64Array; levels: Int32Array }[];
  private readonly reach: Int32Array;
  /** Two positions' posteriors, which take turns as the current one. */
  private readonly shares: Float64Array[];
  private levels: Int32Array = new Int32Array(0);

  constructor(private readonly transitions: SparseTransitions) {
    const { size } = transitions;
    this.layers = new SparseLayers(transitions);
    this.halves = [0, size].map((first) => ({
      values: this.layers.values.subarray(first, first + size),
      levels: this.layers.levels.subarray(first, first + size),
    }));
    this.reach = reachOf(transitions, 0);
    this.shares = [new Float64Array(size), new Float64Array(size)];
  }

  /** The log-likelihood. `cells` is filled for `backward`. */
  forward(rows: EmissionRows, cells?: Float64Array): number {
    const { size } = this.transitions;
    const { layers, halves, reach } = this;
    const { length, values: emission } = rows;
    if (cells) this.levels = levelScratch(length * size);
    for (let position = 0, count = 0; position < length; position++) {
      const first = (position & 1) * size;
      const offset = rows.offsetOf(position);
      count = reach[count];
      this.deadPosition = position;
      const isAlive =
        position === 0 ? this.begin(emission, offset) : layers.step(first, count, emission, offset);
      if (!isAlive) return -Infinity;
      if (!cells) continue;
      const { values, levels } = halves[position & 1];
      cells.set(values, position * size);
      this.levels.set(levels, position * size);
    }
    return this.finish(((length - 1) & 1) * size);
  }

  /** Fills the first position's layer. Returns whether any cell is alive. */
  private begin(emission: Float64Array, offset: number): boolean {
    const { size, initial } = this.transitions;
    const { layers } = this;
    layers.clear();
    let isAlive = false;
    for (let state = 0; state < size; state++) {
      const value = initial[state];
      const emitted = emission[offset + state];
      if (value === 0 || emitted === 0) continue;
      layers.set(state, mantissaOf(value), levelOf(value), emitted);
      isAlive = true;
    }
    return isAlive;
  }

  /** The log of the sum of the last layer, which is at `first`. It leaves each state's share. */
  private finish(first: number): number {
    const { size, end } = this.transitions;
    const { layers } = this;
    const [shares] = this.shares;
    const { values, levels } = layers;
    let top = NO_LEVEL;
    for (let cell = first; cell < first + size; cell++) {
      if (values[cell] > 0) layers.set(cell, values[cell], levels[cell], end[cell - first]);
      if (values[cell] > 0) top = Math.min(top, levels[cell]);
    }
    if (top === NO_LEVEL) return -Infinity;
    let sum = 0;
    for (let state = 0; state < size; state++) {
      const value = values[first + state];
      shares[state] = value > 0 ? value * power(levels[first + state] - top) : 0;
      sum += shares[state];
    }
    for (let state = 0; state < size; state++) shares[state] /= sum;
    // One level up, the log is of a probability and keeps its precision.
    return Math.log(sum * power(1)) + (top - 1) * LOG_UNIT;
  }

  /**
   * Turns the cells of the last `forward` into posteriors, and adds the expected transitions to
   * `counts`. Each cell hands its posterior back in proportion to what each predecessor gave it.
   */
  backward(rows: EmissionRows, cells: Float64Array, counts?: Float64Array): void {
    const { size } = this.transitions;
    for (let position = rows.length - 1, current = 0; position >= 0; position--) {
      const row = position * size;
      if (position > 0) this.handBack(rows, position, cells, current, counts);
      cells.set(this.shares[current], row);
      this.shares[current].fill(0);
      current ^= 1;
    }
  }

  /** Adds the shares of a position to those of the one before. */
  private handBack(
    rows: EmissionRows,
    position: number,
    cells: Float64Array,
    current: number,
    counts?: Float64Array,
  ): void {
    const { size } = this.transitions;
    const emission = rows.values;
    const offset = rows.offsetOf(position);
    const row = position * size;
    const { levels } = this;
    const { starts, sources, weights, weightLevels } = this.layers;
    const shares = this.shares[current];
    const earlier = this.shares[current ^ 1];
    const before = (row - size) | 0;
    for (let to = 0; to < size; to++) {
      const share = shares[to];
      if (share === 0) continue;
      const emitted = emission[offset + to];
      const ratio = mantissaOf(emitted) / cells[row + to];
      const level = levels[row + to] - levelOf(emitted);
      // The odd layer's edges come from cells that are numbered as the states are.
      for (let slot = starts[size + to], end = starts[size + to + 1]; slot < end; slot++) {
        const from = sources[slot];
        const term = cells[(before + from) | 0] * weights[slot];
        if (term === 0) continue;
        const gap = (levels[(before + from) | 0] + weightLevels[slot] - level) | 0;
        let flow = term * ratio;
        // In two halves, since the whole power could underflow where the flow does not.
        if (gap !== 0) flow = flow * power(gap >> 1) * power((gap + 1) >> 1);
        flow *= share;
        earlier[from] += flow;
        if (counts) counts[from * size + to] += flow;
      }
    }
  }
}
