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

/** The parser of an option that adds up when it is given again. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Makes a second value for any other option bad usage. Commander would drop the first in silence. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!(option.required || option.optional) || option.variadic || option.parseArg === repeated)
      continue;
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times > 1) command.error(`error: option '${option.flags}' can be given only once`);
    });
  }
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

export const encodingOption = (of = "the text"): Option =>
  new Option("--encoding <name>", `${of}'s encoding, such as latin1 (default: UTF-8)`);

export const threadsOption = (): Option =>
  new Option("--threads <count>", "threads to use (default: all cores)").argParser(number);

export const seedOption = (): Option =>
  new Option("--seed <integer>", "seed of the random source").argParser(number).default(1);

export const fieldOption = (): Option =>
  new Option(
    "--field <name>",
    "read JSON Lines, with the text in this field, such as text or meta.text",
  );

export const proseOption = (): Option =>
  new Option("--prose", "find the sentences in running text (default: one sentence a line)");

export const modelOutputOption = (): Option =>
  new Option(
    "-o, --output <model>",
    "where to save: ARPA if it ends in .arpa or .arpa.gz, else binary",
  ).makeOptionMandatory();

const TOKENIZER_NAMES = ["whitespace", "words", "chars", "bpe"];

function tokenizerNameOrFile(text: string): string {
  if (TOKENIZER_NAMES.includes(text) || /[./\\]/.test(text)) return text;
  throw new InvalidArgumentError(
    `It must be one of ${TOKENIZER_NAMES.join(", ")}, or a file such as en.sp.model or tokenizer.json.`,
  );
}

/** Adds the options that `textOptions` in `text-options.ts` reads. */
export function withTokenizerOptions(command: Command, defaultName = "whitespace"): Command {
  return command
    .option(
      "--tokenizer <name|file>",
      `${TOKENIZER_NAMES.join(", ")}, a SentencePiece .model or a tokenizer.json (default: ${defaultName})`,
      tokenizerNameOrFile,
    )
    .option("--lowercase", "lower-case the text")
    .option("--drop-punctuation", "drop punctuation, except inside words and numbers")
    .addOption(
      new Option(
        "--normalize <form>",
        "a Unicode normal form, or CCNet's (default: NFC, or none with a tokenizer file)",
      ).choices(["NFC", "NFKC", "none", "ccnet"]),
    )
    .hook("preAction", async () => {
      const { tokenizer } = command.opts();
      if (tokenizer === undefined || TOKENIZER_NAMES.includes(tokenizer)) return;
      await (await import("./text-options.js")).openTokenizerFile(command);
    });
}

/** The same options for a command that opens a model, which `openModel` reads. */
export const withReadingOptions = (command: Command): Command =>
  withTokenizerOptions(
    command.optionsGroup("For a model that saves no tokenizer, such as KenLM's:"),
    "the model's",
  ).optionsGroup("Options:");

export const SMOOTHING_NAMES = [
  "modified-kneser-ney",
  "kneser-ney",
  "absolute-discounting",
  "witten-bell",
  "katz",
  "good-turing",
  "interpolation",
  "add-k",
  "laplace",
  "maximum-likelihood",
  "mle",
  "stupid-backoff",
] as const;

/** Adds the options that `smootherOf` in `smoothers.ts` reads. */
export function withSmoothingOptions(
  command: Command,
  defaultName = "modified-kneser-ney",
): Command {
  return command
    .addOption(
      new Option("--smoothing <name>", "the smoothing method")
        .choices(SMOOTHING_NAMES)
        .default(defaultName),
    )
    .option("--k <number>", "add-k: what is added to each count (default: 1)", number)
    .option("--count-start", "add-k, laplace: count <s> in |V|, as many courses do")
    .option("--discount <number>", "kneser-ney, absolute-discounting: a fixed discount", number)
    .option("--weights <list>", "interpolation: one weight an order, highest first", numbers);
}

export const MODEL_HELP = "a binary, ARPA or KenLM model";
export const TEXT_HELP = "text files, plain, gzip or Zstandard (default: standard input)";
