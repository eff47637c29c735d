#!/usr/bin/env node
import { Command } from "commander";
import { addAskCommands } from "./commands/ask.js";
import { addCombineCommands } from "./commands/combine.js";
import { addComparingCommands } from "./commands/comparing.js";
import { addCountCommands } from "./commands/counts.js";
import { addHmmCommands } from "./commands/hmm.js";
import { addNgramCommands } from "./commands/ngram.js";
import { addTaggerCommands } from "./commands/tagger.js";
import { addTaskCommands } from "./commands/tasks.js";

const program = new Command("nlp")
  .description("N-gram language models, hidden Markov models and tagging.")
  .showHelpAfterError("Add --help for usage and examples.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

addNgramCommands(program);
addAskCommands(program);
addCombineCommands(program);
addCountCommands(program);
addComparingCommands(program);
addTaskCommands(program);
addHmmCommands(program);
addTaggerCommands(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`nlp: standard output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  const { reportFailure } = await import("./output.js");
  process.exit(reportFailure(error));
}
