import { partsOf, spellingOf, withoutAccents } from "../correct/words.js";

const plain = (text: string): string =>
  withoutAccents(spellingOf(text.normalize("NFKC"))).replaceAll("ß", "ss");

/** Without the punctuation around them. A symbol stays, so that `a$$` does not block `a`. */
const wordsOf = (text: string): string[] =>
  (text.match(/[^\s-]+/g) ?? [])
    .map((run) => run.replace(/^["“«(¿¡]+|[,.;:!?…"”»)]+$/g, ""))
    .filter(Boolean);

/** The last word of an entry, as it was listed, and the plain words that must come before it. */
interface Entry {
  word: string;
  lead: string;
}

/** The words and phrases that a keyboard must not write. */
export class Blocklist {
  /** By the plain form of the last word. */
  private readonly entries = new Map<string, Entry[]>();

  /** `knows` says whether the model has a word. */
  constructor(
    phrases: readonly string[],
    private readonly knows: (word: string) => boolean,
  ) {
    for (const phrase of phrases) {
      const words = wordsOf(phrase.normalize("NFKC"));
      const word = words.pop();
      if (word === undefined) continue;
      const entry = { word, lead: words.map((one) => ` ${plain(one)}`).join("") };
      this.entries.set(plain(word), [...(this.entries.get(plain(word)) ?? []), entry]);
    }
  }

  /** Whether a word is blocked, or holds one as a possessive or a compound does, or ends a phrase. */
  has(word: string, sentence: string): boolean {
    if (this.entries.size === 0) return false;
    const members = word.split("-");
    return members.some((member, at) =>
      [member, ...partsOf(member)].some((part) =>
        this.entries.get(plain(part))?.some((entry) => {
          const before = wordsOf(entry.lead && [sentence, ...members.slice(0, at)].join(" "));
          return (
            plain(` ${before.join(" ")}`).endsWith(entry.lead) && this.isSame(part, entry.word)
          );
        }),
      ),
    );
  }

  /** Accents may be left out of a word, but others can make another: `año` is not `ano`. */
  private isSame(word: string, listed: string): boolean {
    return (
      word === withoutAccents(word) ||
      spellingOf(word) === spellingOf(listed) ||
      word.toUpperCase() === listed ||
      !this.knows(word)
    );
  }
}
