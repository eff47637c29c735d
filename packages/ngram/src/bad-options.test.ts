import { InputError, OptionError } from "@nlp/core";
import { addK, interpolation, katz, kneserNey, stupidBackoff } from "@nlp/smoothing";
import { expect, test } from "vitest";
import {
  CacheModel,
  explainFractions,
  generate,
  mix,
  modelFromBytes,
  modelToBytes,
  modelToCompactBytes,
  train,
} from "./index.js";

const text = ["el gato duerme", "el perro come"];
const model = train(text, { order: 2 });
const trainWith = (options) => train(text, { order: 2, ...options });

test.each([
  ["options", () => addK(0.5 as never)],
  ["options", () => kneserNey(0.5 as never)],
  ["options", () => interpolation([0.7, 0.3] as never)],
  ["options", () => katz(5 as never)],
  ["options", () => stupidBackoff(0.5 as never)],
  ["options", () => model.predict("el", 5 as never)],
  ["options", () => generate(model, "el" as never)],
  ["options", () => mix([model, model], [0.9, 0.1] as never)],
  ["vocabulary", () => trainWith({ vocabulary: ["el"] })],
  ["vocabulary", () => trainWith({ vocabulary: new Set(["el"]), prune: [1] })],
  ["words", () => trainWith({ vocabulary: { words: "el gato" } })],
  ["closed", () => trainWith({ vocabulary: { closed: "no" } })],
  ["prune", () => trainWith({ vocabulary: { closed: true }, prune: [1] })],
  ["bytes", () => modelFromBytes("model.nlm" as never)],
  ["normalization", () => trainWith({ normalization: "NFKC" })],
  ["lowercase", () => trainWith({ normalization: { lowercase: "no" } })],
  ["memory", () => trainWith({ memory: NaN })],
  ["tokenizer", () => trainWith({ tokenizer: null })],
  ["words", () => trainWith({ vocabulary: { words: [] } })],
  ["weights", () => interpolation({ weights: NaN as never })],
  ["countStart", () => addK({ countStart: NaN as never })],
  ["includeUnknown", () => model.predict("el", { includeUnknown: "false" as never })],
])("a misplaced value of %s is refused, and not replaced by a default (%#)", (option, call) => {
  expect(call).toThrow(OptionError);
  expect(call).toThrow(new RegExp(`^${option} must`));
});

test.each([
  (...options: []) => model.state("el", ...options),
  (...options: []) => modelToBytes(model, ...options),
  (...options: []) => new CacheModel(model).add("el", ...options),
  (...options: []) => new CacheModel(model).probability("el", [], ...options),
  (...options: []) => new CacheModel(model).distribution("el", ...options),
])("a call that takes no options refuses one by name (%#)", (call) => {
  expect(() => call(...([{ bos: false }] as never as []))).toThrow(/^bos is not an option/);
});

test("a misspelt option of explainFractions is answered with the right one", () => {
  expect(() => explainFractions(text, "el", { order: 2, smoother: addK() } as never)).toThrow(
    /^smoother is not among .*smoothing/,
  );
});

test("what is not text is refused with a typed error", () => {
  expect(() => model.probability(3 as never)).toThrow(InputError);
  expect(() => model.probability("gato", null as never)).toThrow(InputError);
  expect(() => model.scoreTokens([1] as never)).toThrow(InputError);
  expect(() => model.scoreTokens(undefined as never)).toThrow(InputError);
});

test("only the end of a long context of tokens is read", () => {
  const context = [3, "un", "perro", "el"] as never;
  expect(model.probability("gato", context)).toBe(model.probability("gato", ["el"]));
});

test("a byte-order mark changes no token's score", () => {
  expect(model.scoreTokens("\uFEFFel gato")).toEqual(model.scoreTokens("el gato"));
});

test("too little memory names a way out that suits the work", () => {
  expect(() => trainWith({ memory: 1 })).toThrow(/in Node use `trainStream\(\)` or `countToFile/);
  expect(() => modelFromBytes(modelToCompactBytes(model), { memory: 1 })).toThrow(
    /available; shrink the model with `prune\(\)`/,
  );
});
