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

const program = new NlpCommand("nlp")
  .description("N-gram language models, hidden Markov models and tagging.")
  .version(version)
  .configureOutput({ outputError: (message, write) => write(printableLines(message)) })
  .showHelpAfterError("Add --help for usage and examples.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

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

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`nlp: standard output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

await program.parseAsync();
