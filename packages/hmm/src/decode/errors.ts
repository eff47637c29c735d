import { InputError } from "@nlp/core";

/** No path can produce a sequence. The message counts from 1, and the fields from 0. */
export class ImpossibleSequenceError extends InputError {
  override name = "ImpossibleSequenceError";

  constructor(
    /** The index of the first position that no path reaches. */
    readonly position: number,
    /** The index of the sequence, where there are several. */
    readonly sequence?: number,
    advice = "",
  ) {
    const subject = sequence === undefined ? "the sequence" : `sequence ${sequence + 1}`;
    super(`${subject} has probability zero: every path dies at position ${position + 1}${advice}`);
  }
}
