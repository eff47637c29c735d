import {
  checkKind,
  checkModel,
  checkNumber,
  InputError,
  isPredicted,
  quote,
  SENTENCE_START,
  START_ID,
} from "@nlp/plumbing";
import { createTokenizer } from "../text/tokenizer.js";
import { contextStates } from "./context-states.js";
import type { CompleteModel, LanguageModel } from "./language-model.js";

/** Rounding may take a certain word this far above 1. */
const GREATEST_PROBABILITY = 1 + 1e-6;

function checkedProbability(model: LanguageModel): CompleteModel["probability"] {
  const greatest = model.normalized === false ? Number.MAX_VALUE : GREATEST_PROBABILITY;
  return (word, context) => {
    const probability = model.probability(word, context);
    if (probability >= 0 && probability <= greatest) return probability;
    throw new InputError(`the model gave ${quote(word)} a probability of ${probability}`);
  };
}

/** It numbers no contexts, so text of any length takes constant memory. */
function scoreByContext(
  { vocabulary, contextLength, probability }: CompleteModel,
  ids: Int32Array,
  length: number,
  log10: Float64Array,
): void {
  let context: string[] = [];
  for (let position = 0; position < length; position++) {
    const word = vocabulary.word(ids[position]);
    if (ids[position] === START_ID) context = [];
    else log10[position] = Math.log10(probability(word, [...context]));
    if (context.push(word) > contextLength) context.shift();
  }
}

function scoreByStep(
  model: CompleteModel,
  ids: Int32Array,
  length: number,
  log10: Float64Array,
): void {
  const start = model.state([SENTENCE_START]);
  const state = start.slice();
  for (let position = 0; position < length; position++) {
    if (ids[position] === START_ID) state.set(start);
    else log10[position] = model.step(state, ids[position], state);
  }
}

/**
 * The model with every optional member of `LanguageModel`: its own where it has them, and otherwise
 * made from those it has.
 *
 * @example completeModel({ vocabulary, probability }).state(["<s>"])
 */
export function completeModel(model: LanguageModel): CompleteModel {
  checkModel(model);
  checkKind("model", !model.state === !model.step, "one with both state and step, or neither");
  const { vocabulary, contextLength = Infinity } = model;
  if (contextLength !== Infinity)
    checkNumber("contextLength", contextLength, { integer: true, minimum: 0 });
  const probability = checkedProbability(model);
  const scoreIds = model.step ? scoreByStep : scoreByContext;
  const complete: CompleteModel = {
    vocabulary,
    tokenizer: model.tokenizer ?? createTokenizer(),
    normalized: model.normalized !== false,
    contextLength,
    probability,
    ...(model.state && model.step
      ? { state: model.state.bind(model), step: model.step.bind(model) }
      : contextStates(vocabulary, contextLength, probability)),
    distribution:
      model.distribution?.bind(model) ??
      ((context) => {
        const last = context
          .slice(Math.max(0, context.length - contextLength))
          .map((token) => vocabulary.word(vocabulary.id(token)));
        return Float64Array.from(vocabulary.words, (word, id) =>
          isPredicted(id, vocabulary) ? probability(word, last) : 0,
        );
      }),
    scoreIds:
      model.scoreIds?.bind(model) ??
      ((ids, length, log10) => scoreIds(complete, ids, length, log10)),
    stepBatch:
      model.stepBatch?.bind(model) ??
      ((states, words, count, next, log10) => {
        const width = complete.state([SENTENCE_START]).length;
        for (let index = 0, at = 0; index < count; index++, at += width) {
          const state = states.subarray(at, at + width);
          log10[index] = complete.step(state, words[index], next.subarray(at, at + width));
        }
      }),
  };
  return complete;
}
