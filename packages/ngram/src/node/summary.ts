import type { NgramModel } from "../model.js";

/** What is known of a model that was written to a file, and may never have been in memory. */
export type ModelSummary = Pick<
  NgramModel,
  "order" | "ngrams" | "bytes" | "vocabulary" | "tokenizer" | "normalized" | "smoothing"
>;
