// The tagger's file. `docs/reference/formats.md` specifies it.
import { type Container, damaged, requireSection, type Section } from "@nlp/plumbing";
import { CHUNK_SCHEMES, ChunkRules } from "./chunk-scheme.js";
import { MAXIMUM_TAGS } from "./corpus.js";
import { DEFAULT_WEIGHTS, type TaggerModel } from "./model.js";
import { isTag, TAG_COLUMNS } from "./sentence.js";
import type { SparseTable } from "./sparse-table.js";
import { CASES } from "./spelling.js";

const KIND = "tagger";
const VERSION = 1;
export const READABLE = { [KIND]: VERSION };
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

const WITHOUT_SIGN = 0x7fffffff;
const LARGEST_BITS = 0x461c4000; // LARGEST, as a 32-bit float

/**
 * Whether the values, under `mask`, run from `minimum` up to `limit`. This one loop checks nearly all of a
 * file. A loop for each type took a third of the time to open it.
 */
function isWithin(values: Int32Array, mask: number, minimum: number, limit: number): boolean {
  for (let index = 0; index < values.length; index++) {
    const value = values[index] & mask;
    if (value < minimum || value >= limit) return false;
  }
  return true;
}

const outOfRange = (name: string): Error =>
  damaged(`section "${name}" holds a number out of range`);

/** Whether each run has from `fewest` to `most` items, and under `powerMask` a power of two or none. */
function hasRuns(starts: Int32Array, fewest: number, most: number, powerMask: number): boolean {
  for (let row = 1; row < starts.length; row++) {
    const size = starts[row] - starts[row - 1];
    if (size < fewest || size > most || (size & (size - 1) & powerMask) !== 0) return false;
  }
  return starts[0] === 0;
}

/** Reads sections, refusing any value that could send a look-up out of bounds. */
class SectionReader {
  constructor(private readonly container: Container) {}

  scores(name: string, length: number): Float32Array {
    const scores = requireSection(this.container, name, Float32Array, length);
    // Without their signs, floats are ordered as their bits are, and NaN comes last.
    const bits = new Int32Array(scores.buffer, scores.byteOffset, length);
    if (isWithin(bits, WITHOUT_SIGN, 0, LARGEST_BITS)) return scores;
    throw outOfRange(name);
  }

  /** Ids from `minimum` up to, but not including, `limit`. A look-up truncates a float as this check does. */
  ids<Result extends Section>(
    name: string,
    type: new (length: number) => Result,
    length: number,
    limit: number,
    minimum = 0,
  ): Result {
    const ids = requireSection(this.container, name, type, length);
    if (isWithin(ids instanceof Int32Array ? ids : new Int32Array(ids), -1, minimum, limit))
      return ids;
    throw outOfRange(name);
  }

  /** Where each of `rows` runs starts. A run has from `fewest` to `most` items, or by default a table's slots. */
  starts(name: string, rows: number | undefined, fewest = 0, most?: number): Int32Array {
    const length = rows === undefined ? undefined : rows + 1;
    const starts = requireSection(this.container, name, Int32Array, length);
    if (hasRuns(starts, fewest, most ?? WITHOUT_SIGN, most === undefined ? -1 : 0)) return starts;
    throw damaged(`section "${name}" is out of order`);
  }

  /** A table of scores, or with `limit` one of indices below it. */
  table(name: string, rows: number | undefined, limit?: number): SparseTable {
    const starts = this.starts(`${name}.starts`, rows);
    const values = (part: string, length: number): Float32Array =>
      limit === undefined
        ? this.scores(`${name}.${part}`, length)
        : this.ids(`${name}.${part}`, Float32Array, length, limit, -1);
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

export function fromContainer(container: Container): TaggerModel {
  const metadata = readMetadata(container.metadata);
  const read = new SectionReader(container);
  const tags = metadata.tags.length;
  const words = metadata.words.length;
  if (words === 0) throw damaged("it has no words");
  const bigrams = read.table("bigrams", tags + 1);
  const tagsBefore = read.table("tagsBefore", undefined);
  const entries = tagsBefore.defaults.length;
  const candidateStarts = read.starts("candidateStarts", words, 1, tags);
  const candidates = candidateStarts[words];
  const featureStarts = read.starts("featureStarts", undefined, 0, tags);
  const features = featureStarts.length - 1;
  const model: TaggerModel = {
    ...metadata,
    unigrams: read.scores("unigrams", tags + 1),
    bigrams,
    trigrams: read.table("trigrams", bigrams.columns.length),
    candidateStarts,
    candidateTags: read.ids("candidateTags", Int32Array, candidates, tags),
    candidateScores: read.scores("candidateScores", candidates),
    candidateEntries: read.ids("candidateEntries", Int32Array, candidates, entries),
    tagsBefore,
    tagsAfter: read.table("tagsAfter", entries),
    casesBefore: read.table("casesBefore", 2 * CASES * (tags + 1)),
    wordPairs: read.table("wordPairs", entries),
    firstVariants: read.table("firstVariants", 1, words),
    nextVariants: read.ids("nextVariants", Int32Array, words, words, -1),
    wordClasses: read.ids("wordClasses", Uint8Array, words, 2 * CASES),
    commonestTags: read.ids("commonestTags", Int32Array, words, tags),
    secondTags: read.ids("secondTags", Int32Array, words, tags, -1),
    featureIndices: read.table("featureIndices", 1, features),
    featureStarts,
    featureTags: read.ids("featureTags", Int32Array, featureStarts[features], tags),
    featureWeights: read.scores("featureWeights", featureStarts[features]),
  };
  checkOpenPath(model);
  return model;
}
