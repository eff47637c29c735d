export { type ChunkScheme, type Entity, findEntities } from "./chunk-scheme.js";
export {
  type Confusion,
  type EntityScores,
  evaluateTagger,
  type TaggerEvaluation,
} from "./evaluate.js";
export type { TaggedFormat } from "./formats/layout.js";
export { parseTagged, type ReadTaggedOptions, readTagged } from "./formats/read.js";
export { type FormatTaggedOptions, formatTagged } from "./formats/write.js";
export type {
  AnnotatedSentence,
  EntitySpan,
  Multiword,
  TagColumn,
  TaggedSentence,
} from "./sentence.js";
export { type TagStreamOptions, tagStream } from "./tag-stream.js";
export { Tagger } from "./tagger.js";
export { type TrainTaggerOptions, trainTagger } from "./train.js";
