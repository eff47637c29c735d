import { foreignState, newStateMark, notAnId, SENTENCE_START } from "@nlp/plumbing";
import type { Vocabulary } from "../vocabulary.js";
import type { CompleteModel } from "./language-model.js";

/**
 * `state` and `step` for a model that is asked by context. Each context met is numbered, so a state is
 * two integers however long its sentence, and the numbering lives as long as these functions do.
 */
export function contextStates(
  vocabulary: Vocabulary,
  contextLength: number,
  probability: CompleteModel["probability"],
): Pick<CompleteModel, "state" | "step"> {
  const mark = newStateMark();
  const { words } = vocabulary;
  // A tree of contexts, whose root, number 0, is the empty one.
  const parents = [0];
  const lastWords = [0];
  const children = new Map<number, number>();

  const extend = (parent: number, word: number): number => {
    const key = parent * words.length + word;
    if (!children.has(key)) {
      children.set(key, parents.push(parent) - 1);
      lastWords.push(word);
    }
    return children.get(key) as number;
  };
  const nodeOf = (ids: readonly number[]): number =>
    ids.slice(Math.max(0, ids.length - contextLength)).reduce(extend, 0);

  return {
    state: (context = [SENTENCE_START]) =>
      Int32Array.of(mark, nodeOf(context.map((token) => vocabulary.id(token)))),
    step(state, word, next) {
      if (!(state?.[0] === mark && state.length >= 2 && next?.length >= 2)) throw foreignState();
      if (words[word] === undefined) throw notAnId(word);
      const ids: number[] = [];
      for (let node = state[1]; node > 0; node = parents[node]) ids.push(lastWords[node]);
      const context = ids.reverse().map((id) => words[id]);
      next[1] = ids.length < contextLength ? extend(state[1], word) : nodeOf([...ids, word]);
      next[0] = mark;
      return Math.log10(probability(words[word], context));
    },
  };
}
