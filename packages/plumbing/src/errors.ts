/** The base of every error that the libraries throw on purpose. */
export class NlpError extends Error {
  override name = "NlpError";
}

/** An option or argument has a value that is not allowed. */
export class OptionError extends NlpError {
  override name = "OptionError";

  constructor(
    /** The name of the option at fault. */
    readonly option: string,
    reason: string,
  ) {
    super(`${option} ${reason}`);
  }
}

/** Where in the input a fault lies. Lines count from 1. */
export interface Place {
  source?: string;
  line?: number;
}

/** Text, a table or a model file cannot be used. The message opens with the place. */
export class InputError extends NlpError {
  override name = "InputError";

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    const where = [place.source, place.line && `line ${place.line}`].filter(Boolean).join(", ");
    super(where ? `${where}: ${reason}` : reason);
  }
}

/** The work is past a limit of the product or of the machine. The message names the way out. */
export class LimitError extends NlpError {
  override name = "LimitError";
}
