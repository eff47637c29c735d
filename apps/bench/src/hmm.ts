import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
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
import { fitHmm as fitOnAllCores } from "@nlp/hmm/node";
import {
  median,
  type Row,
  RUNS,
  repositoryPath,
  runProgram,
  type Suite,
  timeCall,
} from "./measure.js";

interface Case {
  hmm: Hmm<number, number>;
  sequences: number[][];
}

const SYMBOLS = 32;
const SHORT_LENGTH = 20;
/** Observations by number of states, so that each figure takes a similar time. */
const OBSERVATIONS: Record<number, number> = { 4: 200_000, 16: 100_000, 64: 20_000, 256: 2_000 };
const MODELS = [
  { kind: "dense", sizes: [4, 16, 64, 256], longestStep: 0 },
  { kind: "left-to-right", sizes: [64, 256], longestStep: 2 },
  { kind: "left-to-right with steps up to 4", sizes: [64], longestStep: 4 },
];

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

function timePeer(file: string): Record<string, { seconds: number; log: number }> {
  const script = repositoryPath("apps/bench/peers/time-hmmlearn.py");
  return JSON.parse(runProgram(["python3", script, file]).stdout);
}

const milliseconds = (seconds: number): string => `${(seconds * 1000).toFixed(1)} ms`;

function* compare(name: string, input: Case, scratch?: string): Generator<Row> {
  const file = scratch && join(scratch, "case.json");
  if (file) writeFileSync(file, JSON.stringify(input));
  // The two take turns, so that a slow spell of the machine falls on both.
  const rounds = range(RUNS).map(() => ({
    peers: file ? timePeer(file) : {},
    ours: Object.values(works).map((run) => timeCall(() => run(input), 1)),
  }));
  for (const [index, [work, run]] of Object.entries(works).entries()) {
    const log = run(input);
    const seconds = median(rounds.map(({ ours }) => ours[index]));
    const peer =
      file === undefined
        ? undefined
        : {
            log: rounds[0].peers[work].log,
            seconds: median(rounds.map(({ peers }) => peers[work].seconds)),
          };
    if (peer && !(Math.abs(log / peer.log - 1) < 1e-8)) {
      throw new Error(`${work}, ${name}: ${log} here and ${peer.log} in hmmlearn`);
    }
    yield {
      work: `${work}, ${name}`,
      ours: milliseconds(seconds),
      ...(peer && {
        peer: `hmmlearn ${milliseconds(peer.seconds)}`,
        ratio: peer.seconds / seconds,
      }),
    };
  }
}

async function threadsRow(): Promise<Row> {
  const { hmm, sequences } = createCase(32, 50, 1000);
  const time = async (threads: number): Promise<number> => {
    const seconds: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await fitOnAllCores(sequences, { start: hmm, iterations: 20, tolerance: 0, threads });
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds);
  };
  const [alone, together] = [await time(1), await time(availableParallelism())];
  return {
    work: `20 Baum-Welch steps, 32 states, 1000 × 50, ${availableParallelism()} threads`,
    // No ratio, since hmmlearn has no threads to compare with.
    ours: `${milliseconds(together)}; ${milliseconds(alone)} on one`,
  };
}

export const suite: Suite = async function* (scratch) {
  const hasPeer = spawnSync("python3", ["-c", "import hmmlearn"]).status === 0;
  for (const { kind, sizes, longestStep } of MODELS) {
    const ratios: number[] = [];
    for (const size of sizes) {
      for (const length of [OBSERVATIONS[size], SHORT_LENGTH]) {
        const count = OBSERVATIONS[size] / length;
        const input = createCase(size, length, count, longestStep);
        const name = `${size} states, ${kind}, ${count} × ${length}`;
        for (const row of compare(name, input, hasPeer ? scratch : undefined)) {
          if (row.ratio) ratios.push(row.ratio);
          yield row;
        }
      }
    }
    const ratio = Math.exp(sum(ratios, Math.log) / ratios.length);
    if (hasPeer) yield { work: `Geometric mean, ${kind}`, ours: "", ratio };
  }
  yield await threadsRow();
};
