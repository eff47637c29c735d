// A vocabulary that is read as it lies: the words in alphabetical order, each as what it adds to the one
// before. They are in UTF-16 units, which is how strings compare, and which any string survives.
import { END_ID, START_ID, UNKNOWN_ID, Vocabulary } from "@nlp/core";
import { type Container, damaged, MARKERS, requireSection, withRoom } from "@nlp/plumbing";
import { field, integersFor, isWhole, packFields, widthFor } from "./bits.js";

/** Every 8th word is spelled in full. */
const RUN_BITS = 3;
const RUN = 1 << RUN_BITS;
const MOST_SHARED = 15;
/** The places before the first word. */
const FIRST = 2;

/** A packed vocabulary as a file holds it, and as it is posted to a worker. */
export interface VocabularyData {
  shape: { length: number; closed: boolean; fingerprint: string };
  sections: {
    /** Each word's id, as fields. */
    ids: Int32Array;
    /** Where each run starts in `spellings`. */
    runs: Int32Array;
    /** Numbers in LEB128. For each word: 16 × its new units + the units that it shares; and the new units. */
    spellings: Uint8Array;
  };
}

export function packVocabulary(vocabulary: Vocabulary): VocabularyData {
  if (vocabulary instanceof PackedVocabulary) return vocabulary.data;
  const { length, closed, fingerprint, alphabetical } = vocabulary;
  const ids = alphabetical.subarray(FIRST, -1);
  const runs = new Int32Array(Math.ceil(ids.length / RUN));
  let bytes = new Uint8Array(256);
  let at = 0;
  const write = (number: number): void => {
    let rest = number;
    for (; rest > 127; rest >>>= 7) bytes[at++] = rest | 128;
    bytes[at++] = rest;
  };
  for (let index = 0, previous = ""; index < ids.length; index++) {
    const word = vocabulary.word(ids[index]);
    const limit = index % RUN === 0 ? 0 : Math.min(MOST_SHARED, word.length);
    if (index % RUN === 0) runs[index / RUN] = at;
    let shared = 0;
    while (shared < limit && word[shared] === previous[shared]) shared++;
    bytes = withRoom(bytes, at + 5 + 3 * word.length);
    write(16 * (word.length - shared) + shared);
    for (let unit = shared; unit < word.length; unit++) write(word.charCodeAt(unit));
    previous = word;
  }
  return {
    shape: { length, closed, fingerprint },
    sections: { ids: packFields(ids, widthFor(length)), runs, spellings: bytes.slice(0, at) },
  };
}

export function vocabularyFromSections(container: Container): PackedVocabulary {
  const { length, closed, fingerprint } = Object(Object(container.metadata).vocabulary);
  if (!(isWhole(length, MARKERS.length, 2 ** 24) && typeof fingerprint === "string"))
    throw damaged("its vocabulary is malformed");
  const words = length - MARKERS.length;
  const data = {
    shape: { length, closed: closed === true, fingerprint },
    sections: {
      ids: requireSection(container, "ids", Int32Array, integersFor(words, widthFor(length))),
      runs: requireSection(container, "runs", Int32Array, Math.ceil(words / RUN)),
      spellings: requireSection(container, "spellings", Uint8Array),
    },
  };
  return new PackedVocabulary(data, container.checkIntact);
}

export class PackedVocabulary extends Vocabulary {
  readonly #data: VocabularyData;
  readonly #checkIntact?: () => void;
  readonly #alphabetical: Int32Array;
  readonly #places: Int32Array;
  readonly #bytes: Uint8Array;
  #words?: readonly string[];
  /** The word last read, and where the next one starts. */
  #units: Int32Array = new Int32Array(64);
  #size = 0;
  #at = 0;

  /** `checkIntact` is as in `Container`. */
  constructor(data: VocabularyData, checkIntact?: () => void) {
    const { length, closed } = data.shape;
    super(MARKERS, closed, length);
    this.#data = data;
    this.#checkIntact = checkIntact;
    this.#bytes = data.sections.spellings;
    this.#alphabetical = new Int32Array(length);
    this.#places = new Int32Array(length);
    unpackIds(data.sections.ids, this.#alphabetical, this.#places);
  }

  get data(): VocabularyData {
    this.#checkIntact?.();
    return this.#data;
  }

  override get words(): readonly string[] {
    this.#words ??= Object.freeze(Array.from(this.#places, (_place, id) => this.word(id)));
    return this.#words;
  }

  override get alphabetical(): Int32Array {
    return this.#alphabetical;
  }

  override get places(): Int32Array {
    return this.#places;
  }

  override get fingerprint(): string {
    return this.#data.shape.fingerprint;
  }

  override word(id: number): string {
    if (!(id > END_ID && id < this.length)) return MARKERS[id];
    this.#checkIntact?.();
    const index = this.#places[id] - FIRST;
    this.#seek(index >> RUN_BITS);
    for (let left = index & (RUN - 1); left > 0; left--) this.#advance();
    let word = "";
    for (let unit = 0; unit < this.#size; unit++) word += String.fromCharCode(this.#units[unit]);
    return word;
  }

  override id(word: string): number {
    if (typeof word !== "string") return UNKNOWN_ID;
    const marker = MARKERS.indexOf(word);
    if (marker >= 0) return marker;
    let run = 0;
    for (let end = this.data.sections.runs.length; end - run > 1; ) {
      const middle = (run + end) >> 1;
      if (this.#startsAfter(middle, word)) end = middle;
      else run = middle;
    }
    const end = Math.min(FIRST + RUN * (run + 1), this.length - 1);
    this.#seek(run);
    for (let place = FIRST + RUN * run; place < end; place++, this.#advance())
      if (this.#is(word)) return this.#alphabetical[place];
    return UNKNOWN_ID;
  }

  #number(): number {
    const bytes = this.#bytes;
    let number = 0;
    for (let shift = 0; this.#at < bytes.length; shift += 7) {
      const byte = bytes[this.#at++];
      number |= (byte & 127) << shift;
      if (byte < 128) break;
    }
    return number;
  }

  /** Reads a run's first word. */
  #seek(run: number): void {
    this.#at = Math.min(this.#bytes.length, this.#data.sections.runs[run] >>> 0);
    this.#size = 0;
    this.#advance();
  }

  /** Reads the next word. Whatever the bytes, it takes no more than they hold. */
  #advance(): void {
    const head = this.#number();
    const shared = Math.min(head & MOST_SHARED, this.#size);
    const size = shared + Math.min(head >>> 4, this.#bytes.length - this.#at);
    if (size > this.#units.length) this.#units = withRoom(this.#units, size);
    for (let unit = shared; unit < size; unit++) this.#units[unit] = this.#number();
    this.#size = size;
  }

  /** Whether a run's first word comes after this one. Its first unit or two mostly tell. */
  #startsAfter(run: number, word: string): boolean {
    this.#at = this.#data.sections.runs[run] >>> 0;
    const size = this.#number() >>> 4;
    for (let unit = 0; unit < size && unit < word.length; unit++) {
      const difference = this.#number() - word.charCodeAt(unit);
      if (difference !== 0) return difference > 0;
    }
    return size > word.length;
  }

  /** Whether this is the word last read. */
  #is(word: string): boolean {
    if (this.#size !== word.length) return false;
    let unit = 0;
    while (unit < word.length && this.#units[unit] === word.charCodeAt(unit)) unit++;
    return unit === word.length;
  }
}

/** A page waits for this, and the engine compiles a function that is called often sooner than one long loop. */
function unpackRun(
  ids: Int32Array,
  alphabetical: Int32Array,
  places: Int32Array,
  from: number,
): void {
  const width = widthFor(places.length);
  for (let place = from, end = Math.min(from + 256, places.length - 1); place < end; place++) {
    const id = field(ids, place - FIRST, width);
    if (id <= END_ID || places[id] !== -1) throw damaged("its vocabulary is malformed");
    alphabetical[place] = id;
    places[id] = place;
  }
}

function unpackIds(ids: Int32Array, alphabetical: Int32Array, places: Int32Array): void {
  const last = places.length - 1;
  alphabetical.set([START_ID, UNKNOWN_ID]);
  alphabetical[last] = END_ID;
  places.fill(-1).set([1, 0, last]);
  for (let from = FIRST; from < last; from += 256) unpackRun(ids, alphabetical, places, from);
}
