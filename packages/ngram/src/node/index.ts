/** @module @nlp/ngram/node */

export { textFiles } from "@nlp/core/node";
export { type LoadModelOptions, loadModel, type SaveModelOptions, saveModel } from "./files.js";
export { evaluateStream, scoreStream } from "./score.js";
export { modelFromShared, type SharedModel, shareModel } from "./threads.js";
export { trainFromCountFiles, trainStream } from "./train.js";
