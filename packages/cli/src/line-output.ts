import { writeWhole } from "@nlp/core/node";
import { checkOutput, isStandardOutput } from "./check-output.js";
import { orStandardInput } from "./input.js";
import { write } from "./output.js";

type Lines = AsyncIterable<Uint8Array | string>;

/** Checks `output` against the inputs now, and returns what writes to it or to standard output. */
export function lineOutput(
  output: string | undefined,
  texts: readonly string[],
  others: readonly (string | undefined)[],
): (lines: Lines) => Promise<void> {
  if (output === undefined || isStandardOutput(output)) return print;
  checkOutput(output, [...orStandardInput(texts), ...others]);
  return (lines) => writeWhole(output, lines);
}

async function print(lines: Lines): Promise<void> {
  for await (const chunk of lines) await write(chunk);
}
