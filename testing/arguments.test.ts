// Calls the libraries as a program without types might: an argument missing, misplaced or of another kind.
import * as core from "@nlp/core";
import * as coreNode from "@nlp/core/node";
import * as ctc from "@nlp/ctc";
import * as ctcNode from "@nlp/ctc/node";
import * as hmms from "@nlp/hmm";
import * as hmmNode from "@nlp/hmm/node";
import * as info from "@nlp/info";
import * as ngram from "@nlp/ngram";
import * as ngramNode from "@nlp/ngram/node";
import * as smoothing from "@nlp/smoothing";
import * as tasks from "@nlp/tasks";
import * as tasksNode from "@nlp/tasks/node";
import { expect, test } from "vitest";
import { scratchFolder } from "./command.js";

const text = ["el gato duerme", "el gato come", "un perro come"];
const stream = [new TextEncoder().encode("el gato 1\n")];
const counts = core.countNgrams(text, { order: 2 });
const countFile = [...core.writeCounts(counts)];
const model = ngram.train(text, { order: 2 });
const cache = new ngram.CacheModel(model);
const chain = hmms.estimateChain(["abab"]);
const hmm = hmms.estimateHmm([
  [
    ["x", "a"],
    ["y", "b"],
    ["x", "a"],
  ],
]);
const local = { candidates: [["a"], ["b"]], score: () => 0, transition: () => 0 };
const tagged = hmms.parseTagged("el/DET gato/NOUN");
const tagger = hmms.trainTagger(tagged);
const models = { a: model, b: model };
const classifier = tasks.createClassifier(models);
const report = info.evaluate(model, text);
const order = { order: 2 };
const half = [0.5, 0.5];
const beam = { beamWidth: 2, beamMargin: 5 };
const labels = ["", " ", ..."elgato"];
const frames = [labels.map((label) => Number(label === "e"))];
const decoder = ctc.createDecoder({ labels, model });
const hypotheses = [{ text: "el", score: 0 }];

/** Each owner of functions, and good arguments for each function. */
const CALLS = {
  core: [
    core,
    {
      readCounts: [countFile, order],
      writeCounts: [counts],
      countNgrams: [text, order],
      countNgramsStream: [stream, order],
      createRandom: [1],
      readLines: [stream],
      readText: [stream],
      proseToLines: [stream],
      splitSentences: ["a"],
      createTokenizer: [{}],
    },
  ],
  counts: [
    counts,
    {
      count: ["el"],
      successors: ["el"],
      continuationCount: ["el"],
      countsOfCounts: [1, 3],
      sparsity: [1],
      entries: [1],
    },
  ],
  tokenizer: [model.tokenizer, { tokenize: ["el"], detokenize: [["el"]], normalize: ["el"] }],
  Vocabulary: [core.Vocabulary, { from: [["el"], {}], fromJSON: [model.vocabulary.toJSON()] }],
  vocabulary: [model.vocabulary, { id: ["el"], has: ["el"] }],
  "core/node": [
    coreNode,
    {
      countToFile: [stream, "./a.counts", order],
      mergeCounts: [countFile, "./b.counts", {}],
      textFiles: ["./a.counts", {}],
      writeWhole: ["./a.txt", ["el"], {}],
    },
  ],
  smoothing: [
    smoothing,
    {
      estimate: [counts, smoothing.katz(), {}],
      nextDistribution: [smoothing.estimate(counts, smoothing.katz()), [3]],
      addK: [{ k: 1 }],
      laplace: [{}],
      absoluteDiscounting: [{ discount: 0.5 }],
      kneserNey: [{ discount: 0.5 }],
      interpolation: [{ weights: half }],
      katz: [{ maximumCount: 5 }],
      stupidBackoff: [{ weight: 0.4 }],
      modifiedKneserNey: [],
      maximumLikelihood: [],
      wittenBell: [],
    },
  ],
  info: [
    info,
    {
      evaluate: [model, text, {}],
      evaluateStream: [model, stream, {}],
      crossEntropy: [half, half],
      entropy: [half],
      jensenShannonDivergence: [half, half],
      klDivergence: [half, half],
      maximumEntropy: [2],
      perplexity: [2],
      surprisal: [0.5],
      nextWordEntropy: [model, ["el"]],
    },
  ],
  ngram: [
    ngram,
    {
      writeArpa: [model, {}],
      explain: [model, "el", {}],
      explainFractions: [text, "el", order],
      hasFractions: [smoothing.katz()],
      generate: [model, { temperature: 1, topK: 2, topP: 0.9, seed: 1 }],
      generateSentences: [model, {}],
      sentenceLengths: [model, {}],
      CacheModel: [model, { window: 5 }],
      fitCache: [model, text, { window: 5 }],
      fitMixture: [[model, model], text, {}],
      mix: [[model, model], { weights: half }],
      prune: [model, { size: 12 }],
      modelFromBytes: [ngram.modelToBytes(model), {}],
      modelToBytes: [model],
      modelToCompactBytes: [model, {}],
      readModel: [[ngram.modelToBytes(model)], {}],
      train: [text, order],
      trainFromCountFiles: [countFile, order],
      trainStream: [stream, order],
    },
  ],
  model: [
    model,
    {
      probability: ["el", "el"],
      log10Probability: ["el", "el"],
      predict: ["el", { top: 1 }],
      distribution: ["el"],
      sentenceProbability: ["el"],
      score: ["el"],
      scoreBatch: [text],
      scoreTokens: ["el"],
      state: ["el"],
    },
  ],
  cache: [
    cache,
    {
      add: ["el"],
      probability: ["el", "el"],
      distribution: ["el"],
      predict: ["el", { top: 1 }],
      evaluate: [text, {}],
      evaluateStream: [stream, {}],
    },
  ],
  "ngram/node": [
    ngramNode,
    {
      saveModel: [model, "./a.nlm", {}],
      loadModel: ["./a.nlm", {}],
      evaluateStream: [model, stream, { threads: 1 }],
      scoreStream: [model, stream, { threads: 1 }],
      trainFromCountFiles: [countFile, order],
      trainStream: [stream, order],
    },
  ],
  hmm: [
    hmms,
    {
      estimateChain: [["ab"], { epsilon: 0.1 }],
      chainLogProbability: [chain, "ab"],
      distributionAfter: [chain, 2, "a"],
      lengthDistribution: [hmms.estimateChain(["ab"], { end: true }), 2],
      transitionTable: [chain],
      sampleChain: [chain, { length: 2 }],
      sampleHmm: [hmm, { length: 2 }],
      entropyRate: [chain],
      stationaryDistribution: [chain],
      createChain: [chain],
      createHmm: [hmm],
      tableFaults: [hmm],
      bestPath: [local, beam],
      bestStatePath: [
        { initial: [0], edges: [[0, 0, 0]] },
        { length: 2, fill: (block) => block.fill(0) },
      ],
      bestPaths: [local, 2, beam],
      candidatePosteriors: [local, beam],
      fitHmm: [["xy"], { states: 2, restarts: 1 }],
      gaussian: [{ means: [[0]], variances: [[1]] }],
      gaussianMixture: [{ weights: [[1]], means: [[0]], variances: [[1]] }],
      poisson: [{ rates: [[1]] }],
      multinomial: [{ probabilities: [half] }],
      gaussianFamily: [{ mixtures: 2 }],
      poissonFamily: [{}],
      multinomialFamily: [{}],
      createFilter: [hmm],
      chainFromBytes: [hmms.chainToBytes(chain)],
      chainToBytes: [chain],
      hmmFromBytes: [hmms.hmmToBytes(hmm)],
      hmmToBytes: [hmm],
      estimateHmm: [[[["x", "a"]]], {}],
      hmmFromJson: [hmms.hmmToJson(hmm)],
      hmmToJson: [hmm],
      beamSearch: [hmm, "xy", beam],
      viterbiPaths: [hmm, "xy", 2, beam],
      posteriorTrellis: [hmm, "xy"],
      logLikelihood: [hmm, "xy"],
      posteriorPath: [hmm, "xy"],
      posteriors: [hmm, "xy"],
      viterbiTrellis: [hmm, "xy", beam],
      viterbi: [hmm, "xy"],
      findEntities: [["B-X"]],
      evaluateTagger: [tagger, tagged, {}],
      parseTagged: ["el/DET", {}],
      readTagged: [stream, { tagColumn: 2 }],
      formatTagged: [tagged, {}],
      tagStream: [tagger, stream, {}],
      trainTagger: [tagged, {}],
    },
  ],
  Tagger: [hmms.Tagger, { fromBytes: [tagger.toBytes()] }],
  tagger: [
    tagger,
    {
      knows: ["el"],
      commonestTag: ["el"],
      tag: [["el"]],
      annotate: [["el"]],
      annotateText: ["el"],
    },
  ],
  "hmm/node": [
    hmmNode,
    {
      fitHmm: [["xy"], { states: 2 }],
      saveHmm: [hmm, "./a.json"],
      loadHmm: ["./a.json"],
      saveTagger: [tagger, "./a.tagger"],
      loadTagger: ["./a.tagger"],
      tagStream: [tagger, stream, { threads: 1 }],
    },
  ],
  tasks: [
    tasks,
    {
      createClassifier: [models, {}],
      trainClassifier: [{ a: text, b: text }, order],
      chooseModel: [
        { train: text, dev: text, test: text },
        { orders: [2], resamples: 100, maximumOverlap: 1 },
      ],
      compareCorpora: [text, text, { order: 2, top: 2 }],
      compareEvaluations: [{ a: report, b: report }],
      compareModels: [models, text, { resamples: 100, confidence: 0.9 }],
      createCorrector: [model, { errorRate: 0.1, maximumEdits: 1 }],
      createKeyboard: [model, { errorRate: 0.1, memory: 9 }],
      createSegmenter: [model],
      filter: [model, text, { maximumPerplexity: 9 }],
      leakage: [text, text, { order: 2, similarity: 0.5 }],
      readDocuments: [stream, {}],
      split: [text, {}],
      splitIndices: [text, {}],
    },
  ],
  classifier: [classifier, { classify: ["el", {}], classifyBatch: [text, {}] }],
  corrector: [tasks.createCorrector(model), { correct: ["el"], suggest: ["el"] }],
  keyboard: [
    tasks.createKeyboard(model),
    { suggest: ["el", { top: 2 }], correct: ["el"], learn: ["el"], forget: ["el"], save: [] },
  ],
  segmenter: [tasks.createSegmenter(model), { segment: ["el"] }],
  ctc: [
    ctc,
    {
      createDecoder: [{ labels, model }],
      align: [frames, "e", { labels }],
      errorRates: [text, text],
      tuneDecoder: [decoder, [{ frames, text: "e" }]],
      rescore: [model, hypotheses, { modelWeight: 1 }],
      tuneRescoring: [model, [{ hypotheses, reference: "el" }], { modelWeight: 1 }],
      readNbest: [["u-1 el"], {}],
    },
  ],
  decoder: [decoder, { decode: [frames, { top: 2, ...beam }], stream: [beam] }],
  "ctc/node": [ctcNode, { decodeFiles: [[], { labels, model }], alignFiles: [[], { labels }] }],
  "tasks/node": [
    tasksNode,
    {
      classifyStream: [classifier, stream, { threads: 1 }],
      filterStream: [model, stream, { threads: 1 }],
    },
  ],
};

async function outcome(owner, name, args) {
  try {
    const result = await (name === "CacheModel" ? new owner[name](...args) : owner[name](...args));
    // A generator does its work, and its checks, only when it is read.
    if (typeof result?.next === "function") await result.next();
    return Number.isNaN(result) ? "NaN" : "accepted";
  } catch (error) {
    return error instanceof core.NlpError ? "refused" : String(error);
  }
}

const STRANGERS = {
  undefined: undefined,
  null: null,
  number: 3,
  string: "el",
  object: {},
  list: [3],
};
/** Options are the plain objects that hold only numbers, or lists of them. */
const isOptions = (value) =>
  value?.constructor === Object &&
  !Object.values(value).some((item) => typeof item === "object" && typeof item[0] !== "number") &&
  !value.name;

/** Each wrong call, and whether it must be refused. Others may also mean something. */
function* mistakes(args) {
  for (const [index, good] of args.entries()) {
    for (const [kind, value] of Object.entries(STRANGERS)) {
      const isWrong = isOptions(good) && /number|string|list/.test(kind);
      yield [`${kind} at ${index}`, args.with(index, value), isWrong];
    }
    if (index > 0)
      yield [`swap at ${index}`, args.with(index, args[index - 1]).with(index - 1, good), false];
    const changed =
      typeof good === "number"
        ? [[index, (value) => value]]
        : isOptions(good)
          ? Object.keys(good).map((key) => [
              key,
              (value) => ({
                ...good,
                [key]: Array.isArray(good[key]) ? good[key].with(0, value) : value,
              }),
            ])
          : [];
    for (const [key, change] of changed) {
      for (const value of [NaN, -1.5, "2", 0]) {
        const isWrong = value === 0 ? /order|weights/.test(key) : value !== -1.5 || key !== 0;
        yield [`${key} = ${typeof value} ${value}`, args.with(index, change(value)), isWrong];
      }
    }
  }
}

test.each(Object.keys(CALLS))("%s refuses wrong arguments with typed errors", async (group) => {
  const [owner, calls] = CALLS[group];
  const home = process.cwd();
  process.chdir(scratchFolder());
  const faults = [];
  try {
    for (const [name, args] of Object.entries(calls)) {
      const good = await outcome(owner, name, args);
      if (good !== "accepted") faults.push(`${name}, good arguments: ${good}`);
      for (const [mistake, wrong, mustRefuse] of mistakes(args)) {
        const result = await outcome(owner, name, wrong);
        if (result !== "refused" && (mustRefuse || result !== "accepted"))
          faults.push(`${name}, ${mistake}: ${result}`);
      }
    }
  } finally {
    process.chdir(home);
  }
  expect(faults).toEqual([]);
});
