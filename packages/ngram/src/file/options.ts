import type { WorkOptions } from "@nlp/core";
import { WORK_OPTIONS } from "@nlp/plumbing";
import type { LoadOptions } from "./description.js";

/** Options for opening a model of any format. */
export interface ReadModelOptions extends LoadOptions, WorkOptions {
  /** The bytes of memory available. A model that needs more is refused. */
  memory?: number;
}

export const READ_OPTIONS = ["tokenizer", "normalization", "memory", ...WORK_OPTIONS] as const;
