import { expect, test } from "vitest";
import { settled } from "./launch.js";
import {
  accepted,
  choose,
  demo,
  drop,
  figures,
  open,
  press,
  shown,
  texts,
  type,
  typed,
  visit,
} from "./page.js";

const TEXT = "One sentence a line";

async function corpus(page, label) {
  await page.getByLabel("Corpus", { exact: true }).selectOption({ label });
  await settled(page);
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

test("Back and Forward change the view, and never the work or the language", async () => {
  const page = await open("ngrams");
  await type(page, TEXT, "a b");
  await expect.poll(() => page.url()).toContain("text=a+b");
  await visit(page, "smoothing");
  await type(page, TEXT, "a b\nc d");
  await page.goBack();
  await shown(page, "ngrams");
  expect(await typed(page, TEXT)).toBe("a b\nc d");

  await page.goForward();
  await shown(page, "smoothing");
  await drop(page, "mine.txt", "x y z\n");
  await accepted(page, "mine.txt");
  await press(page, "ES (Español)");
  await page.goBack();
  await shown(page, "ngrams");
  expect(await texts(page, "h1, .rail .group:first-child option:checked")).toEqual([
    "Contar palabras",
    "mine.txt",
  ]);
  await type(page, "Oración", "x y");
  await expect.poll(() => page.url()).toMatch(/\?lang=es#\/ngrams\?.*input=x\+y/);
});

test("an example, a built-in corpus, a file and a link each leave a way back", async () => {
  const page = await open("ngrams");
  await type(page, TEXT, "first text");
  await type(page, "Sentence", "first");
  await page.getByLabel("Example").press("ArrowDown");
  expect(await typed(page, "Sentence")).toBe("el gato duerme");
  await page.getByLabel("Example").press("ArrowUp");
  expect([await typed(page, TEXT), await typed(page, "Sentence")]).toEqual(["first text", "first"]);

  await corpus(page, "Wheat and tigers");
  await type(page, TEXT, "second text");
  for (const name of ["a.txt", "b.txt"]) {
    await drop(page, name, `${name}\n`);
    await accepted(page, name);
  }
  await expect.poll(() => page.url()).toContain("partial");
  await page.goto(`${demo.url}#/ngrams?example=cats&corpus=typed&text=third+text&input=third`);
  await expect.poll(() => typed(page, TEXT)).toBe("third text");
  await page.goBack();
  await accepted(page, "b.txt");
  expect(await typed(page, "Sentence")).toBe("first");
  await corpus(page, "a.txt");
  expect(await texts(page, ".heat thead th")).toContain("a.txt");
  for (const [label, text] of [
    ["", "first"],
    [" 2", "second"],
    [" 3", "third"],
  ]) {
    await corpus(page, `Your own text${label}`);
    expect(await typed(page, TEXT)).toBe(`${text} text`);
  }
});

test("a reload keeps long texts, tables, files, drafts and the theme", async () => {
  const page = await open("markov?example=tags");
  await type(page, "NN → VB", "1/5");
  await choose(page, "counted");
  await visit(page, "ngrams");
  await drop(page, "mine.txt", "x y z\n");
  await accepted(page, "mine.txt");
  await corpus(page, "Your own text");
  const long = "one two three\n".repeat(300);
  await type(page, TEXT, long);
  await visit(page, "write");
  await page.locator(".large :is(input, textarea)").first().fill("one tw");
  await press(page, "Dark theme");
  await reload(page);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(await page.locator(".large :is(input, textarea)").first().inputValue()).toBe("one tw");
  expect(await typed(page, TEXT)).toBe(long);
  await visit(page, "ngrams");
  await corpus(page, "mine.txt");
  expect((await figures(page)).Tokens).toBe("4");
  await visit(page, "markov");
  await press(page, "Back to your own settings");
  expect(await typed(page, "NN → VB")).toBe("1/5");
});

test("a dropped treebank outlasts an example and a reload", async () => {
  const page = await open("tagger?example=vino");
  await drop(page, "mine.txt", "kedi/N uyur/V\nat/N yer/V\nkuş/N koşar/V\n");
  await accepted(page, "mine.txt");
  await choose(page, "sobre");
  await reload(page);
  await corpus(page, "mine.txt");
  await type(page, "Sentence", "kedi yer");
  expect(await texts(page, ".tagged b")).toEqual(["N", "V"]);
});

test.each(["ngrams", "tagger"])("a file outlasts a reload as soon as %s shows it", async (view) => {
  const page = await open(view);
  await page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(".rail").textContent.includes("mine.txt")) return;
      observer.disconnect();
      // Whatever is not stored by now never will be.
      IDBObjectStore.prototype.put = () => {
        throw new Error("the page has gone");
      };
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await drop(page, "mine.txt", "kedi/N uyur/V\nat/N yer/V\nkuş/N koşar/V\n");
  await accepted(page, "mine.txt");
  await reload(page);
  expect(await texts(page, "option:checked")).toContain("mine.txt");
});

test("a link that leaves a setting out means its example's, as it always has", async () => {
  const page = await open(
    "ngrams?example=cats&corpus=typed&text=el+gato%0Aun+gato&method=add-k&input=el+gato",
  );
  expect(await texts(page, ".factor .value")).toEqual(["2/6", "2/5", "3/6"]);
});
