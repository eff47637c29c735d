// What `commands/` is written with. It loads on every run, and so imports none of the libraries.
import { Command, InvalidArgumentError, type Option } from "commander";
import type { runAction } from "./run.js";

export const MODEL_HELP = "a binary, ARPA or KenLM model";
export const TEXT_HELP = "text files, plain, gzip or Zstandard (default: standard input)";

/** The parser of an option that adds up when it is given again. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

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

const TOKENIZER_NAMES = ["whitespace", "words", "chars", "bpe"];

function tokenizerNameOrFile(text: string): string | { path: string } {
  if (TOKENIZER_NAMES.includes(text)) return text;
  if (/[./\\]/.test(text)) return { path: text };
  throw new InvalidArgumentError(
    `It must be one of ${TOKENIZER_NAMES.join(", ")}, or a file such as en.sp.model or tokenizer.json.`,
  );
}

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

export const MODEL_OUTPUT = [
  "-o, --output <model>",
  "where to save: ARPA if it ends in .arpa or .arpa.gz, else binary",
] as const;

/** The options that many commands have, as arguments of commander's `option`. */
const COMMON_OPTIONS = {
  json: ["--json", "print JSON"],
  encoding: ["--encoding <name>", "the text's encoding, such as latin1 (default: UTF-8)"],
  threads: ["--threads <count>", "threads to use (default: all cores)", number],
  seed: ["--seed <integer>", "seed of the random source", number, 1],
  field: [
    "--field <name>",
    "read JSON Lines, with the text in this field, such as text or meta.text",
  ],
  skipBadRecords: [
    "--skip-bad-records",
    "leave out and count lines that cannot be read (default: stop)",
  ],
  prose: ["--prose", "find the sentences in running text (default: one sentence a line)"],
  documentProse: [
    "--prose",
    "find the sentences in each document (default: each of its lines is one)",
  ],
  closed: ["--closed", "give <unk> no probability, as textbooks do"],
  characters: ["--characters", "each character is a symbol (default: symbols between white space)"],
  temporaryFolder: [
    "--temporary-folder <folder>",
    "where to keep temporary files (default: TMPDIR)",
  ],
  lineOutput: ["-o, --output <file>", "where to write, gzipped if .gz (default: standard output)"],
} as const;

type Actions<Name extends string> = Record<Name, (...args: never[]) => Promise<void> | void> & {
  runAction: typeof runAction;
};

/** Commander's `Command`, with this program's conventions. */
export class NlpCommand extends Command {
  override createCommand(name?: string): NlpCommand {
    return new NlpCommand(name);
  }

  /** Makes a second value bad usage, unless values add up. Commander would drop the first in silence. */
  override addOption(option: Option): this {
    let times = 0;
    if ((option.required || option.optional) && !option.variadic && option.parseArg !== repeated) {
      this.on(`option:${option.name()}`, () => {
        if (++times > 1) this.error(`error: option '${option.flags}' can be given only once`);
      });
    }
    return super.addOption(option);
  }

  /** Refuses the option added last together with any of these. */
  conflicts(...names: string[]): this {
    this.options.at(-1)?.conflicts(names);
    return this;
  }

  /** Limits the option added last to these values. */
  choices(values: readonly string[]): this {
    this.options.at(-1)?.choices(values);
    return this;
  }

  common(...names: (keyof typeof COMMON_OPTIONS)[]): this {
    for (const name of names) this.option(...(COMMON_OPTIONS[name] as readonly [string, string]));
    return this;
  }

  /** Adds options that a few commands share. */
  with(addOptions: (command: this) => unknown): this {
    addOptions(this);
    return this;
  }

  /** Runs the named function of a module in `actions/`, loading that module only then. */
  runs<Name extends string>(load: () => Promise<Actions<NoInfer<Name>>>, name: Name): this {
    return this.action(async (...args) => {
      const actions = await load();
      await actions.runAction(() => actions[name](...(args as never[])), this);
    });
  }

  examples(...lines: string[]): this {
    return this.addHelpText("after", ["\nExamples:", ...lines].join("\n  "));
  }

  /** Adds the options that `textOptions` in `text-options.ts` reads. */
  tokenizerOptions(defaultName = "whitespace"): this {
    return this.option(
      "--tokenizer <name|file>",
      `${TOKENIZER_NAMES.join(", ")}, a SentencePiece .model or a tokenizer.json (default: ${defaultName})`,
      tokenizerNameOrFile,
    )
      .option("--lowercase", "lower-case the text")
      .option("--drop-punctuation", "drop punctuation, except inside words and numbers")
      .option(
        "--normalize <form>",
        "a Unicode normal form, or CCNet's (default: NFC, or none with a tokenizer file)",
      )
      .choices(["NFC", "NFKC", "none", "ccnet"]);
  }

  /** The same options for a command that opens a model, which `openModel` reads. */
  readingOptions(): this {
    return this.optionsGroup("For a model that saves no tokenizer, such as KenLM's:")
      .tokenizerOptions("the model's")
      .optionsGroup("Options:");
  }

  /** Adds the options that `smootherOf` in `smoothers.ts` reads. */
  smoothingOptions(defaultName = "modified-kneser-ney"): this {
    return this.option("--smoothing <name>", "the smoothing method", defaultName)
      .choices(SMOOTHING_NAMES)
      .option("--k <number>", "add-k: what is added to each count (default: 1)", number)
      .option("--count-start", "add-k, laplace: count <s> in |V|, as many courses do")
      .option("--discount <number>", "kneser-ney, absolute-discounting: a fixed discount", number)
      .option("--weights <list>", "interpolation: one weight an order, highest first", numbers);
  }
}
