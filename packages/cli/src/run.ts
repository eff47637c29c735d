import type { Command } from "commander";
import { setRunningCommand } from "./command-terms.js";
import { reportFailure } from "./output.js";
import { endProgress } from "./progress.js";
import { openTokenizerFile } from "./text-options.js";

/**
 * Runs a command's action. Each module of actions exports this, since it is built with its own copy of
 * the libraries and their errors. So nothing that `main.ts` imports may hold state for an action.
 */
export async function runAction(
  action: () => Promise<void> | void,
  command: Command,
): Promise<void> {
  try {
    setRunningCommand(command);
    await openTokenizerFile(command);
    await action();
    endProgress();
  } catch (error) {
    process.exit(reportFailure(error));
  }
}
