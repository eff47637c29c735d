import { InputError, type WorkOptions } from "@nlp/core";
import { checkOptions, checkpoint, WORK_OPTIONS } from "@nlp/plumbing";
import { findEntities } from "./chunk-scheme.js";
import { checkSentence, checkSentences, type TaggedSentence } from "./sentence.js";
import { checkTagger, type Tagger } from "./tagger.js";

/** How often one tag was given where another was right. */
export interface Confusion {
  expected: string;
  predicted: string;
  count: number;
}

/** An entity is correct if its type and both its ends are. A share of nothing is 0. */
export interface EntityScores {
  precision: number;
  recall: number;
  f1: number;
  expected: number;
  predicted: number;
  correct: number;
}

/** Accuracies run from 0 to 1, and are `null` where there were no such words. */
export interface TaggerEvaluation {
  accuracy: number;
  knownAccuracy: number | null;
  unknownAccuracy: number | null;
  /** The accuracy of always giving a word its commonest tag. */
  baselineAccuracy: number;
  sentences: number;
  tokens: number;
  unknownTokens: number;
  /** Every kind of error, commonest first. */
  confusions: Confusion[];
  /** For span labels only: all entities, and each type by itself. */
  entities: (EntityScores & { types: (EntityScores & { type: string })[] }) | null;
}

type EntityCounts = Pick<EntityScores, "expected" | "predicted" | "correct">;

function countEntities(
  expectedTags: readonly string[],
  predictedTags: readonly string[],
  byType: Map<string, EntityCounts>,
): void {
  const countsOf = (type: string): EntityCounts => {
    const counts = byType.get(type) ?? { expected: 0, predicted: 0, correct: 0 };
    byType.set(type, counts);
    return counts;
  };
  const expected = new Map(findEntities(expectedTags).map((entity) => [entity.start, entity]));
  for (const { type } of expected.values()) countsOf(type).expected++;
  for (const { type, start, end } of findEntities(predictedTags)) {
    countsOf(type).predicted++;
    const match = expected.get(start);
    if (match?.type === type && match.end === end) countsOf(type).correct++;
  }
}

function scoreEntities(groups: readonly EntityCounts[]): EntityScores {
  const [expected, predicted, correct] = (["expected", "predicted", "correct"] as const).map(
    (name) => groups.reduce((sum, counts) => sum + counts[name], 0),
  );
  return {
    precision: correct && correct / predicted,
    recall: correct && correct / expected,
    f1: correct && (2 * correct) / (expected + predicted),
    expected,
    predicted,
    correct,
  };
}

/** Tags the sentences' words, and compares the result with their own tags. */
export function evaluateTagger(
  tagger: Tagger,
  sentences: Iterable<TaggedSentence>,
  options: WorkOptions = {},
): TaggerEvaluation {
  checkTagger(tagger);
  checkSentences(sentences);
  checkOptions(options, WORK_OPTIONS);
  const known = { tokens: 0, correct: 0 };
  const unknown = { tokens: 0, correct: 0 };
  const confusions = new Map<string, Confusion>();
  const byType = new Map<string, EntityCounts>();
  const total = Array.isArray(sentences) ? sentences.length : undefined;
  let baseline = 0;
  let count = 0;
  for (const sentence of sentences) {
    if (count % 1024 === 0) checkpoint(options, "Evaluating", count, total);
    checkSentence(sentence, count++);
    const { words, tags } = sentence;
    const predictedTags = tagger.tag(words);
    words.forEach((word, position) => {
      const expected = tags[position];
      const predicted = predictedTags[position];
      const group = tagger.knows(word) ? known : unknown;
      group.tokens++;
      if (tagger.commonestTag(word) === expected) baseline++;
      if (predicted === expected) group.correct++;
      else {
        const key = `${predicted} ${expected}`;
        const confusion = confusions.get(key) ?? { expected, predicted, count: 0 };
        confusion.count++;
        confusions.set(key, confusion);
      }
    });
    if (tagger.scheme) countEntities(tags, predictedTags, byType);
  }
  const tokens = known.tokens + unknown.tokens;
  if (tokens === 0) throw new InputError("there are no tagged words to evaluate on");
  const isShared = ({ expected }: Confusion): boolean => tagger.tags.includes(expected);
  if (known.correct + unknown.correct === 0 && ![...confusions.values()].some(isShared)) {
    options.onNotice?.(
      "none of these tags is one of the tagger's; check which column holds the tags",
    );
  }
  const types = [...byType]
    .map(([type, counts]) => ({ type, ...scoreEntities([counts]) }))
    .sort((left, right) => right.expected - left.expected);
  return {
    accuracy: (known.correct + unknown.correct) / tokens,
    knownAccuracy: known.tokens > 0 ? known.correct / known.tokens : null,
    unknownAccuracy: unknown.tokens > 0 ? unknown.correct / unknown.tokens : null,
    baselineAccuracy: baseline / tokens,
    sentences: count,
    tokens,
    unknownTokens: unknown.tokens,
    confusions: [...confusions.values()].sort((left, right) => right.count - left.count),
    entities: tagger.scheme ? { ...scoreEntities(types), types } : null,
  };
}
