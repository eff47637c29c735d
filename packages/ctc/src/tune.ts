import { checkKind, refuseOptions } from "@nlp/plumbing";
import type { Decoder } from "./decoder.js";
import type { Frames } from "./frames.js";
import { runSearch, searchWeights, type Tuning } from "./weight-search.js";

/** Frames, and the text that they should give. */
export interface Example {
  frames: Frames;
  text: string;
}

/**
 * Fits a decoder's weights to labelled examples, starting from its own. It decodes them about 40 times.
 *
 * @example decoder.decode(frames, tuneDecoder(decoder, dev).weights)
 */
export function tuneDecoder(
  decoder: Decoder,
  examples: readonly Example[],
  ...surplus: []
): Tuning {
  refuseOptions(surplus.at(0));
  checkKind("decoder", decoder?.weights, "a decoder, such as `createDecoder()` returns");
  const areExamples =
    Array.isArray(examples) && examples.every((one) => typeof one?.text === "string");
  checkKind("examples", areExamples, "a list of { frames, text }");
  const references = examples.map(({ text }) => text);
  return runSearch(searchWeights(decoder.weights, references), (weights) =>
    examples.map(({ frames }) => decoder.decode(frames, weights)[0].text),
  );
}
