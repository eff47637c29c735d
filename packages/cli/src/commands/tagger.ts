import { type NlpCommand, number } from "../declare.js";

const actions = () => import("../actions/tagger.js");
const TAGGED_FORMATS = ["conllu", "columns", "slash"];

const layoutOptions = (formats: string[]) => (command: NlpCommand) =>
  command
    .option(
      "--format <name>",
      "the input's format; slash is word/TAG (default: the first lines tell)",
    )
    .choices(formats)
    .option("--word-column <number>", "in a column file, that of the words (default: 1)", number)
    .option("--quoted", "in a column file, remove the quotes that a spreadsheet put around cells");

/** The options of a command that reads tagged sentences. */
const taggedOptions = (defaultColumn: string) => (command: NlpCommand) =>
  command
    .option("--column <name>", `in CoNLL-U, that of the tags (default: ${defaultColumn})`)
    .choices(["upos", "xpos"])
    .with(layoutOptions(TAGGED_FORMATS))
    .option(
      "--tag-column <number>",
      "in a column file, that of the tags (default: the last)",
      number,
    )
    .common("encoding", "json");

export function addTaggerCommands(program: NlpCommand): void {
  const tagger = program
    .command("tagger")
    .description("train and use a part-of-speech or entity tagger")
    .examples(
      "nlp tagger train train.conllu --output english.tagger",
      "nlp tagger eval english.tagger test.conllu",
      'echo "Why not learn something?" | nlp tagger tag english.tagger',
    );

  tagger
    .command("train")
    .description("train a tagger on CoNLL-U, column or word/TAG files")
    .argument("[files...]", "tagged sentences (default: standard input)")
    .requiredOption("-o, --output <model>", "where to save the tagger")
    .with(taggedOptions("upos"))
    .runs(actions, "train")
    .examples(
      "nlp tagger train train.conllu --output english.tagger",
      "nlp tagger train train.conllu.gz --column xpos --output penn.tagger",
      "nlp tagger train entities.tsv --tag-column 3 --output entities.tagger",
    );

  tagger
    .command("tag")
    .description("tag text, a sentence a line, or CoNLL-U, column or word/TAG files")
    .argument("<model>", "a tagger")
    .argument("[files...]", "what to tag (default: standard input)")
    .with(layoutOptions([...TAGGED_FORMATS, "text"]))
    .option(
      "--tokenizer <name>",
      "whitespace takes the tokens of text as they are (default: words, which splits them)",
    )
    .choices(["whitespace", "words"])
    .option("--prose", "find the sentences in raw, running text")
    .option("--output-format <name>", "the output's format (default: the input's; slash for text)")
    .choices(TAGGED_FORMATS)
    .conflicts("json")
    .option("--confidence", "also write each tag's probability")
    .common("encoding", "threads", "json")
    .runs(actions, "tag")
    .examples(
      'echo "Why not learn something?" | nlp tagger tag english.tagger',
      "nlp tagger tag english.tagger test.conllu > tagged.conllu",
      "nlp tagger tag english.tagger novel.txt --prose --confidence --output-format conllu",
    );

  tagger
    .command("eval")
    .description("measure a tagger's accuracy on tagged files")
    .argument("<model>", "a tagger")
    .argument("[files...]", "tagged sentences (default: standard input)")
    .with(taggedOptions("the one it was trained on"))
    .runs(actions, "evaluate")
    .examples(
      "nlp tagger eval english.tagger test.conllu",
      "nlp tagger eval entities.tagger test.tsv --json",
    );
}
