import type { Progress, WorkOptions } from "@nlp/core";

/** Each job's code loads when it is first asked for. */
export const jobs = {
  checkFile: async () => (await import("../model/load.js")).checkFile,
  corpusFile: async () => (await import("../model/load.js")).corpusFile,
  chainRule: async () => (await import("../views/ngrams/chain-rule-job.js")).chainRule,
  table: async () => (await import("../views/ngrams/table-job.js")).table,
  massMoved: async () => (await import("../views/smoothing/mass-job.js")).massMoved,
  contextVariety: async () => (await import("../views/smoothing/variety-job.js")).contextVariety,
  perplexities: async () => (await import("../model/perplexities-job.js")).perplexities,
  surprise: async () => (await import("../views/surprise/job.js")).surprise,
  overlap: async () => (await import("../views/surprise/job.js")).overlap,
  complete: async () => (await import("../views/write/job.js")).complete,
  compose: async () => (await import("../views/write/job.js")).compose,
  learn: async () => (await import("../views/markov/learn-job.js")).learn,
  checkTreebank: async () => (await import("../views/tagger/job.js")).checkTreebank,
  tag: async () => (await import("../views/tagger/job.js")).tag,
  assess: async () => (await import("../views/tagger/job.js")).assess,
  taggerFile: async () => (await import("../views/tagger/job.js")).taggerFile,
  treebankFile: async () => (await import("../views/tagger/job.js")).treebankFile,
};

export type JobName = keyof typeof jobs;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type Request<Name extends JobName> = Parameters<Job<Name>>[0];
export type Result<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

export type Work = Required<Pick<WorkOptions, "onProgress">>;

/** An error as plain data, which can leave a worker. */
export interface Failure {
  name: string;
  message: string;
  /** The file at fault. */
  source?: string;
}

export type Reply = { progress: Progress } | { result: unknown } | { failure: Failure };
