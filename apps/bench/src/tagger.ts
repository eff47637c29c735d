import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { textFiles } from "@nlp/core/node";
import {
  evaluateTagger,
  formatTagged,
  readTagged,
  type TagColumn,
  type TaggedSentence,
  Tagger,
  trainTagger,
} from "@nlp/hmm";
import {
  dataPath,
  isOnPath,
  median,
  nlpCommand,
  type Row,
  RUNS,
  repositoryPath,
  runProgram,
  type Suite,
} from "./measure.js";

const TREEBANKS = ["en_ewt", "es_ancora", "es_gsd", "tr_imst", "ug_udt", "vi_vtb", "wo_wtb"];
/** Copies of the test file that make a million tokens. */
const COPIES = 40;

const PERCEPTRON = `
import sys, time
from nltk.tag.perceptron import PerceptronTagger
blocks = open(sys.argv[1], encoding="utf-8").read().strip().split("\\n\\n")
sentences = [[tuple(row.split("\\t")) for row in block.split("\\n")] for block in blocks]
start = time.perf_counter()
PerceptronTagger(load=False).train(sentences, nr_iter=5)
print(time.perf_counter() - start)
`;

const treebankPath = (name: string, part: string): string =>
  dataPath(`treebanks/${name}/${part}.conllu.gz`);

const read = (name: string, part: string, column?: TagColumn): Promise<TaggedSentence[]> =>
  readTagged(textFiles(treebankPath(name, part)), { column });

const wordLines = (sentences: TaggedSentence[]): string =>
  sentences.map(({ words }) => `${words.join("\n")}\n\n`).join("");

const medianOf = (measure: () => number): number => median(Array.from({ length: RUNS }, measure));

function secondsOf(call: () => unknown): number {
  const start = performance.now();
  call();
  return (performance.now() - start) / 1000;
}

/** HunPos, trained on the sentences with its default settings. */
class HunPos {
  private readonly model: string;

  constructor(
    private readonly scratch: string,
    sentences: TaggedSentence[],
  ) {
    this.model = join(scratch, "hunpos.model");
    const input = join(scratch, "hunpos.train");
    writeFileSync(input, formatTagged(sentences, { format: "columns" }));
    runProgram(["hunpos-train", this.model], { input });
  }

  seconds(input: string): number {
    const output = join(this.scratch, "tagged");
    return runProgram(["hunpos-tag", this.model], { input, output }).seconds;
  }

  accuracy(sentences: TaggedSentence[]): number {
    const input = join(this.scratch, "hunpos.test");
    writeFileSync(input, wordLines(sentences));
    const rows = runProgram(["hunpos-tag", this.model], { input })
      .stdout.split("\n")
      .filter(Boolean);
    const expected = sentences.flatMap(({ tags }) => tags);
    return (
      rows.filter((row, index) => row.split("\t")[1] === expected[index]).length / expected.length
    );
  }
}

async function* speed(scratch: string): AsyncGenerator<Row> {
  const [train, dev, test] = await Promise.all(
    ["train", "dev", "test"].map((part) => read("en_ewt", part)),
  );
  const file = (name: string, text: string): string => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const model = join(scratch, "english.tagger");
  const columns = file("train.tsv", formatTagged(train, { format: "columns" }));
  const command = [...nlpCommand, "tagger", "train", columns, "--output", model];
  const hasNltk = spawnSync("python3", ["-c", "import nltk"]).status === 0;
  // One run, since it takes most of a minute.
  const perceptron = hasNltk
    ? Number(runProgram(["python3", "-c", PERCEPTRON, columns]).stdout)
    : undefined;
  for (const [how, seconds] of [
    ["library", medianOf(() => secondsOf(() => trainTagger(train)))],
    ["whole process", medianOf(() => runProgram(command).seconds)],
  ] as const) {
    yield {
      work: `Training on en_ewt, ${how}`,
      ours: `${seconds.toFixed(2)} s`,
      ...(perceptron && {
        peer: `NLTK perceptron ${perceptron.toFixed(1)} s`,
        ratio: perceptron / seconds,
      }),
    };
  }

  const hunpos = isOnPath("hunpos-tag") ? new HunPos(scratch, train) : undefined;
  const rate = (work: string, sentences: TaggedSentence[], ours: number, peer?: number): Row => {
    const tokens = sentences.reduce((sum, { words }) => sum + words.length, 0);
    const format = (seconds: number): string => `${Math.round(tokens / seconds / 1000)}k tokens/s`;
    return {
      work,
      ours: format(ours),
      ...(peer ? { peer: `HunPos ${format(peer)}`, ratio: peer / ours } : {}),
    };
  };

  // A tagger remembers unknown words, so each run has a fresh one. Loading is left out on both sides.
  const unseen = [...dev, ...test];
  const tagOnce = (): number => {
    const tagger = Tagger.fromBytes(readFileSync(model));
    return secondsOf(() => unseen.map(({ words }) => tagger.tag(words)));
  };
  for (let round = 0; round < 3; round++) tagOnce();
  yield rate(
    "Tagging en_ewt dev and test once, library, without loading",
    unseen,
    medianOf(tagOnce),
    hunpos &&
      medianOf(
        () => hunpos.seconds(file("unseen", wordLines(unseen))) - hunpos.seconds(file("empty", "")),
      ),
  );

  for (const copies of [1, COPIES]) {
    const sentences = Array.from({ length: copies }, () => test).flat();
    const input = file("words", wordLines(sentences));
    for (const threads of copies === 1 ? [[]] : [["--threads", "1"], []]) {
      const tag = [...nlpCommand, "tagger", "tag", model, ...threads];
      // By turns, since the machine's speed drifts by more than the two differ on a small file.
      const turns = Array.from({ length: copies === 1 ? 5 * RUNS : RUNS }, () => [
        runProgram(tag, { input, output: join(scratch, "tagged") }).seconds,
        hunpos?.seconds(input) ?? 0,
      ]);
      const [ours, peer] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
      const work = `Tagging en_ewt test × ${copies}, whole process${threads.length > 0 ? ", one thread" : ""}`;
      yield rate(work, sentences, ours, peer);
    }
  }
}

/** The best of NLTK's three taggers and HunPos, from the table that comes with the data. */
function recordedBest(label: string): number {
  const table = readFileSync(repositoryPath("../shared/README.md"), "utf8").split("\n");
  const row = table.find((line) => line.startsWith(`| ${label} |`));
  if (!row) throw new Error(`../shared/README.md has no row for ${label}`);
  return Math.max(...(row.match(/\d+\.\d+/g) ?? []).map(Number)) / 100;
}

/** The ratio is the peer's errors over ours. */
async function* accuracy(scratch: string): AsyncGenerator<Row> {
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  const cases: [string, TagColumn][] = TREEBANKS.map((name) => [name, "upos"]);
  cases.splice(1, 0, ["en_ewt", "xpos"]);
  let fewer = 0;
  for (const [name, column] of cases) {
    const [train, test] = await Promise.all([
      read(name, "train", column),
      read(name, "test", column),
    ]);
    const result = evaluateTagger(trainTagger(train), test);
    const label = column === "xpos" ? `${name}, XPOS` : name;
    const hunpos = isOnPath("hunpos-tag") ? new HunPos(scratch, train).accuracy(test) : undefined;
    const best = Math.max(recordedBest(label), hunpos ?? 0);
    fewer += (1 - (1 - result.accuracy) / (1 - best)) / cases.length;
    yield {
      work: `Accuracy on ${label}`,
      ours: `${percent(result.accuracy)} (unknown words ${percent(result.unknownAccuracy ?? 0)})`,
      peer: `best recorded ${percent(recordedBest(label))}${hunpos ? `; HunPos now ${percent(hunpos)}` : ""}`,
      ratio: (1 - best) / (1 - result.accuracy),
    };
  }
  yield { work: "Fewer errors than the best peer, on average", ours: percent(fewer) };
}

export const suite: Suite = async function* (scratch) {
  yield* speed(scratch);
  yield* accuracy(scratch);
};
