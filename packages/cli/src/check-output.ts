import { existsSync } from "node:fs";
import { OptionError } from "@nlp/core";
import { checkWritable } from "@nlp/core/node";
import { type FileStatus, statusOf } from "@nlp/plumbing/node";

const isSame = (left: FileStatus, right?: FileStatus): boolean =>
  left.ino === right?.ino && left.dev === right.dev;

/** Whether `path` is `-`, or another name of the file or pipe that standard output goes to. */
export function isStandardOutput(path: string): boolean {
  if (path === "-") return true;
  const target = existsSync(path) ? statusOf(path) : undefined;
  return target !== undefined && !target.isCharacterDevice() && isSame(target, statusOf(1));
}

/** The first of `inputs` that is the same regular file as `output`, a path or a descriptor. */
export function inputBehind(
  output: string | number,
  inputs: readonly (string | undefined)[],
): string | undefined {
  const target = statusOf(output);
  if (!target?.isFile()) return undefined;
  return inputs.find((input) => input && isSame(target, statusOf(input === "-" ? 0 : input)));
}

/** Refuses, before any long work, an output that cannot be written or that would replace one of `inputs`. */
export function checkOutput(output: string, inputs: readonly (string | undefined)[]): void {
  if (isStandardOutput(output))
    throw new OptionError("output", "must name a file, not standard output");
  checkWritable(output);
  if (inputBehind(output, inputs) !== undefined)
    throw new OptionError("output", `is also an input, and writing it would lose ${output}`);
}
