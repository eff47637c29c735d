/** @module @nlp/hmm/node */

export { fitHmm } from "./fit.js";
export { loadHmm, saveHmm } from "./hmm-file.js";
export { loadTagger, saveTagger, tagStream } from "./tagger.js";
