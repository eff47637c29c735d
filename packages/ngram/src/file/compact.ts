// The compact format: a packed store and a packed vocabulary, which docs/reference/formats.md specifies.
import type { WorkOptions } from "@nlp/core";
import {
  type Container,
  checkModel,
  checkOptions,
  encodeContainer,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { NgramModel } from "../model.js";
import { packedStoreOf } from "../store/packed/builder.js";
import { PackedStore } from "../store/packed/packed-store.js";
import { dataFromSections, sectionsOf } from "../store/packed/sections.js";
import { packVocabulary, vocabularyFromSections } from "../store/packed/vocabulary.js";
import { tablesOf } from "../tables/convert.js";
import { readCompact1 } from "./compact-1.js";
import { describeSettings, readDescription } from "./description.js";
import type { ReadModelOptions } from "./options.js";

export const COMPACT_KIND = "compact ngram";
export const COMPACT_VERSION = 2;

export function readCompact(
  container: Container,
  order: number,
  options: ReadModelOptions,
): NgramModel {
  if (container.version === 1) return readCompact1(container, order, options);
  const vocabulary = vocabularyFromSections(container);
  return new NgramModel({
    ...readDescription(container.metadata, options, vocabulary),
    store: new PackedStore(
      dataFromSections(container, order, vocabulary.length),
      container.checkIntact,
    ),
  });
}

/** The model with a packed store. One that has it is not rounded again. */
export function packModel(model: NgramModel, work: WorkOptions): NgramModel {
  checkModel(model, "store");
  const { store, normalized } = model;
  if (store instanceof PackedStore) return model;
  return new NgramModel({
    ...model,
    store: packedStoreOf(tablesOf(store, work), normalized, work),
  });
}

export function compactContainer(model: NgramModel, work: WorkOptions): Container {
  const { orders, sections } = sectionsOf((packModel(model, work).store as PackedStore).data);
  const { shape: vocabulary, sections: words } = packVocabulary(model.vocabulary);
  return {
    kind: COMPACT_KIND,
    version: COMPACT_VERSION,
    inPlace: true,
    metadata: { order: model.order, ...describeSettings(model), vocabulary, orders },
    // The one section of bytes comes last, so that all the others are aligned.
    sections: { ...sections, ...words },
  };
}

/**
 * The model in the compact format: 3 to 5 bytes an n-gram, on disk and in memory, with each weight
 * rounded by a few percent. `modelFromBytes`, `readModel` and `loadModel` open it.
 */
export function modelToCompactBytes(
  model: NgramModel,
  work: WorkOptions = {},
): Uint8Array<ArrayBuffer> {
  return encodeContainer(compactContainer(model, checkOptions(work, WORK_OPTIONS)));
}
