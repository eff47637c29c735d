import { type EmissionRows, SPARE } from "./inputs.js";

/** The score of each state at each position, such as a log density or a network's output. */
export interface EmissionScores {
  /** The number of positions. */
  length: number;
  /** Writes the scores of `count` positions from `first`, at `block[(position - first) * states + state]`. */
  fill(block: Float64Array, first: number, count: number): void;
}

/** A block of this many scores stays in the processor's cache. */
const BLOCK_CELLS = 1 << 14;

/** Emission rows that are computed a block at a time. At least `behind` rows before the last are kept. */
export class BlockRows implements EmissionRows {
  readonly length: number;
  readonly values: Float64Array;
  /** The first position of the block that each part of `values` holds. */
  private readonly slots: number[];
  protected first: number;
  private base = 0;

  constructor(
    private readonly scores: EmissionScores,
    protected readonly size: number,
    behind = 0,
    allocate = (length: number): Float64Array => new Float64Array(length),
    protected readonly height = Math.ceil(BLOCK_CELLS / size),
  ) {
    this.length = scores.length;
    this.first = -height;
    this.slots = new Array(Math.ceil(behind / height) + 1).fill(-1);
    this.values = allocate(Math.min(this.length, this.slots.length * height) * size + SPARE);
  }

  offsetOf(position: number): number {
    if (position < this.first || position >= this.first + this.height) this.move(position);
    return this.base + (position - this.first) * this.size;
  }

  protected fill(block: Float64Array, first: number, count: number): void {
    this.scores.fill(block.subarray(0, count * this.size), first, count);
  }

  private move(position: number): void {
    const { height, size, slots, values } = this;
    const first = position - (position % height);
    const slot = ((first / height) % slots.length) | 0;
    const base = slot * height * size;
    if (slots[slot] !== first)
      this.fill(
        base ? values.subarray(base) : values,
        first,
        Math.min(height, this.length - first),
      );
    slots[slot] = this.first = first;
    this.base = base;
  }
}
