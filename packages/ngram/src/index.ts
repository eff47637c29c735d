export type { ReadOptions } from "./arpa/read.js";
export { writeArpa } from "./arpa/write.js";
export { modelFromBytes, modelToBytes } from "./file/binary.js";
export type { LoadOptions } from "./file/description.js";
export { readModel } from "./file/read.js";
export { NgramModel, type SentenceScore, type TokenScore } from "./model.js";
export { type TrainFromCountsOptions, type TrainOptions, train, trainStream } from "./train.js";
export type { State } from "./trie/step.js";
