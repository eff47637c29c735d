import { InvalidArgumentError } from "commander";
import { MODEL_HELP, type NlpCommand, number, numbers, repeated, TEXT_HELP } from "../declare.js";

function cutoffs(text: string): number[] {
  if (text.split(",").length === 2) return numbers(text);
  throw new InvalidArgumentError(
    "It takes two numbers, such as 300,600, or none: name files before it.",
  );
}

const lineOptions = (command: NlpCommand): NlpCommand =>
  command
    .common("field", "skipBadRecords")
    .option("--prefix <text>", "put this before the names of the added JSON fields")
    .common("documentProse", "lineOutput", "encoding", "threads", "json");

export function addTaskCommands(program: NlpCommand): void {
  program
    .command("filter")
    .description("add each document's perplexity, or keep the best documents")
    .argument("<model>", MODEL_HELP)
    .argument("[text...]", `${TEXT_HELP}, a document on each line`)
    .option("--minimum-perplexity <number>", "drop documents below this", number)
    .option("--maximum-perplexity <number>", "drop documents above this", number)
    .option("--maximum-repeated-share <share>", "drop documents with more repeated n-grams", number)
    .option("--maximum-unknown-share <share>", "drop documents with more unknown tokens", number)
    .option("--against <model>", "a general model: also give the cross-entropy difference")
    .option("--minimum-difference <bits>", "drop documents below this difference", number)
    .option("--maximum-difference <bits>", "drop documents above it; 0 is a good start", number)
    .option(
      "--buckets [cut,cut]",
      "add head, middle or tail (default: at the 30th and 60th percentiles)",
      cutoffs,
    )
    .option("--keep-best <share>", "keep this share of the documents, such as 0.3", number)
    .option("--exact-ccnet", "rank as CCNet does (default: mostly repeated documents come last)")
    .option("--temporary-folder <folder>", "where scores wait to be ranked (default: TMPDIR)")
    .option("--annotate", "add the scores to the kept documents (default: only if all are kept)")
    .option(
      "--scores <list>",
      "which to add, such as perplexity,repeatedShare,unknownTokens",
      (text) => text.split(","),
    )
    .option(
      "--summary",
      "describe the run on standard error (default: with --buckets or --keep-best)",
    )
    .option("--no-summary", "or do not")
    .with(lineOptions)
    .readingOptions()
    .runs(() => import("../actions/filter.js"), "filter")
    .examples(
      "nlp filter model.nlm lines.txt | sort -gr | head",
      "nlp filter model.nlm crawl.jsonl.gz --field text --maximum-perplexity 1000 -o kept.jsonl.gz",
      "nlp filter model.nlm crawl.jsonl.gz --field text --buckets",
      "nlp filter medical.nlm pool.txt --against general.nlm --maximum-difference 0",
    );

  program
    .command("classify")
    .description("label each document, with one model for each label")
    .argument("[text...]", `${TEXT_HELP}, a document on each line`)
    .option("--train <label=text>", "a label's examples; repeat for each label", repeated)
    .option("--model <label=model>", "or a label's ready model; repeat for each label", repeated)
    .conflicts("train", "order")
    .option("--priors <list>", "as in en=0.9,es=0.1 (default: equal)")
    .option("--order <n>", "of the trained models (default: 5 for chars, else 2)", number)
    .tokenizerOptions("chars")
    .with(lineOptions)
    .runs(() => import("../actions/classify.js"), "classify")
    .examples(
      "nlp classify lines.txt --train en=english.txt --train es=spanish.txt",
      "nlp classify crawl.jsonl --field text --model en.nlm --model es.nlm",
    );

  program
    .command("correct")
    .description("correct spelling in context")
    .argument("<model>", `${MODEL_HELP} of words`)
    .argument("[text...]", TEXT_HELP)
    .option("--error-rate <share>", "how many words are mistyped (default: 0.02)", number)
    .option("--maximum-edits <count>", "1 or 2 (default: 2)", number)
    .common("lineOutput", "encoding", "json")
    .runs(() => import("../actions/correct.js"), "correct")
    .examples(
      'echo "the whte whale" | nlp correct model.nlm',
      "nlp correct model.nlm typed.txt --error-rate 0.1 --json",
    );

  program
    .command("segment")
    .description("find the words of text that has no spaces")
    .argument("<model>", MODEL_HELP)
    .argument("[text...]", TEXT_HELP)
    .common("lineOutput", "encoding", "json")
    .runs(() => import("../actions/correct.js"), "segment")
    .examples(
      'echo "thewhitewhale" | nlp segment model.nlm',
      "nlp segment model.nlm tags.txt --json",
    );
}
