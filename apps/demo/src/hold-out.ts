import { InputError } from "@nlp/core";
import { type Parts, type SplitOptions, splitIndices } from "@nlp/tasks";
import type { Work } from "./worker/protocol.js";

export interface HeldOut<Item> extends Omit<Parts<Item>, "dev"> {
  /** With `similarity` if the texts are so alike that near copies had to be parted. */
  options: SplitOptions;
}

/** Sets a tenth of the items aside, by their texts. */
export function holdOut<Item>(items: Item[], texts: string[], work: Work): HeldOut<Item> {
  const split = (options: SplitOptions): HeldOut<Item> => {
    const parts = splitIndices(texts, { ...options, ...work });
    const pick = (indices: number[]): Item[] => indices.map((index) => items[index]);
    return { train: pick(parts.train), test: pick(parts.test), options };
  };
  try {
    return split({ dev: 0 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return split({ dev: 0, similarity: 1 });
  }
}
