export { loadTagger, saveTagger, tagStreamInThreads } from "./tagger.js";
