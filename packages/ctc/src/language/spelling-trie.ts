/** The node of the empty spelling. */
export const ROOT = 0;
/** Where a spelling goes once no word begins with it. */
export const OUTSIDE = -1;

const NONE = -1;
const CODE_POINTS = 0x110000;

/** The spellings' code points end to end, each spelling followed by `NONE`, and where each begins. */
function flatten(spellings: readonly string[]): { codes: Int32Array; starts: Int32Array } {
  const codes = new Int32Array(spellings.reduce((sum, { length }) => sum + length + 1, 0));
  const starts = new Int32Array(spellings.length);
  for (let index = 0, end = 0; index < spellings.length; index++) {
    const spelling = spellings[index];
    starts[index] = end;
    for (let at = 0; at < spelling.length; at += codes[end++] > 0xffff ? 2 : 1)
      codes[end] = spelling.codePointAt(at) as number;
    codes[end++] = NONE;
  }
  return { codes, starts };
}

/**
 * Spellings by their code points. Each node knows the word that it spells, if any, and the greatest
 * weight of the words that begin with it. Nodes are numbered breadth first, so that a node's children
 * lie side by side, in the order of their letters.
 */
export class SpellingTrie {
  readonly bestWeights: Float32Array;
  /** The index of the weightiest spelling that ends at each node. */
  private readonly words: Int32Array;
  private readonly letters: Int32Array;
  private readonly firstChildren: Int32Array;

  /** Empty spellings are left out. */
  constructor(
    spellings: readonly string[],
    weights: Float64Array = new Float64Array(spellings.length),
  ) {
    const { codes, starts: cursors } = flatten(spellings);
    const [words, letters, firstChildren] = [0, 1, 2].map(() => new Int32Array(codes.length + 2));
    const bestWeights = new Float32Array(codes.length + 1);
    // A radix sort by linked lists. Until a node's turn comes, `words` heads the list of its spellings.
    const following = cursors.map((_start, index) => index - 1);
    const heads = new Int32Array(CODE_POINTS);
    words[ROOT] = spellings.length - 1;
    let size = 1;
    for (let node = ROOT; node < size; node++) {
      const first = size;
      let [best, word] = [-Infinity, NONE];
      for (let index = words[node], next = 0; index !== NONE; index = next) {
        next = following[index];
        if (weights[index] > best) best = weights[index];
        const code = codes[cursors[index]++];
        if (code !== NONE) {
          if (heads[code] === 0) letters[size++] = code;
          following[index] = heads[code] - 1;
          heads[code] = index + 1;
        } else if (node !== ROOT && (word === NONE || weights[index] > weights[word])) word = index;
      }
      if (size > first + 1) letters.subarray(first, size).sort();
      for (let child = first; child < size; child++) {
        words[child] = heads[letters[child]] - 1;
        heads[letters[child]] = 0;
      }
      words[node] = word;
      bestWeights[node] = best;
      firstChildren[node] = first;
    }
    firstChildren[size] = size;
    this.words = words.slice(0, size);
    this.letters = letters.slice(0, size);
    this.firstChildren = firstChildren.slice(0, size + 1);
    this.bestWeights = bestWeights.slice(0, size);
  }

  child(node: number, letter: number): number {
    if (node === OUTSIDE) return OUTSIDE;
    const { letters, firstChildren } = this;
    for (let low = firstChildren[node], high = firstChildren[node + 1]; low < high; ) {
      const middle = (low + high) >> 1;
      if (letters[middle] === letter) return middle;
      if (letters[middle] < letter) low = middle + 1;
      else high = middle;
    }
    return OUTSIDE;
  }

  /** The index of the spelling that ends at `node`, or -1. */
  wordAt(node: number): number {
    return node === OUTSIDE ? NONE : this.words[node];
  }
}
