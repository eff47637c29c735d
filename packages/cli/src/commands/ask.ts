import { MODEL_HELP, type NlpCommand, number } from "../declare.js";

export function addAskCommands(program: NlpCommand): void {
  const asking = (name: string, description: string, modelHelp = MODEL_HELP): NlpCommand =>
    program.command(name).description(description).argument("<model>", modelHelp).common("json");

  asking("predict", "print the likeliest next words")
    .readingOptions()
    .argument("[context...]", "the sentence so far (default: its start)")
    .option("--top <count>", "the most words to print (default: 10)", number)
    .option("--prefix <text>", "only words that start with this")
    .option("--include-unknown", "offer <unk> too")
    .option("--all", "print the whole distribution, <unk> included")
    .runs(() => import("../actions/ask.js"), "predict")
    .examples(
      'nlp predict model.nlm "el gato" --top 5',
      'nlp predict model.nlm "el gato" --prefix du --json',
    );

  asking("generate", "write random sentences")
    .readingOptions()
    .option("-n, --count <sentences>", "how many to write", number, 1)
    .option("--prompt <text>", "each sentence's opening")
    .common("seed")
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
    .runs(() => import("../actions/ask.js"), "generate")
    .examples(
      "nlp generate model.nlm --count 5 --seed 7",
      'nlp generate model.nlm --prompt "el gato" --temperature 0.8 --top-p 0.9',
    );

  asking(
    "explain",
    "show how a sentence or a word gets its probability",
    `${MODEL_HELP}; or see --text and --counts`,
  )
    .argument("<words...>", "the sentence")
    .option("--context <text>", "explain only the words, after this opening and without </s>")
    .optionsGroup("From text or counts, in exact fractions for mle, laplace and add-k:")
    .option("--text", "the file is training text, not a model")
    .option("--counts", "the file holds counts, as from nlp count")
    .conflicts("text", "prose")
    .option("--order <n>", "the length of the longest n-grams (default: 2, or the counts')", number)
    .common("closed", "prose", "encoding")
    .smoothingOptions("mle")
    .tokenizerOptions()
    .runs(() => import("../actions/explain.js"), "explain")
    .examples(
      'nlp explain model.nlm "el gato duerme"',
      'nlp explain model.nlm --context "un perro" come',
      'nlp explain --text corpus.txt --order 2 --smoothing laplace --closed "un perro come"',
    );

  asking("lengths", "print the distribution of sentence lengths that a model implies")
    .option("--maximum-length <tokens>", "the longest to work out (default: 100)", number)
    .runs(() => import("../actions/ask.js"), "lengths")
    .examples("nlp lengths model.nlm --maximum-length 30");
}
