import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createRandom, type Random } from "@nlp/core";
import {
  type Covariance,
  createHmm,
  fitHmm,
  gaussian,
  gaussianFamily,
  gaussianMixture,
  logLikelihood,
  type NumberTable,
  type NumericEmission,
  type SeriesHmm,
  sampleHmm,
  viterbi,
} from "@nlp/hmm";
import { median, type Row, RUNS, repositoryPath, type Suite, timeCall } from "./measure.js";

type Model = SeriesHmm<number, NumericEmission>;

/** Answers a request about some rows. It is absent without hmmlearn. */
type Peer = <Answer>(request: object, rows: NumberTable) => Promise<Answer>;

interface Design {
  size: number;
  width: number;
  covariance: Covariance;
  mixtures: number;
}

const STATES = [2, 8, 32];
const COLUMNS = [1, 5, 20];
const KINDS = [
  ["diagonal", 1],
  ["spherical", 1],
  ["full", 1],
  ["tied", 1],
  ["diagonal", 3],
  ["full", 3],
] as const;
const EM_STEPS = 5;
const PROBLEMS = 50;

const list = <Item>(length: number, entry: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => entry(at));

/** A model whose states last about ten steps. Its means are spread over `reach` deviations. */
function randomModel(design: Design, scales: number[], reach: number, random: Random): Model {
  const { size, width, covariance, mixtures } = design;
  const shares = (length: number, boosted = -1): number[] => {
    const weights = list(length, (at) => 0.2 + random() + (at === boosted ? 6 * length : 0));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  };
  const variances = (): number[] => scales.map((scale) => (scale * (0.5 + random())) ** 2);
  const matrix = (): number[][] => {
    const factor = list(width, () => 1.4 * random() - 0.7);
    const deviations = variances().map(Math.sqrt);
    return list(width, (row) =>
      list(
        width,
        (at) => deviations[row] * deviations[at] * (row === at ? 1 : factor[row] * factor[at]),
      ),
    );
  };
  const each = <Item>(entry: () => Item): (Item | Item[])[] =>
    list(size, () => (mixtures === 1 ? entry() : list(mixtures, entry)));
  const spreads = {
    diagonal: () => ({ variances: each(variances) }),
    spherical: () => ({ variances: each(() => variances()[0]) }),
    full: () => ({ covariances: each(matrix) }),
    tied: () => ({ covariances: matrix() }),
  };
  const means = each(() => scales.map((scale) => scale * reach * random()));
  const tables = { covariance, means, ...spreads[covariance]() };
  return createHmm({
    states: list(size, Number),
    initial: shares(size),
    transition: list(size, (from) => shares(size, from)),
    emission:
      mixtures === 1
        ? gaussian(tables)
        : gaussianMixture({ ...tables, weights: list(size, () => shares(mixtures)) }),
  });
}

const drawRows = (hmm: Model, length: number, seed: Random): NumberTable => ({
  values: Float64Array.from(sampleHmm(hmm, { length, seed }).observations.flat()),
  width: hmm.emission.width,
});

const milliseconds = (seconds: number): string => `${(seconds * 1000).toFixed(1)} ms`;

interface Timing {
  work: string;
  ours: number;
  theirs?: number;
}

/** Times each work once. The two take turns, and must agree. */
async function timeCell(design: Design, peer?: Peer): Promise<Timing[]> {
  const { size, width, covariance, mixtures } = design;
  const random = createRandom(size * 100 + width);
  // The states overlap, so that few posteriors are small enough to skip.
  const hmm = randomModel(
    design,
    list(width, () => 1),
    6 / Math.sqrt(width),
    random,
  );
  // Each cell takes a similar time, and each normal has rows enough for its covariance.
  const isMatrix = covariance === "full" || covariance === "tied";
  const cost = size * (size + mixtures * (10 + width * (isMatrix ? width : 2)));
  const length = Math.max(Math.min(20_000, Math.round(3e6 / cost)), 2 * size * mixtures * width);
  const rows = drawRows(hmm, length, random);
  const options = { start: hmm, iterations: EM_STEPS, tolerance: 0, varianceFloor: 0 };
  const works = {
    Viterbi: () => viterbi(hmm, rows).logProbability,
    // This also scores the last model, which hmmlearn does not.
    EM: () => fitHmm([rows], options).logLikelihoods[0],
  };
  const answers = await peer?.<Record<string, { seconds: number; log: number }>>(
    { hmm, steps: EM_STEPS },
    rows,
  );
  const kind = mixtures === 1 ? covariance : `${mixtures} × ${covariance}`;
  return Object.entries(works).map(([name, run]) => {
    const work = `${name}, ${kind}, ${size} states, ${length} × ${width}`;
    let log = NaN;
    const ours = timeCall(() => {
      log = run();
    }, 1);
    const answer = answers?.[name];
    if (answer && !(Math.abs(log / answer.log - 1) < 1e-8))
      throw new Error(`${work}: ${log} here and ${answer.log} in hmmlearn`);
    return { work, ours, theirs: answer?.seconds };
  });
}

/** How often a default fit is at least as likely as the model that drew the data. */
async function recoveryRow(peer?: Peer): Promise<Row> {
  const reached = [0, 0, 0];
  let seconds = 0;
  for (let seed = 1; seed <= PROBLEMS; seed++) {
    const random = createRandom(seed);
    const [size, width] = [2 + (seed % 5), 2 + (seed % 4)];
    const scales = list(width, () => 10 ** (8 * random() - 4));
    const truth = randomModel(
      { size, width, covariance: "diagonal", mixtures: 1 },
      scales,
      6,
      random,
    );
    const rows = drawRows(truth, 1000, random);
    const start = performance.now();
    const fit = fitHmm([rows], { family: gaussianFamily(), states: size });
    seconds += (performance.now() - start) / 1000;
    const theirs = (await peer?.<(number | null)[]>({ states: size }, rows)) ?? [];
    for (const [at, log] of [fit.logLikelihood, ...theirs].entries())
      reached[at] += Number(log !== null && log >= logLikelihood(truth, rows));
  }
  return {
    work: `Default fits as likely as the truth, of ${PROBLEMS}: 2–6 states, 2–5 columns, scales 1e-4 to 1e4`,
    ours: `${reached[0]}, in ${milliseconds(seconds / PROBLEMS)} each`,
    peer: peer && `hmmlearn ${reached[1]}; ${reached[2]} with n_iter=200, tol=1e-4`,
  };
}

async function* allRows(peer?: Peer): AsyncGenerator<Row> {
  const ratios: number[] = [];
  // The first cells would otherwise time the compiler.
  for (const size of STATES)
    await timeCell({ size, width: 2, covariance: "diagonal", mixtures: 1 });
  // Each round goes over the whole grid, so that a slow spell of the machine spoils only one of a cell's times.
  const rounds: Timing[][] = list(RUNS, () => []);
  for (const round of rounds) {
    for (const [covariance, mixtures] of KINDS) {
      for (const size of STATES)
        for (const width of COLUMNS)
          round.push(...(await timeCell({ size, width, covariance, mixtures }, peer)));
    }
  }
  for (const [at, { work }] of rounds[0].entries()) {
    const ours = median(rounds.map((round) => round[at].ours));
    const theirs = median(rounds.map((round) => round[at].theirs ?? NaN));
    ratios.push(theirs / ours);
    const row = { work, ours: milliseconds(ours) };
    yield peer ? { ...row, peer: `hmmlearn ${milliseconds(theirs)}`, ratio: theirs / ours } : row;
  }
  if (peer) {
    const ratio = Math.exp(ratios.reduce((sum, one) => sum + Math.log(one), 0) / ratios.length);
    yield { work: "Geometric mean", ours: "", ratio };
    yield { work: "Lowest cell", ours: "", ratio: Math.min(...ratios) };
  }
  yield await recoveryRow(peer);
}

export const suite: Suite = async function* (scratch) {
  if (spawnSync("python3", ["-c", "import hmmlearn"]).status !== 0) return yield* allRows();
  // One process serves every request, since importing hmmlearn takes longer than most of them.
  const script = repositoryPath("apps/bench/peers/hmmlearn_series.py");
  const python = spawn("python3", [script], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  const file = join(scratch, "rows");
  try {
    yield* allRows(async (request, { values, width }) => {
      writeFileSync(file, values);
      python.stdin.write(`${JSON.stringify({ ...request, file, width })}\n`);
      return JSON.parse((await answers.next()).value);
    });
  } finally {
    python.stdin.end();
  }
};
