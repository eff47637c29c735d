// By name: in most builds this module is external, and `export *` of one defeats tree shaking.

export * from "./count-faults.js";
export { InputError, LimitError, NlpError, OptionError, type Place } from "./errors.js";
export * from "./file/checksum.js";
export * from "./file/container.js";
export * from "./file/container-stream.js";
export * from "./file/settings-line.js";
export * from "./fingerprint.js";
export * from "./history.js";
export * from "./intern.js";
export * from "./jobs.js";
export * from "./json.js";
export * from "./limits.js";
export * from "./markers.js";
export * from "./memory.js";
export * from "./options.js";
export * from "./pair-sorter.js";
export * from "./quote.js";
export * from "./random.js";
export * from "./sorted-table.js";
export * from "./state-mark.js";
export * from "./surprisal.js";
export * from "./text/apostrophes.js";
export * from "./text/lines.js";
export * from "./text/not-text.js";
export * from "./text/sources.js";
export * from "./text/spelling-table.js";
export * from "./workers.js";
