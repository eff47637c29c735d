import { END_ID, InputError, type LanguageModel, type Place, UNKNOWN_ID } from "@nlp/core";
import { checkKind, checkModel, checkOptions, otherApostrophes, quote } from "@nlp/plumbing";
import { TokenScores } from "./language/token-scores.js";
import { runSearch, searchWeights, type Tuning } from "./weight-search.js";
import { completeWeights, WEIGHTS, type Weights } from "./weights.js";

/** One entry of any system's n-best list. Scores are natural logarithms, and higher is better. */
export interface Candidate {
  text: string;
  /** The system's score. All of a list have one, or none. */
  score?: number;
  /** Its score without a language model. If present, it is used in place of `score`. */
  acoustic?: number;
}

/** A candidate with its other fields kept, the score that it came with as `acoustic`, and its new `score`. */
export type Rescored<Given> = Given & { score: number; acoustic: number; language: number };

/** An utterance's candidates. */
export interface NbestList {
  id?: string;
  hypotheses: Candidate[];
  /** The right text, for tuning. */
  reference?: string;
}

interface Features {
  acoustic: number;
  log: number;
  tokens: number;
  unknown: number;
}

const UNPUNCTUATED = /\P{P}+(?:['’]\P{P}+)*/gu;

const prepared = /* @__PURE__ */ new WeakMap<LanguageModel, TokenScores>();

function scoresOf(model: LanguageModel): TokenScores {
  checkModel(model);
  if (!prepared.has(model)) prepared.set(model, new TokenScores(model));
  return prepared.get(model) as TokenScores;
}

export function isCandidate(value: unknown): value is Candidate {
  const { text, score = 0, acoustic = score } = Object(value);
  return typeof text === "string" && typeof acoustic === "number" && acoustic < Infinity;
}

export const hasScore = ({ score, acoustic = score }: Candidate): boolean => acoustic !== undefined;

/** A missing score counts as 0, which would beat every log probability. */
export function checkScoredAlike(first: Candidate, other: Candidate, place?: Place): void {
  if (hasScore(first) === hasScore(other)) return;
  const { text } = hasScore(first) ? other : first;
  throw new InputError(`${quote(text)} has no score, but others in its list have`, place);
}

function featuresOf(scores: TokenScores, candidates: readonly Candidate[]): Features[] {
  const areCandidates = Array.isArray(candidates) && candidates.every(isCandidate);
  checkKind("candidates", areCandidates, "a list of { text, score }");
  const { vocabulary, tokenizer } = scores.model;
  // Recognisers often write one case, and models another.
  const idOf = (token: string): number => {
    const inAnyCase = (text: string): number =>
      vocabulary.id(text) || vocabulary.id(text.toLowerCase()) || vocabulary.id(text.toUpperCase());
    return inAnyCase(token) || inAnyCase(otherApostrophes(token));
  };
  // As in decoding, punctuation that the model lacks is not scored, and does not hide its words.
  const idsOf = (token: string): number[] => {
    const id = idOf(token);
    if (id !== UNKNOWN_ID) return [id];
    return (token.match(UNPUNCTUATED) ?? []).map(idOf);
  };
  for (const candidate of candidates) checkScoredAlike(candidates[0], candidate);
  return candidates.map(({ text, score = 0, acoustic = score }) => {
    const ids = tokenizer.tokenize(text).flatMap(idsOf);
    const state = scores.start(true);
    const log = [...ids, END_ID].reduce((sum, id) => sum + scores.step(state, id, state), 0);
    const unknown = ids.filter((id) => id === UNKNOWN_ID).length;
    return { acoustic, log, tokens: ids.length, unknown };
  });
}

function weigh({ acoustic, log, tokens, unknown }: Features, weights: Weights) {
  const language = log - weights.unknownPenalty * unknown;
  const score = acoustic + weights.modelWeight * language + weights.wordBonus * tokens;
  return { score, acoustic, language };
}

/**
 * The candidates ranked again with a model, best first. Ties keep their order.
 *
 * @example rescore(model, [{ text: "the cat sad", score: -1 }, { text: "the cat sat", score: -2 }])
 */
export function rescore<Given extends Candidate>(
  model: LanguageModel,
  candidates: readonly Given[],
  options: Partial<Weights> = {},
): Rescored<Given>[] {
  const scores = scoresOf(model);
  const weights = completeWeights(checkOptions(options, WEIGHTS), scores.typicalCost);
  return featuresOf(scores, candidates)
    .map((features, index) => ({ ...candidates[index], ...weigh(features, weights) }))
    .sort((left, right) => right.score - left.score);
}

/** Fits the weights of `rescore` to lists that have a `reference`, starting from those in `options`. */
export function tuneRescoring(
  model: LanguageModel,
  lists: readonly NbestList[],
  options: Partial<Weights> = {},
): Tuning {
  const scores = scoresOf(model);
  const start = completeWeights(checkOptions(options, WEIGHTS), scores.typicalCost);
  const areLists = Array.isArray(lists) && lists.every((list) => list?.hypotheses);
  checkKind("lists", areLists, "a list of { hypotheses, reference }");
  const references = lists.map(({ id, reference }, index) => {
    if (typeof reference === "string") return reference;
    throw new InputError(`the list ${id === undefined ? index + 1 : quote(id)} has no reference`);
  });
  const features = lists.map(({ hypotheses }) => featuresOf(scores, hypotheses));
  return runSearch(searchWeights(start, references), (weights) =>
    lists.map(({ hypotheses }, index) => {
      const totals = features[index].map((one) => weigh(one, weights).score);
      const best = totals.reduce((top, total, rank) => (total > totals[top] ? rank : top), 0);
      return hypotheses[best]?.text ?? "";
    }),
  );
}
