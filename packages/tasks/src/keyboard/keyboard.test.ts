import { readFileSync } from "node:fs";
import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import { CacheModel, modelFromBytes, modelToCompactBytes, train } from "@nlp/ngram";
import { maximumLikelihood } from "@nlp/smoothing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tokenizerBytes } from "../../../../testing/tokenizer-files.js";
import { createKeyboard } from "./keyboard.js";
import { createSegmenter } from "./segment.js";

const SENTENCES = [
  "The cat sleeps, and the dog barks.",
  "The cat eats.",
  "The dog eats in London.",
  "They import the coffee together.",
  "Well, I don't know.",
  "We thank you for the song.",
  "Es una canción.",
];
const text = Array(60).fill(SENTENCES).flat();
const lowercase = { lowercase: true };
const cased = train(text, { order: 3, tokenizer: "words" });
const lower = train(text, { order: 3, tokenizer: "words", normalization: lowercase });
const fromFile = (name) =>
  train(text, { order: 6, tokenizer: tokenizerFromBytes(tokenizerBytes(name)) });
const MODELS = {
  cased,
  "lower-cased": lower,
  "upper-cased": train(
    text.map((line) => line.toUpperCase()),
    { order: 3, tokenizer: "words" },
  ),
  "raw text between spaces": train(text, { order: 3 }),
  "tokenized text between spaces": train(
    text.map((line) => lower.tokenizer.tokenize(line)),
    { order: 3 },
  ),
  packed: modelFromBytes(modelToCompactBytes(cased)),
  cache: new CacheModel(lower),
  "a user's own": {
    vocabulary: lower.vocabulary,
    probability: (word, context) => lower.probability(word, context),
  },
  characters: train(text, { order: 7, tokenizer: "chars" }),
  subwords: train(text, { order: 5, tokenizer: "bpe", merges: 25 }),
  SentencePiece: fromFile("unigram.model"),
};

const words = (keyboard, typed, top = 3) =>
  keyboard.suggest(typed, { top }).map(({ word }) => word);
const apply = (typed, { start, end, text } = { start: 0, end: 0, text: "" }) =>
  typed.slice(0, start) + text + typed.slice(end);

describe.each(Object.entries(MODELS))("with a model: %s", (_name, model) => {
  const keyboard = createKeyboard(model, { repeats: true });

  test.each([
    ["Th", "The"],
    ["th", "the"],
    ["THE CAT SL", "THE CAT SLEEPS"],
    ["We thank ", "We thank you"],
    ["The cat eats. They imoor", "The cat eats. They import"],
    ["They improt", "They import"],
    ["Well, I don’", "Well, I don’t"],
    ["Well, I dont", "Well, I don't"],
    ["We thank you (for the so", "We thank you (for the song"],
    ["They❤️impor", "They❤️import"],
    ["The cat eats...th", "The cat eats...the"],
    ["They imPo", "They imPort"],
    ["The cat sleeps,", "The cat sleeps, and"],
  ])("%s becomes %s", (typed, meant) => {
    expect(apply(typed, keyboard.suggest(typed)[0])).toBe(meant);
  });

  test("an accent is supplied", () => {
    expect(words(keyboard, "Es una cancio")[0]).toBe("canción");
  });

  test("only words are offered, and each once", () => {
    for (const typed of ["", "The cat eats", "The cat eats ", "The cat sleeps ", "zzz "]) {
      const offered = words(keyboard, typed, 8).map((word) => word.toLowerCase());
      expect(offered.join(" ")).toMatch(/^[\p{L}' ]+$/u);
      expect(new Set(offered).size).toBe(offered.length);
    }
  });

  test.each([
    ["They imoort ", "They import "],
    ["The cat eats.\nTeh", "The cat eats.\nThe"],
    ["They imoort👩🏽‍🚀🇪🇸!!!!!!!!! ", "They import👩🏽‍🚀🇪🇸!!!!!!!!! "],
    ["We thankyou,", "We thank you,"],
    ["They import the cof fee ", "They import the coffee "],
    ["The cat eats ", "The cat eats "],
    ["The cat and Dof ", "The cat and Dof "],
    ["the cat@dof ", "the cat@dof "],
  ])("%j is corrected to %j", (typed, meant) => {
    expect(apply(typed, keyboard.correct(typed))).toBe(meant);
  });

  test("text is segmented", () => {
    expect(createSegmenter(model).segment("Theyimportthecoffeetogether.").join(" ")).toMatch(
      /^They import the coffee together ?\.$/,
    );
  });

  test("any text gives spans that fit it, and segmenting loses nothing", () => {
    const unit = fc.constantFrom(
      ..."theT  .'’-\n1é\u0301İß我😀",
      "<s>",
      "</s>",
      "cat",
      "\ud800",
      "\u200d",
    );
    const [learner, segmenter] = [createKeyboard(model, { memory: 30 }), createSegmenter(model)];
    const property = fc.property(fc.string({ unit }), (typed) => {
      for (const { start, end, probability } of learner.suggest(typed))
        expect(start >= 0 && start <= end && end === typed.length && probability > 0).toBe(true);
      expect(learner.correct(typed)?.start ?? 0).toBeGreaterThanOrEqual(0);
      learner.learn(typed);
      if (!typed.includes("\ud800"))
        expect(segmenter.segment(typed).join("")).toBe(typed.replace(/\s/g, ""));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

test("the suggestions are the model's likeliest words, with their probabilities", () => {
  const spellings = fc.sample(fc.stringMatching(/^[am]{2,9}$/), { seed: 1, numRuns: 1500 });
  const model = train(
    spellings.map((word, at) => [spellings[at % 7], word, ","]),
    { order: 2 },
  );
  const keyboard = createKeyboard(model, { memory: 0, repeats: true });
  for (const before of spellings.slice(0, 9))
    for (const typed of ["", "a", "m"]) {
      const expected = model.vocabulary.words
        .filter((word) => /^[am]/.test(word) && word.startsWith(typed))
        .map((word) => model.probability(word, [before]))
        .sort((left, right) => right - left);
      const found = keyboard.suggest(`${before} ${typed}`, { top: 30 });
      expect(found.map(({ probability }) => probability)).toEqual(
        expected.slice(0, 30).map((probability) => expect.closeTo(probability, 7)),
      );
    }
});

test("WordPiece's pieces make whole words", () => {
  expect(words(createKeyboard(fromFile("tokenizer.json")), "The cat sle")[0]).toBe("sleeps");
});

test("a name keeps the model's capital, and a sentence opens as the user's do", () => {
  expect(words(createKeyboard(cased), "The dog eats in lon")[0]).toBe("London");
  expect(words(createKeyboard(lower), "The cat eats. ")[0]).toBe("The");
  expect(words(createKeyboard(cased), "the cat eats. ")[0]).toBe("the");
  expect(words(createKeyboard(lower), "")[0]).toBe("the");
});

test("a word that was passed over gives way, unless it is the clear favourite", () => {
  const lines = ["go sand", "go sand", "go sail", "go sail", "go salt", "go sun"];
  const model = train(Array(20).fill(lines).flat(), { order: 2 });
  const bars = (options, ...steps) => {
    const keyboard = createKeyboard(model, options);
    return steps.map((typed) => words(keyboard, typed, 2).sort().join(" "));
  };
  expect(bars({}, "go ", "go s", "go s", "go ")).toEqual([
    "sail sand",
    "salt sun",
    "salt sun",
    "sail sand",
  ]);
  expect(bars({ repeats: true }, "go ", "go s")).toEqual(["sail sand", "sail sand"]);
  const keyboard = createKeyboard(cased);
  expect(["", "T", "Th"].map((typed) => words(keyboard, typed)[0]).at(-1)).toBe("The");
});

test("an accent that was typed is not exchanged for another", () => {
  const keyboard = createKeyboard(train([...Array(30).fill("con chở"), "con chó"], { order: 2 }));
  expect(["con chó", "con chơ"].map((typed) => words(keyboard, typed)[0])).toEqual(["chó", "chở"]);
});

test("a model that has seen each word once leaves an unseen form alone, and still repairs a slip", () => {
  const endings = "dim dik di miş ir iyor ecek meli se mez".split(" ");
  const forms = "gel ver bil sev iste bekle dinle"
    .split(" ")
    .flatMap((stem) => endings.map((ending) => stem + ending));
  const keyboard = createKeyboard(train([...forms, "geldin", "bildin", "sevdin"], { order: 2 }));
  expect(keyboard.correct("gelmem")).toBeUndefined();
  expect(keyboard.correct("vwrdim")?.text).toBe("verdim");
});

test("the layout decides which slip is likelier", () => {
  const model = train(Array(20).fill(["a mast", "a most"]).flat(), { order: 2 });
  expect(words(createKeyboard(model), "a mpst")[0]).toBe("most");
  expect(words(createKeyboard(model, { layout: ["pa", "", "o"] }), "a mpst")[0]).toBe("mast");
});

test("contractions in two tokens, compounds, run-together words and scripts without spaces", () => {
  const split = createKeyboard(
    train(Array(9).fill(["i do n't know", "it 's late"]).flat(), { order: 2 }),
  );
  expect([words(split, "I don’")[0], words(split, "it'")[0]]).toEqual(["don’t", "it's"]);
  const keyboard = createKeyboard(lower);
  expect(apply("a song-toget", keyboard.suggest("a song-toget")[0])).toBe("a song-together");
  expect(words(keyboard, "we thankyou")[0]).toBe("thank you");
  const chinese = train(Array(9).fill("我们 喜欢 北京"), { order: 2 });
  expect(createKeyboard(chinese).suggest("我们喜欢")[0].text).toBe("北京");
  expect(createSegmenter(chinese).segment("我们喜欢北京")).toEqual(["我们", "喜欢", "北京"]);
});

test("nothing is offered in a number or an address, or that the model rules out", () => {
  for (const typed of ["the 3", "ana@th", "src/th", "a".repeat(500)])
    expect(words(createKeyboard(lower), typed)).toEqual([]);
  const strict = train(["el gato come"], { order: 2, smoothing: maximumLikelihood() });
  expect(words(createKeyboard(strict, { memory: 0 }), "el ")).toEqual(["gato"]);
});

test("a word after dots in a row is corrected, and one in an address is not", () => {
  const corrected = (typed) => createKeyboard(lower).correct(typed)?.text;
  expect(["so..togeter ", "so.togeter "].map(corrected)).toEqual(["together", undefined]);
});

test("a quotation mark closes what it opened, unless the word is likelier to go on", () => {
  const keyboard = createKeyboard(
    train(Array(9).fill(["we say dog now", "we say dog now", "we say dog's", "we don't"]).flat(), {
      order: 2,
    }),
    { memory: 0, repeats: true },
  );
  const replaced = (typed) => typed.slice(keyboard.suggest(typed)[0].start);
  expect(["‘we say dog’", "'we don'", "'we' say dog'", "we say dog'"].map(replaced)).toEqual([
    "",
    "don'",
    "dog'",
    "dog'",
  ]);
  expect(replaced("¿'we say dog'")).toBe("");
  expect(keyboard.suggest('¿"')[0].text).toMatch(/^\w/);
});

test("a blocked word comes from no model, habit or repair", () => {
  for (const model of [lower, MODELS.characters]) {
    const keyboard = createKeyboard(model, { blocked: ["CAT", "thank"] });
    keyboard.learn("The cat's bowl. The Cat.");
    for (const typed of ["The ", "The c", "The cst", "We thankyou"])
      expect(words(keyboard, typed, 20).join(" ")).not.toMatch(/\b(cat|thank)\b/i);
    for (const typed of ["The cst", "We thankyou", "The cat"])
      expect(keyboard.correct(typed)?.text ?? "").not.toMatch(/\b(cat|thank)\b/);
  }
});

test.each([
  ["cabrón", "un cabron", false],
  ["CABRO\u0301N,", "un cabrón", false],
  ["AMCIK", "bir amcık", false],
  ["Scheiße", "so scheisse", false],
  ["SCHEISSE", "so scheiße", false],
  ["$hit", "a hit", true],
  ["ano", "un año", true],
  ["đĩ", "tôi đi", true],
  ["Son of a gun", "son of a gun", false],
  ["son of a gun", "he has a gun", true],
  ["top-dog", "a top-dog", false],
  ["top-dog", "a dog", true],
])("with %j blocked, the last word of %j is offered: %s", (entry, line, isOffered) => {
  const model = train(
    Array(9)
      .fill([line, line.replace("-", " ")])
      .flat(),
    { order: 2 },
  );
  const offered = (blocked) =>
    createKeyboard(model, { blocked })
      .suggest(line.slice(0, -1))
      .some((suggestion) => apply(line.slice(0, -1), suggestion) === line);
  expect([offered([]), offered([entry])]).toEqual([true, isOffered]);
});

test("a sentence's end and start are seen past an emoji", () => {
  for (const typed of ["The cat eats.😀", "The cat eats. 😀 "])
    expect(words(createKeyboard(lower), typed)[0]).toBe("The");
});

describe("learning", () => {
  const marks = train(Array(50).fill("we met mark today"), { order: 2 });

  test("a word is offered, protected and restored in place of a slip, until it is forgotten", () => {
    const keyboard = createKeyboard(marks);
    expect(keyboard.correct("we met marek")?.text).toBe("mark");
    keyboard.learn("Then we met Marek in Oaxaca.");
    expect(keyboard.correct("we met marek")).toBeUndefined();
    expect(words(keyboard, "we met Marek in ")).toContain("Oaxaca");
    expect(keyboard.correct("in oaxacs")?.text).toBe("Oaxaca");
    expect([keyboard.forget("marek"), keyboard.forget("marek")]).toEqual([true, false]);
    expect(keyboard.save()).not.toMatch(/marek/i);
    expect(words(keyboard, "we met mare")).not.toContain("Marek");
    expect(keyboard.correct("we met marek")?.text).toBe("mark");
  });

  test("a word is learned beside an emoji, and forgotten in its possessive and compounds", () => {
    const keyboard = createKeyboard(marks);
    keyboard.learn("we met Zoë😀 and Marek’s ex-Marek and Mareks");
    keyboard.forget("MAREK");
    expect(JSON.parse(keyboard.save()).sentences).toEqual([
      "we met Zoë <unk> and <unk> <unk> and Mareks",
    ]);
  });

  test("a phrase is learned, and forgotten without its words' other uses", () => {
    const keyboard = createKeyboard(lower);
    keyboard.learn(`${"the dog purrs softly\n".repeat(9)}softly now`);
    expect(words(keyboard, "the dog purrs ")[0]).toBe("softly");
    keyboard.forget("purrs softly");
    expect([words(keyboard, "purr"), words(keyboard, "softl")]).toEqual([[], ["softly"]]);
  });

  test("only the latest words are kept, and no number or address", () => {
    const keyboard = createKeyboard(lower, { memory: 50 });
    const names = fc.sample(fc.stringMatching(/^[a-z]{12}$/), { seed: 1, numRuns: 5000 });
    keyboard.learn(`${names.join(" ")} ana@example.org hunter2 4111`);
    expect(JSON.parse(keyboard.save()).sentences).toEqual([
      `${names.slice(-46).join(" ")} <unk> <unk> <unk>`,
    ]);
    const off = createKeyboard(lower, { memory: 0 });
    off.learn("marek");
    expect(words(off, "marek mare")).toEqual([]);
  });

  test("what is saved comes back whole, with any model", () => {
    const keyboard = createKeyboard(lower);
    keyboard.learn("We met Marek in Oaxaca. Call 555, señor");
    const learned = keyboard.save();
    for (const typed of ["", "We met ", "in o"])
      expect(createKeyboard(lower, { learned }).suggest(typed)).toEqual(keyboard.suggest(typed));
    for (const model of [marks, MODELS.characters, MODELS.subwords]) {
      const other = createKeyboard(model, { learned });
      expect([words(other, "we met Marek in oa")[0], other.save()]).toEqual(["Oaxaca", learned]);
    }
  });

  test("version 1 opens, and a later or damaged one is refused", () => {
    const learned = readFileSync(new URL("../../fixtures/learned-1.json", import.meta.url), "utf8");
    expect(words(createKeyboard(lower, { learned }), "sen")[0]).toBe("señor");
    const open = (from, to) => () => createKeyboard(lower, { learned: learned.replace(from, to) });
    expect(open(/"version": ?1/, '"version":2')).toThrow("upgrade");
    expect(open("[", "[1,")).toThrow("damaged");
    expect(open("nlp-keyboard", "other")).toThrow("save()");
    expect(open("}", "")).toThrow("JSON");
  });
});

test("segmenting keeps spaces, numbers and accents, and finds unknown words in a line of any length", () => {
  const { segment } = createSegmenter(lower);
  expect(segment("thecateats1,250songs").slice(0, 4)).toEqual(["the", "cat", "eats", "1,250"]);
  expect(segment("esunacancio\u0301n to gether")).toEqual([
    "es",
    "una",
    "cancio\u0301n",
    "to",
    "gether",
  ]);
  expect(segment("theMarekeats")).toEqual(["the", "Marek", "eats"]);
  const line = Array(150).fill("they import the coffee together".split(" ")).flat();
  expect(segment(line.join(""))).toEqual(line);
  for (const odd of ["7".repeat(3000), "😀x".repeat(900), `a${" ".repeat(3000)}b`])
    expect(segment(odd).join("")).toBe(odd.replaceAll(" ", ""));
});
