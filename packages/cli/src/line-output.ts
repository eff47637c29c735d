import type { Chunks } from "@nlp/core";
import { writeWhole } from "@nlp/core/node";
import { checkOutput, isStandardOutput } from "./check-output.js";
import { orStandardInput } from "./input.js";
import { write } from "./output.js";

/** Checks `output` now, against any inputs given, and returns what writes to it or to standard output. */
export function lineOutput(
  output: string | undefined,
  texts?: readonly string[],
  others: readonly (string | undefined)[] = [],
): (lines: Chunks) => Promise<void> {
  if (output === undefined || isStandardOutput(output)) return print;
  checkOutput(output, texts ? [...orStandardInput(texts), ...others] : []);
  return (lines) => writeWhole(output, lines);
}

async function print(lines: Chunks): Promise<void> {
  for await (const chunk of lines) {
    await write(chunk);
    // Writes to a file or a pipe do not wait, and an interrupt is heard only in the event loop.
    await new Promise(setImmediate);
  }
}
