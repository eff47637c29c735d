import { type Command, Option } from "commander";
import {
  encodingOption,
  fieldOption,
  jsonOption,
  lazy,
  MODEL_HELP,
  modelOutputOption,
  number,
  numbers,
  proseOption,
  TEXT_HELP,
  threadsOption,
  withExamples,
  withReadingOptions,
  withSmoothingOptions,
  withTokenizerOptions,
} from "../declare.js";

export function addNgramCommands(program: Command): void {
  const train = program
    .command("train")
    .description("train an n-gram model")
    .argument("[text...]", TEXT_HELP)
    .requiredOption("--order <n>", "the length of the longest n-grams", number)
    .addOption(modelOutputOption())
    .addOption(
      new Option("--counts", "the inputs are count files, as nlp count and SRILM write").conflicts([
        "field",
        "prose",
        "merges",
      ]),
    );
  withSmoothingOptions(train)
    .option("--dev <text>", "held-out text on which to fit discounts or weights")
    .option(
      "--prune <counts>",
      "drop n-grams seen at most this often, by order, as in 0,0,1",
      numbers,
    );
  withTokenizerOptions(train)
    .option("--merges <count>", "bpe: the most merges to learn (default: 8000)", number)
    .option("--minimum-count <count>", "count rarer words as <unk>", number)
    .option("--maximum-size <words>", "keep only this many of the commonest words", number)
    .option("--vocabulary <file>", "keep exactly the words in this file, one a line")
    .option("--closed", "give <unk> no probability, as textbooks do")
    .addOption(fieldOption())
    .addOption(proseOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(lazy(() => import("../actions/train.js"), "train"));
  withExamples(
    train,
    "nlp train corpus.txt.gz --order 5 --output model.nlm",
    "nlp train corpus.txt --order 5 --prune 0,0,1 --dev dev.txt --output model.arpa",
    "nlp train quijote.txt --prose --tokenizer words --lowercase --order 3 --output quijote.nlm",
    "nlp train --counts corpus.counts.gz --order 5 --output model.nlm",
  );

  const scoring = (name: string, description: string): Command =>
    withReadingOptions(program.command(name))
      .description(description)
      .argument("<model>", MODEL_HELP)
      .argument("[text...]", TEXT_HELP)
      .addOption(fieldOption())
      .addOption(proseOption())
      .addOption(encodingOption())
      .addOption(threadsOption())
      .addOption(jsonOption());

  withExamples(
    scoring("perplexity", "measure a model on held-out text")
      .option("--cache", "mix in a cache of the text read so far")
      .option("--dev <text>", "--cache: held-out text on which to fit its weights")
      .option("--window <tokens>", "--cache: how many tokens it remembers (default: 2000)", number)
      .action(lazy(() => import("../actions/perplexity.js"), "perplexity")),
    "nlp perplexity model.nlm test.txt",
    "nlp perplexity model.arpa.gz test.txt --json",
    "nlp perplexity model.nlm test.txt --cache --dev dev.txt",
  );

  withExamples(
    scoring("score", "print each line's log10 probability, tokens, unknown tokens and perplexity")
      .addOption(new Option("--tokens", "give the surprisal of each token").conflicts("field"))
      .action(lazy(() => import("../actions/score.js"), "score")),
    "nlp score model.nlm sentences.txt",
    'echo "el gato duerme" | nlp score model.nlm --tokens',
  );

  withExamples(
    withReadingOptions(program.command("convert"))
      .description("save a model in another format")
      .argument("<model>", MODEL_HELP)
      .addOption(modelOutputOption())
      .option("--compact", "round the weights and compress, for sending to a browser")
      .addOption(encodingOption("an ARPA file"))
      .addOption(threadsOption())
      .action(lazy(() => import("../actions/convert.js"), "convert")),
    "nlp convert model.arpa.gz --output model.nlm",
    "nlp convert model.nlm --output model.arpa",
    "nlp convert en.arpa --tokenizer en.sp.model --normalize ccnet --output en.nlm",
    "nlp convert model.nlm --compact --output small.nlm",
  );

  withExamples(
    program
      .command("inspect")
      .description("describe a model")
      .argument("<model>", MODEL_HELP)
      .addOption(threadsOption())
      .addOption(jsonOption())
      .action(lazy(() => import("../actions/inspect.js"), "inspect")),
    "nlp inspect model.nlm",
  );
}
