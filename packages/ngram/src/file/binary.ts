import {
  type Container,
  checkBytes,
  checkMemory,
  checkModel,
  checkOptions,
  damaged,
  decodeContainer,
  encodeContainer,
  MAXIMUM_ORDER,
  refuseOptions,
} from "@nlp/plumbing";
import { isKenlm } from "../kenlm/header.js";
import { kenlmFromBytes } from "../kenlm/read.js";
import { NgramModel } from "../model.js";
import { sectionsOf, storeFromSections } from "../store/hashed/sections.js";
import { COMPACT_KIND, COMPACT_VERSION, readCompact } from "./compact.js";
import { describeModel, readDescription, TOO_LARGE_TO_LOAD } from "./description.js";
import { READ_OPTIONS, type ReadModelOptions } from "./options.js";

const KIND = "ngram";
const VERSION = 1;
export const READABLE = { [KIND]: VERSION, [COMPACT_KIND]: COMPACT_VERSION };

export function modelContainer(model: NgramModel): Container {
  checkModel(model, "store");
  const { sections, hasAllSuffixes } = sectionsOf(model.store);
  const metadata = { order: model.order, hasAllSuffixes, ...describeModel(model) };
  return { kind: KIND, version: VERSION, metadata, sections };
}

/** The model in the binary format, `.nlm`. For a file, `saveModel` in `@nlp/ngram/node` makes no copy. */
export function modelToBytes(model: NgramModel, ...surplus: []): Uint8Array<ArrayBuffer> {
  refuseOptions(surplus.at(0));
  return encodeContainer(modelContainer(model));
}

export function modelFromContainer(container: Container, options: ReadModelOptions): NgramModel {
  const { order } = Object(container.metadata);
  if (!(Number.isInteger(order) && order >= 1 && order <= MAXIMUM_ORDER))
    throw damaged("its order is malformed");
  if (container.kind === COMPACT_KIND) return readCompact(container, order, options);
  const description = readDescription(container.metadata, options);
  return new NgramModel({
    ...description,
    store: storeFromSections(container, order, description.vocabulary.length),
  });
}

/**
 * Opens a binary model after checking every byte. It opens KenLM's binary files too. A compact model
 * makes no copy and goes on reading `bytes`, so do not change or transfer them.
 */
export function modelFromBytes(
  bytes: Uint8Array | ArrayBuffer,
  options: ReadModelOptions = {},
): NgramModel {
  checkOptions(options, READ_OPTIONS);
  const file = checkBytes(bytes);
  if (isKenlm(file)) return kenlmFromBytes(file, options);
  checkMemory(file.length, options.memory, TOO_LARGE_TO_LOAD);
  return modelFromContainer(decodeContainer(file, READABLE), options);
}
