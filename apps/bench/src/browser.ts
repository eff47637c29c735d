// All of Don Quijote, dropped on the demo, against the same training in a new Node process.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { build } from "vite";
import { type Demo, findChromium, launch, settled } from "../../demo/browser/launch.js";
import { dataPath, median, RUNS, repositoryPath, runProgram, type Suite } from "./measure.js";

const SETTINGS = "example=cats&tokenizer=words&lowercase=true&order=3&method=modified";

/** The same settings. */
const inNode = (path: string): string => `
  import { readFileSync } from "node:fs";
  import { train } from ${JSON.stringify(repositoryPath("packages/ngram/dist/index.js"))};
  const text = readFileSync(${JSON.stringify(path)}, "utf8");
  const start = performance.now();
  train(text, { order: 3, tokenizer: "words", normalization: { lowercase: true } });
  console.log(performance.now() - start);`;

/** Starts noting the main thread's tasks, and gives a way to ask for the longest, in milliseconds. */
async function watchPauses(page: Page): Promise<() => Promise<number>> {
  const pauses = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return durations;
  });
  return () => pauses.evaluate((durations) => Math.max(...durations));
}

async function inPage(
  { browser, url }: Demo,
  path: string,
): Promise<Record<"training" | "shown" | "pause", number>> {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${url}#/ngrams?${SETTINGS}`);
  await settled(page);
  const longestPause = await watchPauses(page);
  const start = performance.now();
  await page.setInputFiles("input[type=file]", path);
  await page.locator("option:checked", { hasText: basename(path) }).waitFor({ state: "attached" });
  await settled(page);
  const shown = performance.now() - start;
  const training = Number((await page.getByText("trained in").innerText()).replace(/\D/g, ""));
  const pause = await longestPause();
  await page.close();
  return { training, shown, pause };
}

export const suite: Suite = async function* (scratch) {
  if (!findChromium()) {
    yield { work: "Don Quijote in the demo", ours: "needs Chromium" };
    return;
  }
  const path = join(scratch, "quijote.txt");
  writeFileSync(path, gunzipSync(readFileSync(dataPath("text/quijote/utf8.txt.gz"))));
  const [root, outDir] = [repositoryPath("apps/demo"), join(scratch, "page")];
  await build({ root, build: { outDir }, logLevel: "error" });
  const demo = await launch(root, outDir);
  const runs: Record<"training" | "shown" | "pause" | "node", number>[] = [];
  try {
    while (runs.length < RUNS) {
      const node = Number(
        runProgram([process.execPath, "--input-type=module", "-e", inNode(path)]).stdout,
      );
      runs.push({ node, ...(await inPage(demo, path)) });
    }
  } finally {
    await demo.close();
  }
  const [training, shown, pause, node] = (["training", "shown", "pause", "node"] as const).map(
    (name) => Math.round(median(runs.map((run) => run[name]))),
  );
  yield {
    work: "Don Quijote to trigrams, in the page's worker",
    ours: `${training} ms`,
    peer: `Node ${node} ms`,
    ratio: node / training,
  };
  yield { work: "From the drop to the table on screen", ours: `${shown} ms` };
  yield {
    work: "The page's longest pause meanwhile",
    ours: pause > 0 ? `${pause} ms` : "under 50 ms",
  };
};
