import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { type Demo, findChromium, launch } from "../../demo/browser/launch.js";
import { median, type Row, RUNS, repositoryPath } from "./measure.js";

const SLOWER = 4;
const SENTENCES = 60;

/** Each function is one task on the page's thread, and gives milliseconds. */
const PAGE = `<script type="module">
  import { modelFromBytes } from ${JSON.stringify(repositoryPath("packages/ngram/dist/index.js"))};
  let bytes, model;
  const time = (work) => { const start = performance.now(); work(); return performance.now() - start; };
  window.steps = {
    fetch: async () => { bytes = await (await fetch("model.nlm")).arrayBuffer(); },
    open: () => time(() => { model = modelFromBytes(bytes); }),
    first: () => time(() => model.predict("", { top: 3 })),
    prefix: () => time(() => model.predict("", { top: 3, prefix: "t" })),
    type: (lines) => lines.flatMap((line) => line.split(" ").flatMap((word, at, words) =>
      Array.from(word, (_letter, length) => {
        const [context, prefix] = [words.slice(0, at).join(" "), word.slice(0, length)];
        return time(() => model.predict(context, { top: 3, prefix }));
      }))),
  };
</script>`;

async function visit({ browser, url }: Demo, lines: string[]): Promise<number[]> {
  const page = await browser.newPage();
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  const memory = async (): Promise<number> => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  };
  const before = await memory();
  await page.evaluate("steps.fetch()");
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  const tasks: number[] = [];
  for (const step of ["open", "first", "prefix"])
    tasks.push(await page.evaluate(`steps.${step}()`));
  const keystrokes = await page.evaluate<number[]>(`steps.type(${JSON.stringify(lines)})`);
  keystrokes.sort((left, right) => left - right);
  const figures = [
    ...tasks,
    keystrokes[Math.floor(0.99 * keystrokes.length)],
    keystrokes[keystrokes.length - 1],
    ((await memory()) - before) / 1e6,
  ];
  await page.close();
  return figures;
}

export async function* browserRows(
  scratch: string,
  model: string,
  text: string,
): AsyncGenerator<Row> {
  const name = `In Chromium, slowed ${SLOWER} times`;
  if (!findChromium()) {
    yield { work: name, ours: "needs Chromium" };
    return;
  }
  const root = join(scratch, "page");
  mkdirSync(root);
  writeFileSync(join(root, "index.html"), PAGE);
  await build({ root, logLevel: "error" });
  copyFileSync(model, join(root, "dist/model.nlm"));
  const site = await launch(root);
  const runs: number[][] = [];
  try {
    while (runs.length < RUNS) runs.push(await visit(site, text.split("\n", SENTENCES)));
  } finally {
    await site.close();
  }
  yield* [
    [`${name}: \`modelFromBytes\``, "ms"],
    ["The first `predict`", "ms"],
    ["The first with a prefix", "ms"],
    [`\`predict\` at each letter of ${SENTENCES} sentences, 99th percentile`, "ms"],
    ["The slowest of those", "ms"],
    ["Memory after that, the file included", "MB"],
  ].map(([work, unit], index) => ({
    work,
    ours: `${median(runs.map((run) => run[index])).toFixed(1)} ${unit}`,
  }));
}
