import { checkKind, isMarker } from "@nlp/plumbing";
import { plainText, SPACE_CODE, UNSPACED_LETTER } from "../letters.js";
import { OUTSIDE, ROOT, SpellingTrie } from "./spelling-trie.js";

/**
 * The only words allowed. Where no space shows a word's end, a text may be inside several at once, so its
 * place is a list of nodes. The list has the root if the text is whole words.
 */
export class Lexicon {
  private readonly trie: SpellingTrie;

  constructor(entries: readonly string[]) {
    const words = entries
      .filter((entry) => !isMarker(entry))
      .flatMap((entry) => {
        const plain = plainText(entry).trim();
        return UNSPACED_LETTER.test(plain) ? plain : plain.split(" ");
      });
    checkKind("lexicon", words.some(Boolean), "a list of one word or more");
    this.trie = new SpellingTrie(words);
  }

  /** The place after a letter of plain text. `isAllowed` lets a word that is not listed end here. */
  next(nodes: readonly number[], code: number, isAllowed: boolean): number[] {
    const { trie } = this;
    const isSpace = code === SPACE_CODE;
    const after: number[] = [];
    for (const node of nodes) {
      const child = isSpace && trie.letterAt(node) === code ? node : trie.child(node, code);
      if (child !== OUTSIDE) after.push(child);
    }
    if (isSpace && (isAllowed || nodes.some((node) => node === ROOT || trie.wordAt(node) >= 0)))
      after.push(ROOT);
    return after;
  }
}
