import { createRequire } from "node:module";
import type { Progress } from "@nlp/core";
import type { createLogUpdate } from "log-update";

/** Work that ends sooner than this needs no bar. */
const QUIET_MILLISECONDS = 500;
const FRAME_MILLISECONDS = 100;
const BAR_LENGTH = 30;

let draw: ReturnType<typeof createLogUpdate> | undefined;
let nextFrame = QUIET_MILLISECONDS;

/** Draws a bar on standard error, if that is a terminal. `stage` must be printable. */
export function showProgress({ stage, done, total }: Progress): void {
  if (!process.stderr.isTTY || !total || performance.now() < nextFrame) return;
  nextFrame = performance.now() + FRAME_MILLISECONDS;
  // Neither a timer nor `import()` would get its turn during synchronous work.
  draw ??= createRequire(import.meta.url)("log-update").createLogUpdate(process.stderr, {
    showCursor: true,
  });
  const share = Math.min(1, done / total);
  const bar = "█".repeat(Math.round(share * BAR_LENGTH)).padEnd(BAR_LENGTH, "░");
  draw?.(`${bar} ${Math.floor(100 * share)}%  ${stage}`);
}

/** Clears the bar. Once results are on the terminal it stays away, or it would overwrite them. */
export function endProgress(forResults = false): void {
  draw?.clear();
  draw = undefined;
  if (forResults) nextFrame = Infinity;
}
