import { InvalidArgumentError } from "commander";
import {
  MODEL_OUTPUT,
  type NlpCommand,
  number,
  numbers,
  SMOOTHING_NAMES,
  TEXT_HELP,
} from "../declare.js";

const documentOptions = (command: NlpCommand): NlpCommand =>
  command
    .option(
      "--documents <unit>",
      "what makes one document; a paragraph ends at a blank line (default: line)",
    )
    .choices(["line", "paragraph", "file"])
    .common("field")
    .option("--similarity <share>", "of word pairs, for a near duplicate (default: 0.7)", number)
    .common("encoding", "json");

function smoothingNames(text: string): string[] {
  const names = text.split(",");
  if (names.every((name) => (SMOOTHING_NAMES as readonly string[]).includes(name))) return names;
  throw new InvalidArgumentError(`Allowed choices are ${SMOOTHING_NAMES.join(", ")}.`);
}

export function addComparingCommands(program: NlpCommand): void {
  program
    .command("split")
    .description("split documents into train, dev and test, keeping duplicates together")
    .argument("[text...]", TEXT_HELP)
    .requiredOption("-o, --output <folder>", "where to write train, dev and test (.txt or .jsonl)")
    .option("--dev <share>", "of the documents (default: 0.1)", number)
    .option("--test <share>", "of the documents (default: 0.1)", number)
    .option("--separate-duplicates", "let copies of a document land in different parts")
    .common("seed")
    .with(documentOptions)
    .runs(() => import("../actions/split.js"), "split")
    .examples(
      "nlp split corpus.txt --output parts",
      "nlp split articles.txt --documents paragraph --dev 0.05 --test 0.05 --output parts",
      "nlp split crawl.jsonl.gz --field text --output parts",
    );

  program
    .command("leakage")
    .description("find what held-out text shares with training text")
    .argument("<train>", "the training text")
    .argument("<held-out...>", "texts to check against it, each with a report of its own")
    .option("--order <n>", "the longest n-grams to look for (default: 5)", number)
    .common("documentProse")
    .tokenizerOptions()
    .with(documentOptions)
    .runs(() => import("../actions/leakage.js"), "leakage")
    .examples(
      "nlp leakage train.txt dev.txt test.txt",
      "nlp leakage train.jsonl test.jsonl --field text --json",
    );

  program
    .command("compare")
    .description("rank models fairly, choose an order and a smoother, or contrast two corpora")
    .argument("[files...]", "models; or two texts with --corpora; or JSON files with --reports")
    .option("--test <text>", "the held-out text to report on")
    .option("--train <text>", "train the candidates on this text")
    .option("--dev <text>", "and choose among them on this")
    .option("--orders <list>", "the candidates' orders (default: 2,3,4,5)", numbers)
    .option(
      "--smoothing <list>",
      "their smoothers (default: modified-kneser-ney,katz,witten-bell)",
      smoothingNames,
    )
    .option(
      "--maximum-overlap <share>",
      "of dev or test that is in another part (default: 0.1)",
      number,
    )
    .option(...MODEL_OUTPUT)
    .option("--resamples <count>", "of the bootstrap (default: 1000)", number)
    .option("--confidence <share>", "of its intervals (default: 0.95)", number)
    .common("seed")
    .option("--reports", "rank results saved from nlp perplexity --json")
    .option("--corpora", "give two texts' divergence, and the n-grams that set them apart")
    .option("--order <n>", "with --corpora: the longest n-grams (default: 2)", number)
    .option("--top <count>", "with --corpora: n-grams to list (default: 10)", number)
    .tokenizerOptions()
    .common("prose", "encoding", "json")
    .runs(() => import("../actions/compare.js"), "compare")
    .examples(
      "nlp compare --train train.txt --dev dev.txt --test test.txt --output best.nlm",
      "nlp compare small.nlm large.arpa --test test.txt",
      "nlp compare --corpora news.txt novels.txt",
    );
}
