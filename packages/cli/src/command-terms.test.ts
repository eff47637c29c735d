import { InputError, OptionError } from "@nlp/core";
import { expect, test, vi } from "vitest";
import { inCommandTerms, setRunningCommand } from "./command-terms.js";
import { addCombineCommands } from "./commands/combine.js";
import { addNgramCommands } from "./commands/ngram.js";
import { NlpCommand } from "./declare.js";
import { reportFailure } from "./output.js";

const program = new NlpCommand("nlp");
addNgramCommands(program);
addCombineCommands(program);
setRunningCommand(program.commands.find((command) => command.name() === "train"));

test.each([
  ['give `encoding: "latin1"` or `minimumCount`', "give --encoding latin1 or --minimum-count"],
  ["`prune: [0, 0, 1]`, `closed: true`", "--prune 0,0,1, --closed"],
  ["a fixed `vocabulary.words`, or a lower `order`", "a fixed --vocabulary, or a lower --order"],
  ["`prune()` with `size: 10`", "nlp prune with --size 10"],
  ["a lower `size`", "a lower --size (in nlp prune)"],
  ["`countToFile()`, then `trainFromCountFiles()`", "nlp count, then nlp train --counts"],
  ['the word "\\"`order`" needs `order`', 'the word "\\"`order`" needs --order'],
  ["`onNotice`, `constructor`, `toString()`", "`onNotice`, `constructor`, `toString()`"],
])("%s", (message, expected) => expect(inCommandTerms(message)).toBe(expected));

test.each([
  [new OptionError("maximumSize", "needs `order`"), "--maximum-size needs --order", 2],
  [new OptionError("size", "is wrong"), "size is wrong", 2],
  [
    new InputError("give `order`", { source: "`order`", line: 2 }),
    "`order`, line 2: give --order",
    1,
  ],
])("a failure keeps its file's name, and names the flag: %s", (error, expected, code) => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(reportFailure(error)).toBe(code);
  expect(printed).toHaveBeenLastCalledWith(`nlp: ${expected}`);
});
