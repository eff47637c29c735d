import { type NlpCommand, number } from "../declare.js";

const HMM_HELP = "an HMM, as JSON or binary";
const SEQUENCES_HELP = "files with one sequence of symbols a line (default: standard input)";

export function addHmmCommands(program: NlpCommand): void {
  const hmm = program
    .command("hmm")
    .description("decode with, fit and sample hidden Markov models")
    .examples(
      "nlp hmm fit sequences.txt --states 3 --output model.json",
      "nlp hmm decode model.json sequences.txt",
    );
  const actions = (): Promise<typeof import("../actions/hmm.js")> => import("../actions/hmm.js");
  const beam = ["beamWidth", "beamMargin"];

  hmm
    .command("decode")
    .description("print each line's most probable states, and the natural log of their probability")
    .argument("<model>", HMM_HELP)
    .argument("[text...]", SEQUENCES_HELP)
    .option("--trellis", "print Viterbi's table, with each cell's best predecessor")
    .option("--top <count>", "print this many best paths", number)
    .conflicts("trellis")
    .option("--beam-width <states>", "keep at most this many states a position", number)
    .option(
      "--beam-margin <log>",
      "keep the states within this log probability of the best",
      number,
    )
    .option("--posteriors", "choose each state by its posterior, and print that too")
    .conflicts("trellis", "top", ...beam)
    .option("--likelihood", "print only the log-likelihood, summed over all paths")
    .conflicts("trellis", "top", "posteriors", ...beam)
    .common("characters", "encoding", "json")
    .runs(() => import("../actions/hmm-decode.js"), "decode")
    .examples(
      'echo "paseó casa paseó" | nlp hmm decode weather.json --trellis',
      "nlp hmm decode weather.json days.txt --top 3 --json",
    );

  hmm
    .command("fit")
    .description("learn an HMM from unlabelled sequences, by Baum-Welch")
    .argument("[text...]", SEQUENCES_HELP)
    .requiredOption("-o, --output <model>", "where to save: JSON if it ends in .json, else binary")
    .option("--states <count>", "start at random with this many states", number)
    .option("--start <model>", "start from this HMM, and keep its zeros")
    .option("--end", "with --states: learn an end state")
    .option("--iterations <count>", "the most iterations of a run (default: 200)", number)
    .option("--tolerance <gain>", "stop when an iteration gains less (default: 0.0001)", number)
    .option("--restarts <count>", "further random starts (default: 4, or 0 with --start)", number)
    .option("--pseudocount <count>", "add this to each expected count (default: 0)", number)
    .option("--frozen <tables>", "leave these as they are: initial,transition,emission", (text) =>
      text.split(","),
    )
    .common("seed", "characters", "encoding", "threads", "json")
    .runs(actions, "fit")
    .examples(
      "nlp hmm fit genome.txt --characters --states 2 --output genome.json",
      "nlp hmm fit days.txt --start weather.json --frozen emission --output fitted.json",
    );

  hmm
    .command("sample")
    .description("draw sequences of symbols, one a line")
    .argument("<model>", HMM_HELP)
    .option("--length <symbols>", "each sequence's length; with an end state, the longest", number)
    .option("--count <sequences>", "how many to draw", number, 1)
    .common("seed", "characters")
    .option("--json", "print JSON, with the hidden states")
    .runs(actions, "sample")
    .examples("nlp hmm sample weather.json --length 7 --count 100 --seed 3");
}
