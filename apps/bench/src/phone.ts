// The keyboard in Chromium, with the CPU slowed as a phone's is.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { type Demo, findChromium, launch } from "../../demo/browser/launch.js";
import { median, type Row, RUNS, repositoryPath } from "./measure.js";

const SLOWDOWN = 4;
const SETTLING_MS = 1000;

/** What `phone/main.js` offers. */
declare const start: (learned?: string) => Promise<number[]>;
declare const type: (lines: string[]) => Promise<number[]>;

interface Visit {
  tasks: number[];
  keystrokes: number[];
  megabytes: number;
}

/** A new context has no compiled code to reuse. Memory is the heap and its buffers, once collected. */
async function visit({ browser, url }: Demo, lines: string[], learned?: string): Promise<Visit> {
  const page = await browser.newPage();
  await page.goto(url);
  // A new page's processes are still starting, and would take one of few cores.
  await page.waitForTimeout(SETTLING_MS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const bytesUsed = async (): Promise<number> => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  };
  const atRest = await bytesUsed();
  const tasks = await page.evaluate((saved) => start(saved), learned);
  const keystrokes = await page.evaluate((text) => type(text), lines);
  const megabytes = ((await bytesUsed()) - atRest) / 1e6;
  await page.close();
  return { tasks, keystrokes, megabytes };
}

export async function* phoneRows(
  scratch: string,
  { bytes, lines, learned }: { bytes: Uint8Array; lines: string[]; learned: string },
): AsyncGenerator<Row> {
  if (!findChromium()) {
    yield { work: "The keyboard in a browser", ours: "needs Chromium" };
    return;
  }
  const [root, outDir] = [repositoryPath("apps/bench/phone"), join(scratch, "page")];
  await build({ root, build: { outDir }, logLevel: "error" });
  writeFileSync(join(outDir, "model.nlm"), bytes);
  const demo = await launch(root, outDir);
  try {
    for (const [user, saved] of [
      ["a new user", undefined],
      ["a full memory", learned],
    ]) {
      const starts: number[][] = [];
      while (starts.length < RUNS - 1) starts.push((await visit(demo, [], saved)).tasks);
      const { tasks, keystrokes, megabytes } = await visit(demo, lines, saved);
      starts.push(tasks);
      const steps = tasks.map((_task, at) => Math.round(median(starts.map((run) => run[at]))));
      const sorted = keystrokes.toSorted((left, right) => left - right);
      const percentile = (share: number): string =>
        sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
      const row = (work: string, ours: string): Row => ({
        work: `slowed ${SLOWDOWN}×, ${user}: ${work}`,
        ours,
      });
      yield row(
        "bytes to the first suggestion (open + create + suggest)",
        `${steps.reduce((sum, step) => sum + step)} ms (${steps.join(" + ")})`,
      );
      yield row(
        `${sorted.length} keystrokes: median, 99th percentile, longest`,
        `${percentile(0.5)}, ${percentile(0.99)}, ${percentile(1)} ms`,
      );
      yield row("memory gained by the end", `${megabytes.toFixed(1)} MB`);
    }
  } finally {
    await demo.close();
  }
}
