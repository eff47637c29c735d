// What the suite `corners` times of plain n-gram models: each feature, as a call and as a command.
import { countNgrams, splitSentences, writeCounts } from "@nlp/core";
import { evaluate } from "@nlp/info";
import {
  CacheModel,
  generateSentences,
  mix,
  modelFromBytes,
  modelToCompactBytes,
  prune,
  readModel,
  sentenceLengths,
  type TrainOptions,
  train,
  trainFromCountFiles,
  writeArpa,
} from "@nlp/ngram";
import * as smoothers from "@nlp/smoothing";
import {
  compareModels,
  createCorrector,
  filter,
  leakage,
  split,
  trainClassifier,
} from "@nlp/tasks";
import { ORDER, type Sample } from "./corner-sample.js";

export type Call = () => unknown;

export interface Corner {
  work: string;
  /** What holds for the call, and not for the command. */
  how?: string;
  /** Takes its inputs, and gives the call to time. */
  call: (sample: Sample) => Call | Promise<Call>;
  /**
   * `@name` is that file of the sample, `@@name` that of the whole, and `@name*` the files that it lists.
   * `#name` is the length of that input.
   */
  command?: string;
  /** An earlier corner that reaches the same result, or most of it. */
  route?: string;
}

export const TRAIN = `train --order ${ORDER} --output @out`;

export const unspaced = (line: string): string => line.replaceAll(" ", "");

export async function collect(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array[]> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk.slice());
  return all;
}

const trained =
  (options: Partial<TrainOptions>) =>
  ({ lines }: Sample): Call =>
  () =>
    train(lines, { order: ORDER, ...options });

/** Opens a file as a page would, from chunks. */
export const opened =
  (name: string) =>
  async ({ file }: Sample): Promise<Call> => {
    const bytes = await file(name);
    return () => readModel(new Blob([bytes as Uint8Array<ArrayBuffer>]).stream());
  };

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

export const modelCorners: Corner[] = [
  { work: "train", call: trained({}), command: `${TRAIN} @text` },
  {
    work: "train, token arrays",
    call:
      ({ tokens }) =>
      () =>
        train(tokens, { order: ORDER }),
    route: "train",
  },
  {
    work: "train, raw prose",
    call:
      ({ prose }) =>
      () =>
        train(splitSentences(prose), { order: ORDER, tokenizer: "words" }),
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
    call:
      ({ lines }) =>
      () =>
        train(lines.map(unspaced), { order: ORDER, tokenizer: "bpe" }),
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
    call:
      ({ model, lines }) =>
      () =>
        model.scoreBatch(lines),
    command: "score @model @text",
  },
  {
    work: "score, a sentence a call",
    call:
      ({ model, lines }) =>
      () =>
        lines.map((line) => model.score(line)),
    route: "score",
  },
  {
    work: "score, token arrays",
    call:
      ({ model, tokens }) =>
      () =>
        model.scoreBatch(tokens),
    route: "score",
  },
  {
    work: "score, each token",
    call:
      ({ model, lines }) =>
      () => {
        for (const line of lines) model.scoreTokens(line);
      },
    command: "score @model @text --tokens",
    route: "score",
  },
  {
    work: "perplexity, cache",
    call:
      ({ model, lines }) =>
      () =>
        new CacheModel(model).evaluate(lines),
    command: "perplexity @model @text --cache",
  },
  {
    work: "perplexity",
    call:
      ({ model, lines }) =>
      () =>
        evaluate(model, lines),
    command: "perplexity @model @text",
    route: "score",
  },
  {
    work: "lengths",
    call:
      ({ model }) =>
      () =>
        sentenceLengths(model),
    command: "lengths @model",
  },
  {
    work: "prune",
    call:
      ({ model }) =>
      () =>
        prune(model, { threshold: 1e-6 }),
    command: "prune @model --threshold 1e-6 --output @out",
  },
  {
    work: "mix",
    call:
      ({ model, other }) =>
      () =>
        mix([model, other]),
    command: "mix @model @other --output @out",
  },
  {
    work: "compare",
    call:
      ({ model, other, lines }) =>
      () =>
        compareModels({ model, other }, lines),
    command: "compare @model @other --test @text",
  },
  {
    work: "predict",
    how: "once a line",
    call:
      ({ model, tokens }) =>
      () =>
        tokens.map((words) => model.predict(words.slice(0, 3))),
    command: "predict @model don",
  },
  {
    work: "generate, as many lines",
    call:
      ({ model, lines }) =>
      () => {
        const sentences = generateSentences(model);
        return lines.map(() => sentences.next());
      },
    command: "generate @model --count #lines",
  },
  {
    work: "write ARPA",
    call:
      ({ model }) =>
      () =>
        collect(writeArpa(model)),
    command: "convert @model --output @out.arpa",
  },
  { work: "read ARPA", call: opened("arpa"), command: "inspect @arpa" },
  {
    work: "write compact",
    call:
      ({ model }) =>
      () =>
        modelToCompactBytes(model),
    command: "convert @model --compact --output @out",
  },
  {
    work: "read compact",
    call:
      ({ compact }) =>
      () =>
        modelFromBytes(compact),
    command: "inspect @compact",
  },
  {
    work: "count",
    call:
      ({ lines }) =>
      () => [...writeCounts(countNgrams(lines, { order: ORDER }))],
    command: `count @text --order ${ORDER} --output @out`,
  },
  {
    work: "train, from counts",
    call:
      ({ counts }) =>
      () =>
        trainFromCountFiles(counts, { order: ORDER }),
    command: `${TRAIN} @counts --counts`,
    route: "train",
  },
  {
    work: "filter",
    call:
      ({ model, lines }) =>
      () =>
        filter(model, lines),
    command: "filter @model @text",
    route: "score",
  },
  {
    work: "classify, with its training",
    call:
      ({ lines, dev }) =>
      () =>
        trainClassifier({ text: lines, dev }).classifyBatch(lines),
    command: "classify @text --train text=@text --train dev=@dev",
  },
  {
    work: "correct, a tenth of the lines",
    call:
      ({ model, dev }) =>
      () => {
        const corrector = createCorrector(model);
        return dev.map((line) => corrector.correct(line));
      },
    command: "correct @model @dev",
  },
  {
    work: "split",
    call:
      ({ lines }) =>
      () =>
        split(lines),
    command: "split @text --output @parts",
  },
  {
    work: "leakage",
    call:
      ({ lines, dev }) =>
      () =>
        leakage(lines, dev),
    command: "leakage @text @dev",
  },
];
