import { OptionError } from "./errors.js";

/**
 * What opens each state of one model, so that it can refuse another's. It is random because a
 * counter would start again in each thread, and in each bundled copy of this file.
 */
export const newStateMark = (): number => 1 + Math.floor(Math.random() * (2 ** 30 - 1));

export const foreignState = (): OptionError =>
  new OptionError("state", "must come from this model's own state or step");

export const notAnId = (word: unknown): OptionError =>
  new OptionError("word", `must be an id from model.vocabulary.id; got ${String(word)}`);
