// A parser that hangs cannot be stopped from its own thread. This one names the input and ends the process.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

const MOST_SECONDS = 10;
const MOST_BYTES = 2 ** 30;

const { name, current } = workerData;
let watched;
let since;

function stop(reason) {
  writeSync(2, `${name}: input ${watched} ${reason}\n`);
  process.kill(process.pid, "SIGKILL");
}

setInterval(() => {
  const input = Atomics.load(current, 0);
  if (input !== watched) [watched, since] = [input, performance.now()];
  if (performance.now() - since > MOST_SECONDS * 1000) stop(`took over ${MOST_SECONDS} s`);
  if (process.memoryUsage.rss() > MOST_BYTES) stop("took the process over 1 GiB");
}, 100);
