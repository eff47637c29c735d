import { type Command, Option } from "commander";
import {
  encodingOption,
  jsonOption,
  lazy,
  number,
  threadsOption,
  withExamples,
} from "../declare.js";

const actions = () => import("../actions/tagger.js");
const TAGGED_FORMATS = ["conllu", "columns", "slash"];

const formatOption = (formats: string[]): Option =>
  new Option(
    "--format <name>",
    "the input's format; slash is word/TAG (default: the first lines tell)",
  ).choices(formats);

const wordColumnOption = (): Option =>
  new Option(
    "--word-column <number>",
    "in a column file, that of the words (default: 1)",
  ).argParser(number);

const quotedOption = (): Option =>
  new Option("--quoted", "in a column file, remove the quotes that a spreadsheet put around cells");

/** The options of a command that reads tagged sentences. */
function readsTagged(command: Command, defaultColumn: string): Command {
  return command
    .addOption(
      new Option(
        "--column <name>",
        `in CoNLL-U, that of the tags (default: ${defaultColumn})`,
      ).choices(["upos", "xpos"]),
    )
    .addOption(formatOption(TAGGED_FORMATS))
    .addOption(wordColumnOption())
    .addOption(quotedOption())
    .option(
      "--tag-column <number>",
      "in a column file, that of the tags (default: the last)",
      number,
    )
    .addOption(encodingOption())
    .addOption(jsonOption());
}

export function addTaggerCommands(program: Command): void {
  const tagger = program
    .command("tagger")
    .description("train and use a part-of-speech or entity tagger");
  withExamples(
    tagger,
    "nlp tagger train train.conllu --output english.tagger",
    "nlp tagger eval english.tagger test.conllu",
    'echo "Why not learn something?" | nlp tagger tag english.tagger',
  );

  const train = tagger
    .command("train")
    .description("train a tagger on CoNLL-U, column or word/TAG files")
    .argument("[files...]", "tagged sentences (default: standard input)")
    .requiredOption("-o, --output <model>", "where to save the tagger");
  withExamples(
    readsTagged(train, "upos").action(lazy(actions, "train")),
    "nlp tagger train train.conllu --output english.tagger",
    "nlp tagger train train.conllu.gz --column xpos --output penn.tagger",
    "nlp tagger train entities.tsv --tag-column 3 --output entities.tagger",
  );

  withExamples(
    tagger
      .command("tag")
      .description("tag text, a sentence a line, or CoNLL-U, column or word/TAG files")
      .argument("<model>", "a tagger")
      .argument("[files...]", "what to tag (default: standard input)")
      .addOption(formatOption([...TAGGED_FORMATS, "text"]))
      .addOption(
        new Option(
          "--tokenizer <name>",
          "whitespace takes the tokens of text as they are (default: words, which splits them)",
        ).choices(["whitespace", "words"]),
      )
      .option("--prose", "find the sentences in raw, running text")
      .addOption(wordColumnOption())
      .addOption(quotedOption())
      .addOption(
        new Option(
          "--output-format <name>",
          "the output's format (default: the input's; slash for text)",
        )
          .choices(TAGGED_FORMATS)
          .conflicts("json"),
      )
      .option("--confidence", "also write each tag's probability")
      .addOption(encodingOption())
      .addOption(threadsOption())
      .addOption(jsonOption())
      .action(lazy(actions, "tag")),
    'echo "Why not learn something?" | nlp tagger tag english.tagger',
    "nlp tagger tag english.tagger test.conllu > tagged.conllu",
    "nlp tagger tag english.tagger novel.txt --prose --confidence --output-format conllu",
  );

  const evaluate = tagger
    .command("eval")
    .description("measure a tagger's accuracy on tagged files")
    .argument("<model>", "a tagger")
    .argument("[files...]", "tagged sentences (default: standard input)");
  withExamples(
    readsTagged(evaluate, "the one it was trained on").action(lazy(actions, "evaluate")),
    "nlp tagger eval english.tagger test.conllu",
    "nlp tagger eval entities.tagger test.tsv --json",
  );
}
