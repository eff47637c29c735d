import { OptionError } from "@nlp/core";
import { checkKind, checkNumber, withRoom } from "@nlp/plumbing";
import { type BeamOptions, checkBeam } from "./beam.js";
import { findBestPaths } from "./best-paths.js";
import { Lattice } from "./lattice.js";
import { findPosteriors } from "./walk.js";

/**
 * A choice of one candidate at each position, such as a CRF's labels or a word's spellings. A path
 * scores the sum of its local scores: natural logs, or any scores that add. -Infinity forbids.
 * Start and end scores belong in `score` at the first and last positions.
 */
export interface LocalScores<Candidate> {
  /** The candidates at each position. */
  candidates: readonly (readonly Candidate[])[];
  /** The score of choosing `candidate`, which is `candidates[position][index]`. */
  score(candidate: Candidate, position: number, index: number): number;
  /** The score of `candidate`, at `position`, following `previous`. Asked at most once a pair. */
  transition(previous: Candidate, candidate: Candidate, position: number): number;
}

/** One candidate for each position, and the sum of their local scores. */
export interface ScoredPath<Candidate> {
  path: Candidate[];
  score: number;
}

/** How the probability of all paths is shared, when a path's weight is `exp(score)`. */
export interface CandidatePosteriors {
  /** `probabilities[position][index]` is the probability of `candidates[position][index]`. */
  probabilities: number[][];
  /** The log of the summed weights of all paths: a CRF's log partition function. */
  logTotal: number;
}

export function checkScore(option: string, score: number, position: number): number {
  if (typeof score === "number" && score < Infinity) return score;
  throw new OptionError(
    option,
    `must give a finite number or -Infinity; got ${score} at position ${position + 1}`,
  );
}

function latticeOf<Candidate>(local: LocalScores<Candidate>, beam: BeamOptions): Lattice {
  checkBeam(beam);
  const { candidates, score, transition } = local ?? {};
  checkKind(
    "candidates",
    Array.isArray(candidates) && candidates.every((here) => here?.length >= 0),
    "a list of lists, one for each position",
  );
  checkKind("score", typeof score === "function", "a function");
  checkKind("transition", typeof transition === "function", "a function");
  const lattice = new Lattice();
  lattice.reserve(
    candidates.length,
    candidates.reduce((sum, here) => sum + here.length, 0),
  );
  let node = 0;
  candidates.forEach((here, position) => {
    const end = node + here.length;
    lattice.starts[position + 1] = end;
    for (let index = 0; node < end; index++, node++) {
      const own = local.score(here[index], position, index);
      lattice.scores[node] = checkScore("score", own, position);
      lattice.rows[node] = -1;
      lattice.columns[node] = index;
      lattice.firstSuccessors[node] = end;
      lattice.endSuccessors[node] = end + (candidates[position + 1]?.length ?? 0);
    }
  });
  let used = 0;
  lattice.findRow = (from, position) => {
    const previous = candidates[position][lattice.columns[from]];
    const next = candidates[position + 1];
    lattice.transitions = withRoom(lattice.transitions, used + next.length);
    for (const candidate of next) {
      const score = local.transition(previous, candidate, position + 1);
      lattice.transitions[used++] = checkScore("transition", score, position + 1);
    }
    return used - next.length;
  };
  return lattice;
}

/**
 * The path with the highest score, by Viterbi. Ties go to the first candidate.
 * @throws {@link ImpossibleSequenceError} if every path is forbidden.
 */
export function bestPath<Candidate>(
  local: LocalScores<Candidate>,
  options: BeamOptions = {},
): ScoredPath<Candidate> {
  return bestPaths(local, 1, options)[0];
}

/** The `count` paths with the highest scores, best first, or all paths if there are fewer. */
export function bestPaths<Candidate>(
  local: LocalScores<Candidate>,
  count: number,
  options: BeamOptions = {},
): ScoredPath<Candidate>[] {
  checkNumber("count", count, { integer: true, minimum: 1 });
  const lattice = latticeOf(local, options);
  return findBestPaths(lattice, count, options).map(({ nodes, score }) => ({
    path: local.candidates.map((here, position) => here[lattice.columns[nodes[position]]]),
    score,
  }));
}

/** Each candidate's probability over all paths, by forward-backward. */
export function candidatePosteriors<Candidate>(
  local: LocalScores<Candidate>,
  options: BeamOptions = {},
): CandidatePosteriors {
  const lattice = latticeOf(local, options);
  const logTotal = findPosteriors(lattice, options);
  const probabilities = local.candidates.map((here, position) =>
    here.map((_, index) => lattice.posteriors[lattice.starts[position] + index]),
  );
  return { probabilities, logTotal };
}
