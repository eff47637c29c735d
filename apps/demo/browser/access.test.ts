import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect, test } from "vitest";
import { settled } from "./launch.js";
import { demo, figures, open, texts, VIEWS, visitor } from "./page.js";

const LINKS = [
  "ngrams?example=cats",
  "ngrams?example=proverbs&window=corpus&order=0",
  "smoothing?example=proverbs",
  "surprise?example=proverbs",
  "surprise?example=zero",
  "write?example=proverbs",
  "markov?example=weather",
  "markov?example=beam&step=7",
  "markov?example=weather&decoder=posteriors",
  "markov?example=bad-row",
  "markov?example=lengths",
  "tagger?example=vino",
];

test.each([
  ["en-US", "light", 1280],
  ["es-ES", "dark", 1280],
  ["es-ES", "light", 360],
  ["en-US", "dark", 360],
])(
  "no serious axe finding, and no sideways scroll: %s, %s, %d wide",
  async (locale, colorScheme, width) => {
    const page = await visitor({ locale, colorScheme, viewport: { width, height: 800 } });
    for (const link of LINKS) {
      await page.goto("about:blank");
      await page.goto(`${demo.url}#/${link}`);
      await settled(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect
        .soft(
          serious.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
          ),
          link,
        )
        .toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), link)
        .toBe(width);
    }
  },
);

test("the language and the numbers follow the browser, and the switch is kept in the link", async () => {
  expect((await figures(await open("ngrams", { locale: "es-MX" }))).Perplejidad).toBe("1.39");
  expect((await figures(await open("ngrams", { locale: "de-DE" }))).Perplexity).toBe("1.39");
  const page = await open("ngrams", { locale: "es-ES" });
  expect((await figures(page)).Perplejidad).toBe("1,39");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await settled(page);
  expect((await figures(page)).Perplexity).toBe("1.39");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});

test("the theme follows the system, and the switch", async () => {
  const page = await open("ngrams", { colorScheme: "dark" });
  const red = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await red()).toBeLessThan(50);
  await page.getByRole("button", { name: "Dark theme" }).click();
  expect(await red()).toBeGreaterThan(200);
});

test("the keyboard alone reaches a factor, the order, a file and every view", async () => {
  const page = await open("ngrams");
  const tabTo = async (selector) => {
    for (let stops = 0; stops < 80; stops++) {
      await page.keyboard.press("Tab");
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    }
    throw new Error(`Tab never reaches ${selector}`);
  };
  await tabTo(".factor");
  await page.keyboard.press("Enter");
  expect((await texts(page, ".equation"))[0]).toContain("C(<s> el)");
  await tabTo("[type=file]");
  await tabTo("[type=radio]");
  await page.keyboard.press("ArrowLeft");
  await settled(page);
  expect(await texts(page, ".product")).toEqual(["20/21609"]);
  for (const view of VIEWS) {
    await tabTo(`[href="#/${view}"]`);
    await page.keyboard.press("Enter");
    await page.locator(`[data-view=${view}] h1`).waitFor();
  }
});

test.each(["en-US", "es-ES"])(
  "the first view, with its worker and fonts, is under 250 kB gzipped: %s",
  async (locale) => {
    const page = await visitor({ locale });
    const paths = new Set<string>();
    page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
    await page.goto(demo.url, { waitUntil: "networkidle" });
    await settled(page);
    expect([...paths].join()).toMatch(/chain-rule-job/);
    const sizes = [...paths].map(
      (path) =>
        gzipSync(
          readFileSync(new URL(`../dist${path === "/" ? "/index.html" : path}`, import.meta.url)),
        ).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`first view: ${Math.round(total / 1000)} kB gzipped, in ${paths.size} files`);
    expect(total).toBeLessThan(250_000);
  },
);
