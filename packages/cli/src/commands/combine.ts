import { type Command, Option } from "commander";
import {
  encodingOption,
  jsonOption,
  lazy,
  MODEL_HELP,
  modelOutputOption,
  number,
  numbers,
  proseOption,
  threadsOption,
  withExamples,
  withReadingOptions,
} from "../declare.js";

export function addCombineCommands(program: Command): void {
  withExamples(
    withReadingOptions(program.command("mix"))
      .description("merge a weighted mixture of models into one model")
      .argument("<models...>", "binary or ARPA models")
      .addOption(modelOutputOption())
      .option("--dev <text>", "held-out text on which to fit the weights")
      .addOption(
        new Option("--weights <list>", "one weight a model, summing to 1 (default: equal)")
          .argParser(numbers)
          .conflicts("dev"),
      )
      .addOption(proseOption())
      .addOption(encodingOption())
      .addOption(threadsOption())
      .addOption(jsonOption())
      .action(lazy(() => import("../actions/mix.js"), "mix")),
    "nlp mix news.nlm chat.arpa.gz --dev dev.txt --output mixed.nlm",
    "nlp mix news.nlm chat.nlm --weights 0.7,0.3 --output mixed.arpa",
  );

  withExamples(
    program
      .command("prune")
      .description("shrink a model by dropping the n-grams that matter least")
      .argument("<model>", MODEL_HELP)
      .addOption(modelOutputOption())
      .option("--size <ngrams>", "the most n-grams to keep, of all orders together", number)
      .option(
        "--threshold <share>",
        "drop n-grams whose loss raises perplexity by less than this, as in 1e-7",
        number,
      )
      .addOption(
        new Option(
          "--method <name>",
          "usage suits Kneser-Ney; entropy is SRILM's (default: chosen from the model)",
        ).choices(["usage", "entropy"]),
      )
      .addOption(threadsOption())
      .addOption(jsonOption())
      .action(lazy(() => import("../actions/prune.js"), "prune")),
    "nlp prune model.nlm --size 500000 --output small.nlm",
    "nlp prune model.arpa.gz --threshold 1e-7 --output small.arpa",
  );
}
