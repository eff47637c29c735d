const APOSTROPHE = 0x27;

const codePoints = (word: string): number[] =>
  [...word].map((character) => character.codePointAt(0) as number);

/** A list of spellings as a trie, to find those near a given one. */
export class Lexicon {
  /** By node, in breadth-first order, so that a node's children lie together. Node 0 is the root. */
  private readonly characters: number[] = [0];
  private readonly firstChildren: number[] = [];
  private readonly words: (string | undefined)[] = [];
  private readonly isKey: boolean[];
  private readonly keys: Set<number>;

  constructor(words: readonly string[], keys: Iterable<string>) {
    const sorted = words.toSorted();
    // Each node's words are a range of `sorted`, which share `depth` code units.
    const ranges = [0, sorted.length, 0];
    for (let at = 0; at < ranges.length; at += 3) {
      let start = ranges[at];
      const end = ranges[at + 1];
      const depth = ranges[at + 2];
      const endsHere = start < end && sorted[start].length === depth;
      this.words.push(endsHere ? sorted[start++] : undefined);
      this.firstChildren.push(this.characters.length);
      for (let next = start; start < end; start = next) {
        const character = sorted[start].codePointAt(depth) as number;
        while (next < end && sorted[next].codePointAt(depth) === character) next++;
        this.characters.push(character);
        ranges.push(start, next, depth + (character > 0xffff ? 2 : 1));
      }
    }
    this.firstChildren.push(this.characters.length);
    this.keys = new Set(codePoints([...keys].join("")));
    this.isKey = this.characters.map((character) => this.keys.has(character));
  }

  /**
   * Each word within `maximumEdits`, with the fewest edits that reach it. An edit inserts, deletes or
   * replaces a key, swaps two neighbouring keys, or supplies an apostrophe. The search spends an edit
   * at a time, so once none is left it only follows the rest of the spelling.
   */
  neighbours(spelling: string, maximumEdits: number): Map<string, number> {
    const { characters, firstChildren, words, isKey } = this;
    const typed = codePoints(spelling);
    const maySlip = typed.map((character) => this.keys.has(character));
    const found = new Map<string, number>();
    if (!maySlip.includes(true)) return found;
    const search = (from: number, start: number, edits: number): void => {
      for (let node = from, at = start; node >= 0; node = this.child(node, typed[at++])) {
        if (edits < maximumEdits) {
          const isSlip = at < typed.length && maySlip[at];
          if (isSlip) search(node, at + 1, edits + 1);
          for (let child = firstChildren[node]; child < firstChildren[node + 1]; child++) {
            if (isKey[child] || characters[child] === APOSTROPHE) search(child, at, edits + 1);
            if (!isSlip || !isKey[child] || characters[child] === typed[at]) continue;
            search(child, at + 1, edits + 1);
            if (characters[child] === typed[at + 1])
              search(this.child(child, typed[at]), at + 2, edits + 1);
          }
        }
        if (at < typed.length) continue;
        const word = words[node];
        if (word !== undefined && edits < (found.get(word) ?? Infinity)) found.set(word, edits);
        return;
      }
    };
    search(0, 0, 0);
    return found;
  }

  /** The words that are `stem` and at most `longest` more characters. */
  completions(stem: string, longest: number): string[] {
    const { firstChildren, words } = this;
    let start = codePoints(stem).reduce((node, character) => this.child(node, character), 0);
    const found: string[] = [];
    // A node's descendants at one depth lie together too.
    for (let depth = 0, end = start + 1; start >= 0 && depth <= longest; depth++) {
      for (const word of words.slice(start, end)) if (word !== undefined) found.push(word);
      start = firstChildren[start];
      end = firstChildren[end];
    }
    return found;
  }

  /** −1 if there is none, or if `node` is −1. */
  private child(node: number, character: number): number {
    if (node < 0) return -1;
    const { characters, firstChildren } = this;
    for (let child = firstChildren[node], end = firstChildren[node + 1]; child < end; child++) {
      if (characters[child] === character) return child;
    }
    return -1;
  }
}
