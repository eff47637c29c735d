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

export const typed = (page, label) =>
  page.getByRole("textbox", { name: label, exact: true }).inputValue();

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

/** Waits until the view is the one shown, with its results. */
export async function shown(page, view) {
  await page.locator(`[data-view=${view}] h1`).waitFor();
  await settled(page);
}

export async function visit(page, view) {
  await page.locator(`nav [href="#/${view}"]`).click();
  await shown(page, view);
}

/** Drops files on the page, as from a file manager: a name, its content, and so on. */
export async function drop(page, ...files) {
  await page.evaluate(
    (given) => {
      const dataTransfer = new DataTransfer();
      for (let at = 0; at < given.length; at += 2) {
        const bytes = Uint8Array.from(atob(given[at + 1]), (byte) => byte.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], given[at]));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    files.map((item, at) => (at % 2 ? Buffer.from(item).toString("base64") : item)),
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
