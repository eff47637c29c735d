import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { exampleFolder, runBlock } from "../../../testing/run-example.js";
import { type Demo, launch, settled } from "./launch.js";

export const VIEWS = ["ngrams", "smoothing", "surprise", "write", "markov", "tagger"];

export let demo: Demo;
beforeAll(async () => {
  demo = await launch(fileURLToPath(new URL("..", import.meta.url)));
});
afterAll(() => demo?.close());

/** A new visitor's page. The test fails if it throws, or asks any other host for anything. */
export async function visitor(options = {}) {
  const page = await demo.browser.newPage({ locale: "en-US", ...options });
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => request.url().includes(new URL(demo.url).host) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export async function open(link, options = {}) {
  const page = await visitor(options);
  await page.goto(`${demo.url}#/${link}`);
  await settled(page);
  return page;
}

export async function choose(page, example) {
  await page.locator(".examples select").selectOption(example);
  await settled(page);
}

export async function type(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await settled(page);
}

/** Drops a file on the page, as from a file manager. */
export async function drop(page, name, content) {
  await page.evaluate(
    ([fileName, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName),
      );
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(content).toString("base64")],
  );
}

/** Waits until the dropped file is the corpus, and its results are shown. */
export async function accepted(page, name) {
  await page.locator("option:checked", { hasText: name }).waitFor({ state: "attached" });
  await settled(page);
}

export const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

/** The large numbers, by name. */
export const figures = async (page) =>
  Object.fromEntries(
    await page
      .locator(".figures > div")
      .evaluateAll((items) =>
        items.map(({ children }) => [children[0].textContent, children[1].textContent]),
      ),
  );

/** The cells of a table's row, whether text or inputs. */
export const row = (page, table, name) =>
  page
    .locator(`${table} tr`)
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .first()
    .locator("td")
    .evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector("input")?.value ?? cell.textContent),
    );

export async function save(page, button, folder) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Runs the code on the page in Node, on the built packages, and checks each result that it shows. */
export async function expectCodeToHold(page, files = {}) {
  const folder = exampleFolder(files);
  const corpus = page.getByRole("button", { name: /^Download .*\.txt/ });
  if (await corpus.count()) await save(page, corpus, folder);
  const code = await page.locator("pre").textContent();
  expect(code).toContain("// =>");
  const { status, stderr } = runBlock("ts", code, folder);
  expect(status, `${code}\n${stderr}`).toBe(0);
}
