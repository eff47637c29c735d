// What the suite `corners` times: each feature, as a call and as a command.
import { countNgrams, splitSentences, writeCounts } from "@nlp/core";
import { mergeCounts } from "@nlp/core/node";
import { fitHmm, type Hmm, type TaggedSentence, type Tagger, trainTagger, viterbi } from "@nlp/hmm";
import { evaluate } from "@nlp/info";
import {
  CacheModel,
  generateSentences,
  mix,
  modelFromBytes,
  modelToCompactBytes,
  type NgramModel,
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

export interface Sample {
  prose: string;
  lines: string[];
  tokens: string[][];
  dev: string[];
  model: NgramModel;
  other: NgramModel;
  arpa: Uint8Array[];
  counts: Uint8Array[];
  compact: Uint8Array;
  /** The same share of a treebank, with its 17 universal tags, and with the 400 or so that features make of them. */
  tagged: Record<"few" | "many", TaggedSentence[]>;
  /** Trained on the whole treebank. */
  taggers: Record<"few" | "many", Tagger>;
  hmm: Hmm<number, string>;
  folder: string;
}

export interface Corner {
  work: string;
  /** What holds for the call, and not for the command. */
  how?: string;
  call: (sample: Sample) => unknown;
  /** `@name` is that file of the sample's folder, and `#` its number of lines. */
  command?: string;
  /** An earlier corner that reaches the same result, or most of it. */
  route?: string;
}

export const ORDER = 4;
const TRAIN = `train --order ${ORDER} --output @out`;
export const FITTING = { states: 8, iterations: 3, restarts: 0 };

export async function collect(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array[]> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk.slice());
  return all;
}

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

export const corners: Corner[] = [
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
  {
    work: "predict",
    how: "once a line",
    call: ({ model, tokens }) => tokens.map((words) => model.predict(words.slice(0, 3))),
    command: "predict @model don",
  },
  {
    work: "generate, as many lines",
    call({ model, lines }) {
      const sentences = generateSentences(model);
      return lines.map(() => sentences.next());
    },
    command: "generate @model --count #",
  },
  {
    work: "write ARPA",
    call: ({ model }) => collect(writeArpa(model)),
    command: "convert @model --output @out.arpa",
  },
  { work: "read ARPA", call: ({ arpa }) => readModel(arpa), command: "inspect @arpa" },
  {
    work: "write compact",
    call: ({ model }) => modelToCompactBytes(model),
    command: "convert @model --compact --output @out",
  },
  {
    work: "read compact",
    call: ({ compact }) => modelFromBytes(compact),
    command: "inspect @compact",
  },
  {
    work: "count",
    call: ({ lines }) => [...writeCounts(countNgrams(lines, { order: ORDER }))],
    command: `count @text --order ${ORDER} --output @out`,
  },
  {
    work: "merge",
    call: ({ counts, folder }) =>
      mergeCounts(
        ["a", "b"].map((name) => ({ name, chunks: counts })),
        `${folder}out`,
      ),
    command: "merge @counts @counts --output @out",
  },
  {
    work: "train, from counts",
    call: ({ counts }) => trainFromCountFiles(counts, { order: ORDER }),
    command: `${TRAIN} @counts --counts`,
    route: "train",
  },
  {
    work: "filter",
    call: ({ model, lines }) => filter(model, lines),
    command: "filter @model @text",
    route: "score",
  },
  {
    work: "classify, with its training",
    call: ({ lines, dev }) => trainClassifier({ text: lines, dev }).classifyBatch(lines),
    command: "classify @text --train text=@text --train dev=@dev",
  },
  {
    work: "correct, a tenth of the lines",
    call({ model, dev }) {
      const corrector = createCorrector(model);
      return dev.map((line) => corrector.correct(line));
    },
    command: "correct @model @dev",
  },
  { work: "split", call: ({ lines }) => split(lines), command: "split @text --output @parts" },
  { work: "leakage", call: ({ lines, dev }) => leakage(lines, dev), command: "leakage @text @dev" },
  ...(["few", "many"] as const).flatMap((tags): Corner[] => [
    {
      work: `tagger train, ${tags} tags`,
      call: ({ tagged }) => trainTagger(tagged[tags]),
      command: `tagger train @${tags} --output @out`,
    },
    {
      work: `tagger tag, ${tags} tags`,
      how: "a sentence a call",
      call: ({ taggers, tokens }) => tokens.map((words) => taggers[tags].tag(words)),
      command: `tagger tag @${tags}.tagger @text --tokenizer whitespace`,
    },
  ]),
  {
    work: "hmm decode, characters",
    call: ({ hmm, lines }) => lines.map((line) => viterbi(hmm, line)),
    command: "hmm decode @hmm @text --characters",
  },
  {
    work: "hmm fit, characters",
    call: ({ lines }) => fitHmm(lines, FITTING),
    command: "hmm fit @text --characters --states 8 --iterations 3 --restarts 0 --output @out",
  },
];
