/** The node of the empty spelling. */
export const ROOT = 0;
/** Where a spelling goes once no word begins with it. */
export const OUTSIDE = -1;

const NONE = -1;

/**
 * Spellings by their code points. Each node knows the word that it spells, if any, and the greatest
 * weight of the words that begin with it. A node's children are made when one is first asked for, so a
 * large vocabulary is ready at once. They lie side by side, in the order of their letters.
 */
export class SpellingTrie {
  readonly bestWeights: Float32Array;
  /** The index of the weightiest spelling that ends at each node. */
  private readonly words: Int32Array;
  private readonly letters: Int32Array;
  /** Each node's first child and the end of its children, side by side. Both are 0 until those are made. */
  private readonly children: Int32Array;
  /** The spellings that go on past a node, as a linked list, and the node's length in UTF-16. */
  private readonly heads: Int32Array;
  private readonly following: Int32Array;
  private readonly depths: Int32Array;
  private size = 1;

  /** Empty spellings are left out. */
  constructor(
    private readonly spellings: readonly string[],
    private readonly weights: Float64Array = new Float64Array(spellings.length),
  ) {
    // Pages that are never touched take no memory.
    const most = spellings.reduce((sum, { length }) => sum + length, 1);
    this.bestWeights = new Float32Array(most);
    this.words = new Int32Array(most);
    this.letters = new Int32Array(most);
    this.children = new Int32Array(2 * most);
    this.heads = new Int32Array(most);
    this.depths = new Int32Array(most);
    this.following = new Int32Array(spellings.length);
    this.fill(ROOT, [...spellings.keys()]);
    this.words[ROOT] = NONE;
  }

  /** Gives a node the spellings that begin with it. */
  private fill(node: number, indices: readonly number[]): void {
    const { spellings, weights, following } = this;
    let best = -Infinity;
    let word = NONE;
    let head = NONE;
    for (const index of indices) {
      best = Math.max(best, weights[index]);
      if (spellings[index].length > this.depths[node]) {
        following[index] = head;
        head = index;
      } else if (word === NONE || weights[index] > weights[word]) word = index;
    }
    this.bestWeights[node] = best;
    this.words[node] = word;
    this.heads[node] = head;
  }

  private byNextLetter(node: number): Map<number, number[]> {
    const depth = this.depths[node];
    const byLetter = new Map<number, number[]>();
    for (let index = this.heads[node]; index !== NONE; index = this.following[index]) {
      const letter = this.spellings[index].codePointAt(depth) as number;
      const indices = byLetter.get(letter);
      if (indices) indices.push(index);
      else byLetter.set(letter, [index]);
    }
    return byLetter;
  }

  private grow(node: number): void {
    const groups = [...this.byNextLetter(node)].sort((left, right) => left[0] - right[0]);
    this.children[2 * node] = this.size;
    for (const [letter, indices] of groups) {
      this.letters[this.size] = letter;
      this.depths[this.size] = this.depths[node] + (letter > 0xffff ? 2 : 1);
      this.fill(this.size++, indices);
    }
    this.children[2 * node + 1] = this.size;
  }

  child(node: number, letter: number): number {
    if (node === OUTSIDE) return OUTSIDE;
    const { letters, children } = this;
    if (children[2 * node] === 0) this.grow(node);
    for (let low = children[2 * node], high = children[2 * node + 1]; low < high; ) {
      const middle = (low + high) >> 1;
      if (letters[middle] === letter) return middle;
      if (letters[middle] < letter) low = middle + 1;
      else high = middle;
    }
    return OUTSIDE;
  }

  /** The letter that leads to `node`. */
  letterAt(node: number): number {
    return this.letters[node];
  }

  /** The index of the spelling that ends at `node`, or -1. */
  wordAt(node: number): number {
    return node === OUTSIDE ? NONE : this.words[node];
  }
}
