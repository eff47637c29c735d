import { type NlpCommand, number, size, TEXT_HELP } from "../declare.js";

const outputOptions = (command: NlpCommand): NlpCommand =>
  command.common("lineOutput", "temporaryFolder", "encoding");

export function addCountCommands(program: NlpCommand): void {
  program
    .command("count")
    .description("count the n-grams of any amount of text into a sorted SRILM count file")
    .argument("[text...]", TEXT_HELP)
    .requiredOption("--order <n>", "the length of the longest n-grams", number)
    .option(
      "--memory <size>",
      "the memory to stay within, as in 500M (default: half of what is free, up to 2G)",
      size,
    )
    .with(outputOptions)
    .tokenizerOptions()
    .option("--tokenizer-from <model>", "read text just as this model does; subwords need it")
    .conflicts("tokenizer", "lowercase", "dropPunctuation", "normalize")
    .common("field", "skipBadRecords", "prose")
    .option("--allow-empty", "write an empty file if the text has no sentences")
    .runs(() => import("../actions/counts.js"), "count")
    .examples(
      "nlp count corpus.txt.gz --order 5 --memory 500M --output corpus.counts",
      "nlp train --counts corpus.counts --order 5 --output model.nlm",
    );

  program
    .command("merge")
    .description("sum sorted count files")
    .argument("[counts...]", "count files, gzipped or not (default: standard input)")
    .with(outputOptions)
    .runs(() => import("../actions/counts.js"), "merge")
    .examples(
      "nlp merge part-*.counts.gz --output all.counts.gz",
      "nlp merge a.counts b.counts | nlp train --counts --order 3 --output model.nlm",
    );
}
