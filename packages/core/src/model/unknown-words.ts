import { MARKERS, UNKNOWN_ID } from "@nlp/plumbing";
import { completeModel } from "./complete-model.js";
import type { LanguageModel } from "./language-model.js";

const shares = /* @__PURE__ */ new WeakMap<LanguageModel, number>();

/**
 * What to add to `<unk>`'s log10 probability for each unknown word, when texts are ranked:
 * log10 min(1, P(rarest word) / P(`<unk>`)). `<unk>` stands for all the words that the model lacks,
 * and no one of them is likelier than the rarest that it has. It is 0 for a model from `lmplz`.
 */
export function log10UnknownShare(model: LanguageModel): number {
  let share = shares.get(model);
  if (share === undefined) {
    const unigrams = completeModel(model).distribution([]);
    const unknown = unigrams[UNKNOWN_ID];
    let rarest = unknown;
    for (let id = MARKERS.length; id < unigrams.length; id++)
      if (unigrams[id] > 0 && unigrams[id] < rarest) rarest = unigrams[id];
    share = rarest < unknown ? Math.log10(rarest / unknown) : 0;
    shares.set(model, share);
  }
  return share;
}
