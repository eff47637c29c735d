import { closeSync, constants, existsSync, openSync } from "node:fs";
import { isatty } from "node:tty";
import { OptionError } from "@nlp/core";
import { checkWritable } from "@nlp/core/node";
import { type FileStatus, fileError, statusOf } from "@nlp/plumbing/node";

const isSame = (left: FileStatus, right?: FileStatus): boolean =>
  left.ino === right?.ino && left.dev === right.dev;

/**
 * Whether to write `path` through standard output: it is `-`, or another name of the file, pipe or
 * terminal there. A name that asks for compression is written as the file that it is.
 */
export function isStandardOutput(path: string): boolean {
  if (path === "-") return true;
  const target = existsSync(path) && !/\.gz$/i.test(path) ? statusOf(path) : undefined;
  // Both may be /dev/null by chance.
  if (!target || (target.isCharacterDevice() && !isatty(1))) return false;
  return isSame(target, statusOf(1));
}

function isTerminal(path: string): boolean {
  if (!statusOf(path)?.isCharacterDevice()) return false;
  try {
    const file = openSync(path, constants.O_WRONLY | constants.O_NOCTTY);
    const answer = isatty(file);
    closeSync(file);
    return answer;
  } catch (error) {
    throw fileError(error, path);
  }
}

/** The first of `inputs` that is the same regular file as `output`, a path or a descriptor. */
export function inputBehind(
  output: string | number,
  inputs: readonly (string | undefined)[],
): string | undefined {
  const target = statusOf(output);
  if (!target?.isFile()) return undefined;
  // An input that cannot be reached is named when it is read.
  return inputs
    .filter((input) => input === "-" || (input && existsSync(input)))
    .find((input) => input && isSame(target, statusOf(input === "-" ? 0 : input)));
}

/** Refuses, before any long work, an output that cannot be written or that would replace one of `inputs`. */
export function checkOutput(
  output: string,
  inputs: readonly (string | undefined)[],
  option = "output",
): void {
  if (isStandardOutput(output))
    throw new OptionError(option, "must name a file, not standard output");
  checkWritable(output);
  // Only on standard output are control characters spelled out.
  if (isTerminal(output)) throw new OptionError(option, "must name a file, not a terminal");
  if (inputBehind(output, inputs) !== undefined)
    throw new OptionError(option, `is also an input, and writing it would lose ${output}`);
}
