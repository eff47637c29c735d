import { MODEL_HELP, type NlpCommand, number } from "../declare.js";

const LIST_HELP =
  "lists with a .npy file, a tab and its text on each line (default: standard input)";

const actions = (): Promise<typeof import("../actions/ctc.js")> => import("../actions/ctc.js");

const labelOptions = (command: NlpCommand): NlpCommand =>
  command
    .requiredOption(
      "--labels <file|folder>",
      "a JSON list, a vocab.json, or a folder saved by pyctcdecode or Wav2Vec2ProcessorWithLM",
    )
    .option(
      "--blank <column|first|last>",
      "the blank's column from 0, or where it is if the labels leave it out (default: by its name)",
      (text) => (text === "first" || text === "last" ? text : number(text)),
    );

const weightOptions = (command: NlpCommand): NlpCommand =>
  command
    .option("--model-weight <number>", "multiplies the model's score (default: 0.5)", number)
    .option(
      "--word-bonus <number>",
      "added for each token (default: what a typical one costs)",
      number,
    )
    .option("--unknown-penalty <number>", "an unknown word's further cost (default: 0)", number);

const decoderOptions = (command: NlpCommand): NlpCommand =>
  command
    .readingOptions()
    .with(labelOptions)
    .option("--model <model>", `${MODEL_HELP} (default: the folder's, or none)`)
    .with(weightOptions)
    .option("--hot-words <file>", "words and phrases to favour, one on each line")
    .option("--hot-word-bonus <number>", "added for each of their words (default: 5)", number)
    .option("--lexicon <file>", "write only these words, one on each line")
    .option("--closed", "write only the model's words")
    .conflicts("lexicon")
    .option("--beam-width <count>", "keep at most this many prefixes (default: 64)", number)
    .option("--beam-margin <log>", "keep those this near to the best (default: 8 or more)", number)
    .option("--no-boundaries", "score each text as a fragment, without <s> and </s>")
    .common("encoding", "threads", "json");

export function addCtcCommands(program: NlpCommand): void {
  const ctc = program
    .command("ctc")
    .description("decode and align the frames of a speech or OCR recogniser")
    .examples(
      "nlp ctc decode --labels vocab.json --model model.nlm frames/*.npy",
      "nlp ctc tune --labels vocab.json --model model.nlm dev.tsv",
    );

  ctc
    .command("decode")
    .description("print each file's likeliest text")
    .argument("<frames...>", ".npy files of frames × labels: logits, or (log) probabilities")
    .with(decoderOptions)
    .option("--top <count>", "print this many texts for each file, with their scores", number)
    .runs(actions, "decode")
    .examples(
      "nlp ctc decode --labels vocab.json --model model.nlm frames/*.npy",
      "nlp ctc decode --labels wav2vec2-with-lm/ --hot-words names.txt --top 5 --json call.npy",
    );

  ctc
    .command("tune")
    .description("fit the weights to labelled frames, and print word and character error rates")
    .argument("[list...]", LIST_HELP)
    .with(decoderOptions)
    .runs(actions, "tune")
    .examples("nlp ctc tune --labels vocab.json --model model.nlm dev.tsv");

  ctc
    .command("align")
    .description("print the frames of each word of a known text")
    .argument("[list...]", `${LIST_HELP}; with --text, a .npy file`)
    .with(labelOptions)
    .option("--text <text>", "the text of one .npy file")
    .common("encoding", "threads", "json")
    .runs(actions, "align")
    .examples(
      'nlp ctc align --labels vocab.json --text "call me ishmael" first.npy',
      "nlp ctc align --labels vocab.json --json chapters.tsv",
    );

  program
    .command("rescore")
    .readingOptions()
    .description("rank any system's n-best lists again, with a model")
    .argument("<model>", MODEL_HELP)
    .argument("[nbest...]", "JSON Lines, or Kaldi's `utt7-1 the text` (default: standard input)")
    .option("--costs <file>", "Kaldi's cost for each hypothesis, such as ac_cost")
    .with(weightOptions)
    .option("--tune", "fit the weights to the references, and print error rates")
    .option("--references <file>", "for --tune: an id and its right text on each line")
    .common("encoding", "json")
    .runs(actions, "rescore")
    .examples(
      "nlp rescore model.nlm nbest.jsonl",
      "nlp rescore model.nlm words_text --costs ac_cost --tune --references text",
    );
}
