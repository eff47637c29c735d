import { OptionError } from "@nlp/core";
import { SequenceError } from "../decode/errors.js";
import { type Label, showLabel } from "./tables.js";

/** Labels in order: an array, a typed array, or a string, which is read by code point. */
export type Sequence<Item extends Label> = ArrayLike<Item>;

export function itemsOf<Item>(sequence: ArrayLike<Item>): ArrayLike<Item> {
  if (typeof sequence === "string") return Array.from<Item>(sequence);
  if (Number.isInteger(sequence?.length)) return sequence;
  throw new OptionError("sequence", `must be an array or a string; got ${showLabel(sequence)}`);
}

/** Text has several spellings of an accent or a number. Each leads to the label. */
const spelling = (label: Label): string => String(label).normalize();

/** Turns labels into their indices. */
export class Alphabet {
  private readonly indices = new Map<Label, number>();
  private readonly unknown: number;
  /** Where the labels are 0, 1, 2…, the count of them: such a label needs no look-up. */
  private readonly identities: number;

  constructor(
    labels: readonly Label[],
    private readonly noun: "state" | "symbol",
    unknown?: Label,
  ) {
    for (const [index, label] of labels.entries()) this.indices.set(spelling(label), index);
    for (const [index, label] of labels.entries()) this.indices.set(label, index);
    this.unknown = labels.indexOf(unknown as Label);
    this.identities = labels.every((label, index) => label === index) ? labels.length : 0;
  }

  /** The label's index, or the unknown symbol's, or -1. */
  indexOf(label: Label): number {
    return this.indices.get(label) ?? this.indices.get(spelling(label)) ?? this.unknown;
  }

  /** Writes the indices of `items` to `ids`, from `start` on. `sequence` is for the error. */
  encode(items: ArrayLike<Label>, ids: Int32Array, start = 0, sequence?: number): void {
    for (let position = 0; position < items.length; position++) {
      const item = items[position];
      const isIndex = typeof item === "number" && item >>> 0 === item && item < this.identities;
      const id = isIndex ? item : this.indexOf(item);
      if (id < 0) {
        const where = sequence === undefined ? "" : ` of sequence ${sequence + 1}`;
        throw new SequenceError(
          `${showLabel(item)}, at position ${position + 1}${where}, is not a ${this.noun} of the model`,
          position,
          sequence,
        );
      }
      ids[start + position] = id;
    }
  }
}
