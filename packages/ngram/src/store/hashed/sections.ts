// The store in a model file: each level is a section, byte for byte.
import { type Container, damaged, requireSection } from "@nlp/plumbing";
import { listingOf, type Store } from "../store.js";
import { storeBuilder } from "./builder.js";
import { HashedStore } from "./hashed-store.js";
import {
  BACKOFF,
  FIRST_CHILD,
  HOLE,
  type Level,
  levelOf,
  PROBABILITY,
  type Trie,
  WORD,
} from "./records.js";

// The bits of a 32-bit float.
const INFINITY = 0x7f800000;
const MAGNITUDE = 0x7fffffff;

/** The n-grams among the records `start..end`, or -1 if a record could send a look-up astray or give NaN. */
function countValid(
  { integers, stride }: Level,
  start: number,
  end: number,
  words: number,
): number {
  const lastWord = (words - 1) | 0;
  let holes = 0;
  // Its sign bit is set by any fault. Floats are read as integers, in which NaN lies beyond infinity.
  let faults = 0;
  for (let record = start * stride; record < end * stride; record = (record + stride) | 0) {
    const word = integers[record + WORD];
    const probability = integers[(record + PROBABILITY) | 0];
    holes = (holes + (word >>> 31)) | 0;
    faults |=
      (word - HOLE) |
      (lastWord - word) |
      (INFINITY - (probability & MAGNITUDE)) |
      ((0 - probability) & ~probability);
    if (stride === 2) continue;
    const backoff = integers[(record + BACKOFF) | 0];
    const next = integers[(record + 4 + FIRST_CHILD) | 0];
    const children = (next - integers[(record + FIRST_CHILD) | 0]) | 0;
    faults |=
      next |
      children |
      ((0 - children) & word) |
      (INFINITY - 1 + (backoff >>> 31) - (backoff & MAGNITUDE));
  }
  return faults < 0 ? -1 : end - start - holes;
}

const RUN = 1 << 14;

function readTrie(container: Container, order: number, words: number): Trie {
  let slots = words;
  return Array.from({ length: order }, (_value, index) => {
    const isTop = index === order - 1;
    const integers = requireSection(
      container,
      `order${index + 1}`,
      Int32Array,
      isTop ? 2 * slots : 4 * (slots + 1),
    );
    const level = levelOf(integers, isTop, 0);
    const malformed = (): Error => damaged(`order ${index + 1} has a malformed record`);
    let size = 0;
    for (let start = 0; start < slots; start += RUN) {
      const count = countValid(level, start, Math.min(slots, start + RUN), words);
      if (count < 0) throw malformed();
      size += count;
    }
    for (let id = 0; index === 0 && id < words; id++)
      if (integers[id * level.stride + WORD] !== id) throw malformed();
    if (!isTop && integers[FIRST_CHILD] !== 0) throw malformed();
    slots = integers[integers.length - 1];
    return levelOf(integers, isTop, size);
  });
}

/** Checks every record. */
export function storeFromSections(container: Container, order: number, words: number): Store {
  const { hasAllSuffixes } = Object(container.metadata);
  return new HashedStore(readTrie(container, order, words), hasAllSuffixes === true);
}

/** Any store that lists its n-grams, as a hashed one. */
export function hashedOf(store: Store): HashedStore {
  const listing = listingOf(store);
  if (listing instanceof HashedStore) return listing;
  const builder = storeBuilder(store.sizes.length, { hasAllSuffixes: listing.hasAllSuffixes });
  for (const level of store.sizes.keys()) builder.add(listing.table(level));
  return builder.finish() as HashedStore;
}

/** Any store that lists its n-grams, as a file holds it. */
export function sectionsOf(
  store: Store,
): Pick<Container, "sections"> & { hasAllSuffixes: boolean } {
  const { trie, hasAllSuffixes } = hashedOf(store);
  const sections = trie.map(({ integers }, level) => [`order${level + 1}`, integers]);
  return { sections: Object.fromEntries(sections), hasAllSuffixes };
}
