#!/usr/bin/env node
import { version } from "../package.json";
import { addAskCommands } from "./commands/ask.js";
import { addCombineCommands } from "./commands/combine.js";
import { addComparingCommands } from "./commands/comparing.js";
import { addCountCommands } from "./commands/counts.js";
import { addCtcCommands } from "./commands/ctc.js";
import { addHmmCommands } from "./commands/hmm.js";
import { addNgramCommands } from "./commands/ngram.js";
import { addTaggerCommands } from "./commands/tagger.js";
import { addTaskCommands } from "./commands/tasks.js";
import { NlpCommand } from "./declare.js";
import { printableLines } from "./printable.js";

/** Takes any chain of calls, and does nothing. */
const skipped: object = new Proxy({}, { get: () => () => skipped });

/** With `only`, it skips the other commands. Declaring them all takes about 7 ms. */
function declareProgram(only?: string): NlpCommand {
  const program = new NlpCommand("nlp")
    .description("N-gram language models, hidden Markov models and tagging.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

  if (only !== undefined) {
    const declare = program.command.bind(program);
    program.command = (name: string, options?: object | string) =>
      (name === only ? declare(name, options as object) : skipped) as never;
  }
  addNgramCommands(program.commandsGroup("Train and measure n-gram models:"));
  addAskCommands(program.commandsGroup("Ask a model:"));
  addCombineCommands(program.commandsGroup("Combine and shrink:"));
  addCountCommands(program.commandsGroup("Keep counts in files:"));
  addComparingCommands(program.commandsGroup("Evaluate fairly:"));
  addTaskCommands(program.commandsGroup("Put models to work:"));
  addCtcCommands(program.commandsGroup("Speech and OCR:"));
  addHmmCommands(program.commandsGroup("Hidden Markov models and tagging:"));
  addTaggerCommands(program);
  program
    .commandsGroup("Help:")
    .helpCommand("help [command]", "show a command's options and examples")
    .examples(
      "nlp train corpus.txt --order 3 --output model.nlm",
      "nlp perplexity model.nlm test.txt",
      "nlp help train",
    );
  return program;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`nlp: standard output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

NlpCommand.wholeProgram = declareProgram;
const program = declareProgram(process.argv[2]);
// Help, and the guess at a misspelt name, need every command.
await (program.commands.length > 0 ? program : declareProgram()).parseAsync();
