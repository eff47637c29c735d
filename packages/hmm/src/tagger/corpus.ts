import { InputError, LimitError, type WorkOptions } from "@nlp/core";
import { checkpoint, intern, withRoom } from "@nlp/plumbing";
import { badTag, canonical, checkSentence, isTag, type TaggedSentence } from "./sentence.js";

/** Far above any real tag set; more means that the tags were read from the wrong column. */
export const MAXIMUM_TAGS = 10_000;

/** Sentences as ids. A boundary stands before, between and after them. */
export interface Corpus {
  words: string[];
  tags: string[];
  /** -1 at a boundary. */
  wordIds: Int32Array;
  /** `tags.length` at a boundary. */
  tagIds: Int32Array;
}

export function encodeCorpus(sentences: readonly TaggedSentence[], work: WorkOptions): Corpus {
  const words = new Map<string, number>();
  const tags = new Map<string, number>();
  let wordIds = Int32Array.of(-1);
  let tagIds = Int32Array.of(-1);
  let length = 1;
  sentences.forEach((sentence, index) => {
    if (index % 4096 === 0) checkpoint(work, "Counting words", index, sentences.length);
    checkSentence(sentence, index);
    if (sentence.words.length === 0) return;
    wordIds = withRoom(wordIds, length + sentence.words.length + 1);
    tagIds = withRoom(tagIds, wordIds.length);
    for (let position = 0; position < sentence.words.length; position++, length++) {
      const tag = sentence.tags[position];
      if (!tags.has(tag) && !isTag(tag)) {
        throw new InputError(`sentence ${index + 1}, word ${position + 1}: ${badTag(tag)}`);
      }
      wordIds[length] = intern(words, canonical(sentence.words[position]));
      tagIds[length] = intern(tags, tag);
    }
    wordIds[length++] = -1;
  });
  if (words.size === 0) throw new InputError("there are no tagged words to train on");
  if (tags.size > MAXIMUM_TAGS) {
    throw new LimitError(
      `there are ${tags.size} different tags, and a tagger takes ${MAXIMUM_TAGS}; check which column holds the tags`,
    );
  }
  for (let index = 0; index < length; index++) if (wordIds[index] < 0) tagIds[index] = tags.size;
  return {
    words: [...words.keys()],
    tags: [...tags.keys()],
    wordIds: wordIds.subarray(0, length),
    tagIds: tagIds.subarray(0, length),
  };
}
