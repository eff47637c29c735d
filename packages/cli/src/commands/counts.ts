import { type Command, Option } from "commander";
import {
  encodingOption,
  fieldOption,
  lazy,
  number,
  proseOption,
  size,
  TEXT_HELP,
  withExamples,
  withTokenizerOptions,
} from "../declare.js";

function withOutputOptions(command: Command): Command {
  return command
    .option("-o, --output <file>", "gzipped if it ends in .gz (default: standard output)")
    .option("--temporary-folder <folder>", "where to keep temporary files (default: TMPDIR)")
    .addOption(encodingOption());
}

export function addCountCommands(program: Command): void {
  const count = program
    .command("count")
    .description("count the n-grams of any amount of text into a sorted SRILM count file")
    .argument("[text...]", TEXT_HELP)
    .requiredOption("--order <n>", "the length of the longest n-grams", number)
    .option(
      "--memory <size>",
      "the memory to stay within, as in 500M (default: half of what is free, up to 2G)",
      size,
    );
  withTokenizerOptions(withOutputOptions(count))
    .addOption(
      new Option(
        "--tokenizer-from <model>",
        "read text just as this model does; subwords need it",
      ).conflicts(["tokenizer", "lowercase", "dropPunctuation", "normalize"]),
    )
    .addOption(fieldOption())
    .addOption(proseOption())
    .option("--allow-empty", "write an empty file if the text has no sentences")
    .action(lazy(() => import("../actions/counts.js"), "count"));
  withExamples(
    count,
    "nlp count corpus.txt.gz --order 5 --memory 500M --output corpus.counts",
    "nlp train --counts corpus.counts --order 5 --output model.nlm",
  );

  const merge = program
    .command("merge")
    .description("sum sorted count files")
    .argument("[counts...]", "count files, gzipped or not (default: standard input)");
  withExamples(
    withOutputOptions(merge).action(lazy(() => import("../actions/counts.js"), "merge")),
    "nlp merge part-*.counts.gz --output all.counts.gz",
    "nlp merge a.counts b.counts | nlp train --counts --order 3 --output model.nlm",
  );
}
