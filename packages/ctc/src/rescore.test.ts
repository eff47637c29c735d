import { train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { readNbest, rescore, tuneRescoring } from "./index.js";

const model = train(["the cat sat", "the cat ran", "a dog sat", "we are sad"], { order: 2 });

test("the new score adds the weighted model and the bonus, and other fields are kept", () => {
  const candidates = [
    { text: "the cat sad", score: -1, rank: 1 },
    { text: "THE CAT SAT", score: 99, acoustic: -1.5, rank: 2 },
  ];
  const language = model.score("the cat sat").log10 * Math.LN10;
  expect(rescore(model, candidates, { modelWeight: 2, wordBonus: 0.25 })[0]).toEqual({
    text: "THE CAT SAT",
    rank: 2,
    acoustic: -1.5,
    language: expect.closeTo(language, 5),
    score: expect.closeTo(-1.5 + 2 * language + 0.75, 5),
  });
});

test("gibberish does not win where <unk> is common", () => {
  const masked = train(["a <unk>", "a <unk>", "a <unk>", "a <unk>", "a b", "a b", "c"], {
    order: 1,
  });
  expect(rescore(masked, [{ text: "a xq" }, { text: "a b" }])[0].text).toBe("a b");
});

test("tuning finds the scale of another system's scores", () => {
  const list = (wrong, right, gap) => ({
    hypotheses: [
      { text: wrong, score: 0 },
      { text: right, score: -gap },
    ],
    reference: right,
  });
  const lists = [list("the cat sad", "the cat sat", 10), list("the cat sat", "the cat sad", -200)];
  const { weights, before, after } = tuneRescoring(model, lists);
  expect([before.wordErrors, after.wordErrors]).toEqual([1, 0]);
  for (const { hypotheses, reference } of lists)
    expect(rescore(model, hypotheses, weights)[0].text).toBe(reference);
  expect(() => tuneRescoring(model, [{ id: "u", hypotheses: [] }])).toThrow('"u" has no reference');
});

test("Kaldi's tables and both kinds of JSON Lines give the same lists", async () => {
  const hypotheses = [
    { text: "a b", score: -2 },
    { text: "", score: -3.5 },
  ];
  const expected = [{ id: "u-7", hypotheses, reference: "a c" }];
  const tables = { costs: ["u-7-2 3.5\nu-7-1 2\n"], references: ["u-7  a c\n"] };
  expect(await readNbest(["\ufeffu-7-1 a\tb\r\n\r\nu-7-2\r\n"], tables)).toEqual(expected);
  expect(await readNbest([JSON.stringify(expected[0])])).toEqual(expected);
  const lines = hypotheses.map(
    (one) => `${JSON.stringify({ id: "u-7", reference: "a c", ...one })}\n`,
  );
  expect(await readNbest(lines)).toEqual(expected);
});

test.each([
  ["u-1 a\nthe cat", undefined, 'line 2: "the" is neither JSON nor'],
  ['{"text":"a"}', undefined, "line 1: a record needs"],
  ['{"id":1,"text":"a","score":"2"}', undefined, "a record needs"],
  ['{"id":1,"text":"a","score":-2}\n{"id":1,"text":"b"}', undefined, 'line 2: "b" has no score'],
  ['{"id":', undefined, "not JSON"],
  ["u-1 a", ["u-2 1"], '"u-1" has no cost'],
  ["u-1 a", ["u-1 1,5"], '"1,5" is not a number'],
  ["u-1 a", ["u-1 1\nu-1 2"], "listed twice"],
])("a bad list is refused with its line: %s", async (text, costs, message) => {
  await expect(readNbest([text], { costs })).rejects.toThrow(message);
});

test("punctuation that the model lacks does not hide its words", () => {
  const plain = train(["it's a whale", "a whale", "the whole sea"], { order: 2 });
  const [best] = rescore(plain, [{ text: "“It’s a whole.”" }, { text: "“It’s — a whale.”" }]);
  expect(best.language).toBeCloseTo(plain.score("it's a whale").log10 * Math.LN10, 5);
});

test("a candidate cannot win by lacking the score that others have", () => {
  const candidates = [{ text: "a", score: -90 }, { text: "b" }];
  expect(() => rescore(train(["a b"], { order: 1 }), candidates)).toThrow('"b" has no score');
});

test("a score under another name is not passed over", async () => {
  const line = '{"id":1,"text":"a","logprob":-2}';
  await expect(readNbest([line])).rejects.toThrow('"logprob", but no "score"');
});
