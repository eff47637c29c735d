export { fitHmmInThreads } from "./fit.js";
export { loadHmm, saveHmm } from "./hmm-file.js";
export { loadTagger, saveTagger, tagStreamInThreads } from "./tagger.js";
