import { findEntities } from "./chunk-scheme.js";
import type { EntitySpan, TaggedSentence } from "./sentence.js";

/** Makes a function that places the entities of each sentence that was cut from `text`, in order. */
export function entityPlacer(text: string): (sentence: TaggedSentence) => EntitySpan[] {
  let offset = 0;
  return ({ words, tags, multiwords = [] }) => {
    const ranges = new Map(multiwords.map((range) => [range.start, range]));
    const starts: number[] = [];
    const ends: number[] = [];
    while (starts.length < words.length) {
      const at = starts.length;
      // Only white space lies between tokens. The words of `del` both have its place.
      const { form, end } = ranges.get(at) ?? { form: words[at], end: at + 1 };
      const start = text.indexOf(form, offset);
      offset = start + form.length;
      for (let word = at; word < end; word++) {
        starts.push(start);
        ends.push(offset);
      }
    }
    return findEntities(tags).map(({ type, start: startWord, end: endWord }) => {
      const [start, end] = [starts[startWord], ends[endWord - 1]];
      return { type, text: text.slice(start, end), start, end, startWord, endWord };
    });
  };
}
