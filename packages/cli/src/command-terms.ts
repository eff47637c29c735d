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

function findOption(path: string, { options }: Command): Option | undefined {
  const name = path.slice(path.lastIndexOf(".") + 1);
  const named = (wanted?: string): Option | undefined =>
    options.find((option) => option.attributeName() === wanted);
  return named(name) ?? named(FLAG_OF[name]);
}

/** The running command's flag for a library's option, if it has one. */
export function flagOf(option: string): string | undefined {
  return running && findOption(option, running)?.long;
}

const nameOf = (command: Command): string =>
  command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();

/** Rewrites `minimumCount: 2` as --minimum-count 2, and `prune()` as nlp prune. */
export function inCommandTerms(message: string): string {
  if (!running) return message;
  const commands = withSubcommands(programOf(running));
  const text = message.replace(TERM, (term, name: string, call?: string) => {
    if (!call) return term;
    if (Object.hasOwn(COMMAND_OF, name)) return `nlp ${COMMAND_OF[name]}`;
    return commands.map(nameOf).find((command) => command === `nlp ${name}`) ?? term;
  });
  // Advice may be about another command, such as how to train the model.
  const evident = [running, ...commands.filter((command) => text.includes(nameOf(command)))];
  return text.replace(TERM, (term, name?: string, call?: string, value?: string) => {
    if (name === undefined || call) return term;
    const command = [...evident, ...commands].find((one) => findOption(name, one));
    const option = command && findOption(name, command);
    if (!option) return term;
    const hasValue = value !== undefined && (option.required || option.optional);
    const argument = hasValue ? ` ${value.replace(/["[\]]|(?<=,) /g, "")}` : "";
    return option.long + argument + (evident.includes(command) ? "" : ` (in ${nameOf(command)})`);
  });
}
