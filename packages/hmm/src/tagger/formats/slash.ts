// A sentence a line, as `word/TAG word/TAG`. The last slash of each token parts the two.
import type { LineBatch } from "@nlp/core";
import { splitOnSpaces } from "../raw-text.js";
import { faultAt, type ParsedSentence, tagChecker } from "./rows.js";

/** A token's word and tag. The tag is empty if there is none. */
export function splitToken(token: string): [word: string, tag: string] {
  const slash = token.lastIndexOf("/");
  return slash < 0 ? [token, ""] : [token.slice(0, slash), token.slice(slash + 1)];
}

/** One sentence for each line, blank ones included. */
export function parseSlash(batch: LineBatch): ParsedSentence[] {
  const checkTag = tagChecker(batch, "; write word/TAG");
  return batch.lines.map((line, row) => {
    const sentence: ParsedSentence = { words: [], tags: [], rows: [] };
    for (const token of splitOnSpaces(line)) {
      const [word, tag] = splitToken(token);
      sentence.tags.push(checkTag(tag, word || token, row));
      if (word === "") throw faultAt(batch, row, "a tag has no word before its slash");
      sentence.words.push(word);
    }
    return sentence;
  });
}
