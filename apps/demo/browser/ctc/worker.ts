import { align, createDecoder } from "@nlp/ctc";
import { train } from "@nlp/ngram";

self.onmessage = ({ data: { corpus, labels, frames } }) => {
  const decoder = createDecoder({ labels, model: train(corpus, { order: 2 }) });
  const [{ text }] = decoder.decode(frames);
  self.postMessage({
    text,
    final: decoder.stream().push(frames).final,
    starts: align(frames, text, { labels }).words.map(({ start }) => start),
  });
};
