import { createRequire } from "node:module";
import type { Progress } from "@nlp/core";
import type { SingleBar } from "cli-progress";

/** Work that ends sooner than this needs no bar. */
const QUIET_MILLISECONDS = 500;

let bar: SingleBar | undefined;
let wroteResults = false;

/** Draws a bar on standard error, if that is a terminal. `stage` must be printable. */
export function showProgress({ stage, done, total }: Progress): void {
  if (!process.stderr.isTTY || total === undefined) return;
  if (wroteResults || performance.now() < QUIET_MILLISECONDS) return;
  if (!bar) {
    const { SingleBar, Presets } = createRequire(import.meta.url)("cli-progress");
    const format = "{bar} {percentage}%  {stage}";
    bar = new SingleBar(
      { format, clearOnComplete: true, linewrap: true, barsize: 30 },
      Presets.shades_classic,
    );
    bar?.start(total, done, { stage });
    process.once("exit", () => endProgress());
  }
  bar?.setTotal(total);
  bar?.update(done, { stage });
  // The library redraws on a timer, which cannot fire during synchronous work.
  bar?.render();
}

/** Clears the bar. Once results are on the terminal it stays away, or it would overwrite them. */
export function endProgress(forResults = false): void {
  bar?.stop();
  bar = undefined;
  wroteResults ||= forResults;
}
