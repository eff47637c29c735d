// What a word's spelling says about its tag, as hashed features. A saved tagger holds weights by
// these hashes, so any change to them needs a new version of the file format.
import { withRoom } from "@nlp/plumbing";
import { lookUp, type SparseTable } from "./sparse-table.js";

/** The training words, as the guesser sees them. Words that differ only in case are variants. */
export interface KnownWords {
  /** From `hashWord` of a lower-cased word to its commonest variant. */
  firstVariants: SparseTable;
  /** Each word's next commonest variant, or -1. */
  nextVariants: Int32Array;
  /** Each word's `caseOf`, plus `CASES` if it is rare. */
  wordClasses: Uint8Array;
  commonestTags: Int32Array;
  /** Each word's second commonest tag, or -1. */
  secondTags: Int32Array;
}

const LOWER = 1;
const UPPER = 2;
const DIGIT = 3;
const OTHER = 4;
let kinds: Uint8Array | undefined;

/** Marks, and the letters of scripts without case, count as lower case. */
function kindOf(code: number): number {
  kinds ??= new Uint8Array(0x10000);
  if (kinds[code] === 0) {
    const character = String.fromCharCode(code);
    if (/[\p{Lu}\p{Lt}]/u.test(character)) kinds[code] = UPPER;
    else if (/[\p{L}\p{M}]/u.test(character)) kinds[code] = LOWER;
    else kinds[code] = /\p{N}/u.test(character) ? DIGIT : OTHER;
  }
  return kinds[code];
}

export const CASES = 5;

/** 0 for `WORD`, 1 for `word`, 2 for `Word`, 3 for `4th`, 4 for anything else. */
export function caseOf(word: string): number {
  const kind = word === "" ? OTHER : kindOf(word.charCodeAt(0));
  if (kind !== UPPER || word.length === 1) return kind;
  for (let index = 1; index < word.length; index++) {
    if (kindOf(word.charCodeAt(index)) === LOWER) return UPPER;
  }
  return 0;
}

const BASE = 0x01000193;

/** Mixes two numbers into 31 bits. */
function mix(left: number, right: number): number {
  const sum = Math.imul(left, 0x9e3779b1) + right;
  const product = Math.imul(sum ^ (sum >>> 15), 0x85ebca6b);
  return (product ^ (product >>> 13)) >>> 1;
}

export function hashWord(lowerCased: string): number {
  let hash = 0;
  for (let index = 0; index < lowerCased.length; index++) {
    hash = (Math.imul(hash, BASE) + lowerCased.charCodeAt(index)) | 0;
  }
  return mix(0, hash);
}

const SUFFIX_LENGTH = 6;
const PREFIX_LENGTH = 4;
const VARIANTS = 4;
/** No word has more features. */
export const MOST_FEATURES = 40;

const Feature = {
  bias: 1,
  case: 2,
  shape: 3,
  length: 4,
  suffix: 5,
  prefix: 6,
  caseAndEnding: 7,
  variant: 8,
  variantTag: 9,
  noVariant: 10,
  stem: 11,
  stemAndRest: 12,
  rest: 13,
  stemAndEnding: 14,
  head: 15,
  headAndRest: 16,
  firstPart: 17,
  lastPart: 18,
  firstPartTag: 19,
  lastPartTag: 20,
} as const;

/** Lists the features of one word after another, without making a string for any. */
export class SpellingFeatures {
  readonly features = new Int32Array(MOST_FEATURES);
  count = 0;
  /** The commonest training word that is the last word but for its case, or -1. */
  firstVariant = -1;
  /** The polynomial hash of each prefix, from which that of any substring follows. */
  private hashes = new Int32Array(64);
  private powers = new Int32Array(64);

  constructor(private readonly knownWords: KnownWords) {}

  /** A training word gives its own id, so that it is described as if it were unknown. */
  describe(word: string, ownId: number): void {
    const lower = word.toLowerCase();
    const { length } = lower;
    const wordCase = caseOf(word);
    this.hashes = withRoom(this.hashes, length + 1);
    this.powers = withRoom(this.powers, length + 1);
    const { hashes, powers } = this;
    powers[0] = 1;
    for (let index = 0; index < length; index++) {
      hashes[index + 1] = Math.imul(hashes[index], BASE) + lower.charCodeAt(index);
      powers[index + 1] = Math.imul(powers[index], BASE);
    }
    let shape = 0;
    for (let index = 0, last = -1; index < word.length; index++) {
      const code = word.charCodeAt(index);
      const kind = kindOf(code);
      const symbol = kind === OTHER ? code + OTHER : kind;
      if (symbol !== last) shape = mix(shape, symbol);
      last = symbol;
    }
    const ending = this.hash(Math.max(0, length - 2), length);

    this.count = 0;
    this.add(Feature.bias, 0, 0);
    this.add(Feature.case, 0, wordCase);
    this.add(Feature.shape, 0, shape);
    this.add(Feature.length, 0, Math.min(length, 12));
    this.add(Feature.caseAndEnding, wordCase, ending);
    for (let size = 1; size <= SUFFIX_LENGTH && size <= length; size++) {
      this.add(Feature.suffix, 0, this.hash(length - size, length));
      if (size <= PREFIX_LENGTH) this.add(Feature.prefix, 0, hashes[size]);
    }
    this.addVariants(length, wordCase, ownId);
    this.addInnerWords(length, ending);
    this.addParts(lower);
  }

  private add(feature: number, tag: number, value: number): void {
    this.features[this.count++] = mix(mix(feature, tag), value);
  }

  private hash(start: number, end: number): number {
    return (this.hashes[end] - Math.imul(this.hashes[start], this.powers[end - start])) | 0;
  }

  private findWord(start: number, end: number): number {
    return lookUp(this.knownWords.firstVariants, 0, mix(0, this.hash(start, end))) | 0;
  }

  private tagOf(start: number, end: number): number {
    const word = this.findWord(start, end);
    return word < 0 ? -1 : this.knownWords.commonestTags[word];
  }

  /** `Walks` is much like `walks`. */
  private addVariants(length: number, wordCase: number, ownId: number): void {
    const { nextVariants, wordClasses, commonestTags, secondTags } = this.knownWords;
    const before = this.count;
    this.firstVariant = this.findWord(0, length);
    let word = this.firstVariant;
    for (let seen = 0; word >= 0 && seen < VARIANTS; seen++, word = nextVariants[word]) {
      if (word === ownId) continue;
      const cases = wordCase * CASES + (wordClasses[word] % CASES);
      this.add(Feature.variant, commonestTags[word], cases);
      this.add(Feature.variantTag, commonestTags[word], 0);
      if (secondTags[word] >= 0) this.add(Feature.variantTag, secondTags[word], 0);
    }
    if (this.count === before) this.add(Feature.noVariant, 0, wordCase);
  }

  /** The longest known words that open and close this one: `walk` in `walked` and `sidewalk`. */
  private addInnerWords(length: number, ending: number): void {
    for (let end = length - 1; end >= 2; end--) {
      const tag = this.tagOf(0, end);
      if (tag < 0) continue;
      this.add(Feature.stem, tag, Math.min(end, 5));
      this.add(Feature.stemAndRest, tag, this.hash(end, length));
      this.add(Feature.rest, 0, this.hash(end, length));
      this.add(Feature.stemAndEnding, tag, ending);
      break;
    }
    for (let start = 1; start <= length - 3; start++) {
      const tag = this.tagOf(start, length);
      if (tag < 0) continue;
      this.add(Feature.head, tag, Math.min(length - start, 5));
      this.add(Feature.headAndRest, tag, this.hash(0, start));
      break;
    }
  }

  /** The outer parts of a word with hyphens, spaces or other punctuation inside. */
  private addParts(lower: string): void {
    const { length } = lower;
    let firstEnd = 0;
    while (firstEnd < length && kindOf(lower.charCodeAt(firstEnd)) !== OTHER) firstEnd++;
    if (firstEnd === length) return;
    let lastStart = length;
    while (kindOf(lower.charCodeAt(lastStart - 1)) !== OTHER) lastStart--;
    this.add(Feature.firstPart, 0, this.hash(0, firstEnd));
    this.add(Feature.lastPart, 0, this.hash(lastStart, length));
    this.add(Feature.firstPartTag, this.tagOf(0, firstEnd), 0);
    this.add(Feature.lastPartTag, this.tagOf(lastStart, length), 0);
  }
}
