// One long sequence: on two threads, and at ten million observations.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type AnyHmm,
  createHmm,
  gaussian,
  gaussianMixture,
  type Hmm,
  multinomial,
  poisson,
  sampleHmm,
} from "@nlp/hmm";
import { fitHmm } from "@nlp/hmm/node";
import { median, nlp, type Row, RUNS, repositoryPath, runProgram } from "./measure.js";

const STATES = [0, 1, 2, 3];
const COLUMNS = [0, 1, 2];

const table = (entry: (state: number, column: number) => number): number[][] =>
  STATES.map((state) => COLUMNS.map((column) => entry(state, column)));

const means = table((state, column) => (state + column) % 4);
const variances = table(() => 1);
const shares = table((state, column) => (state === 3 ? 1 / 3 : state === column ? 0.6 : 0.2));

/** Lengths that take a similar time. */
const KINDS = {
  symbols: { length: 600_000, symbols: ["a", "b", "c"], emission: shares },
  "diagonal Gaussians": { length: 300_000, emission: gaussian({ means, variances }) },
  "full Gaussians": {
    length: 200_000,
    emission: gaussian({
      means,
      covariances: STATES.map(() =>
        COLUMNS.map((row) => COLUMNS.map((column) => 0.5 ** Math.abs(row - column))),
      ),
    }),
  },
  "Gaussian mixtures": {
    length: 80_000,
    emission: gaussianMixture({
      weights: STATES.map(() => [0.5, 0.5]),
      means: means.map((row) => [row, row.map((mean) => mean + 0.5)]),
      variances: variances.map((row) => [row, row]),
    }),
  },
  Poisson: {
    length: 200_000,
    emission: poisson({ rates: table((state, column) => 1 + 2 * means[state][column]) }),
  },
  multinomial: { length: 200_000, emission: multinomial({ probabilities: shares, trials: 10 }) },
};

function sampleOf({ length, ...emission }: (typeof KINDS)[keyof typeof KINDS]): {
  start: Hmm;
  observations: string[];
} {
  const transition = STATES.map((from) => STATES.map((to) => (from === to ? 0.85 : 0.05)));
  const start = createHmm({
    states: STATES,
    initial: STATES.map(() => 0.25),
    transition,
    ...emission,
  } as AnyHmm) as Hmm;
  return { start, observations: sampleHmm(start, { length, seed: 1 }).observations };
}

/** `fit` returns its result as text, which must not depend on the threads. */
async function threadsRow(
  work: string,
  fit: (threads: number) => Promise<string> | string,
): Promise<Row> {
  const seconds: number[][] = [[], []];
  const results = new Set<string>();
  for (let run = 0; run < 2 * Math.min(RUNS, 2); run++) {
    const start = performance.now();
    results.add(await fit(1 + (run % 2)));
    seconds[run % 2].push((performance.now() - start) / 1000);
  }
  if (results.size > 1) throw new Error(`${work}: the result depends on the threads`);
  const [alone, together] = seconds.map(median);
  const peer = `one thread ${alone.toFixed(2)} s`;
  return {
    work: `${work}, two threads`,
    ours: `${together.toFixed(2)} s`,
    peer,
    ratio: alone / together,
  };
}

export async function* threadRows(
  scratch: string,
  many: { hmm: Hmm<number, number>; sequences: number[][] },
): AsyncGenerator<Row> {
  yield await threadsRow("20 Baum-Welch steps, 32 states, 1000 × 50", async (threads) =>
    JSON.stringify(
      await fitHmm(many.sequences, { start: many.hmm, iterations: 20, tolerance: 0, threads }),
    ),
  );
  for (const [name, kind] of Object.entries(KINDS)) {
    const { start, observations } = sampleOf(kind);
    const shape = `4 states, ${name}, 1 × ${kind.length}`;
    yield await threadsRow(`3 runs of up to 20 steps, ${shape}`, async (threads) =>
      JSON.stringify(await fitHmm([observations], { start, restarts: 2, iterations: 20, threads })),
    );
    if (name !== "symbols" && name !== "diagonal Gaussians") continue;
    const isSymbols = name === "symbols";
    const input = join(scratch, isSymbols ? "long.txt" : "long.csv");
    writeFileSync(
      input,
      isSymbols ? observations.join(" ") : ["x,y,z", ...observations].join("\n"),
    );
    const flags = isSymbols ? "--iterations 15" : "--emission gaussian";
    yield await threadsRow(
      `nlp hmm fit ${flags}, ${shape}`,
      (threads) =>
        nlp(
          "hmm",
          "fit",
          input,
          "-o",
          join(scratch, "fit.json"),
          ...`${flags} --states 4 --json --threads ${threads}`.split(" "),
        ).stdout,
    );
  }
}

const CALLS = {
  Viterbi: "hmm.viterbi(start, observations)",
  likelihood: "hmm.logLikelihood(start, observations)",
  posteriors: "hmm.posteriors(start, observations)",
  "Baum-Welch step": "hmm.fitHmm([observations], { start, iterations: 1 })",
};

/** Each call has a process of its own, so that the peak memory is its own. */
export function* lengthRows(model: Hmm<number, number>): Generator<Row> {
  const measure = (call: string, length: number): { seconds: number; megabytes: number } => {
    const code = `
      import * as hmm from "${pathToFileURL(repositoryPath("packages/hmm/dist/index.js"))}";
      const start = hmm.createHmm(${JSON.stringify(model)});
      const observations = new Uint8Array(${length}).map(() => Math.random() * start.symbols.length);
      const began = performance.now();
      ${call};
      console.log((performance.now() - began) / 1000);`;
    const { stdout, megabytes } = runProgram([process.execPath, "--input-type=module", "-e", code]);
    return { seconds: Number(stdout), megabytes };
  };
  const idle = measure("", 1e7).megabytes;
  for (const [name, call] of Object.entries(CALLS)) {
    const [short, long] = [measure(call, 1e6), measure(call, 1e7)];
    yield {
      work: `${name}, ${model.states.length} states, 1 × 10000000`,
      ours: `${long.seconds.toFixed(2)} s, ${Math.round(long.megabytes - idle)} MB more; ${short.seconds.toFixed(2)} s for a tenth`,
    };
  }
}
