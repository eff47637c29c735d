import { scratch } from "./cells.js";
import {
  type Counted,
  type EmissionRows,
  type ForwardRow,
  reachOf,
  type SparseTransitions,
  type StateEdge,
} from "./inputs.js";
import { LOG_UNIT, levelOf, mantissaOf, POWERS, power, UNIT } from "./levels.js";

const levelScratch = /* @__PURE__ */ scratch(Float64Array);
const smallLevelScratch = /* @__PURE__ */ scratch(Int32Array);

/**
 * Forward-backward over the transitions that are not zero. Each state has a level, so it can trail the best by
 * any factor and still come back. Levels seldom change, so each edge keeps the gap between its ends' levels
 * in a factor, and a usual step only multiplies and adds.
 */
export class SparseSums {
  /** Where the last `forward` that returned -Infinity lost its last path. */
  deadPosition = 0;
  private readonly reach: [number, number];
  /**
   * A state's edges in have the slots from its start to the next: whole threes, padded with zero
   * weights. The end counts as one more state.
   */
  private readonly starts: Int32Array;
  /** By slot: the edge's states, and its probability as a value and a level. */
  private readonly sources: Int32Array;
  private readonly targets: Int32Array;
  private readonly weights: Float64Array;
  private readonly weightLevels: Int32Array;
  /** By slot: what the source's value is multiplied by, for a term at the target's level. */
  private readonly factors: Float64Array;
  private readonly probabilities: Float64Array;
  /** The slots of each state's edges, in and out. */
  private readonly touching: number[][];
  /** By state, at this position and the one before: forward values or, going back, posteriors. */
  private values: Float64Array;
  private earlier: Float64Array;
  /** By state. One more entry is the level that has been taken out of them all. */
  private readonly levels: Float64Array;
  /** The same in half the memory, which is enough without densities. */
  private readonly smallLevels: Int32Array;
  private readonly earlierLevels: Float64Array;
  private readonly outOfRange: Int32Array;
  /** The level of what `inflow` last returned. */
  private inflowLevel = 0;
  /** A copy of `levels` for each position. */
  private cellLevels: Float64Array | Int32Array = new Int32Array(0);

  constructor(private readonly transitions: SparseTransitions) {
    const { size, edges, end } = transitions;
    this.reach = reachOf(transitions, 0);
    this.values = new Float64Array(size);
    this.earlier = new Float64Array(size);
    this.levels = new Float64Array(size + 1);
    this.earlierLevels = new Float64Array(size + 1);
    this.smallLevels = new Int32Array(size + 1);
    this.outOfRange = new Int32Array(size);
    this.starts = new Int32Array(size + 2);
    this.touching = Array.from(end, () => []);
    const entering = Array.from(end, (): StateEdge[] => []);
    for (const edge of edges) entering[edge[1]].push(edge);
    entering.push(Array.from(end, (weight, from) => [from, size, weight]));
    const slots: StateEdge[] = [];
    for (const [to, edgesIn] of entering.entries()) {
      for (const edge of edgesIn) {
        if (to < size) for (const state of [edge[0], to]) this.touching[state].push(slots.length);
        slots.push(edge);
      }
      while (slots.length % 3 > 0 || slots.length === this.starts[to]) slots.push([0, to, 0]);
      this.starts[to + 1] = slots.length;
    }
    this.sources = new Int32Array(slots.map((slot) => slot[0]));
    this.targets = new Int32Array(slots.map((slot) => slot[1]));
    this.probabilities = new Float64Array(slots.map((slot) => slot[2]));
    this.weights = this.probabilities.map(mantissaOf);
    this.weightLevels = new Int32Array(this.probabilities.map(levelOf));
    this.factors = this.probabilities.slice();
  }

  /** The log-likelihood. `cells` is filled for `backward`. */
  forward(rows: EmissionRows, cells?: Float64Array): number {
    const { size } = this.transitions;
    const { levels, earlierLevels, outOfRange, reach } = this;
    const { length, values: emission } = rows;
    const kept = rows.logOf ? levels : this.smallLevels;
    if (cells)
      this.cellLevels = (rows.logOf ? levelScratch : smallLevelScratch)(length * (size + 1));
    this.values.fill(0);
    this.earlier.fill(0);
    // Levels affect rounding, so none may be left from another sequence.
    levels.fill(1, 0, size);
    this.smallLevels.fill(1, 0, size);
    levels[size] = 0;
    this.factors.set(this.probabilities);
    for (let position = 0; position < length; position++) {
      const offset = rows.offsetOf(position);
      const count = Math.min(size, reach[0] + position * reach[1]);
      const listed = position === 0 ? count : this.step(count, emission, offset);
      if (listed > 0) earlierLevels.set(levels);
      let dead = 0;
      for (let index = 0; index < listed; index++) {
        const state = position === 0 ? index : outOfRange[index];
        this.mend(rows, position, state, emission[offset + state]);
        if (this.values[state] === 0) dead++;
      }
      this.deadPosition = position;
      if (dead === count) return -Infinity;
      if (listed > 0 && rows.logOf) this.raiseLevels();
      cells?.set(this.values, position * size);
      if (cells) this.cellLevels.set(kept, position * (size + 1));
      this.swap();
    }
    const sum = this.inflow(size, this.earlier, levels);
    // One level up, the log is of a probability and keeps its precision.
    return Math.log(sum * UNIT) + (this.inflowLevel - 1 + levels[size]) * LOG_UNIT;
  }

  /** Works out a state's value without the factors. */
  private mend(rows: EmissionRows, position: number, state: number, given: number): void {
    let emitted = given;
    let level = 0;
    const log = given === 0 && rows.logOf ? rows.logOf(position, state) : -Infinity;
    if (log > -Infinity) {
      emitted = Math.exp(log % LOG_UNIT);
      level = Math.round((log - (log % LOG_UNIT)) / LOG_UNIT);
    }
    const start = this.transitions.initial[state];
    if (emitted === 0) this.values[state] = 0;
    else if (position === 0) this.set(state, mantissaOf(start), levelOf(start) + level, emitted);
    else {
      const inflow = this.inflow(state, this.earlier, this.earlierLevels);
      this.set(state, inflow, this.inflowLevel + level, emitted);
    }
  }

  /** Takes the best state's level out of all. Past 2^53, a change of one would be lost. */
  private raiseLevels(): void {
    const { values, levels } = this;
    let top = Infinity;
    for (let state = 0; state < values.length; state++)
      if (values[state] > 0) top = Math.min(top, levels[state]);
    if (top < 2 ** 20) return;
    for (let state = 0; state < values.length; state++) levels[state] -= top;
    levels[values.length] += top;
  }

  forwardRow(cells: Float64Array, position: number): ForwardRow {
    const { size } = this.transitions;
    const row = cells.subarray(position * size, (position + 1) * size);
    const levels = this.cellLevels.subarray(position * (size + 1));
    const top = Math.min(...row.map((value, state) => (value > 0 ? levels[state] : Infinity)));
    const logs = row.map((value, state) => Math.log(value) + (levels[state] - top) * LOG_UNIT);
    return { logs, shift: (top + levels[size]) * LOG_UNIT };
  }

  private swap(): void {
    const { values } = this;
    this.values = this.earlier;
    this.earlier = values;
  }

  /**
   * Fills `count` values by the factors, and returns how many it listed as out of range. They are
   * mended afterwards, since a call would cost this loop its registers.
   */
  private step(count: number, emission: Float64Array, offset: number): number {
    const { values, earlier, starts, sources, factors, outOfRange } = this;
    let listed = 0;
    for (let state = 0, slot = 0; state < count; state++) {
      const end = starts[state + 1];
      let value = 0;
      do {
        slot &= 0xfffffff;
        value +=
          earlier[sources[slot]] * factors[slot] +
          earlier[sources[slot + 1]] * factors[slot + 1] +
          earlier[sources[slot + 2]] * factors[slot + 2];
        slot += 3;
      } while (slot < end);
      value *= emission[(offset + state) | 0];
      values[state] = value;
      // A factor that overflowed fails this test. One that underflowed cannot matter if it passes.
      if (!(value >= 2 ** -400 && value <= 2 ** 200)) outOfRange[listed++] = state;
    }
    return listed;
  }

  /** The sum over a state's edges in, without trusting the factors. */
  private inflow(to: number, earlier: Float64Array, levels: ArrayLike<number>): number {
    const { starts, sources, weights, weightLevels } = this;
    let sum = 0;
    let top = Infinity;
    for (let slot = starts[to]; slot < starts[to + 1]; slot++) {
      const term = earlier[sources[slot]] * weights[slot];
      if (term === 0) continue;
      const level = levels[sources[slot]] + weightLevels[slot];
      sum = level < top ? sum * power(top - level) + term : sum + term * power(level - top);
      top = Math.min(top, level);
    }
    this.inflowLevel = top;
    return sum;
  }

  /** Sets a state to `value` at `level`, times a probability, at the level that leaves most room. */
  private set(state: number, value: number, level: number, probability: number): void {
    const { levels, sources, targets, weights, weightLevels, factors } = this;
    const small = value * UNIT * UNIT;
    const product = mantissaOf(small) * mantissaOf(probability);
    const newLevel = level - 1 + levelOf(small) + levelOf(probability) + levelOf(product);
    this.values[state] = mantissaOf(product) / UNIT;
    if (product === 0 || newLevel === levels[state]) return;
    levels[state] = this.smallLevels[state] = newLevel;
    for (const slot of this.touching[state]) {
      const gap = levels[sources[slot]] + weightLevels[slot] - levels[targets[slot]];
      factors[slot] = weights[slot] * power(gap);
    }
  }

  backward(rows: EmissionRows, cells: Float64Array, counted: Counted): void {
    const { first, last, counts } = counted;
    const { size } = this.transitions;
    const { values, earlier, levels, starts, weights, weightLevels } = this;
    const total = this.inflow(size, earlier, levels);
    for (let state = 0, slot = starts[size]; state < size; state++, slot++) {
      const share = (earlier[state] * weights[slot]) / total;
      values[state] = share && share * power(levels[state] + weightLevels[slot] - this.inflowLevel);
    }
    for (let position = rows.length - 1; position >= Math.max(first - 1, 0); position--) {
      const isCounted = position >= first && position < last;
      if (position > 0) this.handBack(rows, position, cells, isCounted ? counts : undefined);
      cells.set(this.values, position * size);
      this.swap();
    }
  }

  /** Fills `earlier` with the posteriors of the position before. Each state hands its own back to its sources. */
  private handBack(
    rows: EmissionRows,
    position: number,
    cells: Float64Array,
    counts?: Float64Array,
  ): void {
    const { size } = this.transitions;
    const { values, earlier, cellLevels, starts, sources, weights, weightLevels } = this;
    const before = ((position - 1) * size) | 0;
    const place = (before + position - 1) | 0;
    // A state's inflow is its cell over its emission. With densities, whose levels may be rounded, it is summed again.
    const summed = rows.logOf && ([cells.subarray(before), cellLevels.subarray(place)] as const);
    const offset = summed ? 0 : rows.offsetOf(position);
    const powers = POWERS;
    earlier.fill(0);
    for (let to = 0; to < size; to++) {
      const share = values[to];
      if (share === 0) continue;
      const emitted = rows.values[offset + to];
      const ratio = summed
        ? 1 / this.inflow(to, summed[0], summed[1])
        : mantissaOf(emitted) / cells[before + size + to];
      const level = summed
        ? this.inflowLevel
        : cellLevels[place + size + 1 + to] - levelOf(emitted);
      for (let slot = starts[to], end = starts[to + 1]; slot < end; slot++) {
        const from = sources[slot];
        let flow = cells[(before + from) | 0] * weights[slot] * ratio;
        if (flow === 0) continue;
        const gap = cellLevels[(place + from) | 0] + weightLevels[slot] - level;
        if (gap > 10) continue;
        // In two halves, since the whole power could underflow where the flow does not.
        if (gap !== 0) flow = flow * powers[(gap >> 1) + 6] * powers[((gap + 1) >> 1) + 6];
        flow *= share;
        earlier[from] += flow;
        if (counts) counts[from * size + to] += flow;
      }
    }
  }
}
