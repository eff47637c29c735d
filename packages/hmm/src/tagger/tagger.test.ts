import { readFileSync } from "node:fs";
import { createRandom, InputError, LimitError, OptionError } from "@nlp/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluateTagger, findEntities, parseTagged, Tagger, trainTagger } from "./index.js";
import { findSlot, lookUp } from "./sparse-table.js";
import { WordCandidates } from "./word-candidates.js";

const pets = parseTagged(`
the/DET dog/NOUN barks/VERB ./PUNCT
the/DET cat/NOUN sleeps/VERB ./PUNCT
a/DET dog/NOUN walks/VERB slowly/ADV ./PUNCT
the/DET walks/NOUN end/VERB quickly/ADV ./PUNCT
a/DET niño/NOUN sleeps/VERB ./PUNCT
`);
const tagger = trainTagger(pets);

/** Random sentences over few words, so that every word is ambiguous. */
function randomCorpus(seed, tagCount, sentenceCount = 40) {
  const random = createRandom(seed);
  const draw = (count) => Math.floor(random() * count);
  return Array.from({ length: sentenceCount }, () => {
    const ids = Array.from({ length: 1 + draw(6) }, () => draw(tagCount));
    return { words: ids.map((id) => `w${(id + draw(3)) >> 1}`), tags: ids.map((id) => `T${id}`) };
  });
}

/** The candidates that are tried for each word, by the rule in the manual. */
function triedOptions({ model }, words) {
  const table = new WordCandidates(model);
  const all = words.map((word) => {
    const id = table.idOf(word);
    const { tags, entries, scores } = table.candidates;
    const shared = { wordClass: table.classes[id], known: id < model.words.length };
    return Array.from({ length: table.starts[id + 1] - table.starts[id] }, (_, rank) => {
      const index = table.starts[id] + rank;
      return { tag: tags[index], entry: entries[index], score: scores[index], ...shared };
    });
  });
  const likeliest = (at) => all[at]?.[0].tag ?? model.tags.length;
  const fit = (at) => lookUp(model.bigrams, likeliest(at), likeliest(at + 1));
  const afterWord = (at) => lookUp(model.tagsAfter, all[at - 1]?.[0].entry ?? 0, likeliest(at));
  return all.map((options, at) =>
    options.filter(
      ({ score }) =>
        Math.exp(score - options[0].score) >= 0.01 || fit(at - 1) + fit(at) + afterWord(at) <= -2,
    ),
  );
}

/** Every path's score, straight from the formula in the manual. */
function enumerate({ model }, words) {
  const { weights: w, unigrams, tags } = model;
  const boundary = { tag: tags.length, entry: 0, score: 0, wordClass: 0, known: true };
  let paths = [[]];
  for (const options of triedOptions({ model }, words))
    paths = paths.flatMap((path) => options.map((option) => [...path, option]));
  return paths.map((path) => {
    const full = [boundary, ...path, boundary];
    let score = 0;
    for (let index = 1; index < full.length; index++) {
      const [earlier, previous, { tag, entry, ...word }] = [-2, -1, 0].map(
        (at) => full[index + at],
      );
      const pair = earlier ? findSlot(model.bigrams, earlier.tag, previous.tag) : -1;
      const trigram = pair < 0 ? 0 : lookUp(model.trigrams, pair, tag);
      score +=
        w.transition * (unigrams[tag] + lookUp(model.bigrams, previous.tag, tag) + trigram) +
        (word.known ? w.knownWord : w.unknownWord) * word.score -
        w.tagFrequency * unigrams[tag] +
        w.tagBefore * lookUp(model.tagsBefore, entry, previous.tag) +
        w.tagAfter * lookUp(model.tagsAfter, previous.entry, tag) +
        w.caseBefore *
          lookUp(model.casesBefore, word.wordClass * unigrams.length + tag, previous.tag) +
        w.wordPair * lookUp(model.wordPairs, previous.entry, entry);
    }
    return { tags: path.map(({ tag }) => tags[tag]), weight: Math.exp(score) };
  });
}

describe("tagging", () => {
  test("a word seen with one tag takes another in a telling context, and only there", () => {
    const nouns = ["book", "dog", "cup", "map", "pen", "fish", "hat"];
    const verbs = ["see", "buy", "find", "take", "sell", "hold"];
    const lines = nouns.flatMap((noun) =>
      verbs.flatMap((verb) =>
        Array(5).fill(`we/PRON want/VERB to/PART ${verb}/VERB a/DET ${noun}/NOUN ./PUNCT`),
      ),
    );
    for (const noun of ["dog", "fish"]) lines.push(`we/PRON ${noun}/VERB ./PUNCT`);
    const trained = trainTagger(parseTagged(lines.join("\n")));
    const [{ tags }] = trained.annotateText("we want to book a book.");
    expect([tags[3], tags[5]]).toEqual(["VERB", "NOUN"]);
  });

  test("the word before can be telling where its tag is not", () => {
    const nouns = ["book", "dog", "cup", "map", "pen", "fish", "hat"];
    const verbs = ["see", "buy", "find", "take", "sell", "hold"];
    const lines = nouns.flatMap((noun) =>
      verbs.flatMap((verb) =>
        Array(10).fill(
          `they/PRON ${verb}/VERB my/PRON ${noun}/NOUN today/ADV\nthey/PRON ${verb}/VERB today/ADV`,
        ),
      ),
    );
    for (const noun of ["dog", "fish"]) lines.push(`we/PRON ${noun}/VERB ./PUNCT`);
    const trained = trainTagger(parseTagged(lines.join("\n")));
    expect(trained.tag(["they", "book", "today"])[1]).toBe("VERB");
    expect(trained.tag(["they", "see", "my", "book", "today"])[3]).toBe("NOUN");
  });

  test.each([
    ['"', '"', "'"],
    ["“", "”", "’"],
    ["``", "''", "'"],
    ["«", "»", "’"],
  ])("trained on %s %s %s, it knows quotes of any style", (open, close, apostrophe) => {
    const line = `say/V ${open}/OPEN it/N ${apostrophe}s/V so/R ${close}/CLOSE ./P\n`;
    const trained = trainTagger(parseTagged(line.repeat(9), { format: "slash" }));
    for (const text of [`say "it's so".`, "say “it’s so”."]) {
      const [{ words, tags, known }] = trained.annotateText(text);
      expect(words.join("")).toBe(text.replaceAll(" ", ""));
      expect(tags).toEqual(["V", "OPEN", "N", "V", "R", "CLOSE", "P"]);
      expect(known).not.toContain(false);
    }
  });

  test("context decides an ambiguous word, and spelling an unknown one", () => {
    expect(tagger.tag(["the", "dog", "walks", "."])[2]).toBe("VERB");
    expect(tagger.tag(["the", "walks", "end", "."])[1]).toBe("NOUN");
    expect(tagger.annotate(["a", "cat", "barks", "loudly", "."])).toMatchObject({
      tags: ["DET", "NOUN", "VERB", "ADV", "PUNCT"],
      known: [true, true, true, false, true],
    });
  });

  test.each([5, 90])("with %i tags, paths and confidences are those of brute force", (tagCount) => {
    const corpus = randomCorpus(tagCount, tagCount, 200);
    const random = trainTagger(corpus);
    expect(random.tags).toHaveLength(tagCount);
    for (const sentence of corpus.slice(0, 25)) {
      const words = [...sentence.words.slice(0, 3), "w1x"].reverse();
      const paths = enumerate(random, words);
      const best = paths.reduce((left, right) => (right.weight > left.weight ? right : left));
      const { tags, confidences } = random.annotate(words);
      expect(tags).toEqual(best.tags);
      const total = (list) => list.reduce((sum, { weight }) => sum + weight, 0);
      const tried = triedOptions(random, words);
      tags.forEach((tag, position) => {
        const covered = tried[position].reduce((sum, { score }) => sum + Math.exp(score), 0);
        const share = total(paths.filter((path) => path.tags[position] === tag)) / total(paths);
        expect(confidences[position]).toBeCloseTo(share * covered, 2);
      });
    }
  });

  test("the transitions from every pair of tags sum to 1", () => {
    const { unigrams, bigrams, trigrams } = tagger.model;
    for (const earlier of unigrams.keys()) {
      for (const previous of tagger.tags.keys()) {
        const pair = findSlot(bigrams, earlier, previous);
        const row = unigrams.map((unigram, tag) =>
          Math.exp(
            unigram + lookUp(bigrams, previous, tag) + (pair < 0 ? 0 : lookUp(trigrams, pair, tag)),
          ),
        );
        expect(row.reduce((sum, value) => sum + value)).toBeCloseTo(1, 4);
      }
    }
  });

  test("any words get a tag and a confidence, whatever the training data", () => {
    const word = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("__proto__", "<s>", "İ", "a"),
    );
    const tag = fc.constantFrom(
      "<s>",
      "</s>",
      "<unk>",
      "constructor",
      "O",
      "B-X",
      "I-X",
      "E-Y",
      "S",
    );
    const corpus = fc.array(fc.array(fc.tuple(word, tag), { minLength: 1 }), { minLength: 1 });
    fc.assert(
      fc.property(corpus, fc.array(word), (rows, words) => {
        const sentences = rows.map((row) => ({
          words: row.map(([w]) => w),
          tags: row.map(([, t]) => t),
        }));
        const trained = Tagger.fromBytes(trainTagger(sentences).toBytes());
        const { tags, confidences } = trained.annotate(words);
        expect(tags.filter((tag) => trained.tags.includes(tag))).toHaveLength(words.length);
        expect(confidences.every((value) => value > 0 && value <= 1)).toBe(true);
      }),
    );
  });

  test("a sentence may open with a tag that never opened one", () => {
    expect(tagger.tag(["dog", "barks", "."])).toEqual(["NOUN", "VERB", "PUNCT"]);
  });

  test("decomposed accents are the same word", () => {
    expect(tagger.knows("nin\u0303o")).toBe(true);
    expect(tagger.annotate(["nin\u0303o"]).confidences).toEqual(
      tagger.annotate(["niño"]).confidences,
    );
  });

  test("a long sentence, and more unknown words than are remembered, change nothing", () => {
    const before = tagger.annotate(["a", "wolf", "howls", "."]);
    const words = Array.from({ length: 40_000 }, (_, index) => [
      "the",
      `x${index}`,
      "barks",
      ".",
    ]).flat();
    const { tags, confidences } = tagger.annotate(words);
    expect(tags.slice(-4)).toEqual(["DET", "NOUN", "VERB", "PUNCT"]);
    expect(confidences.at(-1)).toBeGreaterThan(0.9);
    expect(tagger.annotate(["a", "wolf", "howls", "."])).toEqual(before);
  });

  test("raw text is split as the training data was", () => {
    const sentences = parseTagged(
      "I/PRON do/AUX n't/PART see/VERB U.S./PROPN l'/DET no/ADV no./NOUN ./PUNCT",
    );
    const multiwords = [{ form: "del", start: 0, end: 2 }];
    const trained = trainTagger([
      ...sentences,
      { words: ["de", "el"], tags: ["ADP", "DET"], multiwords },
    ]);
    const text = "I don't see the U.S., l'eau\n(http://a.example/b?c=1), <s> del mar. Oh no.";
    expect(trained.annotateText(text).map(({ words }) => words.join(" "))).toEqual([
      "I do n't see the U.S. , l' eau ( http://a.example/b?c=1 ) , <s> de el mar .",
      "Oh no .",
    ]);
  });

  test("splitting tokenized text changes nothing", () => {
    const tokens = "`` Capt. Ng met @li at 9:45 p.m. -LRB- see a.txt -RRB- ?! '' on 3/4/21 .";
    expect(tagger.splitText(tokens).words).toEqual(tokens.split(" "));
    const english = trainTagger(parseTagged("do/A n't/B 's/B l'/C U.S./D :)/E ./F"));
    const piece = fc.constantFrom(
      ..." \"'()-.,:/?!`#@",
      "do",
      "n't",
      "s",
      "l",
      "U",
      "S",
      "fox",
      "12",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const { words } = english.splitText(pieces.join(""));
        expect(words.join("")).toBe(pieces.join("").replaceAll(" ", ""));
        expect(english.splitText(words.join(" ")).words).toEqual(words);
      }),
      { numRuns: 500 },
    );
  });

  test("a clitic is cut off a word that has another apostrophe", () => {
    const trained = trainTagger(parseTagged("we/A 'd/B 've/B 's/B l'/C"));
    const { words } = trained.splitText("O'Hara's we'd've l'O'Hara @my.web-site.org");
    expect(words.join(" ")).toBe("O'Hara 's we 'd 've l' O'Hara @my.web-site.org");
  });

  test("a known abbreviation stays whole in any case, unless it is also a word and a point", () => {
    const trained = trainTagger(parseTagged("el/DET Sr./NOUN etc./ADV No./NOUN no/ADV ./PUNCT"));
    const { words } = trained.splitText("Sr. Paz, (sr. Paz), SR. PAZ, no. Etc. fin.");
    expect(words.join(" ")).toBe("Sr. Paz , ( sr. Paz ) , SR. PAZ , no . Etc. fin .");
    expect(trained.splitText("el SR.").words).toEqual(["el", "SR", "."]);
    expect(trained.splitText("el etc.").words).toEqual(["el", "etc."]);
  });
});

describe("training", () => {
  test("refuses what it cannot learn from", () => {
    expect(() => trainTagger([])).toThrow("no tagged words");
    expect(() => trainTagger([{ words: ["a", "b"], tags: ["X"] }])).toThrow("2 words and 1 tags");
    expect(() => trainTagger([{ words: ["a"], tags: ["X Y"] }])).toThrow("sentence 1, word 1");
    expect(() => trainTagger([["a", "X"]])).toThrow(InputError);
    expect(() => trainTagger("a/X")).toThrow(OptionError);
    expect(() => trainTagger(pets, { column: "lemma" })).toThrow("column must be one of");
    expect(() => tagger.tag("the dog")).toThrow("annotateText");
    for (const word of [1, undefined, ["dog"]])
      expect(() => tagger.tag(["the", word])).toThrow("array of strings");
    const words = Array.from({ length: 10_001 }, (_, index) => String(index));
    expect(() => trainTagger([{ words, tags: words }])).toThrow(LimitError);
  });

  test("says when the tags seem to come from the wrong column", () => {
    const notices = [];
    const options = { onNotice: (message) => notices.push(message) };
    evaluateTagger(trainTagger(pets, options), pets, options);
    expect(notices).toEqual([]);
    evaluateTagger(trainTagger(parseTagged("a/x b/x"), options), pets, options);
    expect(notices).toEqual(Array(2).fill(expect.stringContaining("which column")));
  });

  test("is repeatable, reports progress and can be cancelled", () => {
    const corpus = randomCorpus(1, 5, 600);
    const stages = new Set();
    const first = trainTagger(corpus, { onProgress: ({ stage }) => stages.add(stage) });
    expect(Buffer.compare(trainTagger(corpus).toBytes(), first.toBytes())).toBe(0);
    expect(stages).toContain("Tuning weights");
    expect(first.model.weights).not.toEqual(tagger.model.weights);
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "Tuning weights" && controller.abort();
    expect(() => trainTagger(corpus, { onProgress, signal: controller.signal })).toThrow("aborted");
  });
});

describe("span labels", () => {
  const schemes = {
    bio: [
      "Ana/B-PER Paz/I-PER saw/O Lima/B-LOC\nNew/B-LOC York/I-LOC saw/O Paz/B-PER\nsaw/O York/I-LOC",
      /^(O |B-(\w+) (I-\2 )*)*$/,
    ],
    iob1: [
      "Ana/I-PER Paz/B-PER saw/O Lima/I-LOC\nNew/I-LOC York/I-LOC saw/O Paz/I-PER",
      /^(O |I-(\w+) (B-\2 )*)*$/,
    ],
    bioes: [
      "Ana/B-PER de/I-PER Paz/E-PER saw/O Lima/S-LOC\nNew/B-LOC York/E-LOC saw/O Paz/S-PER",
      /^(O |S-\w+ |B-(\w+) (I-\2 )*E-\2 )*$/,
    ],
  };

  test.each(Object.entries(schemes))("%s output is always valid", (scheme, [text, valid]) => {
    const trained = trainTagger(parseTagged(`${text}\n`.repeat(30)));
    expect(trained.scheme).toBe(scheme);
    const word = fc.constantFrom("Ana", "de", "Paz", "saw", "Lima", "New", "York", "Quito");
    fc.assert(
      fc.property(fc.array(word), (words) => {
        expect(
          trained
            .tag(words)
            .map((tag) => `${tag} `)
            .join(""),
        ).toMatch(valid);
      }),
      { numRuns: 500 },
    );
  });

  test.each(["BMES", "BILU", "BMEW"])("%s is BIOES with other letters", ([B, I, E, S]) => {
    const gold = parseTagged(`San/${B}-LOC de/${I}-LOC Luz/${E}-LOC vio/O Ana/${S}-PER`);
    const trained = trainTagger(gold);
    expect(trained.scheme).toBe("bioes");
    expect(evaluateTagger(trained, gold).entities).toMatchObject({ expected: 2, correct: 2 });
  });

  test("labels that BIOES would forbid are not held to it", () => {
    const [gold] = parseTagged("Ana/I-PER Paz/E-PER vio/O Lima/E-LOC");
    expect(trainTagger([gold]).tag(gold.words)).toEqual(gold.tags);
  });

  test("parts of speech are no scheme", () => {
    expect(tagger.scheme).toBeNull();
    expect(trainTagger(parseTagged("a/S b/E c/O")).scheme).toBeNull();
    expect(trainTagger(parseTagged("a/S b/B c/B d/S")).scheme).toBeNull();
  });

  test("bare labels, and labels among other tags, are a scheme", () => {
    expect(trainTagger(parseTagged("a/B b/I c/O")).scheme).toBe("bio");
    expect(trainTagger(parseTagged("a/B-X b/I-X ./PUNCT")).scheme).toBe("bio");
  });

  test("entities are found as conlleval finds them", () => {
    expect(findEntities(["B-A", "I-A", "B-A", "I-B", "O", "I-A", "U-A", "B-B", "L-B"])).toEqual([
      { type: "A", start: 0, end: 2 },
      { type: "A", start: 2, end: 3 },
      { type: "B", start: 3, end: 4 },
      { type: "A", start: 5, end: 6 },
      { type: "A", start: 6, end: 7 },
      { type: "B", start: 7, end: 9 },
    ]);
  });

  test("entities have their place in the text as it was given", () => {
    const [gold] = parseTagged("Ana/B-PER Paz/I-PER sale/O de/O el/B-LOC Perú/I-LOC ./O");
    const multiwords = [{ form: "del", start: 3, end: 5 }];
    const trained = trainTagger(Array(9).fill({ ...gold, multiwords }));
    const text = "  Ana\r\n Paz sale del Peru\u0301.\n\n😀\n\nAna Paz sale.";
    expect(
      trained
        .annotateText(text)
        .map(({ entities }) => entities)
        .filter((_, at) => at !== 1),
    ).toEqual([
      [
        { type: "PER", text: "Ana\r\n Paz", start: 2, end: 11, startWord: 0, endWord: 2 },
        { type: "LOC", text: "del Peru\u0301", start: 17, end: 26, startWord: 4, endWord: 6 },
      ],
      [{ type: "PER", text: "Ana Paz", start: 33, end: 40, startWord: 0, endWord: 2 }],
    ]);
    expect(trained.annotate(gold.words).entities[1]).toMatchObject({ start: 16, end: 23 });
    expect(tagger.annotate(["dog"])).not.toHaveProperty("entities");
  });

  test("an entity counts only with its type and both ends", () => {
    const trained = trainTagger(parseTagged("Ana/B-PER Paz/I-PER saw/O Lima/B-LOC\n".repeat(5)));
    const gold = parseTagged("Ana/B-PER Paz/B-PER saw/O Lima/B-LOC");
    const { entities } = evaluateTagger(trained, gold);
    expect(entities).toMatchObject({ precision: 1 / 2, recall: 1 / 3, f1: 0.4 });
    expect(entities.types.map(({ type, f1 }) => [type, f1])).toEqual([
      ["PER", 0],
      ["LOC", 1],
    ]);
  });
});

test("evaluation counts known words, unknown words, the baseline and confusions", () => {
  const gold = parseTagged(
    "the/DET walks/NOUN end/VERB loudly/ADV ./X\nthe/DET dog/NOUN barks/VERB ./X",
  );
  expect(evaluateTagger(tagger, gold)).toEqual({
    accuracy: 7 / 9,
    knownAccuracy: 6 / 8,
    unknownAccuracy: 1,
    baselineAccuracy: 5 / 9,
    sentences: 2,
    tokens: 9,
    unknownTokens: 1,
    confusions: [{ expected: "X", predicted: "PUNCT", count: 2 }],
    entities: null,
  });
  expect(evaluateTagger(tagger, pets).unknownAccuracy).toBeNull();
  expect(() => evaluateTagger(tagger, [])).toThrow(InputError);
});

describe("the file", () => {
  const words = ["A", "cat", "dog-walks", "loudly", "2", "."];

  test("version 1 still opens, and guesses as it did", () => {
    const saved = Tagger.fromBytes(
      readFileSync(new URL("../../fixtures/pets-v1.tagger", import.meta.url)),
    );
    const { tags, confidences } = saved.annotate(words);
    expect(tags).toMatchInlineSnapshot(`
      [
        "DET",
        "NOUN",
        "VERB",
        "ADV",
        "ADV",
        "PUNCT",
      ]
    `);
    expect(confidences.map((value) => value.toFixed(3)).join(" ")).toMatchInlineSnapshot(
      `"0.984 0.982 0.929 0.713 0.439 0.986"`,
    );
  });

  test("a saved tagger is the same tagger", () => {
    const loaded = Tagger.fromBytes(trainTagger(pets, { column: "xpos" }).toBytes().buffer);
    expect(loaded.column).toBe("xpos");
    expect(loaded.annotate(words)).toEqual(tagger.annotate(words));
  });
});
