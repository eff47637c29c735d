import { type Command, Option } from "commander";
import {
  encodingOption,
  jsonOption,
  lazy,
  MODEL_HELP,
  number,
  proseOption,
  seedOption,
  withExamples,
  withReadingOptions,
  withSmoothingOptions,
  withTokenizerOptions,
} from "../declare.js";

export function addAskCommands(program: Command): void {
  const asking = (name: string, description: string, modelHelp = MODEL_HELP): Command =>
    program
      .command(name)
      .description(description)
      .argument("<model>", modelHelp)
      .addOption(jsonOption());

  withExamples(
    withReadingOptions(asking("predict", "print the likeliest next words"))
      .argument("[context...]", "the sentence so far (default: its start)")
      .option("--top <count>", "the most words to print (default: 10)", number)
      .option("--prefix <text>", "only words that start with this")
      .option("--include-unknown", "offer <unk> too")
      .option("--all", "print the whole distribution, <unk> included")
      .action(lazy(() => import("../actions/ask.js"), "predict")),
    'nlp predict model.nlm "el gato" --top 5',
    'nlp predict model.nlm "el gato" --prefix du --json',
  );

  withExamples(
    withReadingOptions(asking("generate", "write random sentences"))
      .option("-n, --count <sentences>", "how many to write", number, 1)
      .option("--prompt <text>", "each sentence's opening")
      .addOption(seedOption())
      .option(
        "--temperature <number>",
        "below 1 is safer, above 1 wilder, 0 the likeliest (default: 1)",
        number,
      )
      .option("--top-k <count>", "draw only from this many of the likeliest words", number)
      .option("--top-p <share>", "draw only from the likeliest words that hold this share", number)
      .option(
        "--maximum-tokens <count>",
        "the most tokens to add (default: 200, or 1000 characters)",
        number,
      )
      .option("--include-unknown", "draw <unk> like any word")
      .action(lazy(() => import("../actions/ask.js"), "generate")),
    "nlp generate model.nlm --count 5 --seed 7",
    'nlp generate model.nlm --prompt "el gato" --temperature 0.8 --top-p 0.9',
  );

  const explain = asking(
    "explain",
    "show how a sentence or a word gets its probability",
    `${MODEL_HELP}; or see --text and --counts`,
  )
    .argument("<words...>", "the sentence")
    .option("--context <text>", "explain only the words, after this opening and without </s>")
    .optionsGroup("From text or counts, in exact fractions for mle, laplace and add-k:")
    .option("--text", "the file is training text, not a model")
    .addOption(
      new Option("--counts", "the file holds counts, as from nlp count").conflicts([
        "text",
        "prose",
      ]),
    )
    .option("--order <n>", "the length of the longest n-grams (default: 2, or the counts')", number)
    .option("--closed", "give <unk> no probability, as textbooks do")
    .addOption(proseOption())
    .addOption(encodingOption());
  withExamples(
    withTokenizerOptions(withSmoothingOptions(explain, "mle")).action(
      lazy(() => import("../actions/explain.js"), "explain"),
    ),
    'nlp explain model.nlm "el gato duerme"',
    'nlp explain model.nlm --context "un perro" come',
    'nlp explain --text corpus.txt --order 2 --smoothing laplace --closed "un perro come"',
  );

  withExamples(
    asking("lengths", "print the distribution of sentence lengths that a model implies")
      .option("--maximum-length <tokens>", "the longest to work out (default: 100)", number)
      .action(lazy(() => import("../actions/ask.js"), "lengths")),
    "nlp lengths model.nlm --maximum-length 30",
  );
}
