import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import { modelFromBytes } from "@nlp/ngram";

self.onmessage = ({ data: { models, tokenizers, text } }) => {
  const normalization = { form: "ccnet" } as const;
  self.postMessage({
    scores: models.map((bytes) => modelFromBytes(bytes, { normalization }).score(text).log10),
    pieces: tokenizers.map((bytes) => tokenizerFromBytes(bytes, { normalization }).tokenize(text)),
  });
};
