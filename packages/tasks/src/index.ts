export { type DocumentScore, type FilterOptions, filter } from "./filter.js";
export {
  type Duplicate,
  type Leakage,
  type LeakageOptions,
  leakage,
  type NgramOverlap,
} from "./leakage.js";
export { type ReadDocumentsOptions, readDocuments, type SourceDocument } from "./read-documents.js";
export { type Parts, type SplitOptions, split, splitIndices } from "./split.js";
