import { createRandom } from "@nlp/core";
import { CacheModel, train } from "@nlp/ngram";
import { maximumLikelihood } from "@nlp/smoothing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import { typoTrial } from "../../../../testing/trials.js";
import { createCorrector } from "./corrector.js";
import { decode } from "./decode.js";
import { Lexicon } from "./lexicon.js";
import { Slips } from "./slips.js";
import { lettersOf } from "./words.js";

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
      const lexicon = new Lexicon(list.toSorted(), 20);
      const slips = new Slips(["abñ𐐨"], 0.1);
      const near = lexicon.near({ letters: lettersOf(typed), slips, maximumEdits: limit });
      const distances = list.map((other) => [other, distance([...other], [...typed])] as const);
      expect(new Map([...near].map(([node, { edits }]) => [lexicon.prefix(node), edits]))).toEqual(
        new Map(distances.filter(([, edits]) => edits <= limit)),
      );
      const longest = [...typed].length + limit;
      expect(lexicon.completions(typed, limit).sort()).toEqual(
        list.filter((other) => other.startsWith(typed) && [...other].length <= longest).sort(),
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
      ["a", "b"].map((word) => ({ id: model.vocabulary.id(word), log10: -random() / 4 })),
    );
    const score = (path) =>
      path.reduce((sum, { id, log10 }, at) => {
        const before = path.slice(0, at).map(({ id }) => model.vocabulary.words[id]);
        return sum + log10 + model.log10Probability(model.vocabulary.words[id], ["<s>", ...before]);
      }, 0);
    const best = Math.max(
      ...all.map((picks) => score(picks.map((pick, at) => positions[at][pick]))),
    );
    expect(score(decode(model.step.bind(model), model.state(["<s>"]), positions))).toBeCloseTo(
      best,
      5,
    );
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
    expect(corrector.correct("\n Ell  nin\u0303o\tcoem en la casa.\r\n")).toEqual({
      text: "\n El  nin\u0303o\tcome en la casa.\r\n",
      changes: [
        { start: 2, from: "Ell", to: "El" },
        { start: 13, from: "coem", to: "come" },
      ],
    });
  });

  test("makes two edits only if allowed, and leaves addresses and numbers alone", () => {
    const typed = "es una cosa rara, cnostructr.";
    expect(corrector.correct(typed).text).toBe(text[2]);
    expect(createCorrector(model, { maximumEdits: 1 }).correct(typed).text).toBe(typed);
    expect(corrector.correct("el nino@csa.es coem2 en la csa/x <unk>").changes).toEqual([]);
  });

  test.each([
    ["other scripts", "el niño come en 家 la 东京 casa да"],
    ["letters that the language lacks", "el niño come en la cåsa. el niño vive en la caßa."],
    ["lone letters", "e niño come n l casa."],
    ["a word that would lose one of its two letters", "el niño come em la casa."],
    ["names and acronyms", "el Nino come en la Csa. el niño vive en LA CSA, en la cAsa."],
    ["a name that opens a line", "Eli vive rara"],
    ["handles and paths", "el @nino #coem en ~csa ./csa C:csa --csa $csa `csa` csa() csa.es"],
    ["a divided word", "el niño co\u00adem en la ca-sa."],
    ["another language", "ell quick brown fox jumps"],
  ])("leaves alone %s", (_kind, line) => {
    expect(corrector.correct(line)).toEqual({ text: line, changes: [] });
  });

  test("corrects alike with a model that gives only probabilities", () => {
    const { vocabulary, tokenizer } = model;
    const probability = (word, context) => model.probability(word, context);
    const right = Array(30).fill(text.slice(0, 3)).flat().join(" ").replaceAll(/[.,]/g, " $&");
    const lines = [right, ...text.slice(0, 30)];
    const corrections = (source) => {
      const made = createCorrector(source);
      const results = [];
      typoTrial(
        lines,
        (line) => results[results.push(made.correct(line)) - 1].text,
        createRandom(1),
      );
      return results;
    };
    const expected = corrections(model);
    expect(expected.flatMap(({ changes }) => changes).length).toBeGreaterThan(20);
    expect(corrections({ vocabulary, tokenizer, probability })).toEqual(expected);
    expect(createCorrector({ vocabulary, probability }).correct("en la csa").text).toBe(
      "en la casa",
    );
  });

  test("a cache favours the words that it remembers", () => {
    const cache = new CacheModel(
      train(Array(50).fill(["un gato", "un pato"]).flat(), { order: 2 }),
    );
    const adapting = createCorrector(cache);
    for (const meant of ["un gato", "un pato"]) {
      cache.clear();
      cache.add(meant);
      expect(adapting.correct("un xato").text).toBe(meant);
    }
  });

  test("never shows a model more than a passage of a long line", () => {
    let longest = 0;
    const probability = (word, context) => {
      longest = Math.max(longest, context.length);
      return model.probability(word, context.slice(-2));
    };
    const line = `${"a".repeat(100_000)} ${"el niño vive en la csaa . ".repeat(300)}`;
    const bare = createCorrector({ vocabulary: model.vocabulary, probability });
    const { changes } = bare.correct(line);
    expect(changes.map(({ from, to }) => `${from} ${to}`)).toEqual(Array(300).fill("csaa casa"));
    expect(longest).toBeLessThan(600);
  });

  test("a model in capitals corrects text in either case", () => {
    const loud = createCorrector(train(Array(50).fill("EL GATO COME"), { order: 2 }));
    expect(loud.correct("EL GTAO COME\nel gtao come").text).toBe("EL GATO COME\nel gato come");
  });

  test("a closed vocabulary does not make every unknown word a slip", () => {
    const lines = ["el gato come", "la gata vive", "una pata rara", "su pato canta"];
    const closed = createCorrector(train(lines, { order: 2, vocabulary: { closed: true } }));
    expect(closed.correct("el rato come").changes).toEqual([]);
  });

  test("works with a model that gives zeros", () => {
    const strict = train(["el gato come"], { order: 2, smoothing: maximumLikelihood() });
    expect(createCorrector(strict).correct("el gtao come ???").text).toBe("el gato come ???");
  });

  test("refuses a model of characters, and a bad rate", () => {
    expect(() => createCorrector(train(text, { order: 2, tokenizer: "chars" }))).toThrow("chars");
    expect(() => createCorrector(model, { errorRate: 0 })).toThrow("errorRate");
    expect(() => createCorrector(model, { rate: 0.1 })).toThrow("rate is not among");
    expect(() => corrector.correct("el", { errorRate: 0.1 })).toThrow("errorRate");
  });
});

test("an unseen form of a known word stays, and a slip in the same place does not", () => {
  const stems = "walk talk jump look pull push kick lift melt mend".split(" ");
  const lines = [...stems, ...stems.map((stem) => `${stem}s`), "climb"].map((word) => `we ${word}`);
  const corrector = createCorrector(train(lines, { order: 2 }));
  expect(corrector.correct("we climbs\nwe climbq").text).toBe("we climbs\nwe climb");
});

test("an ideograph has no candidates, however many the model knows", () => {
  const han = Array.from({ length: 5000 }, (_unused, at) => String.fromCodePoint(0x4e00 + at));
  const words = han.map((character, at) => character + han[at % 7]);
  const corrector = createCorrector(train([han, words], { order: 2 }));
  expect([han[9], words[9], han[9] + han[99]].flatMap((word) => corrector.suggest(word))).toEqual(
    [],
  );
  expect(corrector.correct(han.toReversed().join(" ")).changes).toEqual([]);
});

describeShared("seeded typos in held-out text", () => {
  test("a model of Wikipedia leaves greetings, loan words and variables alone", () => {
    const options = { order: 3, tokenizer: "words", normalization: { lowercase: true } } as const;
    const wiki = createCorrector(train(sharedText("data/text/wikitext-2/train.txt.gz"), options));
    const text = "I said hi in 日本 to 李\nthe naïve Straße\nthe value of x is y\nit took 5 kb";
    expect(wiki.correct(text).text).toBe(text);
  });

  test("75% are repaired, and under 0.3% of right words change, or 1% in another domain", () => {
    const model = train(sharedText("data/text/ptb/train.txt.gz"), { order: 3 });
    const held = sharedText("data/text/ptb/dev.txt.gz").split("\n").slice(0, 1500);
    const corrector = createCorrector(model);
    const ours = typoTrial(held, (line) => corrector.correct(line).text, createRandom(1));
    expect(ours.repaired).toBeGreaterThan(0.75);
    expect(ours.changed).toBeLessThan(0.003);
    const foreign = sharedText("data/text/english-8m/dev.txt.gz").split("\n").slice(0, 500);
    const outside = typoTrial(foreign, (line) => corrector.correct(line).text, createRandom(1));
    expect(outside.changed).toBeLessThan(0.01);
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
