import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random } from "@nlp/core";
import {
  createHmm,
  fitHmm,
  type Hmm,
  logLikelihood,
  posteriors,
  sampleHmm,
  viterbi,
} from "@nlp/hmm";
import { lengthRows, threadRows } from "./hmm-long.js";
import { median, type Row, RUNS, repositoryPath, runProgram, type Suite } from "./measure.js";

interface Case {
  hmm: Hmm<number, number>;
  sequences: number[][];
}

const SYMBOLS = 32;
const SHORT_LENGTH = 20;
/** Observations by number of states, so that each figure takes a similar time. */
const OBSERVATIONS: Record<number, number> = {
  3: 500_000,
  4: 200_000,
  12: 200_000,
  16: 100_000,
  40: 40_000,
  64: 20_000,
  150: 4_000,
  256: 2_000,
};
const MODELS = [
  { kind: "dense", sizes: [4, 16, 64, 256], longestStep: 0 },
  { kind: "left-to-right", sizes: [64, 256], longestStep: 2 },
  { kind: "left-to-right with steps up to 4", sizes: [64], longestStep: 4 },
];
/** These get one long sequence that has nothing to do with the model. */
const UNIFORM_SIZES = [3, 12, 40, 150];

const range = (length: number): number[] => [...new Array(length).keys()];

const sum = <Item>(items: Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

function normalised(weights: number[]): number[] {
  const total = sum(weights, Number);
  return weights.map((weight) => weight / total);
}

const randomRow = (length: number, random: Random): number[] =>
  normalised(range(length).map(() => -Math.log(1 - random())));

/** A random model, and sequences drawn from it. It is left-to-right if `longestStep` is given. */
function createCase(size: number, length: number, count: number, longestStep = 0): Case {
  const random = createRandom(size);
  const states = range(size);
  const isSparse = longestStep > 0;
  // A left-to-right state stays or moves on, at a pace that spans the sequence.
  const move = Math.min(size / length, 1) / sum(range(longestStep + 1), Number);
  const steps = [1 - longestStep * move, ...new Array(longestStep).fill(move)];
  const leftToRight = (from: number): number[] =>
    normalised(states.map((to) => steps[to - from] ?? 0));
  const hmm = createHmm({
    states,
    symbols: range(SYMBOLS),
    initial: isSparse ? states.map((state) => Number(state === 0)) : randomRow(size, random),
    transition: states.map(isSparse ? leftToRight : () => randomRow(size, random)),
    emission: states.map(() => randomRow(SYMBOLS, random)),
  });
  const sequences = range(count).map(() => sampleHmm(hmm, { length, seed: random }).observations);
  return { hmm, sequences };
}

/** Each returns a log-probability, which must be the peer's. */
const works: Record<string, (input: Case) => number> = {
  Viterbi: ({ hmm, sequences }) => sum(sequences, (one) => viterbi(hmm, one).logProbability),
  likelihood: ({ hmm, sequences }) => sum(sequences, (one) => logLikelihood(hmm, one)),
  posteriors: ({ hmm, sequences }) => sum(sequences, (one) => posteriors(hmm, one).logLikelihood),
  // This also scores the new model, which hmmlearn does not.
  "Baum-Welch step": ({ hmm, sequences }) =>
    fitHmm(sequences, { start: hmm, iterations: 1 }).logLikelihoods[0],
};

function timePeer(file: string): Record<string, { seconds: number; log: number }>[] {
  const script = repositoryPath("apps/bench/peers/time-hmmlearn.py");
  return JSON.parse(runProgram(["python3", script, file]).stdout);
}

function secondsOf(call: () => unknown): number {
  const start = performance.now();
  call();
  return (performance.now() - start) / 1000;
}

const milliseconds = (seconds: number): string => `${(seconds * 1000).toFixed(1)} ms`;

/** A row for each case and work, and then their mean. `file` is for the peer, if it is installed. */
function* compare(kind: string, cases: Case[], file?: string): Generator<Row> {
  if (file) writeFileSync(file, JSON.stringify(cases));
  const runs = Object.values(works);
  // This also warms up.
  const logs = cases.map((input) => runs.map((run) => run(input)));
  // The two take turns, so that a slow spell of the machine falls on both.
  const rounds = range(RUNS).map(() => ({
    peers: file ? timePeer(file) : [],
    ours: cases.map((input) => runs.map((run) => secondsOf(() => run(input)))),
  }));
  const ratios: number[] = [];
  for (const [at, { hmm, sequences }] of cases.entries()) {
    const shape = `${hmm.states.length} states, ${kind}, ${sequences.length} × ${sequences[0].length}`;
    for (const [index, name] of Object.keys(works).entries()) {
      const seconds = median(rounds.map(({ ours }) => ours[at][index]));
      const row = { work: `${name}, ${shape}`, ours: milliseconds(seconds) };
      if (!file) {
        yield row;
        continue;
      }
      const { log } = rounds[0].peers[at][name];
      if (!(Math.abs(logs[at][index] / log - 1) < 1e-8))
        throw new Error(`${row.work}: ${logs[at][index]} here and ${log} in hmmlearn`);
      const peer = median(rounds.map(({ peers }) => peers[at][name].seconds));
      ratios.push(peer / seconds);
      yield { ...row, peer: `hmmlearn ${milliseconds(peer)}`, ratio: peer / seconds };
    }
  }
  const ratio = Math.exp(sum(ratios, Math.log) / ratios.length);
  if (file) yield { work: `Geometric mean, ${kind}`, ours: "", ratio };
}

export const suite: Suite = async function* (scratch) {
  const hasPeer = spawnSync("python3", ["-c", "import hmmlearn"]).status === 0;
  const file = hasPeer ? join(scratch, "cases.json") : undefined;
  const random = createRandom(1);
  const uniform = UNIFORM_SIZES.map((size) => ({
    hmm: createCase(size, 1, 0).hmm,
    sequences: [range(OBSERVATIONS[size]).map(() => Math.floor(random() * SYMBOLS))],
  }));
  yield* compare("uniform observations", uniform, file);
  for (const { kind, sizes, longestStep } of MODELS) {
    const cases = sizes.flatMap((size) =>
      [OBSERVATIONS[size], SHORT_LENGTH].map((length) =>
        createCase(size, length, OBSERVATIONS[size] / length, longestStep),
      ),
    );
    yield* compare(kind, cases, file);
  }
  yield* lengthRows(createCase(4, 1, 0).hmm);
  yield* threadRows(scratch, createCase(32, 50, 1000));
};
