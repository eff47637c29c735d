import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../testing/command.js";
import { describeShared, sharedPath } from "../../../testing/shared-data.js";
import { settled } from "./launch.js";
import {
  accepted,
  choose,
  drop,
  expectCodeToHold,
  figures,
  open,
  press,
  row,
  save,
  texts,
  type,
  typed,
} from "./page.js";

const cells = async (page) => (await texts(page, ".cell b")).join(" ");

test("the weather: the trellis, step by step, and back", async () => {
  const page = await open("markov");
  expect(await cells(page)).toBe("0.42 0.06 0 0.0336 0.0189 0.0189 0.018816 0.001134 0");
  expect(await figures(page)).toMatchObject({
    "Best path": "S S S",
    "Its probability": "0.018816",
  });
  await page.locator(".cell").nth(7).click();
  expect(await texts(page, ".ways li")).toEqual([
    "from S 0.0336 × 0.15 = 0.00504",
    "from N 0.0189 × 0.3 = 0.00567 best",
    "from L 0.0189 × 0.3 = 0.00567 a tie: the first listed wins",
  ]);

  await press(page, "Start over");
  for (let step = 0; step < 5; step++) await press(page, "Forward");
  await press(page, "Back");
  expect(await cells(page)).toBe("0.42 0.06 0 0.0336");
  expect(await texts(page, ".equation")).toEqual(["v2(S) = 0.42 × 0.8 × 0.1 = 0.0336"]);
  for (let step = 4; step < 11; step++) await press(page, "Forward");
  expect(await texts(page, ".cell.path b")).toEqual(["0.0336", "0.018816"]);
  await press(page, "Forward");
  expect(await texts(page, ".equation")).toEqual(["v1(S) = 0.6 × 0.7 = 0.42"]);
  expect((await texts(page, ".details"))[0]).toMatch(
    /came from S. The backtrace stops.*path: S S S/,
  );
});

test("the weather: logs, posteriors and a beam", async () => {
  const page = await open("markov");
  await page.getByLabel("Logs").check();
  expect((await figures(page))["Its probability"]).toBe("−3.973");
  await expectCodeToHold(page);
  await page.getByLabel("Probabilities").check();
  await page.getByLabel("Posteriors").check();
  expect((await figures(page))["Probability of the observations"]).toBe("0.036522");
  // α = (0.42 · 0.8 + 0.06 · 0.4) · 0.1, and β = 0.8 · 0.7 + 0.15 · 0.2.
  expect((await texts(page, ".cell"))[3]).toBe("S 0.58157 0.036 × 0.59 ÷ 0.036522");
  await expectCodeToHold(page);
  await choose(page, "beam");
  expect((await figures(page))["The beam's path"]).toBe("S S S");
  expect(await texts(page, ".figures .note")).toContain("exact search finds S L L");
});

test("a bad row is flagged in place, and a fraction mends it", async () => {
  const page = await open("markov?example=tags");
  expect(await page.locator(".matrix input").count()).toBe(4 * 3);
  expect(await row(page, ".matrix", "start")).toEqual(["0.4", "0.1", "0.5"]);
  await type(page, "VB → NN", "0,7");
  expect(await texts(page, ".matrix [role=alert]")).toEqual(["Row VB sums to 1.1, not 1."]);
  await type(page, "VB → NN", "six");
  expect(await texts(page, ".matrix [role=alert]")).toEqual([
    "Row VB must hold numbers from 0 to 1.",
  ]);
  await type(page, "VB → NN", "3/5");
  expect(await texts(page, "[role=alert]")).toEqual([]);
  expect(await texts(page, ".bars li")).toEqual(["NN 0.392", "VB 0.155", "Other 0.454"]);
});

test("chains and HMMs estimated from data", async () => {
  const page = await open("markov?example=counted");
  expect(await row(page, ".matrix", "X")).toEqual(["0", "0.6", "0.4"]);
  await choose(page, "epsilon");
  expect(await row(page, ".matrix", "start")).toEqual(["1", "0", "0"]);
  expect(await row(page, ".matrix", "X")).toEqual(["0.0001", "0.5999", "0.4"]);
  expect(await row(page, ".matrix", "Y")).toEqual(["0.3333", "0.3333", "0.3333"]);
  await choose(page, "lengths");
  expect(await texts(page, ".bars li")).toEqual(expect.arrayContaining(["2 0", "3 0.8", "4 0.2"]));
  await choose(page, "unknown");
  expect((await figures(page))["Best path"]).toBe("DET NOUN VERB");
});

test("Baum-Welch learns a cycle, and bad observations are named", async () => {
  const page = await open("markov");
  await type(page, "Observations to learn from", "a b c ".repeat(20));
  expect((await figures(page))["Log-likelihood"]).toBe("0.0");
  await type(page, "Observations", "paseó nadó");
  expect(await texts(page, "[role=alert]")).toEqual([
    `Observation 2, "nadó", is not one of the model's symbols.`,
  ]);
});

const COINS = "markov?example=weather&states=A+B&symbols=x+y&initial=0.6_0.4";

test("Baum-Welch has not converged while it has learned nothing", async () => {
  const page = await open(
    `${COINS}&transition=1_0*0_1&emission=1_0*0_1&observations=x&training=${"a+b+".repeat(6)}&seed=1`,
  );
  expect((await figures(page))["Log-likelihood"]).toBe("0.0");
  expect(await texts(page, ".figures .note")).toContain("converged");
});

test("numbers follow names, a list may have commas, and the caret stays put", async () => {
  const page = await open(`${COINS}&transition=0.7_0.3*0.4_0.6&emission=0.9_0.1*0.2_0.8`);
  await type(page, "States", "B A");
  expect(await row(page, ".matrix", "B")).toEqual(["0.6", "0.4"]);
  await type(page, "Symbols", "y, w, x");
  expect(await texts(page, ".matrix thead th")).toEqual(expect.arrayContaining(["y", "w", "x"]));
  expect([await typed(page, "A → x"), await typed(page, "A → w")]).toEqual(["0.9", "0"]);
  await type(page, "Observations", "x,y");
  expect((await figures(page))["Best path"]).toBe("A B");
  await type(page, "States", "B");
  await type(page, "States", "B C");
  expect(await row(page, ".matrix", "C")).toEqual(["0", "0"]);

  await type(page, "B → B", "3");
  await page.keyboard.press("Home");
  await page.keyboard.type("0,2");
  await page.keyboard.press("Tab");
  expect(await typed(page, "B → B")).toBe("0.23");
});

test("a bad row's message stays on a phone's screen", async () => {
  const page = await open("markov?example=weather&symbols=a+b+c+d+e+f+g+h&emission=1", {
    viewport: { width: 360, height: 700 },
  });
  const message = page.locator(".matrix [role=alert]").first();
  for (const cell of ["N → a", "N → h"]) {
    await page.getByLabel(cell, { exact: true }).scrollIntoViewIfNeeded();
    const { x, width } = await message.boundingBox();
    expect([x >= 0, x + width <= 360], cell).toEqual([true, true]);
  }
});

test("the step into the end state is shown, and so are an impossible sequence's zeros", async () => {
  const tables = "transition=0.9_0*0_0.5&end=0.1_0.5&emission=1_0*0.5_0.5";
  const page = await open(`${COINS}&hasEnd=true&${tables}&observations=x`);
  expect(await cells(page)).toBe("0.6 0.2 0.1");
  expect(await texts(page, ".ways li")).toEqual([
    "from A 0.6 × 0.1 = 0.06",
    "from B 0.2 × 0.5 = 0.1 best",
  ]);

  await type(page, "B → x", "1");
  await type(page, "B → y", "0");
  await type(page, "Observations", "x y x");
  for (const decoder of ["Viterbi", "Posteriors"]) {
    await page.getByLabel(decoder, { exact: true }).check();
    expect(await cells(page)).toBe("0.6 0.4 0 0 0 0 0");
    expect((await texts(page, ".notice.warning"))[0]).toContain("dies at observation 2, “y”");
  }
  await expectCodeToHold(page);
});

test("a printed product is equal to its printed factors, or says that it is only near", async () => {
  const page = await open(
    `${COINS}&transition=1/3_2/3*1/7_6/7&emission=1/3_2/3*5/6_1/6&observations=x+y+y+x`,
  );
  const signs = new Set();
  for (const cell of await page.locator(".cell").all()) {
    await cell.dispatchEvent("click");
    const [, terms, sign, result] = /= (.*) ([=≈]) (.*)/.exec((await texts(page, ".equation"))[0]);
    const product = terms.split(" × ").reduce((total, term) => total * term, 1);
    expect(sign, terms).toBe(Number(product.toPrecision(5)) === Number(result) ? "=" : "≈");
    signs.add(sign);
  }
  expect(signs.size).toBe(2);
});

test("a chain gives a sequence its probability, and counted tables can be edited", async () => {
  const page = await open("markov?example=tags-end");
  await type(page, "Sequence of states", "NN, VB");
  expect(await texts(page, ".factor, .product")).toEqual([
    "P(NN | start)0.4",
    "P(VB | NN)0.2",
    "P(end | VB)0.1",
    "0.008",
  ]);
  await choose(page, "unknown");
  const before = await figures(page);
  await press(page, "Edit these tables");
  expect(await typed(page, "States")).toBe("DET NOUN VERB");
  expect(await texts(page, "[role=alert]")).toEqual([]);
  expect((await figures(page))["Its probability"]).toBe(before["Its probability"]);
});

const WORKED = [
  ["learn", "Why not learn something ?", 0, ["ADV", "PART", "VERB", "PRON", "PUNCT"]],
  ["his-back", "He is lying on his back .", 5, ["NOUN"]],
  ["be-back", "I will be back .", 3, ["ADV"]],
  ["jump", "That was a good jump .", 4, ["NOUN"]],
];

test("the tagger, on the Brown corpus and the Spanish sample", async () => {
  const page = await open("tagger");
  expect(await texts(page, ".word.unknown")).toEqual(["slithy", "toves"]);
  expect(Number.parseFloat((await figures(page)).Accuracy)).toBeGreaterThan(95);
  for (const [example, , from, tags] of WORKED) {
    await choose(page, example);
    expect((await texts(page, ".tagged b")).slice(from, from + tags.length)).toEqual(tags);
  }
  await type(page, "Sentence", "I want to book a flight.");
  expect((await texts(page, ".tagged b"))[3]).toBe("VERB");
  await type(page, "Sentence", "He said “I don’t know” again.");
  expect(await texts(page, ".word.unknown")).toEqual([]);
  await choose(page, "vino");
  expect((await texts(page, ".tagged b")).join(" ")).toBe(
    "DET NOUN VERB ADV ADP DET NOUN ADJ PUNCT",
  );
});

test("a dropped CoNLL-U file trains a tagger that the command can use", async () => {
  const page = await open("tagger?example=vino");
  const token = (id, word, tag) =>
    `${id}\t${word}\t_\t${tag}\t${tag.toLowerCase()}\t_\t_\t_\t_\t_\n`;
  const conllu = ["kedi", "köpek", "kuş", "at"]
    .flatMap((noun) =>
      ["uyur", "koşar", "yer"].map((verb) => token(1, noun, "NOUN") + token(2, verb, "VERB")),
    )
    .join("\n");
  await type(page, "Sentence", "kuş uyur");
  await drop(page, "broken.conllu", `${conllu}\n1\tkedi\t_\n`);
  await expect
    .poll(() => texts(page, "[role=alert]"))
    .toEqual([expect.stringMatching(/broken.conllu.*Line 37/)]);
  await drop(page, "tiny.conllu", conllu);
  await accepted(page, "tiny.conllu");
  expect(await texts(page, ".tagged b")).toEqual(["NOUN", "VERB"]);
  await page.getByLabel("XPOS").check();
  await settled(page);
  await expectCodeToHold(page, { "tiny.conllu": conllu });
  const model = await save(
    page,
    page.getByRole("button", { name: "Download the model" }),
    scratchFolder(),
  );
  expect(nlp(["tagger", "tag", model], { input: "at yer\n" }).stdout).toMatch(
    /at\Wnoun\s+yer\Wverb/,
  );
});

test("a treebank may be empty, alike throughout, or written from right to left", async () => {
  const page = await open("tagger?example=vino");
  await drop(page, "empty.conllu", "\n");
  await expect
    .poll(() => texts(page, "[role=alert]"))
    .toEqual(["empty.conllu There is no text to work with yet."]);
  const opening = "הילד/N הקטן/A ראה/V אתמול/R בגן/N הגדול/A ליד/P הבית/N הישן/A";
  await drop(
    page,
    "he.txt",
    ["כלב", "חתול", "סוס"].map((word) => `${opening} ${word}/N\n`).join(""),
  );
  await accepted(page, "he.txt");
  expect((await texts(page, ".hint"))[0]).toContain("much alike");
  const [first, second] = await page.locator(".tagged li").all();
  expect((await first.boundingBox()).x).toBeGreaterThan((await second.boundingBox()).x);
});

describeShared("on a real treebank", () => {
  test("the worked examples", async () => {
    const page = await open("tagger?example=vino");
    await drop(
      page,
      "train.conllu.gz",
      readFileSync(sharedPath("data/treebanks/en_ewt/train.conllu.gz")),
    );
    await accepted(page, "train.conllu.gz");
    for (const [, sentence, from, tags] of WORKED) {
      await type(page, "Sentence", sentence);
      expect((await texts(page, ".tagged b")).slice(from, from + tags.length)).toEqual(tags);
    }
    expect(await page.locator(".errors tbody tr").count()).toBe(9);
  });
});
