import { type Command, Option } from "commander";
import {
  encodingOption,
  jsonOption,
  lazy,
  MODEL_HELP,
  number,
  TEXT_HELP,
  threadsOption,
  withExamples,
} from "../declare.js";

export const fieldOption = (): Option =>
  new Option("--field <name>", "read JSON Lines, with the text in this field");

const withLineOptions = (command: Command): Command =>
  command
    .addOption(fieldOption())
    .option("--prefix <text>", "put this before the names of the added JSON fields")
    .option("--prose", "find the sentences in each document (default: each of its lines is one)")
    .option("-o, --output <file>", "where to write, gzipped if .gz (default: standard output)")
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(jsonOption());

export function addTaskCommands(program: Command): void {
  const filter = program
    .command("filter")
    .description("add each document's perplexity, or keep the documents within bounds")
    .argument("<model>", MODEL_HELP)
    .argument("[text...]", `${TEXT_HELP}, a document on each line`)
    .option("--minimum-perplexity <number>", "drop documents below this", number)
    .option("--maximum-perplexity <number>", "drop documents above this", number)
    .option("--against <model>", "a general model: also give the cross-entropy difference")
    .option("--minimum-difference <bits>", "drop documents below this difference", number)
    .option("--maximum-difference <bits>", "drop documents above it; 0 is a good start", number)
    .option("--annotate", "add the scores to the kept documents (default: only without bounds)");
  withExamples(
    withLineOptions(filter).action(lazy(() => import("../actions/filter.js"), "filter")),
    "nlp filter model.nlm lines.txt | sort -gr | head",
    "nlp filter model.nlm crawl.jsonl.gz --field text --maximum-perplexity 1000 -o kept.jsonl.gz",
    "nlp filter medical.nlm pool.txt --against general.nlm --maximum-difference 0",
  );
}
