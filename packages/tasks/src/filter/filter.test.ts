import { createRandom, Vocabulary } from "@nlp/core";
import { CacheModel, train } from "@nlp/ngram";
import { maximumLikelihood, stupidBackoff } from "@nlp/smoothing";
import { describe, expect, test } from "vitest";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import { gibberish, shareBelow, treebankTexts } from "../../../../testing/trials.js";
import { filterStream } from "../node/index.js";
import { filter } from "./filter.js";

const pets = train(["el gato duerme", "el gato come", "el perro come"], { order: 2 });
const town = train(["el tren sale", "el gato sale", "un tren llega tarde"], { order: 2 });

async function run(chunks: string[], options = {}, model = pets) {
  let output = "";
  for await (const bytes of filterStream(model, { name: "in", chunks }, options))
    output += Buffer.from(bytes);
  return output;
}

describe("filter", () => {
  test("pools a document's lines, as KenLM would score them", () => {
    const log10 = pets.score("el gato come").log10 + pets.score("el lobo").log10;
    const [score, blank] = filter(pets, ["el gato come\r\n\nel lobo", " "]);
    expect(score).toMatchObject({ tokens: 7, unknownTokens: 1, unknownShare: 1 / 7, kept: true });
    expect(score.perplexity).toBeCloseTo(10 ** (-log10 / 7), 6);
    expect(blank).toMatchObject({ perplexity: null, repeatedShare: null, tokens: 0, kept: true });
  });

  test("gives an unknown word no more than the rarest word gets, unless it copies CCNet", () => {
    const probabilities = { "<unk>": 0.6, a: 0.19, b: 0.01, "</s>": 0.2 };
    const own = {
      vocabulary: Vocabulary.from(["a", "b"]),
      probability: (word) => probabilities[word],
    };
    expect(filter(own, ["zz"])[0].perplexity).toBeCloseTo((0.01 * 0.2) ** -0.5, 9);
    expect(filter(own, ["zz"], { exactCcnet: true })[0].perplexity).toBe(2.9);
  });

  test("takes token arrays as they are", () => {
    const tokens = ["San José", "a\nb", "duerme"];
    const model = train([tokens], { order: 2 });
    const [score] = filter(model, [tokens], { prose: true });
    expect(score).toMatchObject({ tokens: 4, unknownTokens: 0 });
    expect(score.perplexity).toBeCloseTo(model.score(tokens).perplexity, 9);
  });

  test("takes a whole document for one sentence where line breaks are deleted", () => {
    const model = train(["el gato come"], { order: 2, normalization: { form: "ccnet" } });
    expect(filter(model, ["El ga\nto \r\ncome"])).toEqual(filter(model, ["el gato come"]));
  });

  test("scores with a cache as it stands", async () => {
    const cache = new CacheModel(pets);
    cache.add("perro perro");
    const joint = cache.probability("perro", ["<s>"]) * cache.probability("</s>", ["<s>", "perro"]);
    expect(filter(cache, ["perro"])[0].perplexity).toBeCloseTo(joint ** -0.5, 9);
    expect(await run(["perro"], { threads: 2 }, cache)).toBe(
      `${(joint ** -0.5).toFixed(4)}\tperro\n`,
    );
  });

  test("takes a lone carriage return inside a document for a space", () => {
    expect(filter(pets, ["el\rgato\n"])).toEqual(filter(pets, ["el gato"]));
  });

  test("finds the sentences of prose", () => {
    expect(filter(pets, ["El gato\ncome. El perro."], { prose: true })).toEqual(
      filter(pets, ["El gato come.\nEl perro."]),
    );
  });

  test("keeps what is within inclusive bounds, and no blank document", () => {
    const bound = filter(pets, ["el gato come"])[0].perplexity as number;
    const kept = (options) => filter(pets, "el gato come\n\ncome el", options).map((s) => s.kept);
    expect(kept({ maximumPerplexity: bound })).toEqual([true, false, false]);
    expect(kept({ minimumPerplexity: bound + 1e-9 })).toEqual([false, false, true]);
  });

  test("takes the difference over the union of the vocabularies", () => {
    // Pets lacks 5 of the union's words and town 3. Neither knows "zzz", so it counts for neither.
    const sum = (model) =>
      model
        .scoreTokens("el perro zzz sale")
        .reduce((total, { token, log10 }) => total + (token === "zzz" ? 0 : log10), 0);
    const expected = (sum(town) - Math.log10(4) - (sum(pets) - Math.log10(6))) / Math.log10(2) / 5;
    const [score] = filter(pets, ["el perro zzz sale"], { against: town });
    expect(score.crossEntropyDifference).toBeCloseTo(expected, 9);
    expect(score.perplexity).toBe(filter(pets, ["el perro zzz sale"])[0].perplexity);
  });

  test("does not select gibberish as like either model", () => {
    const [score] = filter(pets, ["xx yy"], { against: town, maximumDifference: 0 });
    expect(score).toMatchObject({ crossEntropyDifference: 0, kept: false });
    const [model, against] = ["el gato .", "un tren ."].map((line) => train([line], { order: 2 }));
    expect(filter(model, ["xx yy ."], { against, maximumDifference: 9 })[0].kept).toBe(false);
  });

  test("gives no NaN for a document that both models rule out", () => {
    const strict = train(["a b"], { order: 2, smoothing: maximumLikelihood() });
    expect(filter(strict, ["b a"], { against: strict, maximumDifference: 0 })[0]).toMatchObject({
      perplexity: Infinity,
      crossEntropyDifference: null,
      kept: false,
    });
  });

  test("refuses bad bounds and unfit models", () => {
    expect(() => filter(pets, [], { maximumPerplexity: NaN })).toThrow("maximumPerplexity");
    expect(() => filter(pets, [], { minimumPerplexity: 9, maximumPerplexity: 3 })).toThrow(
      "least 9",
    );
    expect(() => filter(pets, [], { maximumDifference: 0 })).toThrow("second model");
    const against = train(["a b"], { order: 2, tokenizer: "chars" });
    expect(() => filter(pets, [], { against })).toThrow("whitespace and chars");
    expect(() => filter(train(["a"], { order: 2, smoothing: stupidBackoff() }), [])).toThrow("sum");
  });
});

describe("filterStream", () => {
  const record =
    '{ "9":1.0E2, "id":12345678901234567890,"text":"el gato\\nel p\\u0065rro", "1":{"a":"}"} }';

  test("splices a record, so that its other fields keep their bytes", async () => {
    const { perplexity } = filter(pets, ["el gato\nel perro"])[0];
    const chunks = [`\ufeff${record.slice(0, 20)}`, `${record.slice(20)}\r\n\r\n{"text":null}`];
    expect(await run(chunks, { field: "text", scores: ["perplexity"] })).toBe(
      `${record.slice(0, -1)},"perplexity":${perplexity}}\r\n{"text":null,"perplexity":null}\n`,
    );
    expect(await run(chunks, { field: "text", maximumPerplexity: 1e9 })).toBe(`${record}\r\n`);
  });

  test("keeps each line's end", async () => {
    const chunks = ["el gato\r", "\nel perro\n\r\nel"];
    expect(await run(chunks, { maximumPerplexity: 1e9 })).toBe("el gato\r\nel perro\nel\n");
    expect(await run(chunks)).toMatch(/^[\d.]+\tel gato\r\n[\d.]+\tel perro\n-\t\r\n[\d.]+\tel\n$/);
    expect(await run(chunks, { json: true })).toMatch(/^\{"text":"el gato","perplexity":/);
  });

  test("adds the repeated share and the unknown tokens to JSON, and to plain text if asked", async () => {
    const text = "el zz el zz el zz el";
    expect(JSON.parse(await run([JSON.stringify({ text })], { field: "text" }))).toMatchObject({
      repeatedShare: 5 / 7,
      unknownTokens: 3,
      unknownShare: 3 / 8,
    });
    expect(await run([text], { scores: ["unknownTokens", "repeatedShare"] })).toBe(
      `3\t0.7143\t${text}\n`,
    );
  });

  test("skips bad records only if told to, and reports them", async () => {
    const notices = [];
    const chunks = [
      '{"text":"el"}\n{"text":"cu\n',
      Uint8Array.of(0xff, 10),
      '{}\n\n{"text":"gato"}\n',
    ];
    const options = {
      field: "text",
      skipBadRecords: true,
      onNotice: (message) => notices.push(message),
    };
    expect(await run(chunks, { ...options, annotate: false })).toBe(
      '{"text":"el"}\n{"text":"gato"}\n',
    );
    expect(notices).toEqual([
      expect.stringContaining("in, line 2: this is not JSON"),
      expect.stringContaining("in, line 3: the text is not valid UTF-8"),
      expect.stringContaining("in, line 4: the record has no field"),
      "bad records skipped: 3",
    ]);
    await expect(run(['{"text":"el","perplexity":1}'], options)).rejects.toThrow("already has");
  });

  test("dots lead to a nested field, unless a field has that very name", async () => {
    const [long, short] = filter(pets, ["el gato", "el"]);
    const score = async (record, field) =>
      JSON.parse(await run([`${JSON.stringify(record)}\n`], { field })).perplexity;
    expect(await score({ a: { b: { c: "el gato" } } }, "a.b.c")).toBe(long.perplexity);
    expect(await score({ a: { b: "el gato" }, "a.b": "el" }, "a.b")).toBe(short.perplexity);
    await expect(score({ a: { c: "el" } }, "a.b")).rejects.toThrow(
      '"a" has no field "b"; it has "c"',
    );
    await expect(score({ a: "el" }, "a.length")).rejects.toThrow(
      'no field "a.length": "a" is not an object',
    );
    await expect(score({}, "__proto__.toString")).rejects.toThrow("the record has no field");
  });

  test("never overwrites a field", async () => {
    const chunks = ['{"text":"el","perplexity":1}'];
    await expect(run(chunks, { field: "text" })).rejects.toThrow("`prefix`");
    expect(await run(chunks, { field: "text", prefix: "pets_" })).toMatch(/:1,"pets_perplexity":/);
  });

  test.each([
    ['{"text":"cut', "not JSON"],
    ['["text"]', "one JSON object"],
    ['{"body":"el"}', 'no field "text"; it has "body"'],
    ['{"text":3}', "not a string"],
  ])("names the line of %s", async (line, cause) => {
    const failure = run([`${record}\n`, `\n${line}\n`], { field: "text" });
    await expect(failure).rejects.toThrow(new RegExp(`^in, line 3: .*${cause}`));
  });

  test("reads no further ahead than its reader", async () => {
    let read = 0;
    const endless = (function* () {
      for (; ; read++) yield "el gato come\n";
    })();
    const output = filterStream(pets, endless, { threads: 1 });
    for (let taken = 0; taken < 5; taken++) await output.next();
    await output.return(undefined);
    expect(read).toBeLessThan(10);
  });
});

describeShared("filter with a model of ptb, where <unk> is a common word", () => {
  const text = (path) => sharedText(`data/text/${path}.txt.gz`);
  const nonsense = gibberish(300, createRandom(1));

  test("ranks gibberish and foreign text below real sentences", () => {
    const model = train(text("ptb/train"), { order: 3 });
    const values = (documents) => filter(model, documents).map((one) => Number(one.perplexity));
    const real = values(text("ptb/test"));
    const spanish = treebankTexts(sharedText("data/treebanks/es_gsd/test.conllu.gz").toLowerCase());
    expect(shareBelow(real, values(nonsense))).toBeGreaterThan(0.99);
    expect(shareBelow(real, values(spanish))).toBeGreaterThan(0.99);
  });

  test("ranks its own domain first by difference", () => {
    const [model, against] = ["ptb/dev", "english-8m/dev"].map((path) =>
      train(text(path), { order: 3 }),
    );
    const values = (documents) =>
      filter(model, documents, { against }).map((one) => Number(one.crossEntropyDifference));
    const real = values(text("ptb/test"));
    expect(shareBelow(real, values(text("english-8m/test")))).toBeGreaterThan(0.95);
    expect(shareBelow(real, values(nonsense))).toBeGreaterThan(0.9);
  });
});
