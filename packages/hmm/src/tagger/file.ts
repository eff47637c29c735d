// The tagger's file. `docs/tagging.md` specifies it.
import {
  type Container,
  damaged,
  decodeContainer,
  requireSection,
  type Section,
} from "@nlp/plumbing";
import { CHUNK_SCHEMES, ChunkRules } from "./chunk-scheme.js";
import { MAXIMUM_TAGS } from "./corpus.js";
import { DEFAULT_WEIGHTS, type TaggerModel } from "./model.js";
import { isTag, TAG_COLUMNS } from "./sentence.js";
import type { SparseTable } from "./sparse-table.js";
import { CASES } from "./spelling.js";

const KIND = "tagger";
const VERSION = 1;
/** No score or weight of a real model comes near this, and sums of such numbers stay finite. */
const LARGEST = 1e4;

export function toContainer(model: TaggerModel): Container {
  const { tags, words, contractions, column, scheme, commonestTag, weights, ...arrays } = model;
  const sections: Record<string, Section> = {};
  for (const name of Object.keys(arrays).sort() as (keyof typeof arrays)[]) {
    const value = arrays[name];
    if (ArrayBuffer.isView(value)) sections[name] = value;
    else for (const [part, array] of Object.entries(value)) sections[`${name}.${part}`] = array;
  }
  const metadata = { tags, column, scheme, commonestTag, weights, words, contractions };
  return { kind: KIND, version: VERSION, metadata, sections };
}

type Metadata = Pick<
  TaggerModel,
  "tags" | "words" | "contractions" | "column" | "scheme" | "commonestTag" | "weights"
>;

function readMetadata(metadata: unknown): Metadata {
  const { tags, words, contractions, column, scheme, commonestTag, weights } = Object(metadata);
  const isText = (list: unknown): list is string[] =>
    Array.isArray(list) && list.every((item) => typeof item === "string");
  const isWeight = (weight: unknown): boolean =>
    typeof weight === "number" && weight >= 0 && weight <= LARGEST;
  const isValid =
    isText(tags) &&
    tags.length <= MAXIMUM_TAGS &&
    tags.every(isTag) &&
    new Set(tags).size === tags.length &&
    isText(words) &&
    Array.isArray(contractions) &&
    contractions.every((parts) => isText(parts) && parts.length > 2) &&
    TAG_COLUMNS.includes(column) &&
    (scheme === null || CHUNK_SCHEMES.includes(scheme)) &&
    Number.isInteger(commonestTag) &&
    commonestTag in tags &&
    Object.keys(DEFAULT_WEIGHTS).every((name) => isWeight(weights?.[name]));
  if (!isValid) throw damaged("its description of the tagger is malformed");
  return { tags, words, contractions, column, scheme, commonestTag, weights };
}

/** Reads sections, refusing any value that could send a look-up out of bounds. */
class SectionReader {
  constructor(private readonly container: Container) {}

  /** Numbers from `minimum` up to, but not including, `limit`. */
  numbers<Result extends Section>(
    name: string,
    type: new (length: number) => Result,
    length: number,
    minimum: number,
    limit: number,
  ): Result {
    const section = requireSection(this.container, name, type, length);
    for (let index = 0; index < length; index++) {
      if (!(section[index] >= minimum && section[index] < limit)) {
        throw damaged(`section "${name}" holds a number out of range`);
      }
    }
    return section;
  }

  scores(name: string, length: number): Float32Array {
    return this.numbers(name, Float32Array, length, -LARGEST, LARGEST);
  }

  ids(name: string, length: number, limit: number, minimum = 0): Int32Array {
    return this.numbers(name, Int32Array, length, minimum, limit);
  }

  /** Where each of `rows` runs starts. `isSize` judges a run's length. */
  starts(name: string, rows: number | undefined, isSize: (size: number) => boolean): Int32Array {
    const length = rows === undefined ? undefined : rows + 1;
    const starts = requireSection(this.container, name, Int32Array, length);
    let isValid = starts[0] === 0;
    for (let row = 1; row < starts.length && isValid; row++) {
      isValid = starts[row] >= starts[row - 1] && isSize(starts[row] - starts[row - 1]);
    }
    if (!isValid) throw damaged(`section "${name}" is out of order`);
    return starts;
  }

  /** A table of scores, or with `limit` one of indices below it. */
  table(name: string, rows: number | undefined, limit?: number): SparseTable {
    const starts = this.starts(`${name}.starts`, rows, (size) => (size & (size - 1)) === 0);
    const values = (part: string, length: number): Float32Array => {
      if (limit === undefined) return this.scores(`${name}.${part}`, length);
      const indices = this.numbers(`${name}.${part}`, Float32Array, length, -1, limit);
      if (indices.every(Number.isInteger)) return indices;
      throw damaged(`section "${name}.${part}" holds a fraction`);
    };
    const slots = starts[starts.length - 1];
    return {
      starts,
      columns: requireSection(this.container, `${name}.columns`, Int32Array, slots),
      values: values("values", slots),
      defaults: values("defaults", starts.length - 1),
    };
  }
}

/** Decoding counts on every word of a span tagger being able to take the free tag. */
function checkOpenPath({ tags, scheme, candidateStarts, candidateTags }: TaggerModel): void {
  if (!scheme) return;
  const { freeTag } = new ChunkRules(tags, scheme);
  for (let word = 1; word < candidateStarts.length; word++) {
    const own = candidateTags.subarray(candidateStarts[word - 1], candidateStarts[word]);
    if (!own.includes(freeTag)) throw damaged("a word cannot stand outside a span");
  }
}

export function readModel(file: Uint8Array): TaggerModel {
  const container = decodeContainer(file, { [KIND]: VERSION });
  const metadata = readMetadata(container.metadata);
  const read = new SectionReader(container);
  const tags = metadata.tags.length;
  const words = metadata.words.length;
  if (words === 0) throw damaged("it has no words");
  const bigrams = read.table("bigrams", tags + 1);
  const tagsBefore = read.table("tagsBefore", undefined);
  const entries = tagsBefore.defaults.length;
  const candidateStarts = read.starts("candidateStarts", words, (size) => size > 0 && size <= tags);
  const candidates = candidateStarts[words];
  const featureStarts = read.starts("featureStarts", undefined, (size) => size <= tags);
  const features = featureStarts.length - 1;
  const model: TaggerModel = {
    ...metadata,
    unigrams: read.scores("unigrams", tags + 1),
    bigrams,
    trigrams: read.table("trigrams", bigrams.columns.length),
    candidateStarts,
    candidateTags: read.ids("candidateTags", candidates, tags),
    candidateScores: read.scores("candidateScores", candidates),
    candidateEntries: read.ids("candidateEntries", candidates, entries),
    tagsBefore,
    tagsAfter: read.table("tagsAfter", entries),
    casesBefore: read.table("casesBefore", 2 * CASES * (tags + 1)),
    wordPairs: read.table("wordPairs", entries),
    firstVariants: read.table("firstVariants", 1, words),
    nextVariants: read.ids("nextVariants", words, words, -1),
    wordClasses: read.numbers("wordClasses", Uint8Array, words, 0, 2 * CASES),
    commonestTags: read.ids("commonestTags", words, tags),
    secondTags: read.ids("secondTags", words, tags, -1),
    featureIndices: read.table("featureIndices", 1, features),
    featureStarts,
    featureTags: read.ids("featureTags", featureStarts[features], tags),
    featureWeights: read.scores("featureWeights", featureStarts[features]),
  };
  checkOpenPath(model);
  return model;
}
