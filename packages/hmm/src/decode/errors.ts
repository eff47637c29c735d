import { InputError } from "@nlp/core";

/** A model cannot take a sequence. The message counts from 1, and the fields from 0. */
export class SequenceError extends InputError {
  override name = "SequenceError";

  constructor(
    reason: string,
    /** The index of the position at fault. */
    readonly position: number,
    /** The index of the sequence, where there are several. */
    readonly sequence?: number,
  ) {
    super(reason);
  }
}

/** No path can produce a sequence. `position` is the first that no path gets past. */
export class ImpossibleSequenceError extends SequenceError {
  override name = "ImpossibleSequenceError";

  constructor(position: number, sequence?: number, advice = "") {
    const subject = sequence === undefined ? "the sequence" : `sequence ${sequence + 1}`;
    const reason = `${subject} has probability zero: every path dies at position ${position + 1}`;
    super(reason + advice, position, sequence);
  }
}
