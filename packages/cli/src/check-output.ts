import { OptionError } from "@nlp/core";
import { checkWritable, statusOf } from "@nlp/core/node-internal";

/** The first of `inputs` that is the same regular file as `output`, a path or a descriptor. */
export function inputBehind(
  output: string | number,
  inputs: readonly (string | undefined)[],
): string | undefined {
  const target = statusOf(output);
  if (!target?.isFile()) return undefined;
  return inputs.find((input) => {
    const source = input && statusOf(input === "-" ? 0 : input);
    return source && source.ino === target.ino && source.dev === target.dev;
  });
}

/** Refuses, before any long work, an output that cannot be written or that would replace one of `inputs`. */
export function checkOutput(output: string, inputs: readonly (string | undefined)[]): void {
  if (output === "-") throw new OptionError("output", "must name a file, not standard output");
  checkWritable(output);
  if (inputBehind(output, inputs) !== undefined)
    throw new OptionError("output", `is also an input, and writing it would lose ${output}`);
}
