import { expect, test } from "vitest";
import { completeModel, hashState, log10UnknownShare, sameState, Vocabulary } from "../index.js";

const vocabulary = Vocabulary.from(["a", "b"]);
const [a, b] = ["a", "b"].map((word) => vocabulary.id(word));

/** `a` gets 1 / (2 + the length of the context), and the other three share the rest. */
const probability = (word, { length }) =>
  word === "a" ? 1 / (2 + length) : (1 - 1 / (2 + length)) / 3;

test("a bare model gets steps, batches and distributions that agree with it", () => {
  const model = completeModel({ vocabulary, probability });
  const expected = [1 / 3, 1 / 4, 1 / 5].map((value) => expect.closeTo(Math.log10(value), 12));
  const state = model.state(["<s>"]);
  expect([a, b, a].map((id) => model.step(state, id, state))).toEqual(expected);

  const log10 = new Float64Array(4);
  model.scoreIds(Int32Array.of(1, a, b, a), 4, log10);
  expect([...log10.subarray(1)]).toEqual(expected);

  const contexts = [["<s>"], ["<s>", "a"], ["<s>", "a", "b"]];
  const states = Int32Array.from(contexts.flatMap((context) => [...model.state(context)]));
  model.stepBatch(states, Int32Array.of(a, b, a), 3, states, log10);
  expect([...log10.subarray(0, 3)]).toEqual(expected);
  expect(states.slice(-state.length)).toEqual(state);

  const row = model.distribution(["<s>", "a"]);
  expect([row[1], row[a], row[b]]).toEqual([0, 1 / 4, 1 / 4]);
});

test("states are equal just when the contexts that matter are", () => {
  const after = (model, ...ids) => {
    const state = model.state(["<s>"]);
    for (const id of ids) model.step(state, id, state);
    return state;
  };
  const whole = completeModel({ vocabulary, probability });
  expect(sameState(after(whole, a, b), after(whole, a, b))).toBe(true);
  expect(sameState(after(whole, a, b), after(whole, b, b))).toBe(false);

  const bigram = completeModel({ vocabulary, probability, contextLength: 1 });
  expect(hashState(after(bigram, a, b))).toBe(hashState(after(bigram, b, b)));
  expect(hashState(after(bigram, a, b))).not.toBe(hashState(after(bigram, b, a)));
  expect(bigram.step(after(bigram, a, b), a, after(bigram))).toBeCloseTo(Math.log10(1 / 3), 12);
  expect(() => whole.step(after(bigram), a, after(whole))).toThrow(/^state must come from/);
  expect(() => whole.step(after(whole), a, new Int32Array(1))).toThrow(/^state must come from/);
});

test("a model's own step serves for batches of text", () => {
  const model = completeModel({
    vocabulary,
    probability: () => Number.NaN,
    state: () => Int32Array.of(1),
    step(state, _word, next) {
      next[0] = state[0] + 1;
      return -next[0];
    },
  });
  const log10 = new Float64Array(5);
  model.scoreIds(Int32Array.of(1, a, 2, 1, 2), 5, log10);
  expect([...log10]).toEqual([0, -2, -3, 0, -2]);
});

test("half a pair of state and step, and what is no probability, are refused", () => {
  expect(() => completeModel({ vocabulary, probability, step: () => 0 })).toThrow(/both state/);
  const model = completeModel({ vocabulary, probability: () => 2 });
  expect(() => model.distribution([])).toThrow(/a probability of 2/);
});

test("an unknown spelling is no likelier than the rarest word, markers and zeros aside", () => {
  const shareUnder = (unigrams) =>
    log10UnknownShare({
      vocabulary: Vocabulary.from(["a", "b", "c"]),
      probability: (word) => unigrams[word] ?? 0,
    });
  expect(shareUnder({ "<unk>": 0.4, "</s>": 0.001, a: 0.559, b: 0.04 })).toBeCloseTo(-1, 12);
  expect(shareUnder({ "<unk>": 0.01, "</s>": 0.2, a: 0.75, b: 0.04 })).toBe(0);
  expect(shareUnder({ "</s>": 0.5, a: 0.5 })).toBe(0);
});
