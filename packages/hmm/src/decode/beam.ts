import { checkNumber, checkOptions } from "@nlp/plumbing";

/** Log scores this close are equal, so that order and not rounding decides a tie. */
export const TIE = 1e-10;

/** Beam search drops unpromising states at each position. It is faster, and may miss the best path. */
export interface BeamOptions {
  /** Keeps at most this many states a position. */
  beamWidth?: number;
  /** Keeps the states whose log score is within this distance of the position's best. */
  beamMargin?: number;
}

export function hasBeam({ beamWidth, beamMargin }: BeamOptions): boolean {
  return beamWidth !== undefined || beamMargin !== undefined;
}

export function checkBeam(options: BeamOptions): void {
  const { beamWidth, beamMargin } = checkOptions(options, ["beamWidth", "beamMargin"]);
  if (beamWidth !== undefined) checkNumber("beamWidth", beamWidth, { integer: true, minimum: 1 });
  if (beamMargin !== undefined) checkNumber("beamMargin", beamMargin, { minimum: 0 });
}

/** Sets all but the `width` best of `scores[start..end]` to -Infinity. Ties go to the first. */
export function keepBest(scores: Float64Array, start: number, end: number, width: number): void {
  const leaders: number[] = [];
  for (let index = start; index < end; index++) {
    const score = scores[index];
    if (leaders.length === width) {
      const loser = score > scores[leaders[width - 1]] + TIE ? (leaders.pop() as number) : index;
      scores[loser] = -Infinity;
      if (loser === index) continue;
    }
    let rank = leaders.length;
    for (; rank > 0 && score > scores[leaders[rank - 1]] + TIE; rank--) {
      leaders[rank] = leaders[rank - 1];
    }
    leaders[rank] = index;
  }
}

/** The index of the first best of `scores[start..end]`. */
export function firstBest(scores: Float64Array, start: number, end: number): number {
  let best = start;
  for (let index = start + 1; index < end; index++) {
    if (scores[index] > scores[best] + TIE) best = index;
  }
  return best;
}
