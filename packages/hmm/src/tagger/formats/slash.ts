// A sentence a line, as `word/TAG word/TAG`. The last slash of each token parts the two.
import { InputError, type LineBatch } from "@nlp/core";
import { atRow, emptySentence, type ParsedSentence, tagChecker } from "./rows.js";

/** What parts tokens. Other white space, such as the U+00A0 in `10 000/NUM`, does so only after a tag. */
export const TOKEN_BREAK = /[ \t\n\r]|\s(?<=\/[^\s/]+\s)/;

/** One sentence for each line, blank ones included. */
export function parseSlash(batch: LineBatch): ParsedSentence[] {
  const checkTag = tagChecker("; write word/TAG, or give `format` for another layout");
  return batch.lines.map((line, row) => {
    const sentence = emptySentence();
    for (const token of line.trimEnd().split(/[^\S ]/.test(line) ? TOKEN_BREAK : " ")) {
      if (token === "") continue;
      const slash = token.lastIndexOf("/");
      const word = slash > 0 ? token.slice(0, slash) : token;
      try {
        sentence.tags.push(checkTag(slash < 0 ? "" : token.slice(slash + 1), word));
        if (slash === 0) throw new InputError("a tag has no word before its slash");
      } catch (error) {
        throw atRow(error, batch, row);
      }
      sentence.words.push(word);
    }
    return sentence;
  });
}
