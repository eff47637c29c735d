// Helpers for `commands/`, which loads on every run and so imports none of the libraries.
import { type Command, InvalidArgumentError, Option } from "commander";

/** Runs the named function of a module in `actions/`, loading that module only then. */
export function lazy<Name extends string>(
  load: () => Promise<Record<Name, (...args: never[]) => Promise<void> | void>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`,
  );
}

/** Parses a number. Its range is for the libraries to check. */
export function number(text: string): number {
  const value = Number(text);
  if (text.trim() === "" || Number.isNaN(value))
    throw new InvalidArgumentError("It must be a number.");
  return value;
}

/** Parses numbers separated by commas. */
export function numbers(text: string): number[] {
  return text.split(",").map(number);
}

/** Parses a size such as `500M` or `2G` into bytes, in powers of 1024. */
export function size(text: string): number {
  const match = /^(\d+(?:\.\d+)?)([KMGT]?)(?:i?B)?$/i.exec(text);
  if (!match) throw new InvalidArgumentError("It must be a size, such as 500M or 2G.");
  return Math.round(Number(match[1]) * 1024 ** " KMGT".indexOf(match[2].toUpperCase() || " "));
}

export const jsonOption = (): Option => new Option("--json", "print JSON");

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "the text's encoding, such as latin1 (default: UTF-8)");

export const threadsOption = (): Option =>
  new Option("--threads <count>", "threads to use (default: all cores)").argParser(number);

export const seedOption = (): Option =>
  new Option("--seed <integer>", "seed of the random source").argParser(number).default(1);
