import { MODEL_HELP, MODEL_OUTPUT, type NlpCommand, number, numbers, size } from "../declare.js";

export function addCombineCommands(program: NlpCommand): void {
  program
    .command("mix")
    .readingOptions()
    .description("merge a weighted mixture of models into one model")
    .argument("<models...>", "binary or ARPA models, or KenLM tries")
    .requiredOption(...MODEL_OUTPUT)
    .option("--dev <text>", "held-out text on which to fit the weights")
    .option("--weights <list>", "one weight a model, summing to 1 (default: equal)", numbers)
    .conflicts("dev")
    .common("prose", "encoding", "threads", "json")
    .runs(() => import("../actions/mix.js"), "mix")
    .examples(
      "nlp mix news.nlm chat.arpa.gz --dev dev.txt --output mixed.nlm",
      "nlp mix news.nlm chat.nlm --weights 0.7,0.3 --output mixed.arpa",
    );

  program
    .command("prune")
    .description("shrink a model by dropping the n-grams that matter least")
    .argument("<model>", MODEL_HELP)
    .requiredOption(...MODEL_OUTPUT)
    .option("--size <ngrams>", "the most n-grams to keep, of all orders together", number)
    .option("--bytes <size>", "write a compact file of at most this size, as in 5M", size)
    .option(
      "--threshold <share>",
      "drop n-grams whose loss raises perplexity by less than this, as in 1e-7",
      number,
    )
    .option(
      "--method <name>",
      "usage suits Kneser-Ney; entropy is SRILM's (default: chosen from the model)",
    )
    .choices(["usage", "entropy"])
    .common("threads", "json")
    .runs(() => import("../actions/prune.js"), "prune")
    .examples(
      "nlp prune model.nlm --size 500000 --output small.nlm",
      "nlp prune model.nlm --bytes 5M --output small.nlm",
      "nlp prune model.arpa.gz --threshold 1e-7 --output small.arpa",
    );
}
