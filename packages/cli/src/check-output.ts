import { OptionError } from "@nlp/core";
import { checkWritable, statusOf } from "@nlp/core/node";

/** Refuses, before any long work, an output that cannot be written or that would replace one of `inputs`. */
export function checkOutput(output: string, inputs: readonly (string | undefined)[]): void {
  checkWritable(output);
  const target = statusOf(output);
  for (const input of target?.isFile() ? inputs : []) {
    const source = input && statusOf(input === "-" ? 0 : input);
    if (source && source.ino === target?.ino && source.dev === target.dev) {
      throw new OptionError("output", `is also an input, and writing it would lose ${output}`);
    }
  }
}
