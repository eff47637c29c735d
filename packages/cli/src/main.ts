#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("nlp")
  .description("N-gram language models, hidden Markov models and tagging.")
  .showHelpAfterError("Add --help for usage and examples.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

// Exiting, where the default is to die, lets temporary files be removed.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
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
