import type { TextState } from "./language/text-state.js";
import type { Emission } from "./transcript.js";

/** A path's labels, from the last back. Paths share their common beginning. */
export interface Trace extends Emission {
  previous: Trace | undefined;
}

export const NO_LABEL = -1;

/**
 * A sequence of labels, with the probability of all the paths that spell it. Prefixes point only to
 * their extensions, so those that the beam has left behind are collected as garbage.
 */
export class Prefix {
  /** Log probabilities of the paths so far: those that end in a blank, and all of them. */
  blank = -Infinity;
  total = -Infinity;
  /** The same for those that end in the label. */
  held = -Infinity;
  /** The likeliest of them, near enough: at each frame, the way in that brought the most. */
  trace: Trace | undefined = undefined;
  /** What the present frame brings from shorter prefixes, and the path of the one that brings it. */
  arriving = -Infinity;
  source: Trace | undefined = undefined;
  /** Whether the last frame brought anything. */
  isGrowing = false;
  isInBeam = false;
  /** `total`, and the text's score. */
  score = -Infinity;
  /** Its extensions so far, as a linked list. */
  child: Prefix | undefined = undefined;

  constructor(
    readonly label: number,
    /** Whether a token ends just before the label. */
    readonly cut: boolean,
    readonly state: TextState,
    readonly sibling: Prefix | undefined,
  ) {}

  /** Forgets its paths, on leaving the beam. A shorter prefix may bring it back. */
  leave(): void {
    this.isInBeam = false;
    this.blank = this.held = this.total = -Infinity;
    this.trace = undefined;
  }
}

/** Hoare's selection: puts the `count` best first, and the worst of them last. The very best stays at 0. */
export function selectBest(prefixes: Prefix[], count: number): void {
  for (let low = 1, high = prefixes.length - 1; low < high && count > 1; ) {
    const pivot = prefixes[count - 1].score;
    let left = low;
    let right = high;
    while (left <= right) {
      while (prefixes[left].score > pivot) left++;
      while (prefixes[right].score < pivot) right--;
      if (left > right) break;
      const moved = prefixes[left];
      prefixes[left++] = prefixes[right];
      prefixes[right--] = moved;
    }
    if (right < count - 1) low = left;
    if (left > count - 1) high = right;
  }
}

/** The labels of `trace` that come after `known`, in order. */
export function emissionsAfter(known: Trace | undefined, trace: Trace | undefined): Trace[] {
  const emissions: Trace[] = [];
  for (let at = trace; at && at !== known; at = at.previous) emissions.push(at);
  return emissions.reverse();
}

/** The last label of `trace` that starts no later than `frame`. */
export function traceAt(trace: Trace | undefined, frame: number): Trace | undefined {
  let at = trace;
  while (at && at.start > frame) at = at.previous;
  return at;
}

/** The last label that two paths share. */
export function commonTrace(
  first: Trace | undefined,
  second: Trace | undefined,
): Trace | undefined {
  let [one, other] = [first, second];
  while (one && other && one !== other) {
    if (one.start > other.start) one = one.previous;
    else other = other.previous;
  }
  return one && other;
}
