// The libraries' messages name options and functions. A user of the command needs flags and commands.
import type { Command, Option } from "commander";

/** The command that does a function's work, where their names differ. */
const COMMAND_OF: Record<string, string | undefined> = {
  trainStream: "train",
  trainFromCountFiles: "train --counts",
  countToFile: "count",
  mergeCounts: "merge",
  evaluate: "perplexity --json",
  saveModel: "convert",
  fitHmm: "hmm fit",
  trainTagger: "tagger train",
};

/** The flag that sets an option, where their names differ. */
const FLAG_OF: Record<string, string | undefined> = {
  words: "vocabulary",
  form: "normalize",
  normalization: "normalize",
};

/** Users' text is quoted as JSON. It comes first here, so that backticks inside it are passed over. */
const TERM = /"(?:[^"\\]|\\.)*"|`([\w.]+)(?:(\(\))|: ([^`]+))?`/g;

let running: Command | undefined;

export function setRunningCommand(command: Command): void {
  running = command;
}

function withSubcommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withSubcommands)];
}

const programOf = (command: Command): Command =>
  command.parent ? programOf(command.parent) : command;

function findOption(path: string, commands: Command[]): Option | undefined {
  const name = path.slice(path.lastIndexOf(".") + 1);
  const options = commands.flatMap((command) => command.options);
  const named = (wanted?: string): Option | undefined =>
    options.find((option) => option.attributeName() === wanted);
  return named(name) ?? named(FLAG_OF[name]);
}

/** The running command's flag for a library's option, if it has one. */
export function flagOf(option: string): string | undefined {
  return running && findOption(option, [running])?.long;
}

/** Rewrites `minimumCount: 2` as --minimum-count 2, and `prune()` as nlp prune. */
export function inCommandTerms(message: string): string {
  if (!running) return message;
  const program = programOf(running);
  // Advice may be about another command, such as how to train the model.
  const commands = [running, ...withSubcommands(program)];
  return message.replace(TERM, (term, name?: string, call?: string, value?: string) => {
    if (name === undefined) return term;
    if (call) {
      const command = program.commands.some((one) => one.name() === name) ? name : COMMAND_OF[name];
      return typeof command === "string" ? `nlp ${command}` : term;
    }
    const option = findOption(name, commands);
    if (!option?.long) return term;
    if (value === undefined || !(option.required || option.optional)) return option.long;
    return `${option.long} ${value.replace(/["[\]]|(?<=,) /g, "")}`;
  });
}
