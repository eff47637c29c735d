import { createRandom, InputError, OptionError, Vocabulary } from "@nlp/core";
import { train } from "@nlp/ngram";
import { maximumLikelihood } from "@nlp/smoothing";
import { describe, expect, test } from "vitest";
import { LETTERS, randomFrames, spoken } from "../../../testing/frames.js";
import { align, createDecoder, errorRates, tuneDecoder } from "./index.js";

const corpus = ["the cat sat", "the cat ran", "a cat sat down", "the dog sat", "we cut the bread"];
const model = train(corpus, { order: 3 });
const doubt = (wrong, right) => ({ [wrong]: 0.6, [right]: 0.4 });
const catSat = [..."the c", doubt("u", "a"), ..."t sat"];
const textOf = (options, sounds, blank = "") =>
  createDecoder(options).decode(spoken(options.labels, sounds, blank))[0].text;

test("the model settles what the frames leave in doubt", () => {
  expect(textOf({ labels: LETTERS }, catSat)).toBe("the cut sat");
  expect(textOf({ labels: LETTERS, model }, catSat)).toBe("the cat sat");
});

test("a model needs only a vocabulary and a probability", () => {
  const own = {
    vocabulary: Vocabulary.from(["the", "cat", "cut", "sat"]),
    probability: (word) => (word === "cut" ? 0.01 : 0.198),
  };
  expect(textOf({ labels: LETTERS, model: own }, catSat)).toBe("the cat sat");
});

test("each word has its frames and confidence", () => {
  const [{ words }] = createDecoder({ labels: LETTERS, model }).decode(spoken(LETTERS, catSat));
  expect(words).toEqual([
    { text: "the", start: 0, end: 5, confidence: expect.closeTo(1, 4) },
    { text: "cat", start: 8, end: 13, confidence: expect.closeTo(0.4 ** (1 / 3), 4) },
    { text: "sat", start: 16, end: 21, confidence: expect.closeTo(1, 4) },
  ]);
  const [a, blank] = spoken(LETTERS, "a");
  const [held] = createDecoder({ labels: LETTERS }).decode([blank, a, a, a, blank]);
  expect(held.words).toMatchObject([{ start: 1, end: 4 }]);
});

describe("frames", () => {
  const decoder = createDecoder({ labels: ["", " ", "a", "b"], top: 3 });
  const frames = randomFrames(createRandom(1), 6, 4);
  const logs = frames.map((row) => row.map(Math.log));
  const data = Float64Array.from(logs.flat());
  const summary = (given) =>
    decoder.decode(given).map(({ text, score }) => [text, score.toFixed(6)]);

  test.each([
    ["log probabilities", logs],
    ["logits", logs.map((row, frame) => row.map((log) => log + 300 * frame - 7))],
    ["typed rows", frames.map((row) => Float64Array.from(row))],
    ["a batch of one", [logs]],
    ["a tensor", { data, dims: [6, 4] }],
    ["a tensor with a batch axis", { data, dims: [1, 6, 4] }],
    ["a tensor with time first", { data, dims: [6, 1, 4] }],
    ["padded logits", [...logs, [-100, -100, -100, -100]]],
    ["logits padded with zeros", [...logs, [0, 0, 0, 0], [0, 0, 0, 0]]],
    ["probabilities padded with -100", [...frames, [-100, -100, -100, -100]]],
    ["padded probabilities", [...frames, [0, 0, 0, 0]]],
  ])("%s give what probabilities give", (_name, given) => {
    expect(summary(given).map(([text]) => text)).toEqual(summary(frames).map(([text]) => text));
    expect(decoder.decode(given)[0].score).toBeCloseTo(decoder.decode(frames)[0].score, 6);
  });

  test("a push of padding alone does not turn probabilities into logits", () => {
    const stream = decoder.stream();
    for (const row of [...frames.slice(0, 3), [0, 0, 0, 0]]) stream.push([row]);
    const whole = decoder.decode(frames.toSpliced(3, 0, [0, 0, 0, 0]));
    expect(stream.finish(frames.slice(3))).toEqual(whole);
  });

  test("float16 comes as its bits", () => {
    const half = { type: "float16", dims: [1, 4], data: Uint16Array.of(0x3400, 0, 0x3a00, 0) };
    expect(summary(half)).toEqual(summary([[0.25, 0, 0.75, 0]]));
    expect(summary({ data: half.data, dims: half.dims })).toEqual(summary(half));
  });

  test.each([[[]], [[[]]], [{ data: [], dims: [0, 4] }], [{ data: [], dims: [1, 0, 4] }]])(
    "none give the empty text",
    (given) => expect(decoder.decode(given)).toMatchObject([{ text: "", words: [], acoustic: 0 }]),
  );

  const turned = (rows) => rows[0].map((_value, column) => rows.map((row) => row[column]));
  test.each([
    [[[0, 0, 0]], "3 columns, but there are 4 labels"],
    [[[0, 0, 0, 0, 0]], "leave out the blank"],
    [[logs[0], [0]], "frame 1 has 1 columns"],
    [turned(logs), "transposed"],
    [turned(logs.slice(0, 4)), "transposed"],
    [{ data, dims: [1, 4, 6] }, "transposed"],
    [{ data, dims: [2, 3, 4] }, "one utterance at a time"],
    [[logs, logs], "one utterance at a time"],
    [{ data, dims: [5, 4] }, "24 numbers"],
    [logs.with(2, [0, NaN, 0, 0]), "frame 2 has NaN in column 1"],
    [[[0, 0, 0, Infinity]], "has Infinity"],
    [[Array(4).fill(-Infinity)], "for every label"],
  ])("bad ones are refused with the cause: %#", (given, cause) => {
    expect(() => decoder.decode(given)).toThrow(InputError);
    expect(() => decoder.decode(given)).toThrow(cause);
  });
});

describe("alphabets", () => {
  test("a vocab.json in upper case works with a lower-case model, and special labels are left out", () => {
    const list = ["<pad>", "<s>", "</s>", "<unk>", "|", ..."ETACUHS"];
    const labels = Object.fromEntries(
      [...list.entries()].map(([id, label]) => [label, id]).reverse(),
    );
    const frames = spoken(
      list,
      ["<s>", ..."THE|C", doubt("U", "A"), "T", "<unk>", ..."||SAT|"],
      "<pad>",
    );
    expect(createDecoder({ labels, model }).decode(frames)[0].text).toBe("THE CAT SAT");
  });

  test("lower-case labels work with an upper-case model, and case counts if both have both", () => {
    const upper = train(
      corpus.map((line) => line.toUpperCase()),
      { order: 2 },
    );
    expect(textOf({ labels: LETTERS, model: upper }, catSat)).toBe("the cat sat");
    const mixed = train(["in Bath", "a bath", "in Bath", "a bath"], { order: 2 });
    const options = { labels: [...LETTERS, ..."ABC"], model: mixed };
    expect(textOf(options, [..."in ", doubt("b", "B"), ..."ath"])).toBe("in Bath");
  });

  test("punctuation that the model lacks does not hide its words", () => {
    const labels = [...LETTERS, ...'TC,."1'];
    const sounds = [...'"The c', doubt("u", "a"), ...'t, sat."'];
    const [best] = createDecoder({ labels, model }).decode(spoken(labels, sounds));
    expect(best.text).toBe('"The cat, sat."');
    expect(best.language).toBeCloseTo(model.score("the cat sat").log10 * Math.LN10, 5);
  });

  test("punctuation that the model has as tokens is scored", () => {
    const punctuated = train(["yes, it's so.", "no, it's not."], { order: 2, tokenizer: "words" });
    const labels = [...LETTERS, ...",."];
    const [best] = createDecoder({ labels, model: punctuated }).decode(
      spoken(labels, "no, it's so."),
    );
    expect(best.language).toBeCloseTo(punctuated.score("no, it's so.").log10 * Math.LN10, 5);
  });

  test("a bare accent joins its letter", () => {
    const options = {
      labels: [...LETTERS, "\u0303", "\u0301"],
      model: train(["el año"], { order: 2 }),
    };
    expect(textOf(options, [..."el an", doubt("\u0301", "\u0303"), "o"])).toBe("el año");
  });

  test("the blank may be anywhere, under any name, or left out", () => {
    const frames = spoken(["a", "b", "#"], "abb", "#");
    for (const options of [
      { labels: ["a", "b", "#"], blank: 2 },
      { labels: ["a", "b", "_"] },
      { labels: ["a", "b"], blank: "last" },
    ])
      expect(createDecoder(options).decode(frames)[0].text).toBe("abb");
    expect(createDecoder({ labels: ["x", "y"], blank: "first" }).decode(frames)[0].text).toBe(
      "yxyxy",
    );
  });

  const pieces = ["<blk>", "▁the", "▁c", "at", "ut", "▁s", "▁"];
  const pieceSounds = ["▁the", "▁c", doubt("ut", "at"), "▁s", "at"];
  const pieceModel = train(
    ["▁the ▁c at ▁s at", "▁the ▁c at", "▁s at ▁ ut"].map((line) => line.split(" ")),
    { order: 2 },
  );
  test.each([
    ["words", model],
    ["characters", train(corpus, { order: 4, tokenizer: "chars" })],
    ["▁ pieces", pieceModel],
    ["## pieces", train(["the c ##at s ##at", "the c ##at", "b ##ut"], { order: 2 })],
    ["byte pairs", train([...corpus, ...corpus], { order: 3, tokenizer: "bpe" })],
  ])("letters and pieces of either style work with a model of %s", (_name, model) => {
    expect(textOf({ labels: LETTERS, model }, catSat)).toBe("the cat sat");
    const thousands = [...pieces, ...Array.from({ length: 5000 }, (_item, id) => `▁x${id}`)];
    expect(textOf({ labels: thousands, model }, pieceSounds, "<blk>")).toBe("the cat sat");
    const labels = ["[PAD]", "the", "c", "##at", "##ut", "s"];
    const sounds = ["the", "c", doubt("##ut", "##at"), "s", "##at"];
    expect(textOf({ labels, model }, sounds, "[PAD]")).toBe("the cat sat");
  });

  test("a model of the labels' own pieces scores them as they are", () => {
    const frames = spoken(pieces, pieceSounds, "<blk>");
    const [{ language }] = createDecoder({ labels: pieces, model: pieceModel }).decode(frames);
    expect(language).toBeCloseTo(
      pieceModel.score(["▁the", "▁c", "at", "▁s", "at"]).log10 * Math.LN10,
      5,
    );
  });

  test.each([
    ["characters", train(["今天天气很好", "天气不好"], { order: 3, tokenizer: "chars" })],
    ["characters as words", train(["今 天 天 气 很 好", "天 气 不 好"], { order: 3 })],
    ["words", train(["今天 天气 很 好", "天气 不 好"], { order: 3 })],
  ])("a script without spaces works with a model of %s", (_name, model) => {
    for (const space of [[], [" "]]) {
      const labels = ["", ..."今天气汽很好不", ...space];
      const frames = spoken(labels, [..."今天天", doubt("汽", "气"), ..."很好"]);
      const decoder = createDecoder({ labels, model });
      const [{ text, words }] = decoder.decode(frames);
      expect([text, words[3]]).toMatchObject(["今天天气很好", { text: "气", start: 6 }]);
      expect(decoder.decode(frames, { hotWords: ["天汽"] })[0].text).toBe("今天天汽很好");
    }
  });

  test("a hot word is found between unspaced letters, under a lexicon too", () => {
    const options = {
      labels: ["", ..."我用佣ioa"],
      hotWords: ["AI"],
      lexicon: ["我用", "我", "oi"],
    };
    expect(textOf(options, ["我", doubt("佣", "用"), doubt("o", "a"), "i", "我"])).toBe("我用ai我");
  });

  test("a lexicon without spaces allows only runs of its words", () => {
    const labels = ["", ..."天气汽车好"];
    const options = { labels, lexicon: ["天", "天气", "汽车", "好", "车好天天"] };
    expect(textOf(options, ["天", doubt("汽", "气"), "好"])).toBe("天气好");
    expect(textOf(options, ["天", doubt("气", "汽"), ..."车好"])).toBe("天汽车好");
    const stream = createDecoder(options).stream();
    const { final } = stream.push(spoken(labels, "好好车好天").map((row) => row.map(Math.round)));
    expect([final, stream.finish()[0].text]).toEqual([expect.stringMatching(/^好*$/), "好好"]);
  });

  test("hot words and a lexicon match Thai marks that have their own labels", () => {
    const labels = ["", ...new Set("กินข้าว")];
    const sounds = ["ก", doubt("\u0e49", "\u0e34"), ..."นข้าว"];
    expect(textOf({ labels, hotWords: ["กิน"] }, sounds)).toBe("กินข้าว");
    expect(textOf({ labels, lexicon: ["กิน", "ข้าว"] }, sounds)).toBe("กินข้าว");
    expect(textOf({ labels, lexicon: ["กิน", "ข้าว"] }, "กินข้")).toMatch(/^กิน(ข้าว)?$/);
  });

  test("WordPiece puts no spaces between unspaced letters", () => {
    expect(textOf({ labels: ["", "今", "天", "##a"] }, "今天")).toBe("今天");
  });

  describe("bytes", () => {
    const bytes = (text) => [...Buffer.from(text)].map((byte) => `<0x${byte.toString(16)}>`);
    const all = Array.from(
      { length: 256 },
      (_item, byte) => `<0x${byte.toString(16).padStart(2, "0")}>`,
    );
    const labels = ["", "▁", "▁caf", "a", "天", ...all];

    test("write their letters, at their frames, and align", () => {
      const frames = spoken(labels, [
        "▁caf",
        ...bytes("é"),
        "▁",
        ...bytes("4한"),
        "▁",
        "天",
        ...bytes("气"),
      ]);
      const [{ text, words }] = createDecoder({ labels }).decode(frames);
      expect(text).toBe("café 4한 天气");
      const places = (list) => list.map(({ start, end }) => [start, end]);
      expect(places(words)).toEqual([
        [0, 5],
        [8, 15],
        [18, 19],
        [20, 25],
      ]);
      expect(places(align(frames, "Café, 4한 天气", { labels }).words)).toEqual(places(words));
    });

    test("are seen by the model, hot words and a lexicon", () => {
      const sounds = ["▁caf", "<0xc3>", doubt("<0xa8>", "<0xa9>")];
      expect(textOf({ labels }, sounds)).toBe("cafè");
      for (const options of [
        { model: train(["a café"], { order: 2 }) },
        { hotWords: ["café"] },
        { lexicon: ["café"] },
      ])
        expect(textOf({ labels, ...options }, sounds)).toBe("café");
    });

    test("may be byte-level pieces, which cut letters anywhere", () => {
      // é is C3 A9, à is C3 A0, í is C3 AD, and 天 is E5 A4 A9.
      const sounds = ["Ġcaf", "Ã", "©", "ĠÃ", "ł", "ĠsÃŃ", "Ġå¤", "©"];
      const labels = ["<pad>", "<|end|>", "|", "¨", ...new Set(sounds)];
      const frames = spoken(labels, sounds, "<pad>");
      const model = train(["café à sí 天"], { order: 2 });
      for (const options of [{}, { model }, { lexicon: ["café", "à", "sí", "天"] }]) {
        const [{ text, words }] = createDecoder({ labels, ...options }).decode(frames);
        expect(text).toBe("café à sí 天");
        expect(words.map(({ start }) => start)).toEqual([0, 6, 10, 12]);
      }
      const { words } = align(frames, "café à sí 天", { labels });
      expect(words.map(({ end }) => end)).toEqual([5, 9, 11, 15]);
      const unsure = sounds.with(2, doubt("¨", "©"));
      expect(textOf({ labels, model }, unsure, "<pad>")).toBe("café à sí 天");
    });

    test.each([
      [["Ġthe", "##Ċ", "  "], ["Ġel", "Ġni", "Ã±", "o"], "el niño"],
      [["Ā"], [..."elĠniÃ±o"], "el niño"],
      [["ĠaÃ±o"], ["Ġni", "Ã", "±", "o"], "niño"],
      [["Ã±"], ["ĠniÃ", "±o"], "niño"],
      [["▁", "한", "금"], bytes("근"), "근"],
      [[" ", "Ā"], [..."Ġo"], "Ġo"],
      [["▁il"], ["▁", "Ġun", "ju"], "Ġunju"],
    ])("beside %j, %j is decoded and aligned as %s", (others, sounds, text) => {
      const labels = [...new Set(["", ...others, ...sounds])];
      const frames = sounds.map((sound) => labels.map((label) => Number(label === sound)));
      expect(createDecoder({ labels }).decode(frames)[0].text).toBe(text);
      expect(align(frames, text, { labels }).acoustic).toBeCloseTo(0);
    });

    test("that make no letter lose nothing else", () => {
      expect(
        textOf({ labels }, ["<0xa9>", "a", "<0xe4>", "▁caf", "<0xe4>", ...bytes("é"), "<0xc3>"]),
      ).toBe("a café");
    });
  });

  test.each([
    [{ labels: ["", "a", "b", "a"] }, '"a" is listed twice, for columns 1 and 3'],
    [{ labels: { "<pad>": 0, a: 1, b: 1 } }, "share column 1"],
    [{ labels: { "<pad>": 0, a: 2 } }, "no label has column 1"],
    [{ labels: ["a", "b"] }, "blank is needed"],
    [{ labels: ["", " ", ..."абвгд"], model }, "almost none of the model's words"],
    [
      { labels: ["", " ", ..."0123"], model: train(corpus, { order: 2, tokenizer: "chars" }) },
      "almost none",
    ],
  ])("bad ones are refused with the cause: %#", (options, cause) => {
    expect(() => createDecoder(options)).toThrow(cause);
  });
});

describe("words that the model lacks", () => {
  const closed = train(corpus, {
    order: 2,
    smoothing: maximumLikelihood(),
    vocabulary: { closed: true },
  });

  test("can be written, even if the model has no <unk>", () => {
    expect(textOf({ labels: LETTERS, model }, "the yak sat")).toBe("the yak sat");
    const [best] = createDecoder({ labels: LETTERS, model: closed }).decode(
      spoken(LETTERS, "the yak"),
    );
    expect(Number.isFinite(best.score)).toBe(true);
  });

  test("cannot under a lexicon, whatever the frames", () => {
    const decoder = createDecoder({ labels: LETTERS, model, lexicon: model.vocabulary.words });
    expect(decoder.decode(spoken(LETTERS, "the cot sat"))[0].text).toMatch(/^the c[au]t sat$/);
    for (const text of ["the yak sat", "the brea", "zzz"]) {
      const certain = spoken(LETTERS, text).map((row) => row.map(Math.round));
      const [{ words, score }] = decoder.decode(certain);
      expect(words.filter((word) => !model.vocabulary.has(word.text))).toEqual([]);
      expect(Number.isFinite(score)).toBe(true);
    }
    expect(decoder.decode(spoken(LETTERS, "the yak"), { hotWords: ["Yak"] })[0].text).toBe(
      "the yak",
    );
  });

  test("win a doubt as hot words, in that call alone", () => {
    const decoder = createDecoder({ labels: LETTERS, model });
    const frames = spoken(LETTERS, [..."the ", doubt("c", "k"), ..."at sat"]);
    const lists = [["kat"], [], ["the kat"], ["a kat ran"], ["ka"]];
    expect(
      lists.map((hotWords) => decoder.decode(frames, { hotWords })[0].text.split(" ")[1]),
    ).toEqual(["kat", "cat", "kat", "cat", "cat"]);
  });

  test("a long hot phrase does not force its ending", () => {
    const options = { labels: LETTERS, model, hotWords: ["we cut the bread and the cat sat"] };
    const said = "we cut the bread and the cat ran";
    expect(textOf(options, said)).toBe(said);
  });

  test("a hot word that no labels spell gets a notice", () => {
    const notices = [];
    createDecoder({
      labels: LETTERS,
      hotWords: ["Dr. Who", "R2"],
      onNotice: (text) => notices.push(text),
    });
    expect(notices).toEqual(['no label writes "2", so "R2" cannot be found']);
  });
});

test("a fragment is scored without the sentence's ends", () => {
  const decoder = createDecoder({ labels: LETTERS, model, boundaries: false });
  const expected = model.probability("cat", []) * model.probability("sat", ["cat"]);
  expect(decoder.decode(spoken(LETTERS, "cat sat"))[0].language).toBeCloseTo(Math.log(expected), 5);
});

test("unknown options are refused by name", () => {
  expect(() => createDecoder({ labels: LETTERS, alpha: 1 })).toThrow(OptionError);
  expect(() => createDecoder({ labels: LETTERS }).decode([], { hotwords: [] })).toThrow("hotwords");
});

test("error rates count edits over all the texts", () => {
  expect(errorRates(["The  kitten sat", "天气好"], ["the sitting", "天汽好"])).toEqual({
    wordErrors: 3,
    words: 6,
    wordErrorRate: 0.5,
    characterErrors: 7,
    characters: 17,
    characterErrorRate: 7 / 17,
  });
});

test("character errors are those of the whole table of edits", () => {
  const random = createRandom(3);
  const text = (least) =>
    Array.from({ length: least + 12 * random() }, () => "abc"[Math.floor(3 * random())]).join("");
  for (let trial = 0; trial < 300; trial++) {
    const [right, given] = [text(1), text(0)];
    let row = [...Array(given.length + 1).keys()];
    for (const letter of right) {
      const next = [row[0] + 1];
      for (const [at, other] of [...given].entries())
        next.push(Math.min(row[at] + Number(letter !== other), row[at + 1] + 1, next[at] + 1));
      row = next;
    }
    expect(errorRates([right], [given]).characterErrors).toBe(row.at(-1));
  }
});

test("tuning finds weights that mend the errors", () => {
  const decoder = createDecoder({ labels: LETTERS, model, modelWeight: 0.02 });
  const frames = spoken(LETTERS, catSat);
  const { weights, before, after } = tuneDecoder(decoder, [{ frames, text: "the cat sat" }]);
  expect([before.wordErrors, after.wordErrors]).toEqual([1, 0]);
  expect(decoder.decode(frames, weights)[0].text).toBe("the cat sat");
});
