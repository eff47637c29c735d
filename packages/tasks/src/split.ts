import {
  type Corpus,
  createRandom,
  InputError,
  OptionError,
  type Sentence,
  type WorkOptions,
} from "@nlp/core";
import {
  checkFlag,
  checkNumber,
  checkOptions,
  checkpoint,
  quote,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { documentList, isBlank } from "./documents.js";
import { checkSimilarity, DuplicateFinder, type SimilarityOptions } from "./overlap/duplicates.js";

/** Options of `split` and `splitIndices`. */
export interface SplitOptions extends SimilarityOptions, WorkOptions {
  /** The share of the documents for tuning. 0.1 by default. */
  dev?: number;
  /** The share of the documents for the final report. 0.1 by default. */
  test?: number;
  /** 1 by default. */
  seed?: number;
  /** Place each document by itself, so that its copies may land in other parts. */
  separateDuplicates?: boolean;
}

/** Each part keeps the order of the input. */
export interface Parts<Item> {
  train: Item[];
  dev: Item[];
  test: Item[];
}

const PARTS = ["train", "dev", "test"] as const;

/** Documents that are linked by a chain of duplicates, without the blank ones. */
function duplicateGroups(texts: readonly Sentence[], options: SplitOptions): number[][] {
  const similarity = checkSimilarity(options);
  if (checkFlag("separateDuplicates", options.separateDuplicates))
    return texts.flatMap((text, document) => (isBlank(text) ? [] : [[document]]));
  const finder = new DuplicateFinder(texts, similarity);
  const parents = finder.firsts.slice();
  const rootOf = (document: number): number => {
    let root = document;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  };
  for (let document = 0; document < texts.length; document++) {
    if (document % 4096 === 0) checkpoint(options, "Finding duplicates", document, texts.length);
    for (const match of finder.matches(document, document))
      parents[rootOf(document)] = rootOf(match.document);
  }
  const groups = new Array<number[] | undefined>(texts.length);
  texts.forEach((text, document) => {
    if (isBlank(text)) return;
    const root = rootOf(document);
    groups[root] ??= [];
    groups[root].push(document);
  });
  return groups.filter((group) => group !== undefined);
}

function checkShares({ dev = 0.1, test = 0.1 }: SplitOptions): { dev: number; test: number } {
  checkNumber("dev", dev, { minimum: 0, maximum: 1 });
  checkNumber("test", test, { minimum: 0, maximum: 1 });
  if (dev + test < 1) return { dev, test };
  throw new OptionError("test", `and dev must sum to less than 1; got ${test} and ${dev}`);
}

/** Names a group of duplicates, and the way to split it. */
function describeGroup(group: readonly number[], texts: readonly Sentence[]): string {
  const example = quote([texts[group[0]]].flat().join(" "));
  return `${group.length} documents are duplicates or near duplicates of one another, such as ${example}, and stay in one part; \`similarity: 1\` lets near duplicates be split, and \`separateDuplicates\` exact ones too`;
}

/** `split`, giving each document's index, so that records, labels or files can go with their text. */
export function splitIndices(documents: Corpus, options: SplitOptions = {}): Parts<number> {
  checkOptions(options, [
    "dev",
    "test",
    "seed",
    "similarity",
    "separateDuplicates",
    ...WORK_OPTIONS,
  ]);
  const shares = checkShares(options);
  const random = createRandom(options.seed ?? 1);
  const texts = documentList(documents);
  let groups = duplicateGroups(texts, options);
  const largest = groups.reduce((most, group) => (group.length > most.length ? group : most), []);
  const needed = 1 + Math.ceil(shares.dev) + Math.ceil(shares.test);
  if (groups.length < needed) {
    const cause = largest.length > 1 ? `: ${describeGroup(largest, texts)}` : "";
    throw new InputError(
      `${needed} parts need as many distinct documents, and the text has ${groups.length}${cause}`,
    );
  }
  for (let index = groups.length - 1; index > 0; index--) {
    const other = Math.floor(random() * (index + 1));
    [groups[index], groups[other]] = [groups[other], groups[index]];
  }
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const parts: Parts<number> = { train: [], dev: [], test: [] };
  let partsAfter = needed;
  // Test is drawn first, so that changing the share of dev leaves it as it was.
  for (const name of ["test", "dev"] as const) {
    if (shares[name] === 0) continue;
    let room = Math.round(shares[name] * total);
    let spare = groups.length - --partsAfter;
    const taken = new Set<number[]>();
    for (const group of groups) {
      if (group.length > room || spare === 0) continue;
      taken.add(group);
      room -= group.length;
      spare--;
    }
    // A part that was asked for is never empty.
    if (taken.size === 0)
      taken.add(groups.reduce((least, group) => (group.length < least.length ? group : least)));
    parts[name] = [...taken].flat();
    groups = groups.filter((group) => !taken.has(group));
  }
  // The held-out parts then miss their shares, or hold nothing like most of the text.
  const isOff = (name: "dev" | "test"): boolean =>
    Math.abs(parts[name].length - shares[name] * total) > 2 + 0.1 * shares[name] * total;
  if (isOff("dev") || isOff("test") || largest.length > Math.max(2, total / 2)) {
    options.onNotice?.(
      `dev gets ${parts.dev.length} of ${total} documents and test ${parts.test.length}, since ${describeGroup(largest, texts)}`,
    );
  }
  parts.train = groups.flat();
  // The blank lines of one string only separate its documents.
  if (typeof documents !== "string")
    for (const [index, text] of texts.entries()) if (isBlank(text)) parts.train.push(index);
  for (const name of PARTS) parts[name].sort((left, right) => left - right);
  return parts;
}

/**
 * Splits documents at random into train, dev and test parts. Exact and near duplicates go to the
 * same part, and blank documents to train. A document is a string, which may have many lines, or an
 * array of tokens. One string alone holds a document on each line that is not blank.
 */
export function split<Document extends Sentence = string>(
  documents: string | Iterable<Document>,
  options: SplitOptions = {},
): Parts<Document> {
  const texts = documentList(documents) as Document[];
  const indices = splitIndices(typeof documents === "string" ? documents : texts, options);
  const [train, dev, test] = PARTS.map((name) => indices[name].map((index) => texts[index]));
  return { train, dev, test };
}
