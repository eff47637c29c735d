import { expect, test } from "vitest";
import { settled } from "./launch.js";
import {
  choose,
  demo,
  expectCodeToHold,
  figures,
  open,
  press,
  row,
  shown,
  texts,
  type,
} from "./page.js";

const chain = async (page) => (await texts(page, ".factor .value, .product")).join(" ");

test("n-grams: the cats and dogs", async () => {
  const page = await open("ngrams");
  expect(await chain(page)).toBe("4/5 2/4 2/3 3/3 4/15");
  expect(await figures(page)).toMatchObject({
    Surprisal: "1.907",
    "Cross-entropy": "0.477",
    Perplexity: "1.39",
    Tokens: "21",
    "Vocabulary, |V|": "8",
    "Distinct bigrams": "13",
  });
  expect(await texts(page, ".figures .note")).toContain("of 64 possible");
  await page.getByRole("button", { name: "P(duerme | gato)" }).click();
  expect((await texts(page, ".details"))[0]).toContain(
    "“gato” occurs 3 times in the corpus, and “duerme” follows it twice",
  );

  // 180/194481, in lowest terms.
  await choose(page, "unigrams");
  expect(await chain(page)).toBe("4/21 3/21 3/21 5/21 20/21609");
  expect((await row(page, ".heat", "(none)")).join(" ")).toBe("4 3 3 2 2 1 1 5 21");
  await choose(page, "unigrams-shuffled");
  expect(await chain(page)).toBe("3/21 3/21 4/21 5/21 20/21609");

  await choose(page, "zero");
  expect(await figures(page)).toMatchObject({ Probability: "0", Surprisal: "∞", Perplexity: "∞" });
  await choose(page, "add-one");
  expect(await chain(page)).toBe("2/13 1/9 2/10 2/10 2/2925");
  expect((await row(page, ".heat", "un")).join(" ")).toBe(
    "0.111 0.111 0.222 0.111 0.111 0.111 0.111 0.111",
  );
  await choose(page, "interpolation");
  expect((await texts(page, ".factor"))[1]).toBe("P(perro | un)0.0286");
  await page.getByRole("button", { name: "P(perro | un)" }).click();
  expect(await texts(page, ".steps b")).toEqual(["0.3 ×", "0.0952"]);
});

test("n-grams: the wheat and tigers", async () => {
  const page = await open("ngrams?example=wheat");
  expect(await texts(page, ".product")).toEqual(["1/3"]);
  expect(await texts(page, ".figures .note")).toContain("log₁₀ = −0.477");
  await choose(page, "tigers");
  expect(await texts(page, ".product")).toEqual(["0"]);
  await choose(page, "wheat-add-one");
  expect(await chain(page)).toContain("2/14 2/12 2/12 2/12 2/12 3/13");
  expect((await figures(page)).Probability).toBe("2.544 × 10⁻⁵");
  await choose(page, "tigers-add-one");
  expect((await figures(page)).Probability).toBe("9.186 × 10⁻⁶");
});

test("n-grams: a large table shows a window that can be moved", async () => {
  const page = await open("ngrams?example=moby&window=corpus&order=2");
  expect(await page.locator(".heat tbody tr").count()).toBe(10);
  const before = await texts(page, ".heat tbody th");
  await page.getByRole("button", { name: "Contexts: next" }).click();
  await settled(page);
  expect((await texts(page, ".pager span"))[0]).toMatch(/^Contexts 11–20 of \d\d,\d{3}$/);
  expect(
    (await texts(page, ".heat tbody th")).filter((context) => before.includes(context)),
  ).toEqual([]);
});

test("n-grams: add-k gives new words a share, unless the user closes the vocabulary", async () => {
  const page = await open("ngrams");
  await page.getByLabel("Smoothing").selectOption("add-k");
  await type(page, "Sentence", "I like pizza");
  expect(await chain(page)).toBe("1/14 1/9 1/9 1/9 1/10206");
  await type(
    page,
    "One sentence a line",
    "I like tea\nyou like warm milk too\nwe drink cold water",
  );
  expect(await chain(page)).toBe("2/16 2/14 1/15 1/13 1/10920");
  expect((await texts(page, ".heat thead th")).slice(-3)).toEqual(["</s>", "<unk>", "Total"]);
  await page.getByLabel("Closed vocabulary").check();
  await settled(page);
  expect(await chain(page)).toBe("2/15 2/13 0 1/12 0");
  expect((await texts(page, ".details"))[0]).toMatch(
    /^This word is outside the vocabulary, which is closed/,
  );
});

test("sentences that are much alike can still be held out", async () => {
  const text = ["mat", "rug", "bed"].map(
    (word) => `the old grey cat sat all day long on the ${word}`,
  );
  const page = await open(
    `smoothing?${new URLSearchParams({ example: "cats", corpus: "typed", text: text.join("\n") })}`,
  );
  expect(await texts(page, "[role=alert]")).toEqual([]);
  expect(await page.locator("main").innerText()).toContain(
    "Trained on 2 sentences and tested on another 1. They are much alike",
  );
});

test("smoothing: where the mass goes, as the sliders move", async () => {
  const page = await open("smoothing?example=cats");
  // The count, no smoothing, add-one and interpolation.
  expect((await row(page, ".mass", "gato")).slice(0, 4)).toEqual(["1", "1.000", "0.222", "0.743"]);
  expect((await row(page, ".mass", "perro")).slice(0, 4)).toEqual(["0", "0", "0.111", "0.0286"]);
  await page.getByLabel("Added count, k").fill("0.5");
  await page.getByLabel("Top order's weight, λ").fill("0.5");
  await page.getByLabel("Discount, D").fill("0.5");
  await settled(page);
  // 1.5 / 5; 0.5 + 0.5 · 3/21 twice; and 0.5 + 0.5 · 2/13, since gato ends 2 of the 13 bigrams.
  const [, , addK, interpolated, , , absolute, kneserNey] = await row(page, ".mass", "gato");
  expect([addK, interpolated, absolute, kneserNey]).toEqual(["0.300", "0.571", "0.571", "0.577"]);
  await choose(page, "unseen");
  expect((await row(page, ".mass", "gato"))[2]).toBe("0.125");
});

test("smoothing: on Moby Dick, Kneser-Ney predicts best, and dick has one context", async () => {
  const page = await open("smoothing");
  expect(await texts(page, "tr:has(.best) th")).toEqual(["Modified Kneser-Ney"]);
  expect((await row(page, ".numbers", "dick"))[1]).toBe("1");
  expect(await page.locator(".chart svg circle").count()).toBeGreaterThan(500);
});

test("surprise: bits, entropies and the overlap warning", async () => {
  const page = await open("surprise?example=cats");
  expect(await texts(page, ".token")).toEqual(["el 0.3", "gato 1.0", "duerme 0.6", "</s> 0.0"]);
  expect(await figures(page)).toMatchObject({
    "Cross-entropy": "0.477",
    Perplexity: "1.39",
    "Bits per character": "0.127",
    "−log₂ 1/2": "1",
    "−log₂ 1/8": "3",
    "−log₂ 1": "0",
  });
  await page.locator(".token").first().click();
  for (const bits of ["0.722", "1.000", "0.918", "0.000"]) {
    expect((await texts(page, ".details"))[0]).toContain(
      `was ${bits} bits; the most possible is 3.`,
    );
    await page.keyboard.press("ArrowRight");
  }
  expect((await texts(page, ".notice.warning"))[0]).toContain("The model has seen this text");
  await choose(page, "proverbs");
  expect(await texts(page, ".notice.warning")).toEqual([]);
  const [training, heldOut] = [
    await row(page, ".numbers", "Training"),
    await row(page, ".numbers", "Held out"),
  ];
  expect(Number(training[2])).toBeLessThan(Number(heldOut[2]) / 2);
});

test("surprise: a paragraph is its sentences, and no verdict is stale", async () => {
  const page = await open("surprise?example=leak&method=katz");
  const perplexity = async (text) => {
    await type(page, "Text to test", text);
    return Number((await figures(page)).Perplexity.replaceAll(",", ""));
  };
  const copied = ["Call me Ishmael.", "There is nothing surprising in this.", "Who ain’t a slave?"];
  expect(await perplexity(copied.join(" "))).toBe(await perplexity(copied.join("\n")));
  expect((await texts(page, ".notice.warning"))[0]).toContain("3 of 3");

  await page.getByLabel("Text to test").fill(copied[0]);
  expect((await texts(page, ".notice")).join()).not.toContain("A fair test");
  await settled(page);
  await page.getByLabel("Corpus", { exact: true }).selectOption("proverbs");
  expect(await texts(page, ".notice.warning")).toEqual([]);
});

test("surprise: gibberish has no figure that is better than prose's", async () => {
  const page = await open("surprise?example=proverbs");
  const figuresOf = async (text) => {
    await type(page, "Text to test", text);
    return figures(page);
  };
  const prose = "mi hermana estudia medicina en la universidad";
  for (const text of [prose, "xqz vvkj plmw"]) {
    const shownFigures = await figuresOf(text);
    expect([shownFigures.Perplexity, shownFigures["Cross-entropy"]]).toEqual(["—", undefined]);
  }
  expect((await texts(page, ".token small")).slice(0, 3)).toEqual(["?", "?", "?"]);
  await expectCodeToHold(page);

  const expectWorse = async (name, gibberish) =>
    expect(Number((await figuresOf(gibberish))[name])).toBeGreaterThan(
      Number((await figuresOf(prose))[name]),
    );
  await page.getByLabel("Tokenizer").selectOption("bpe");
  expect((await figuresOf("aaaa eeee ssss")).Perplexity).toBe("—");
  await expectWorse("Bits per character", "aaaa eeee ssss");
  await press(page, "Measure it letter by letter");
  await expectWorse("Perplexity", "xqz vvkj plmw");
});

test("an unknown word gets only its share of a corpus's own <unk>", async () => {
  const text = "<unk> <unk> <unk> <unk> a\n<unk> <unk> a b";
  const query = new URLSearchParams({
    example: "cats",
    corpus: "typed",
    text,
    closed: false,
    order: 1,
    method: "interpolation",
    input: "xqz b b",
  });
  // With one added to each count, of 15 tokens 7 are <unk>, 3 are </s>, and the rarest word is 2.
  const page = await open(`surprise?${query}`);
  expect(await texts(page, ".token")).toEqual(["xqz 2.9", "b 2.9", "b 2.9", "</s> 2.3"]);
  expect((await figures(page)).Perplexity).toBe(
    ((15 ** 4 / (2 * 2 * 2 * 3)) ** (1 / 4)).toFixed(2),
  );
  await page.goto(`${demo.url}#/ngrams?${query}`);
  await shown(page, "ngrams");
  await page.locator(".factor").first().click();
  expect(await texts(page, ".steps b")).toEqual(["0.467", "× 0.286"]);
  await expectCodeToHold(page);
});

const write = (settings, options) =>
  open(`write?${new URLSearchParams({ example: "moby", corpus: "typed", ...settings })}`, options);

test("write: a curly apostrophe is completed, and Enter after a full stop goes on", async () => {
  const page = await write({ text: "I don't know.\nI don't care.\nWe know.", input: "I don’" });
  expect((await texts(page, ".bars code"))[0]).toBe("don’t");
  await type(page, "Start a sentence", "We know.");
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Start a sentence").inputValue()).toBe("We know. I ");
  await settled(page);
  await expectCodeToHold(page);
});

test("write: a model of subwords offers whole words", async () => {
  const page = await open("write?example=proverbs&tokenizer=bpe&input=más+val");
  expect((await texts(page, ".bars code"))[0]).toBe("vale");
  await page.locator(".bars button").first().click();
  await settled(page);
  expect(await page.getByLabel("Start a sentence").inputValue()).toBe("más vale ");
  const offered = await texts(page, ".bars code");
  expect(offered.join(" ")).toMatch(/^[\p{L} ]+$/u);
  expect(offered[0]).not.toBe("vale");
});

test("write: on a phone the newest words stay in sight", async () => {
  const page = await write(
    { text: "round and round it goes", input: "round and ".repeat(12) },
    { viewport: { width: 360, height: 640 } },
  );
  for (let taps = 0; taps < 8; taps++) {
    await page.locator(".bars button").first().click();
    await settled(page);
  }
  const hidden = await page.getByLabel("Start a sentence").evaluate((box) => ({
    above: box.scrollTop > 0,
    below: box.scrollHeight - box.scrollTop - box.clientHeight > 1,
    beside: box.scrollWidth > box.clientWidth,
  }));
  expect(hidden).toEqual({ above: true, below: false, beside: false });
});

test("write: autocomplete, and generation by seed and temperature", async () => {
  const page = await open("write?example=cats");
  expect(await texts(page, ".bars li")).toEqual(["duerme 66.7%", "come 33.3%"]);
  await type(page, "Start a sentence", "el p");
  expect(await texts(page, ".bars li")).toEqual(["perro 50%"]);
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Start a sentence").inputValue()).toBe("el perro ");

  const first = await texts(page, ".sentences li");
  await page.getByRole("button", { name: "Draw again" }).click();
  await settled(page);
  expect(await texts(page, ".sentences li")).not.toEqual(first);
  await type(page, "Seed", "1");
  expect(await texts(page, ".sentences li")).toEqual(first);
  await page.getByLabel("Temperature").fill("0");
  await page.getByLabel("Start from what I typed").check();
  await type(page, "Start a sentence", "un ");
  expect(new Set(await texts(page, ".sentences li"))).toEqual(new Set(["un gato duerme"]));
  await expectCodeToHold(page);
});
