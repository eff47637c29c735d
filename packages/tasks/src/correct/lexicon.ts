export interface Neighbour {
  /** The word's index in the list that the lexicon was given. */
  index: number;
  edits: number;
}

const codePoints = (word: string): number[] =>
  Array.from(word, (character) => character.codePointAt(0) as number);

/**
 * Finds the words within a few edits of a spelling. An edit inserts, deletes or replaces a
 * character, or swaps two neighbours. The words form a trie, and the search spends an edit at a time,
 * so once none is left it only follows the rest of the spelling.
 */
export class Lexicon {
  /** By node, in breadth-first order, so that a node's children lie together. Node 0 is the root. */
  private readonly characters: number[] = [0];
  private readonly firstChildren: number[] = [];
  private readonly wordIndices: number[] = [];

  constructor(words: readonly string[]) {
    const spellings = words.map(codePoints);
    const sorted = [...words.keys()].sort((left, right) => (words[left] < words[right] ? -1 : 1));
    // Each node's words are a range of `sorted`, which share `depth` characters.
    const ranges = [0, sorted.length, 0];
    for (let at = 0; at < ranges.length; at += 3) {
      let start = ranges[at];
      const end = ranges[at + 1];
      const depth = ranges[at + 2];
      const endsHere = start < end && spellings[sorted[start]].length === depth;
      this.wordIndices.push(endsHere ? sorted[start++] : -1);
      this.firstChildren.push(this.characters.length);
      for (let next = start; start < end; start = next) {
        const character = spellings[sorted[start]][depth];
        while (next < end && spellings[sorted[next]][depth] === character) next++;
        this.characters.push(character);
        ranges.push(start, next, depth + 1);
      }
    }
    this.firstChildren.push(this.characters.length);
  }

  /** Each word within `maximumEdits`, with the fewest edits that reach it. */
  neighbours(spelling: string, maximumEdits: number): Neighbour[] {
    const { characters, firstChildren, wordIndices } = this;
    const typed = codePoints(spelling);
    const found = new Map<number, number>();
    const search = (from: number, start: number, edits: number): void => {
      for (let node = from, at = start; node >= 0; node = this.child(node, typed[at++])) {
        if (edits < maximumEdits) {
          if (at < typed.length) search(node, at + 1, edits + 1);
          for (let child = firstChildren[node]; child < firstChildren[node + 1]; child++) {
            search(child, at, edits + 1);
            if (at === typed.length || characters[child] === typed[at]) continue;
            search(child, at + 1, edits + 1);
            if (characters[child] === typed[at + 1])
              search(this.child(child, typed[at]), at + 2, edits + 1);
          }
        }
        if (at < typed.length) continue;
        const index = wordIndices[node];
        if (index >= 0 && edits < (found.get(index) ?? Infinity)) found.set(index, edits);
        return;
      }
    };
    search(0, 0, 0);
    return Array.from(found, ([index, edits]) => ({ index, edits }));
  }

  private child(node: number, character: number): number {
    const { characters, firstChildren } = this;
    for (let child = firstChildren[node], end = firstChildren[node + 1]; child < end; child++) {
      if (characters[child] === character) return child;
    }
    return -1;
  }
}
