// Each feature on a thousandth, a tenth and all of Don Quijote, through the library and the command.
// Figures are CPU time. "Growth" is that from the tenth to the whole, where 10× is linear.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { splitSentences } from "@nlp/core";
import { evaluate } from "@nlp/info";
import {
  CacheModel,
  mix,
  type NgramModel,
  prune,
  sentenceLengths,
  type TrainOptions,
  train,
} from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import * as smoothers from "@nlp/smoothing";
import { compareModels } from "@nlp/tasks";
import { dataPath, median, nlpCommand, type Row, runProgram, type Suite } from "./measure.js";

interface Sample {
  prose: string;
  lines: string[];
  tokens: string[][];
  dev: string[];
  model: NgramModel;
  other: NgramModel;
  folder: string;
}

interface Corner {
  work: string;
  call: (sample: Sample) => unknown;
  /** `@name` is that file of the sample's folder. */
  command?: string;
  /** An earlier corner that reaches the same result, or most of it. */
  route?: string;
}

const ORDER = 4;
const TRAIN = `train --order ${ORDER} --output @out`;
const trained =
  (options: Partial<TrainOptions>) =>
  ({ lines }: Sample): NgramModel =>
    train(lines, { order: ORDER, ...options });

const smoothing = {
  "kneser-ney": smoothers.kneserNey(),
  "absolute-discounting": smoothers.absoluteDiscounting(),
  "witten-bell": smoothers.wittenBell(),
  katz: smoothers.katz(),
  interpolation: smoothers.interpolation({ weights: [0.4, 0.3, 0.2, 0.1] }),
  "add-k": smoothers.addK({ k: 0.1 }),
  "maximum-likelihood": smoothers.maximumLikelihood(),
  "stupid-backoff": smoothers.stupidBackoff(),
};

const corners: Corner[] = [
  { work: "train", call: trained({}), command: `${TRAIN} @text` },
  {
    work: "train, token arrays",
    call: ({ tokens }) => train(tokens, { order: ORDER }),
    route: "train",
  },
  {
    work: "train, raw prose",
    call: ({ prose }) => train(splitSentences(prose), { order: ORDER, tokenizer: "words" }),
    command: `${TRAIN} @prose --prose --tokenizer words`,
    route: "train",
  },
  ...(["chars", "bpe"] as const).map((tokenizer) => ({
    work: `train, ${tokenizer}`,
    call: trained({ tokenizer }),
    command: `${TRAIN} @text --tokenizer ${tokenizer}`,
  })),
  {
    work: "train, bpe, no spaces",
    call: ({ lines }) =>
      train(
        lines.map((line) => line.replaceAll(" ", "")),
        { order: ORDER, tokenizer: "bpe" },
      ),
    route: "train, bpe",
  },
  ...Object.entries(smoothing).map(([name, smoother]) => ({
    work: `train, ${name}`,
    call: trained({ smoothing: smoother }),
    route: "train",
  })),
  {
    work: "train, tuned on dev",
    call: (sample) => trained({ dev: sample.dev })(sample),
    command: `${TRAIN} @text --dev @dev`,
    route: "train",
  },
  {
    work: "score",
    call: ({ model, lines }) => model.scoreBatch(lines),
    command: "score @model @text",
  },
  {
    work: "score, a sentence a call",
    call: ({ model, lines }) => lines.map((line) => model.score(line)),
    route: "score",
  },
  {
    work: "score, token arrays",
    call: ({ model, tokens }) => model.scoreBatch(tokens),
    route: "score",
  },
  {
    work: "score, each token",
    call: ({ model, lines }) => {
      for (const line of lines) model.scoreTokens(line);
    },
    command: "score @model @text --tokens",
    route: "score",
  },
  {
    work: "perplexity, cache",
    call: ({ model, lines }) => new CacheModel(model).evaluate(lines),
    command: "perplexity @model @text --cache",
  },
  {
    work: "perplexity",
    call: ({ model, lines }) => evaluate(model, lines),
    command: "perplexity @model @text",
    route: "score",
  },
  { work: "lengths", call: ({ model }) => sentenceLengths(model), command: "lengths @model" },
  {
    work: "prune",
    call: ({ model }) => prune(model, { threshold: 1e-6 }),
    command: "prune @model --threshold 1e-6 --output @out",
  },
  {
    work: "mix",
    call: ({ model, other }) => mix([model, other]),
    command: "mix @model @other --output @out",
  },
  {
    work: "compare",
    call: ({ model, other, lines }) => compareModels({ model, other }, lines),
    command: "compare @model @other --test @text",
  },
];

async function sampleOf(prose: string, folder: string): Promise<Sample> {
  const lines = splitSentences(prose);
  const dev = lines.filter((_line, index) => index % 10 === 0).map((line) => line.toLowerCase());
  const model = train(lines, { order: ORDER });
  const other = train(lines, { order: ORDER - 1, smoothing: smoothers.wittenBell() });
  const texts = { prose, text: lines.join("\n"), dev: dev.join("\n") };
  for (const [name, text] of Object.entries(texts)) writeFileSync(folder + name, text);
  for (const [name, item] of Object.entries({ model, other })) await saveModel(item, folder + name);
  return { prose, lines, tokens: lines.map((line) => line.split(" ")), dev, model, other, folder };
}

function callSeconds({ call }: Corner, sample: Sample): number {
  const start = process.cpuUsage();
  call(sample);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function commandSeconds(command: string, { folder }: Sample): number {
  const words = command.split(" ").map((word) => word.replace("@", folder));
  return runProgram([...nlpCommand, ...words], { output: `${folder}printed` }).cpuSeconds;
}

const milliseconds = (seconds: number): string => `${Number((1000 * seconds).toPrecision(3))}`;

export const suite: Suite = async function* (scratch) {
  const start = (command: readonly string[]): number =>
    median(Array.from({ length: 7 }, () => runProgram(command).seconds));
  const [help, bare] = [start([...nlpCommand, "--help"]), start([process.execPath, "-e", "0"])];
  yield {
    work: "nlp --help, wall time",
    ours: `${milliseconds(help)} ms`,
    peer: `bare Node: ${milliseconds(bare)} ms`,
    ratio: bare / help,
  };

  const book = gunzipSync(readFileSync(dataPath("text/quijote/utf8.txt.gz"))).toString();
  const samples: Sample[] = [];
  for (const share of [1000, 10, 1])
    samples.push(await sampleOf(book.slice(-book.length / share), join(scratch, `${share}-`)));

  const largest = new Map<string, number>();
  const row = (work: string, times: number[], route?: string): Row => {
    largest.set(work, times[2]);
    const best = route === undefined ? undefined : largest.get(route);
    return {
      work,
      ours: `${times.map(milliseconds).join(" / ")} ms, growth ${(times[2] / times[1]).toFixed(1)}×`,
      peer: best ? `${route}: ${milliseconds(best)} ms` : undefined,
      ratio: best ? best / times[2] : undefined,
    };
  };
  for (const corner of corners) {
    const { work, command, route } = corner;
    corner.call(samples[1]);
    const times = samples.map((sample) =>
      Math.min(callSeconds(corner, sample), callSeconds(corner, sample)),
    );
    yield row(work, times, route);
    if (command === undefined) continue;
    const commandTimes = samples.map((sample) => commandSeconds(command, sample));
    yield row(`nlp ${work}`, commandTimes, route && `nlp ${route}`);
  }
};
