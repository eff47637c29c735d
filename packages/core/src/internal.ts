export { encodeTask } from "./counts/encode-stream.js";
export { countingPasses } from "./counts/sort-passes.js";
export { checkVocabularyOptions } from "./vocabulary.js";
