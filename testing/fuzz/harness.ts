import { ok } from "node:assert";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { createRandom, type Random } from "@nlp/core";
import { unlessRefused } from "./uses.js";

export interface Parser {
  /** Makes an input from one of the parser's valid seeds. */
  mutate(random: Random): Uint8Array;
  /** Parses, which may throw a typed error. Returns the check of the result, which may not. */
  open(bytes: Uint8Array, random: Random): Promise<() => unknown>;
}

export interface Outcomes {
  opened: number;
  refused: number;
  /** The first input that gave each different fault. */
  faults: { input: number; error: unknown }[];
}

/** No input has more than a few kilobytes, so one that takes this much was granted a header's wish. */
const MOST_BYTES_ALLOCATED = 32 << 20;

/** Tries the inputs numbered from `first`. An input depends on its number alone. */
export async function fuzz(
  name: string,
  parser: Parser,
  count: number,
  first = 0,
): Promise<Outcomes> {
  const current = new Int32Array(new SharedArrayBuffer(4)).fill(first);
  const watchdog = new Worker(new URL("./watchdog.js", import.meta.url), {
    workerData: { name, current },
    execArgv: [],
  });
  await once(watchdog, "online");
  const outcomes: Outcomes = { opened: 0, refused: 0, faults: [] };
  const seen = new Set<string>();
  // Pages that are never touched escape the watchdog, but not this figure.
  let allocated = process.memoryUsage().arrayBuffers;
  for (let input = first; input < first + count; input++) {
    Atomics.store(current, 0, input);
    const random = createRandom(input);
    const before = allocated;
    try {
      const bytes = parser.mutate(random);
      const check = await unlessRefused(() => parser.open(bytes, random));
      await check?.();
      allocated = process.memoryUsage().arrayBuffers;
      ok(allocated - before < MOST_BYTES_ALLOCATED, "too much memory was allocated");
      outcomes[check ? "opened" : "refused"]++;
    } catch (error) {
      allocated = process.memoryUsage().arrayBuffers;
      const kind = String(error).replace(/\d+|\n.*/gs, "");
      if (!seen.has(kind)) outcomes.faults.push({ input, error });
      seen.add(kind);
    }
  }
  await watchdog.terminate();
  return outcomes;
}
