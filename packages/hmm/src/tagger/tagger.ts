import { splitSentences } from "@nlp/core";
import {
  checkBytes,
  checkKind,
  decodeContainer,
  encodeContainer,
  refuseOptions,
} from "@nlp/plumbing";
import type { ChunkScheme } from "./chunk-scheme.js";
import { fromContainer, READABLE, toContainer } from "./file.js";
import type { TaggerModel } from "./model.js";
import { createTextSplitter, type SplitText } from "./raw-text.js";
import type { AnnotatedSentence, TagColumn, TaggedSentence } from "./sentence.js";
import { SentenceDecoder } from "./sentence-decoder.js";
import { entityPlacer } from "./spans.js";
import { checkWords } from "./word-candidates.js";

/** A second-order hidden Markov model that gives each word a tag. `trainTagger` makes one. */
export class Tagger {
  /** Every tag that it can give. */
  readonly tags: readonly string[];
  /** The column that it fills when it writes CoNLL-U. */
  readonly column: TagColumn;
  /** If the tags are span labels, the scheme that its output always obeys. */
  readonly scheme: ChunkScheme | null;
  readonly #decoder: SentenceDecoder;
  #splitText?: (sentence: string) => SplitText;

  /** @internal Use `trainTagger` or `Tagger.fromBytes`. */
  constructor(
    /** @internal */
    readonly model: TaggerModel,
  ) {
    this.tags = Object.freeze([...model.tags]);
    this.column = model.column;
    this.scheme = model.scheme;
    this.#decoder = new SentenceDecoder(model);
  }

  /** Opens what `toBytes` or `nlp tagger train` wrote. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): Tagger {
    return new Tagger(fromContainer(decodeContainer(checkBytes(bytes), READABLE)));
  }

  /** The bytes of the tagger's file. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return encodeContainer(toContainer(this.model));
  }

  /** The number of different words in the training data. */
  get vocabularySize(): number {
    return this.model.words.length;
  }

  #idOf(word: string): number {
    checkKind("word", typeof word === "string", "a string");
    return this.#decoder.words.findKnown(word);
  }

  /** Whether the word, in this case, was in the training data. The style of its quotes does not matter. */
  knows(word: string): boolean {
    return this.#idOf(word) >= 0;
  }

  /** The word's commonest tag in training, or for an unknown word the commonest of all. */
  commonestTag(word: string): string {
    const id = this.#idOf(word);
    return this.tags[id < 0 ? this.model.commonestTag : this.model.commonestTags[id]];
  }

  /** The likeliest tags for the words of one sentence. */
  tag(words: readonly string[], ...surplus: []): string[] {
    refuseOptions(surplus.at(0));
    checkWords(Array.isArray(words));
    this.#decoder.load(words);
    return this.#decoder.bestTags();
  }

  /** @internal */
  tagWithConfidences(words: readonly string[]): { tags: string[]; confidences: number[] } {
    const tags = this.tag(words);
    return { tags, confidences: this.#decoder.probabilitiesOf(tags) };
  }

  #annotate(
    split: Pick<TaggedSentence, "words" | "multiwords">,
    placeEntities?: ReturnType<typeof entityPlacer>,
  ): AnnotatedSentence {
    const { words } = split;
    const tagged = this.tagWithConfidences(words);
    const sentence = { ...split, ...tagged, known: words.map((word) => this.knows(word)) };
    if (!this.scheme) return sentence;
    return { ...sentence, entities: (placeEntities ?? entityPlacer(words.join(" ")))(sentence) };
  }

  /**
   * The same tags as `tag`, with the confidence in each and whether each word is known. The offsets of
   * entities are into `words.join(" ")`.
   */
  annotate(words: readonly string[], ...surplus: []): AnnotatedSentence {
    refuseOptions(surplus.at(0));
    return this.#annotate({ words });
  }

  /** Finds the sentences and words of raw text, and annotates each. The offsets of entities are into `text`. */
  annotateText(text: string, ...surplus: []): AnnotatedSentence[] {
    refuseOptions(surplus.at(0));
    checkKind("text", typeof text === "string", "a string");
    const placeEntities = entityPlacer(text);
    return splitSentences(text).map((line) => {
      const { words, multiwords } = this.splitText(line);
      return this.#annotate({ words, multiwords }, placeEntities);
    });
  }

  /** @internal */
  splitText(sentence: string): SplitText {
    this.#splitText ??= createTextSplitter((word) => this.knows(word), this.model.contractions);
    return this.#splitText(sentence);
  }
}

export function checkTagger(tagger: Tagger): void {
  checkKind("tagger", tagger?.model?.tags, "a tagger, such as `trainTagger()` returns");
}
