import { InvalidArgumentError } from "commander";
import { type NlpCommand, number } from "../declare.js";

const HMM_HELP = "an HMM, as JSON or binary";
const SEQUENCES_HELP =
  "files with one sequence of symbols a line, or CSV or TSV with one observation a row (default: standard input)";

const list = (text: string): string[] => text.split(",");

function countOrRange(text: string): number | { from: number; to: number } {
  const [, from, to] = /^(\d+)-(\d+)$/.exec(text)?.map(Number) ?? [];
  if (from === undefined) return number(text);
  if (from >= 1 && to >= from) return { from, to };
  throw new InvalidArgumentError("A range must rise from 1 or more, as 2-6 does.");
}

function delimiter(text: string): string {
  if (text === "tab" || text === "\\t") return "\t";
  if (/^[^"\r\n\uFEFF]$/.test(text)) return text;
  throw new InvalidArgumentError("It must be one character, or tab.");
}

const tableOptions = (command: NlpCommand): NlpCommand =>
  command
    .optionsGroup("For CSV and TSV:")
    .option(
      "--columns <names>",
      "the observations' columns, by name or from 1 (default: the model's, or all that measure something)",
      list,
    )
    .option(
      "--sequence-column <name>",
      "the column that names each row's sequence (default: one called sequence, or a file is one)",
    )
    .option(
      "--delimiter <character>",
      "what parts the cells, such as ; or tab (default: the first rows tell)",
      delimiter,
    )
    .option("--decimal <mark>", "the decimal mark, where 1,234 or 1.234 leaves doubt")
    .choices([".", ","])
    .option("--header", "the first row names the columns (default: if it has text above numbers)")
    .option("--no-header", "the first row is data")
    .option("--plot <file.svg>", "draw the series, coloured by state");

export function addHmmCommands(program: NlpCommand): void {
  const hmm = program
    .command("hmm")
    .description("decode with, fit and sample hidden Markov models")
    .examples(
      "nlp hmm fit sequences.txt --states 3 --output model.json",
      "nlp hmm decode model.json sequences.txt",
      "nlp hmm fit prices.csv --emission gaussian --states 2-6 --output regimes.json",
    );
  const actions = (): Promise<typeof import("../actions/hmm.js")> => import("../actions/hmm.js");
  const beam = ["beamWidth", "beamMargin"];

  hmm
    .command("decode")
    .description(
      "print each line's most probable states, and the natural log of their probability; or add the state to each row of a table",
    )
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
    .with(tableOptions)
    .runs(() => import("../actions/hmm-decode.js"), "decode")
    .examples(
      'echo "paseó casa paseó" | nlp hmm decode weather.json --trellis',
      "nlp hmm decode weather.json days.txt --top 3 --json",
      "nlp hmm decode regimes.json prices.csv --posteriors --plot prices.svg > states.csv",
    );

  hmm
    .command("fit")
    .description("learn an HMM from unlabelled sequences, by Baum-Welch")
    .argument("[text...]", SEQUENCES_HELP)
    .option("-o, --output <model>", "where to save: JSON if it ends in .json, else binary")
    .option(
      "--states <count>",
      "start at random with this many states; a range such as 2-6 keeps the lowest BIC",
      countOrRange,
    )
    .option("--start <model>", "start from this HMM, and keep its zeros")
    .option(
      "--emission <kind>",
      "gaussian for measurements, poisson for counts, multinomial for counts of categories (default: symbols)",
    )
    .choices(["symbols", "gaussian", "poisson", "multinomial"])
    .conflicts("start")
    .option(
      "--mixtures <count>",
      "gaussian: this many components in each state (default: 1)",
      number,
    )
    .conflicts("start")
    .option(
      "--covariance <kind>",
      "gaussian: the form of each state's covariance (default: diagonal)",
    )
    .choices(["diagonal", "full", "spherical", "tied"])
    .conflicts("start")
    .option(
      "--variance-floor <share>",
      "gaussian: the least variance, relative to the data (default: 0.000001)",
      number,
    )
    .option("--end", "with --states: learn an end state")
    .option("--iterations <count>", "the most iterations of a run (default: 200)", number)
    .option(
      "--tolerance <gain>",
      "stop when two gains in a row are under this, and shrinking (default: 0.0001)",
      number,
    )
    .option(
      "--restarts <count>",
      "further random starts (default: 4 for symbols, 9 for numbers, 0 with --start)",
      number,
    )
    .option("--pseudocount <count>", "add this to each expected count (default: 0)", number)
    .option("--frozen <tables>", "leave these as they are: initial,transition,emission", list)
    .common("seed", "characters", "encoding", "threads", "json")
    .with(tableOptions)
    .runs(actions, "fit")
    .examples(
      "nlp hmm fit genome.txt --characters --states 2 --output genome.json",
      "nlp hmm fit days.txt --start weather.json --frozen emission --output fitted.json",
      "nlp hmm fit earthquakes.csv --emission poisson --states 2-4 --plot earthquakes.svg",
      "nlp hmm fit tracks.tsv --emission gaussian --columns step,turn --sequence-column animal --states 3 -o gaits.json",
    );

  hmm
    .command("sample")
    .description("draw sequences of symbols, one a line, or a table of numbers")
    .argument("<model>", HMM_HELP)
    .option("--length <count>", "each sequence's length; with an end state, the longest", number)
    .option("--count <sequences>", "how many to draw", number, 1)
    .common("seed", "characters")
    .option(
      "--delimiter <character>",
      "what parts a table's cells, such as tab (default: a comma)",
      delimiter,
    )
    .option("--json", "print JSON, with the hidden states")
    .runs(actions, "sample")
    .examples("nlp hmm sample weather.json --length 7 --count 100 --seed 3");
}
