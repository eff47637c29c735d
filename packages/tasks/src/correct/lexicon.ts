import { withRoom } from "@nlp/plumbing";
import { APOSTROPHE, LOG10_FORGIVEN, type Slips, type Typing } from "./slips.js";
import { letterOf, lettersOf } from "./words.js";

/** A list in which the words that share a prefix lie together, the shortest first. */
export interface SortedWords {
  readonly length: number;
  at(place: number): string | undefined;
}

/** Which walks `Lexicon.walk` takes. */
export interface Walk {
  /** From `lettersOf`. */
  letters: readonly number[];
  start?: number;
  /** Without these, only capitals and the kind of apostrophe may differ. */
  slips?: Slips;
  maximumEdits?: number;
  /** Whether the word may go on after the last letter, so that nothing is missing there. */
  isPrefix?: boolean;
}

/** `at` is how many of the letters have been read. */
type Visit = (node: number, at: number, edits: number, log10: number) => void;

// A node is its last letter, its prefix's length (negative if that is a word), the places of its
// words, and its children, which lie together. `FIRST_CHILD` is 0 until they have been found.
const LETTER = 0;
const DEPTH = 1;
const FROM = 2;
const TO = 3;
const FIRST_CHILD = 4;
const LAST_CHILD = 5;
const STRIDE = 6;

/**
 * Sorted words as a trie, to find those near a given one. A node is made when a walk first comes to
 * its parent, so a lexicon costs nothing to set up, and reads only the words that it needs.
 */
export class Lexicon {
  private nodes = new Int32Array(64 * STRIDE);
  private size = 0;

  /** Past `mostNodes` the trie starts afresh. */
  constructor(
    readonly words: SortedWords,
    private readonly mostNodes = Infinity,
  ) {
    this.add(0, 0, 0, words.length);
  }

  /** The places of the words that start with a node's prefix. The prefix comes first, if it is one. */
  from = (node: number): number => this.nodes[node + FROM];
  to = (node: number): number => this.nodes[node + TO];
  isWord = (node: number): boolean => this.nodes[node + DEPTH] < 0;
  prefix = (node: number): string =>
    (this.words.at(this.from(node)) ?? "").slice(0, Math.abs(this.nodes[node + DEPTH]));

  /**
   * Visits each word that the letters from `start` on may begin with, and each prefix that they all may
   * be. An edit adds, omits or replaces a letter, or swaps two. A node lasts until the next walk.
   */
  walk({ letters, start = 0, slips, maximumEdits = 0, isPrefix }: Walk, visit: Visit): void {
    if (this.size > this.mostNodes * STRIDE) {
      this.size = 0;
      this.add(0, 0, 0, this.words.length);
    }
    const forgiving = slips?.forgives ? slips : undefined;
    // With no edit left. Most of a walk is spent here, so it loops, and passes over what cannot matter.
    const follow = (from: number, first: number, edits: number, log10: number): void => {
      for (let node = from, at = first; node >= 0; at++) {
        const isEnd = at === letters.length;
        if (isEnd || this.nodes[node + DEPTH] < 0) visit(node, at, edits, log10);
        if (isEnd) return;
        const typed = letters[at];
        const last = this.lastChild(node);
        // The array may grow meanwhile, but these children's letters stay.
        const { nodes } = this;
        const isPlain = !forgiving || nodes[last + LETTER] < 0x80;
        let child = nodes[node + FIRST_CHILD];
        for (node = -1; child <= last; child += STRIDE) {
          const meant = nodes[child + LETTER];
          if (meant === typed) {
            // A letter has a child for each of its cases.
            if (node >= 0) follow(node, at + 1, edits, log10);
            node = child;
          } else if (meant > typed && isPlain && meant > APOSTROPHE) break;
          else if (!forgiving || (meant < 0x80 && meant !== APOSTROPHE)) continue;
          else if (forgiving.isMark(meant)) follow(child, at, edits, log10 + LOG10_FORGIVEN);
          else if (forgiving.lacksAccent(meant, typed))
            follow(child, at + 1, edits, log10 + LOG10_FORGIVEN);
        }
      }
    };
    const edit = (node: number, at: number, edits: number, log10: number): void => {
      if (log10 > -Infinity)
        (edits + 1 < maximumEdits ? search : follow)(node, at, edits + 1, log10);
    };
    const search = (node: number, at: number, edits: number, log10: number): void => {
      const editing = slips as Slips;
      const isEnd = at === letters.length;
      if (isEnd || this.nodes[node + DEPTH] < 0) visit(node, at, edits, log10);
      if (isEnd && isPrefix) return;
      const typed = isEnd ? -1 : letters[at];
      const following = at + 1 < letters.length ? letters[at + 1] : -1;
      if (!isEnd) edit(node, at + 1, edits, log10 + editing.added(typed));
      const last = this.lastChild(node);
      const { nodes } = this;
      for (let child = nodes[node + FIRST_CHILD]; child <= last; child += STRIDE) {
        const meant = nodes[child + LETTER];
        if (meant === typed) search(child, at + 1, edits, log10);
        else if (forgiving?.lacksAccent(meant, typed))
          search(child, at + 1, edits, log10 + LOG10_FORGIVEN);
        else if (!isEnd) {
          edit(child, at + 1, edits, log10 + editing.replaced(meant, typed));
          if (meant === following)
            for (const next of this.children([child], typed))
              edit(next, at + 2, edits, log10 + editing.swapped(meant, typed));
        }
        if (forgiving?.isMark(meant)) search(child, at, edits, log10 + LOG10_FORGIVEN);
        else edit(child, at, edits, log10 + editing.omitted(meant));
      }
    };
    (slips && maximumEdits > 0 ? search : follow)(0, start, 0, 0);
  }

  /** The nodes that all the letters lead to, each with its fewest edits. Only words, unless `isPrefix`. */
  near(walk: Walk): Map<number, Typing> {
    const found = new Map<number, Typing>();
    this.walk(walk, (node, at, edits, log10) => {
      if (at < walk.letters.length || !(walk.isPrefix || this.isWord(node))) return;
      const other = found.get(node);
      if (!other || edits < other.edits || (edits === other.edits && log10 > other.log10))
        found.set(node, { edits, log10 });
    });
    return found;
  }

  /** The words that are `stem`, in any style, and at most `longest` more characters. */
  completions(stem: string, longest: number): string[] {
    let level = [...this.near({ letters: lettersOf(stem), isPrefix: true }).keys()];
    const found = level.filter(this.isWord);
    for (let depth = 0; depth < longest; depth++) {
      level = this.children(level);
      for (const node of level) if (this.isWord(node)) found.push(node);
    }
    return found.map(this.prefix);
  }

  /** The children of some nodes: all, or those with one letter. */
  private children(parents: readonly number[], letter?: number): number[] {
    const found: number[] = [];
    for (const node of parents) {
      const last = this.lastChild(node);
      for (let child = this.nodes[node + FIRST_CHILD]; child <= last; child += STRIDE)
        if (letter === undefined || this.nodes[child + LETTER] === letter) found.push(child);
    }
    return found;
  }

  private lastChild(node: number): number {
    if (this.nodes[node + FIRST_CHILD] === 0) this.expand(node);
    return this.nodes[node + LAST_CHILD];
  }

  private expand(node: number): void {
    const depth = Math.abs(this.nodes[node + DEPTH]);
    const [from, to] = [this.from(node) + Number(this.isWord(node)), this.to(node)];
    const first = this.size;
    const children: Parameters<Lexicon["add"]>[] = [];
    const begin = (place: number, word: string): void => {
      // Only the root can be an empty word, which nothing is typed for.
      if (word === "") return;
      const code = word.codePointAt(depth) as number;
      const length = depth + (code > 0xffff ? 2 : 1);
      if (children.length > 0) children[children.length - 1][TO] = place;
      children.push([letterOf(code), word.length === length ? -length : length, place, to]);
    };
    // Finds all the children in one bisection, since a packed word is slow to read.
    const divide = (low: number, lowWord: string, high: number, highWord: string): void => {
      if (lowWord.codePointAt(depth) === highWord.codePointAt(depth)) return;
      const middle = (low + high + 1) >> 1;
      if (middle === high) begin(high, highWord);
      else {
        const word = this.words.at(middle) as string;
        divide(low, lowWord, middle, word);
        divide(middle, word, high, highWord);
      }
    };
    if (from < to) {
      const word = this.words.at(from) as string;
      begin(from, word);
      if (from + 1 < to) divide(from, word, to - 1, this.words.at(to - 1) as string);
    }
    // By letter, whatever its case, so that a search can stop early.
    for (const child of children.sort((left, right) => left[LETTER] - right[LETTER]))
      this.add(...child);
    this.nodes[node + FIRST_CHILD] = first;
    this.nodes[node + LAST_CHILD] = this.size - STRIDE;
  }

  private add(letter: number, depth: number, from: number, to: number): void {
    const node = this.size;
    this.size += STRIDE;
    const nodes = withRoom(this.nodes, this.size);
    nodes[node + LETTER] = letter;
    nodes[node + DEPTH] = depth;
    nodes[node + FROM] = from;
    nodes[node + TO] = to;
    nodes[node + FIRST_CHILD] = 0;
    this.nodes = nodes;
  }
}
