import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../testing/command.js";
import { describeShared, sharedText } from "../../../testing/shared-data.js";
import { settled } from "./launch.js";
import { accepted, demo, drop, expectCodeToHold, figures, open, texts, type } from "./page.js";

const CORPUS = "el niño sueña\nel niño come\nun ñandú sueña\n";
const sentence = (page) => page.getByLabel("Sentence", { exact: true }).inputValue();
const alerts = (page) => expect.poll(async () => (await texts(page, "[role=alert]")).join());

test("a link carries the settings and the typed text to another visitor", async () => {
  const page = await open("ngrams");
  await type(page, "One sentence a line", "a & b #c\n100% ñ?");
  await page.getByLabel("Smoothing").selectOption("add-k");
  await type(page, "Sentence", "a & ñ?");
  await expect.poll(() => page.url()).toContain("input=");
  const other = await open(page.url().split("#/")[1]);
  expect(await texts(other, ".factor .value, .product")).toEqual([
    "2/10",
    "2/9",
    "1/9",
    "2/9",
    "4/3645",
  ]);
  expect(await other.getByLabel("One sentence a line").inputValue()).toBe("a & b #c\n100% ñ?");
});

test("a bad link is named, and loses nothing typed", async () => {
  const page = await open("ngrams?example=wheat&order=99&input=comen+trigo");
  await alerts(page).toMatch(/ignored: order$/);
  expect(await texts(page, ".product")).toEqual(["1/3"]);
  await type(page, "Sentence", "tres tristes");
  await page.goto(`${demo.url}#/ngrams?example=cats&method=magic&__proto__=1&input=%E0%A4`);
  await alerts(page).toMatch(/ignored: method, __proto__, input$/);
  await page.goto(`${demo.url}#/nowhere`);
  await alerts(page).toContain("does not exist");
  expect(await sentence(page)).toBe("tres tristes");
});

test("a text too long for the link survives a visit to another view, and the link says so", async () => {
  const page = await open("ngrams");
  await type(page, "One sentence a line", CORPUS.repeat(100));
  await expect.poll(() => page.url()).toMatch(/example=cats&partial=true&closed=false$/);
  const link = page.url().split("#/")[1];
  await page.getByRole("link", { name: "Write" }).click();
  await expect
    .poll(async () => (await texts(page, ".bars code")).slice(0, 2))
    .toEqual(["el", "un"]);
  await page.goBack();
  await expect.poll(async () => (await figures(page)).Tokens).toBe("1,200");
  expect((await texts(await open(link), ".notice"))[0]).toContain("cannot carry");
});

test("markup is shown as text", async () => {
  const markup = "<img/src=x/onerror=document.title='run'>";
  const query = new URLSearchParams({
    example: "cats",
    corpus: "typed",
    text: `${markup} constructor\n__proto__ ${markup} <b>\nel gato duerme`,
    input: `${markup} `,
  });
  const hmm = new URLSearchParams({
    example: "weather",
    symbols: `${markup} b c`,
    observations: markup,
  });
  const links = ["ngrams", "smoothing", "surprise", "write"].map((view) => `${view}?${query}`);
  for (const link of [
    ...links,
    `markov?${hmm}`,
    `tagger?example=vino&input=${encodeURIComponent(markup)}`,
  ]) {
    const page = await open(link);
    expect(await page.locator("main").innerText()).toContain(markup);
    expect(await page.locator("main img").count(), link).toBe(0);
    expect(await texts(page, "[role=alert]"), link).toEqual([]);
  }
});

test("a text gives the same model however it was saved", async () => {
  const page = await open("ngrams?example=cats&input=el+niño+sueña");
  const results = async () => [await texts(page, ".factor"), (await figures(page)).Tokens];
  await drop(page, "clean.txt", CORPUS);
  await accepted(page, "clean.txt");
  const clean = await results();
  expect(clean[1]).toBe("12");
  await expectCodeToHold(page, { "clean.txt": CORPUS });
  for (const [name, content, encoding] of [
    ["windows.txt", `\uFEFF${CORPUS.replaceAll("\n", "\r\n\r\n").normalize("NFD")}`],
    ["zipped.txt.gz", gzipSync(CORPUS)],
    ["latin.txt", Buffer.from(CORPUS, "latin1"), "Latin-1"],
    ["wide.txt", Buffer.from(`\uFEFF${CORPUS}`, "utf16le"), "UTF-16"],
  ]) {
    await drop(page, name, content);
    if (encoding) await page.getByRole("button", { name: encoding }).click();
    await accepted(page, name);
    expect(await results(), name).toEqual(clean);
  }
});

test("files dropped together are one corpus, change no setting, and a picture is not text", async () => {
  const page = await open("ngrams?example=cats&input=El+niño");
  const files = [
    "a.txt",
    "El niño",
    "b.txt",
    Buffer.from("El ñu\n", "latin1"),
    "c.txt",
    "el niño\n",
  ];
  await drop(page, ...files);
  await alerts(page).toMatch(/^b.txt .*choose which:Latin-1 \/ Windows$/);
  await page.getByRole("button", { name: "Latin-1" }).click();
  await accepted(page, "a.txt + b.txt + c.txt");
  expect(await texts(page, ".factor .value")).toEqual(["2/3", "1/2", "2/2"]);
  await expectCodeToHold(page, { "a.txt": files[1], "b.txt": files[3], "c.txt": files[5] });
  await drop(
    page,
    "demo.png",
    readFileSync(new URL("../../../docs/images/demo.png", import.meta.url)),
  );
  await alerts(page).toMatch(/^demo.png The file is not text[^:]*$/);
});

test("the Spanish page tells faults in Spanish", async () => {
  const page = await open("ngrams", { locale: "es-ES" });
  const arpa = (row) => `\\data\\\nngram 1=1\n\n\\1-grams:\n${row}\n\n\\end\\\n`;
  const shown = () => expect.poll(() => page.getByRole("alert").innerText());
  await drop(page, "a.arpa", arpa("x\ta"));
  await shown().toBe('a.arpa Línea 5: "x" debería ser un número.');
  await drop(page, "b.arpa", arpa("-1\ta\t0\t0"));
  await shown().toMatch(
    /^b.arpa La línea 5 no tiene el formato esperado.\s+Detalle técnico, en inglés$/,
  );
});

test("ARPA and binary models open, and a bad file changes nothing", async () => {
  const cwd = scratchFolder({ "corpus.txt": CORPUS });
  const page = await open("ngrams");
  await type(page, "One sentence a line", "mi texto");
  await type(page, "Sentence", "un niño come");
  for (const name of ["model.arpa", "model.nlm"]) {
    nlp(["train", "corpus.txt", "--order", "3", "--output", name], { cwd });
    const bytes = readFileSync(join(cwd, name));
    const before = await figures(page);
    await drop(page, `cut-${name}`, bytes.subarray(0, -60));
    await alerts(page).toContain(`cut-${name}`);
    expect(await figures(page)).toEqual(before);

    await drop(page, name, bytes);
    await accepted(page, name);
    const { log10 } = JSON.parse(
      nlp(["score", name, "--json"], { cwd, input: "un niño come" }).stdout,
    );
    expect(await texts(page, ".figures .note")).toContain(`log₁₀ = −${(-log10).toFixed(3)}`);
    await expectCodeToHold(page, { [name]: bytes });
  }
  for (const [name, content] of [
    ["empty.txt", "\n"],
    ["cut.txt.gz", gzipSync(CORPUS).subarray(0, 30)],
  ]) {
    await drop(page, name, content);
    await alerts(page).toContain(name);
  }
  await page.getByLabel("Corpus", { exact: true }).selectOption("typed");
  expect(await page.getByLabel("One sentence a line").inputValue()).toBe("mi texto");
  expect(await sentence(page)).toBe("un niño come");
});

test("training shows its progress, takes typing meanwhile, and can be cancelled and restarted", async () => {
  const page = await open("tagger?example=vino");
  // Holding the corpus back keeps the worker busy for as long as the test needs.
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route("**/brown-*.js", (route) => held.then(() => route.continue()));
  await page.locator(".examples select").selectOption("jump");
  await page.getByRole("progressbar").waitFor();
  await page.getByLabel("Sentence", { exact: true }).fill("Dogs bark .");
  await page.getByRole("button", { name: "Cancel" }).click();
  await settled(page);
  expect(await texts(page, ".notice")).toContain("Cancelled. Start again");
  release();
  await page.getByRole("button", { name: "Start again" }).first().click();
  await page.locator("progress[value]").waitFor();
  await settled(page);
  expect(await texts(page, ".tagged .word")).toEqual(["Dogs", "bark", "."]);
});

describeShared("on real text", () => {
  test("all of Don Quijote gives trigrams, and follows the visitor to other views", async () => {
    const page = await open("ngrams");
    const quijote = sharedText("data/text/quijote/utf8.txt.gz");
    await drop(page, "quijote.txt", quijote);
    await accepted(page, "quijote.txt");
    await page.getByLabel("Running prose").check();
    await page.getByRole("button", { name: "Suit real text" }).click();
    await settled(page);
    expect((await figures(page))["Distinct trigrams"]).toMatch(/^\d{3},\d{3}$/);
    expect(await page.locator(".heat td").count()).toBeLessThan(200);
    await expectCodeToHold(page, { "quijote.txt": quijote });
    await page.getByRole("link", { name: "Write" }).click();
    await type(page, "Start a sentence", "dulcinea del ");
    expect((await texts(page, ".bars code"))[0]).toBe("toboso");
  });
});
