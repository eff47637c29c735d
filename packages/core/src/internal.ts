export { encodeTask } from "./counts/encode-stream.js";
export { countingKernels } from "./counts/sort-kernels.js";
export { checkVocabularyOptions } from "./vocabulary.js";
