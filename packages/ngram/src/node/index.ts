/** @module @nlp/ngram/node */

export { textFiles } from "@nlp/core/node";
export { type LoadModelOptions, loadModel, type SaveModelOptions, saveModel } from "./files.js";
export { evaluateStream, scoreStream } from "./score.js";
export {
  type Cluster,
  type ClusterJob,
  type ClusterOptions,
  type ClusterStage,
  runClusterJob,
  trainOnCluster,
} from "./shards/cluster.js";
export type { ModelSummary } from "./summary.js";
export { modelFromShared, type SharedModel, shareModel } from "./threads.js";
export {
  type BudgetOptions,
  type TrainToFileOptions,
  trainFromCountFiles,
  trainStream,
  trainToFile,
} from "./train.js";
