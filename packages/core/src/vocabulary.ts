import {
  addToFingerprint,
  checkFlag,
  checkIterable,
  checkNumber,
  checkObject,
  checkOptions,
  END_ID,
  formatFingerprint,
  InputError,
  isMarker,
  isPredicted,
  LimitError,
  MARKERS,
  OptionError,
  partition,
  quote,
  START_ID,
  UNKNOWN_ID,
} from "@nlp/plumbing";

/** V8's Map holds at most 2^24 entries. */
const MAXIMUM_WORDS = 16_000_000;

export function checkVocabularySize(size: number): void {
  if (size > MAXIMUM_WORDS) {
    throw new LimitError(
      'the text has more than 16,000,000 distinct words; give a fixed list as `vocabulary.words`, or use `tokenizer: "chars"`',
    );
  }
}

function hashWord(word: string): number {
  let hash = word.length;
  for (let index = 0; index < word.length; index++) {
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x85ebca77) >>> 0;
}

/** The words that a model knows, each with an integer id. */
export class Vocabulary {
  /** Made at the first look-up, which a model that is only trained and saved never makes. */
  #ids?: Map<string, number>;
  #fingerprint?: string;
  #alphabetical?: Int32Array;
  #places?: Int32Array;
  readonly #words: readonly string[];

  protected constructor(
    words: readonly string[],
    /** A closed vocabulary gives `<unk>` no probability. */
    readonly closed: boolean,
    /** The number of ids, the three markers' included. */
    readonly length: number = words.length,
  ) {
    checkVocabularySize(length);
    this.#words = Object.freeze(words);
  }

  /**
   * Every word by id: `<unk>`, `<s>`, `</s>`, and then the rest in no meaningful order. A compact
   * model decodes them all when this is first read, which `word` and `length` avoid.
   */
  get words(): readonly string[] {
    return this.#words;
  }

  /**
   * A vocabulary of the given words and the three markers. Ids follow a hash of the spelling, so
   * the same words always get the same ids, and any word's successors spread evenly over the ids,
   * which lets a model compute where each one is stored.
   */
  static from(words: Iterable<string>, options: { closed?: boolean } = {}): Vocabulary {
    checkIterable("words", words, "a list of strings");
    const { closed = false } = checkOptions(options, ["closed"]);
    const list = Array.from(words).filter((word) => !isMarker(word));
    checkVocabularySize(list.length);
    // 29 bits of hash above 24 bits of index make a double that sorts without a comparator.
    const keys = new Float64Array(list.length);
    for (let index = 0; index < list.length; index++) {
      keys[index] = (hashWord(list[index]) >>> 3) * 2 ** 24 + index;
    }
    keys.sort();
    const sorted = [...MARKERS];
    for (let start = 0, end = 1; start < keys.length; start = end++) {
      const limit = keys[start] - (keys[start] & 0xffffff) + 2 ** 24;
      while (end < keys.length && keys[end] < limit) end++;
      if (end === start + 1) sorted.push(list[keys[start] & 0xffffff]);
      else
        sorted.push(
          ...new Set(Array.from(keys.subarray(start, end), (key) => list[key & 0xffffff]).sort()),
        );
    }
    return new Vocabulary(sorted, closed);
  }

  /** The vocabulary that `toJSON` described, with the same ids. */
  static fromJSON(json: unknown): Vocabulary {
    const { words, closed } = Object(json);
    const isList =
      Array.isArray(words) &&
      words.every((word) => typeof word === "string") &&
      MARKERS.every((marker, id) => words[id] === marker);
    const vocabulary = isList && new Vocabulary(words, closed === true);
    if (vocabulary && vocabulary.#index().size === words.length) return vocabulary;
    throw new InputError("the vocabulary is malformed");
  }

  #index(): Map<string, number> {
    this.#ids = new Map();
    for (let id = 0; id < this.words.length; id++) this.#ids.set(this.words[id], id);
    return this.#ids;
  }

  /** What `fromJSON` reads. */
  toJSON(): { words: readonly string[]; closed: boolean } {
    return { words: this.words, closed: this.closed };
  }

  /** |V|, the number of tokens that can be predicted: with `</s>`, with `<unk>` if open, without `<s>`. */
  get size(): number {
    return this.length - (this.closed ? 2 : 1);
  }

  /** The same for equal vocabularies. */
  get fingerprint(): string {
    if (this.#fingerprint === undefined) {
      const sums = new Int32Array(2);
      for (const word of this.predictedWords()) addToFingerprint(sums, hashWord(word));
      this.#fingerprint = formatFingerprint(sums);
    }
    return this.#fingerprint;
  }

  /** The `size` tokens that can be predicted. */
  predictedWords(): string[] {
    return this.words.filter((_word, id) => isPredicted(id, this));
  }

  /** The word's id, or that of `<unk>`, which is 0. */
  id(word: string): number {
    return (this.#ids ?? this.#index()).get(word) ?? UNKNOWN_ID;
  }

  /** The word that has this id. */
  word(id: number): string {
    return this.words[id];
  }

  /**
   * Every id: those of `<s>` and `<unk>`, the words' in the order of `sort()`, and that of `</s>`. An
   * index in it is a word's place. A compact model has this ready, and any other sorts at first use.
   */
  get alphabetical(): Int32Array {
    this.#alphabetical ??= Int32Array.from(
      [START_ID, UNKNOWN_ID].concat(
        this.words
          .slice(END_ID + 1)
          .sort()
          .map((word) => this.id(word)),
        END_ID,
      ),
    );
    return this.#alphabetical;
  }

  /** Each word's place in `alphabetical`, by id. */
  get places(): Int32Array {
    if (!this.#places) {
      const { alphabetical, length } = this;
      const places = new Int32Array(length);
      for (let place = 0; place < length; place++) places[alphabetical[place]] = place;
      this.#places = places;
    }
    return this.#places;
  }

  /**
   * The places, `from` up to `to`, of the words that start with `prefix`. No marker is among them. The
   * range of a shorter prefix, as `within`, makes the search shorter.
   */
  prefixRange(
    prefix: string,
    within: readonly [number, number] = [2, this.length - 1],
  ): [from: number, to: number] {
    const { alphabetical } = this;
    const at = (place: number): string => this.word(alphabetical[place]);
    const from = partition(within[0], within[1], (place) => at(place) < prefix);
    return [from, partition(from, within[1], (place) => at(place).startsWith(prefix))];
  }

  /** Whether the word has an id other than that of `<unk>`. */
  has(word: string): boolean {
    return this.id(word) !== UNKNOWN_ID;
  }
}

/** Which words get an id of their own. The rest are counted as `<unk>`. */
export interface VocabularyOptions {
  /** Keep the words seen at least this often. */
  minimumCount?: number;
  /** Keep this many of the commonest words, not counting the markers. Ties go by spelling. */
  maximumSize?: number;
  /** Keep exactly these words, seen or not. */
  words?: Iterable<string>;
  /** Leave `<unk>` out, as textbooks do. Training text must then have no word outside the vocabulary. */
  closed?: boolean;
}

export function checkVocabularyOptions(options: VocabularyOptions): void {
  checkOptions(
    checkObject("vocabulary", options, "{ words }"),
    ["minimumCount", "maximumSize", "words", "closed"],
    "vocabulary",
  );
  const { minimumCount, maximumSize, words, closed } = options;
  checkFlag("closed", closed);
  if (words !== undefined && (typeof words === "string" || !words?.[Symbol.iterator]))
    throw new OptionError("words", "must be a list of words");
  for (const [name, value] of Object.entries({ minimumCount, maximumSize })) {
    if (value === undefined) continue;
    checkNumber(name, value, { integer: true, minimum: 1 });
    if (words) throw new OptionError(name, "cannot be combined with a fixed list of words");
  }
}

/** Applies the options to distinct words and their counts. */
export function chooseVocabulary(
  words: readonly string[],
  counts: ArrayLike<number>,
  options: VocabularyOptions = {},
): Vocabulary {
  const { minimumCount = 0, maximumSize = Infinity } = options;
  let kept = [...words.keys()].filter(
    (index) => counts[index] >= minimumCount && !isMarker(words[index]),
  );
  if (kept.length > maximumSize) {
    kept.sort(
      (left, right) => counts[right] - counts[left] || (words[left] < words[right] ? -1 : 1),
    );
    kept = kept.slice(0, maximumSize);
  }
  const vocabulary = Vocabulary.from(options.words ?? kept.map((index) => words[index]), {
    closed: options.closed,
  });
  if (options.words && vocabulary.words.length === MARKERS.length)
    throw new OptionError("words", "must hold at least one word");
  const outside = options.closed
    ? words.find((word, index) => counts[index] > 0 && !vocabulary.has(word))
    : undefined;
  if (outside !== undefined) {
    throw new InputError(
      `the vocabulary is closed, but the text has ${quote(outside)}, which is outside it`,
    );
  }
  return vocabulary;
}
