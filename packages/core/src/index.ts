export { InputError, LimitError, NlpError, OptionError, type Place } from "./errors.js";
export type { Progress, WorkOptions } from "./options.js";
export { createRandom, type Random } from "./random.js";
export {
  type Chunks,
  type LineBatch,
  readLines,
  readText,
  type TextSource,
  type TextStream,
} from "./text/lines.js";
