import {
  MODEL_HELP,
  MODEL_OUTPUT,
  type NlpCommand,
  number,
  numbers,
  size,
  TEXT_HELP,
} from "../declare.js";

/** The options that `modelOptions` in `actions/train.ts` reads, and those of the text's records. */
const modelOptions = (command: NlpCommand): NlpCommand =>
  command
    .smoothingOptions()
    .option("--dev <text>", "held-out text on which to fit discounts or weights")
    .option(
      "--prune <counts>",
      "drop n-grams seen at most this often, by order, as in 0,0,1",
      numbers,
    )
    .option("--minimum-count <count>", "count rarer words as <unk>", number)
    .option("--maximum-size <words>", "keep only this many of the commonest words", number)
    .option("--vocabulary <file>", "keep exactly the words in this file, one a line")
    .common("closed", "field", "skipBadRecords", "prose")
    .option(
      "--memory <size>",
      "the memory to stay within, a binary model aside, as in 2G (default: 3/4 of what is free)",
      size,
    );

export function addNgramCommands(program: NlpCommand): void {
  program
    .command("shard", { hidden: true })
    .description("direct a training on a cluster, or do one of its jobs; spark/job.py runs this")
    .argument("<folder>", "where the cluster puts its files")
    .requiredOption("--order <n>", "the length of the longest n-grams", number)
    .option("--partitions <count>", "direct: how many parts the text is in", number)
    .option("--job <shard>", "do this job of the stage in the folder", number)
    .with(modelOptions)
    .common("json")
    .runs(() => import("../actions/shard.js"), "shard")
    .examples("nlp shard folder --order 5 --partitions 200", "nlp shard folder --order 5 --job 17");

  program
    .command("train")
    .description("train an n-gram model")
    .argument("[text...]", TEXT_HELP)
    .requiredOption("--order <n>", "the length of the longest n-grams", number)
    .requiredOption(...MODEL_OUTPUT)
    .option("--counts", "the inputs are count files, as nlp count and SRILM write")
    .conflicts("field", "prose", "merges")
    .tokenizerOptions()
    .option("--merges <count>", "bpe: the most merges to learn (default: 8000)", number)
    .with(modelOptions)
    .common("temporaryFolder", "encoding", "threads", "json")
    .runs(() => import("../actions/train.js"), "train")
    .examples(
      "nlp train corpus.txt.gz --order 5 --output model.nlm",
      "nlp train corpus.txt --order 5 --prune 0,0,1 --dev dev.txt --output model.arpa",
      "nlp train crawl/*.txt.zst --order 5 --memory 4G --temporary-folder /scratch --output crawl.arpa",
      "nlp train quijote.txt --prose --tokenizer words --lowercase --order 3 --output quijote.nlm",
      "nlp train --counts corpus.counts.gz --order 5 --output model.nlm",
    );

  const scoring = (name: string, description: string): NlpCommand =>
    program
      .command(name)
      .readingOptions()
      .description(description)
      .argument("<model>", MODEL_HELP)
      .argument("[text...]", TEXT_HELP)
      .common("field", "skipBadRecords", "prose", "encoding", "threads", "json");

  scoring("perplexity", "measure a model on held-out text")
    .option("--cache", "mix in a cache of the text read so far")
    .option("--dev <text>", "--cache: held-out text on which to fit its weights")
    .option("--window <tokens>", "--cache: how many tokens it remembers (default: 2000)", number)
    .runs(() => import("../actions/perplexity.js"), "perplexity")
    .examples(
      "nlp perplexity model.nlm test.txt",
      "nlp perplexity model.arpa.gz test.txt --json",
      "nlp perplexity model.nlm test.txt --cache --dev dev.txt",
    );

  scoring("score", "print each line's log10 probability, tokens, unknown tokens and perplexity")
    .option("--tokens", "give the surprisal of each token")
    .runs(() => import("../actions/score.js"), "score")
    .examples(
      "nlp score model.nlm sentences.txt",
      'echo "el gato duerme" | nlp score model.nlm --tokens',
    );

  program
    .command("convert")
    .readingOptions()
    .description("save a model in another format")
    .argument("<model>", MODEL_HELP)
    .requiredOption(...MODEL_OUTPUT)
    .option("--compact", "round the weights and pack them: small on disk and in memory")
    .option("--encoding <name>", "an ARPA file's encoding, such as latin1 (default: UTF-8)")
    .common("threads")
    .runs(() => import("../actions/convert.js"), "convert")
    .examples(
      "nlp convert model.arpa.gz --output model.nlm",
      "nlp convert model.nlm --output model.arpa",
      "nlp convert en.arpa --tokenizer en.sp.model --normalize ccnet --output en.nlm",
      "nlp convert model.nlm --compact --output small.nlm",
    );

  program
    .command("inspect")
    .description("describe a model")
    .argument("<model>", MODEL_HELP)
    .common("threads", "json")
    .runs(() => import("../actions/inspect.js"), "inspect")
    .examples("nlp inspect model.nlm");
}
