import { codePoints, plainText, SPACE_CODE } from "../letters.js";

/**
 * A state of the Aho-Corasick automaton that finds hot phrases: the longest end of the text so far
 * with which a phrase begins. A phrase has a space on each side, so it matches only whole words.
 */
export class HotState {
  readonly children = new Map<number, HotState>();
  /** The next longest such end. */
  shorter?: HotState;
  /** The words of the phrases that end here. */
  completed = 0;
  /**
   * The share of a word's bonus that an unfinished phrase is lent, to keep it in the beam. With more, a
   * text that leaves a long phrase late would fall out of the beam on paying it back.
   */
  advance = 0;
  /** Whether the last word is the beginning of a hot word, and whether it is a whole one. */
  isInWord = false;
  endsWord = false;

  next(letter: number): HotState {
    return this.children.get(letter) ?? this.shorter?.next(letter) ?? this;
  }
}

function addPhrase(root: HotState, phrase: string): void {
  const codes = codePoints(plainText(` ${phrase} `));
  if (codes.length === 1) return;
  const words = phrase.trim().split(/\s+/).length;
  let state = root;
  for (const [index, code] of codes.entries()) {
    const child = state.children.get(code) ?? new HotState();
    state.children.set(code, child);
    child.isInWord = code !== SPACE_CODE;
    if (!child.isInWord && index > 0) state.endsWord = true;
    state = child;
    const share = index / (codes.length - 1);
    if (share < 1) state.advance = Math.max(state.advance, Math.min(1, words * share));
  }
  state.completed = Math.max(state.completed, words);
}

/** The state at the start of a text. */
export function hotWordStart(phrases: readonly string[]): HotState {
  const root = new HotState();
  for (const phrase of phrases) addPhrase(root, phrase);
  // Breadth first, so that a shorter end is finished before any that falls back on it.
  const queue = [root];
  for (const state of queue) {
    for (const [code, child] of state.children) {
      const shorter = state.shorter?.next(code) ?? root;
      child.shorter = shorter;
      child.completed += shorter.completed;
      child.advance = Math.max(child.advance, shorter.advance);
      child.endsWord ||= shorter.endsWord;
      queue.push(child);
    }
  }
  return root.next(SPACE_CODE);
}
