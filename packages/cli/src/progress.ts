import { createRequire } from "node:module";
import type { Progress } from "@nlp/core";
import type { createLogUpdate } from "log-update";

/** Work that ends sooner than this needs no bar. */
const QUIET_MILLISECONDS = 500;
const FRAME_MILLISECONDS = 100;
/** The pace of the first moments says little. */
const SETTLING_MILLISECONDS = 2000;
const BAR_LENGTH = 30;

let draw: ReturnType<typeof createLogUpdate> | undefined;
let nextFrame = QUIET_MILLISECONDS;

/** Says how long is left, by the pace since `done` began to rise towards this `total`. Stages may share one. */
export function createClock(): (done: number, total: number, now: number) => string {
  let start = { done: 0, total: 0, now: 0 };
  let last = 0;
  return (done, total, now) => {
    if (total !== start.total || done < last) start = { done, total, now };
    last = done;
    if (now - start.now < SETTLING_MILLISECONDS || done === start.done) return "";
    const seconds = (((now - start.now) / 1000) * Math.max(0, total - done)) / (done - start.done);
    if (seconds < 90) return `, ${Math.ceil(seconds)} s left`;
    return `, ${seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`} left`;
  };
}

const timeLeft = createClock();

/** Draws a bar on standard error, if that is a terminal. `stage` must be printable. */
export function showProgress({ stage, done, total }: Progress): void {
  if (!total) return;
  const left = timeLeft(done, total, performance.now());
  // Standard error is asked last, since making its stream can take 5 ms.
  if (performance.now() < nextFrame || !process.stderr.isTTY) return;
  nextFrame = performance.now() + FRAME_MILLISECONDS;
  // Neither a timer nor `import()` would get its turn during synchronous work.
  draw ??= createRequire(import.meta.url)("log-update").createLogUpdate(process.stderr, {
    showCursor: true,
  });
  const share = Math.min(1, done / total);
  const bar = "█".repeat(Math.round(share * BAR_LENGTH)).padEnd(BAR_LENGTH, "░");
  draw?.(`${bar} ${Math.floor(100 * share)}%  ${stage}${left}`);
}

/** Clears the bar. Once results are on the terminal it stays away, or it would overwrite them. */
export function endProgress(forResults = false): void {
  draw?.clear();
  draw = undefined;
  if (forResults) nextFrame = Infinity;
}
