/** @module @nlp/ctc/node */

export { alignFiles, type DecodeFilesOptions, decodeFiles, tuneFiles } from "./files.js";
export type { LabelledFile } from "./jobs.js";
export { loadFrames } from "./npy.js";
export { readSavedDecoder, type SavedDecoder } from "./saved-decoder.js";
