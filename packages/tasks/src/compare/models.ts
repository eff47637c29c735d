import {
  type Corpus,
  InputError,
  type LanguageModel,
  lineScorerOf,
  type Sentence,
  type WorkOptions,
} from "@nlp/core";
import { type Conditions, type Evaluation, EvaluationTotals } from "@nlp/info";
import {
  checkOptions,
  checkpoint,
  refuseOptions,
  surprisalOfLog10,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { documentList } from "../documents.js";
import { type Named, namedEntries } from "../named.js";
import {
  BOOTSTRAP_OPTIONS,
  type BootstrapOptions,
  completeBootstrap,
  pairedIntervals,
} from "./bootstrap.js";

/** One model's row in a comparison. */
export interface ComparedModel {
  name: string;
  /** From 1; equal values share a rank. `null` if the models cannot be ranked. */
  rank: number | null;
  evaluation: Evaluation;
  /** Its value of the measure less the best model's. */
  difference: number | null;
  /** The paired bootstrap interval of `difference`. If it holds 0, the gap may be chance. */
  interval: [number, number] | null;
}

/** Several models measured on the same text. */
export interface Comparison {
  /** The measure that is fair to all the models, or `null` if none is. */
  rankedBy: "perplexity" | "bitsPerCharacter" | null;
  /** What keeps their perplexities from being compared. */
  differs: ("tokenizer" | "normalization" | "vocabulary" | "text")[];
  /** The same in words, if anything differs. */
  reason?: string;
  /** Best first, or in the order given if they cannot be ranked. */
  models: ComparedModel[];
}

const ASPECTS: Record<Comparison["differs"][number], (conditions: Conditions) => string> = {
  tokenizer: ({ tokenizer }) => tokenizer,
  normalization: ({ normalization: { form, lowercase, dropPunctuation } }) =>
    form + (lowercase ? " lower-cased" : "") + (dropPunctuation ? " without punctuation" : ""),
  vocabulary: ({ vocabulary: { size, fingerprint } }) => `${size} words (${fingerprint})`,
  text: ({ textFingerprint }) => textFingerprint,
};

function judge(names: string[], evaluations: Evaluation[]): Omit<Comparison, "models"> {
  const differs: Comparison["differs"] = [];
  const reasons: string[] = [];
  for (const aspect of Object.keys(ASPECTS) as Comparison["differs"]) {
    const values = evaluations.map(({ conditions }) => ASPECTS[aspect](conditions));
    const other = values.findIndex((value) => value !== values[0]);
    if (other < 0) continue;
    differs.push(aspect);
    reasons.push(
      `the ${aspect} differs: ${values[0]} for ${names[0]}, ${values[other]} for ${names[other]}`,
    );
  }
  if (differs.length === 0) return { rankedBy: "perplexity", differs };
  const reason = `perplexities cannot be ranked, since ${reasons.join("; ")}`;
  // Normalisation changes the characters themselves.
  if (differs.includes("text") || differs.includes("normalization"))
    return { rankedBy: null, differs, reason };
  const lossy = evaluations.findIndex(({ bitsPerCharacter }) => bitsPerCharacter === null);
  if (lossy < 0) return { rankedBy: "bitsPerCharacter", differs, reason };
  const why = evaluations[lossy].bitsPerCharacterReason;
  return {
    rankedBy: null,
    differs,
    reason: `${reason}. Nor has ${names[lossy]} bits per character: ${why}`,
  };
}

/** `intervalsOf` gives each model's interval against the model at `best`. */
function ranked(
  names: string[],
  evaluations: Evaluation[],
  intervalsOf?: (best: number, byCharacter: boolean) => ComparedModel["interval"][],
): Comparison {
  const verdict = judge(names, evaluations);
  const { rankedBy } = verdict;
  // JSON holds an infinity as a string.
  const values = evaluations.map((evaluation) => Number(evaluation[rankedBy ?? "perplexity"]));
  const best = values.indexOf(Math.min(...values));
  const intervals = rankedBy && intervalsOf?.(best, rankedBy === "bitsPerCharacter");
  const models = names.map((name, index) => ({
    name,
    rank: rankedBy && 1 + values.filter((value) => value < values[index]).length,
    evaluation: evaluations[index],
    difference: rankedBy && values[best] < Infinity ? values[index] - values[best] : null,
    interval: intervals && index !== best ? intervals[index] : null,
  }));
  models.sort((left, right) => Number(left.rank) - Number(right.rank));
  return { ...verdict, models };
}

/** A model's result on a text, with all that a comparison needs, so that the model can be let go. */
export interface Measured {
  name: string;
  evaluation: Evaluation;
  /** For each line, blank ones included. */
  bits: number[];
  tokens: number[];
}

export function measure(name: string, model: LanguageModel, sentences: Sentence[]): Measured {
  const totals = new EvaluationTotals(model, { source: name });
  const bits: number[] = [];
  const tokens: number[] = [];
  for (const scores of lineScorerOf(model).scoreCorpus(sentences)) {
    totals.add(scores);
    for (const log10 of scores.log10) bits.push(surprisalOfLog10(log10));
    for (const count of scores.tokens) tokens.push(count);
  }
  return { name, evaluation: totals.result(), bits, tokens };
}

/** `charactersOf` gives the length of a line, and is asked only if tokens are no fair unit. */
export function compareMeasured(
  results: Measured[],
  bootstrap: Required<BootstrapOptions>,
  charactersOf?: (line: number) => number,
): Comparison {
  const names = results.map(({ name }) => name);
  const evaluations = results.map(({ evaluation }) => evaluation);
  return ranked(names, evaluations, (best, byCharacter) => {
    const { tokens } = results[0];
    const lines = Float64Array.from(tokens.keys()).filter((line) => tokens[line] > 0);
    const units = lines.map((byCharacter && charactersOf) || ((line) => tokens[line]));
    const costs = results.map(({ bits }) => lines.map((line) => bits[line]));
    const measure = (bits: number): number => (byCharacter ? bits : 2 ** bits);
    return pairedIntervals(costs, units, best, measure, bootstrap);
  });
}

/**
 * Ranks models on one held-out text, one sentence a line, with paired bootstrap intervals.
 * Perplexities from different tokenizers or vocabularies are never ranked: bits per character stands
 * in where it is valid, and otherwise `rankedBy` is `null` and `reason` says what differs.
 */
export function compareModels(
  models: Named<LanguageModel>,
  text: Corpus,
  options: BootstrapOptions & WorkOptions = {},
): Comparison {
  checkOptions(options, [...BOOTSTRAP_OPTIONS, ...WORK_OPTIONS]);
  const [names, list] = namedEntries("models", models);
  const bootstrap = completeBootstrap(options);
  const sentences = documentList(text);
  const results = list.map((model, index) => {
    checkpoint(options, "Scoring", index, list.length);
    return measure(names[index], model, sentences);
  });
  const scorer = lineScorerOf(list[0]);
  const charactersOf = (line: number): number => scorer.scoreSentence(sentences[line]).characters;
  return compareMeasured(results, bootstrap, charactersOf);
}

function isEvaluation(value: unknown): boolean {
  const { perplexity, bitsPerCharacter, conditions } = Object(value);
  const { tokenizer, normalization, vocabulary, textFingerprint } = Object(conditions);
  const isMeasure = (measure: unknown): boolean =>
    measure === "Infinity" || (typeof measure === "number" && measure >= 0);
  return (
    isMeasure(perplexity) &&
    (bitsPerCharacter === null || isMeasure(bitsPerCharacter)) &&
    [tokenizer, normalization?.form, vocabulary?.fingerprint, textFingerprint].every(
      (part) => typeof part === "string",
    )
  );
}

/**
 * `compareModels` for results that were saved from `evaluate`, as JSON or not. It also
 * refuses to rank results on different texts. They hold no scores by sentence, so it gives no intervals.
 */
export function compareEvaluations(evaluations: Named<Evaluation>, ...surplus: []): Comparison {
  refuseOptions(surplus.at(0));
  const [names, list] = namedEntries("evaluations", evaluations);
  const source = names.find((_name, index) => !isEvaluation(list[index]));
  if (source !== undefined)
    throw new InputError("this is not a result of `evaluate()`", { source });
  return ranked(names, list);
}
