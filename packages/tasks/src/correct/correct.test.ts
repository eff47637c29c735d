import { createRandom } from "@nlp/core";
import { train } from "@nlp/ngram";
import { maximumLikelihood } from "@nlp/smoothing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import { typoTrial } from "../../../../testing/trials.js";
import { createCorrector } from "./corrector.js";
import { decode } from "./decode.js";
import { Lexicon } from "./lexicon.js";

/** The textbook table for insertions, deletions, replacements and swaps. */
function distance(first: string[], second: string[]) {
  const table = Array.from({ length: first.length + 1 }, (_row, row) => [row]);
  for (let row = 0; row <= first.length; row++) {
    for (let column = 1; column <= second.length; column++) {
      const isSwap =
        row > 1 && first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      table[row][column] = Math.min(
        table[row][column - 1] + 1,
        row > 0 ? table[row - 1][column] + 1 : Infinity,
        row > 0 ? table[row - 1][column - 1] + Number(first[row - 1] !== second[column - 1]) : 99,
        isSwap ? table[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return table[first.length][second.length];
}

test("the lexicon finds what brute force finds", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "ñ", "𐐨"), minLength: 1, maxLength: 5 });
  const words = fc.uniqueArray(word, { size: "medium" });
  fc.assert(
    fc.property(words, word, fc.constantFrom(1, 2), (list, typed, limit) => {
      const found = new Lexicon(list).neighbours(typed, limit);
      expect(found.sort((left, right) => left.index - right.index)).toEqual(
        list
          .map((other, index) => ({ index, edits: distance([...other], [...typed]) }))
          .filter(({ edits }) => edits <= limit),
      );
    }),
  );
});

test("decoding finds the best sentence at the model's full order", () => {
  const random = createRandom(1);
  const draw = () => Array.from({ length: 5 }, () => (random() < 0.5 ? "a" : "b"));
  const all = Array.from({ length: 32 }, (_unused, bits) =>
    [0, 1, 2, 3, 4].map((bit) => (bits >> bit) & 1),
  );
  for (let trial = 0; trial < 30; trial++) {
    const model = train(Array.from({ length: 40 }, draw), { order: 4 });
    const positions = all[0].map(() =>
      ["a", "b"].map((word) => ({ id: model.vocabulary.id(word), log10: -random() / 4, edits: 0 })),
    );
    const score = (path) =>
      path.reduce((sum, { log10 }) => sum + log10, 0) +
      model.score(path.map(({ id }) => model.vocabulary.words[id])).log10;
    const best = Math.max(
      ...all.map((picks) => score(picks.map((pick, at) => positions[at][pick]))),
    );
    expect(score(decode(model, positions))).toBeCloseTo(best, 5);
  }
});

describe("a corrector", () => {
  const text = Array.from({ length: 300 }, () => [
    "el niño come en la casa.",
    "el niño vive en la casa.",
    "es una cosa rara, constructor.",
  ]).flat();
  const model = train(text, { order: 3, tokenizer: "words", normalization: { lowercase: true } });
  const corrector = createCorrector(model);

  test("chooses by context, and repairs a real word", () => {
    expect(corrector.suggest("csa")).toEqual(expect.arrayContaining(["casa", "cosa"]));
    expect(corrector.correct("el niño come en la csa.\nes una csa rara").text).toBe(
      "el niño come en la casa.\nes una cosa rara",
    );
    expect(corrector.correct("el niño come en la cosa.").text).toBe("el niño come en la casa.");
  });

  test("keeps spacing, punctuation and capitals, and says where it changed", () => {
    expect(corrector.correct("\n Ell  nin\u0303o\tCOEM en la casa.\r\n")).toEqual({
      text: "\n El  nin\u0303o\tCOME en la casa.\r\n",
      changes: [
        { start: 2, from: "Ell", to: "El" },
        { start: 13, from: "COEM", to: "COME" },
      ],
    });
  });

  test("makes two edits only if allowed, and leaves addresses and numbers alone", () => {
    const typed = "es una cosa rara, cnostructr.";
    expect(corrector.correct(typed).text).toBe(text[2]);
    expect(createCorrector(model, { maximumEdits: 1 }).correct(typed).text).toBe(typed);
    expect(corrector.correct("el nino@csa.es coem2 en la csa/x <unk>").changes).toEqual([]);
  });

  test("works with a model that gives zeros", () => {
    const strict = train(["el gato come"], { order: 2, smoothing: maximumLikelihood() });
    expect(createCorrector(strict).correct("el gtao come ???").text).toBe("el gato come ???");
  });

  test("refuses a model of characters, and a bad rate", () => {
    expect(() => createCorrector(train(text, { order: 2, tokenizer: "chars" }))).toThrow("chars");
    expect(() => createCorrector(model, { errorRate: 0 })).toThrow("errorRate");
  });
});

describeShared("seeded typos in held-out text", () => {
  test("75% are repaired, and under 1% of right words change", () => {
    const model = train(sharedText("data/text/ptb/train.txt.gz"), { order: 3 });
    const held = sharedText("data/text/ptb/test.txt.gz").split("\n").slice(0, 1500);
    const corrector = createCorrector(model);
    const ours = typoTrial(held, (line) => corrector.correct(line).text, createRandom(1));
    expect(ours.repaired).toBeGreaterThan(0.75);
    expect(ours.changed).toBeLessThan(0.01);
  });
});

describe("apostrophes", () => {
  const correctorOf = (...lines) =>
    createCorrector(train(Array(20).fill(lines).flat(), { order: 2, tokenizer: "words" }));

  test("a contraction stays, though the model knows only its parts", () => {
    const corrector = correctorOf("we can go", "we can 't go", "they won 't go", "we cant go");
    for (const text of ["we can't go", "they won’t go"])
      expect(corrector.correct(text).text).toBe(text);
  });

  test("a typo after an elision is repaired", () => {
    expect(correctorOf("l'homme est là", "la lettre l").correct("l'hmme est là").text).toBe(
      "l'homme est là",
    );
  });

  test("a curly one is as good as a straight one, and stays curly in a repair", () => {
    const corrector = correctorOf("we shouldn't go", "we shouldnt say", "it's late", "its tail");
    expect(corrector.correct("it’s late\nwe shoudn’t go").text).toBe("it’s late\nwe shouldn’t go");
  });
});
