// Scoring unseen text with english-8m at order 5, one thread against one thread.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { START_ID } from "@nlp/core";
import type { NgramModel } from "@nlp/ngram";
import { loadModel } from "@nlp/ngram/node";
import {
  median,
  nlp,
  nlpCommand,
  type Row,
  RUNS,
  runProgram,
  type Suite,
  timeCall,
} from "./measure.js";
import { hasKenlm, race, row, unpackEnglish } from "./race.js";

/** The held-out files have 0.8M tokens, whose n-grams are already far more than the caches hold. */
const PASSES = [10, 100];
/** States in one call of `stepBatch`. */
const BEAMS = [64, 512];

function* commands(file: (name: string) => string): Generator<Row> {
  const heldOut = readFileSync(file("held-out"));
  for (const passes of PASSES) {
    writeFileSync(file("unseen"), "");
    for (let pass = 0; pass < passes; pass++) appendFileSync(file("unseen"), heldOut);
    const files = { input: file("unseen"), output: "/dev/null" };
    const score = [...nlpCommand, "score", file("n.nlm")];
    const runs = race({
      oneThread: () => runProgram([...score, "--threads", "1"], files),
      allThreads: () => runProgram(score, files),
      query: hasKenlm && (() => runProgram(["query", "-v", "sentence", file("k.bin")], files)),
    });
    const work = `\`nlp score --threads 1\` on ${0.8 * passes}M tokens; \`query -v sentence\``;
    yield row(work, "s", runs.oneThread?.seconds, runs.query?.seconds);
    yield row("The same on all cores; `query` has one thread", "s", runs.allThreads?.seconds);
  }
}

/** As `kenlm_benchmark` does it: each sentence opens with a copy of the first state. */
function stepEach(model: NgramModel, ids: Int32Array): number {
  const [start, state] = [model.state(), model.state()];
  let log10 = 0;
  for (let position = 0; position < ids.length; position++) {
    if (ids[position] === START_ID) state.set(start);
    else log10 += model.step(state, ids[position], state);
  }
  return log10;
}

/** Each state of the beam reads its own stretch of the text, so no two steps share a look-up. */
function beamOver(model: NgramModel, ids: Int32Array, width: number): () => void {
  const steps = Math.floor(ids.length / width);
  const frames = Array.from({ length: steps }, (_value, step) =>
    Int32Array.from({ length: width }, (_value, lane) => ids[lane * steps + step]),
  );
  const states = Int32Array.from(Array.from({ length: width }, () => [...model.state()]).flat());
  const log10 = new Float64Array(width);
  return () => {
    for (const words of frames) model.stepBatch(states, words, width, states, log10);
  };
}

function* calls(model: NgramModel, file: (name: string) => string): Generator<Row> {
  const lines = readFileSync(file("held-out"), "utf8").trimEnd().split("\n");
  const ids = Int32Array.from(
    lines.flatMap((line) =>
      ["<s>", ...model.tokenizer.tokenize(line), "</s>"].map((word) => model.vocabulary.id(word)),
    ),
  );
  const log10 = new Float64Array(ids.length);
  const nanoseconds = (call: () => unknown): number =>
    (1e9 * timeCall(call, 1)) / (ids.length - lines.length);
  const contestants: [string, () => unknown][] = [
    ["`scoreIds`", () => model.scoreIds(ids, ids.length, log10)],
    ["`step`", () => stepEach(model, ids)],
    ...BEAMS.map((width): [string, () => void] => [
      `\`stepBatch\` of ${width} states`,
      beamOver(model, ids, width),
    ]),
  ];
  if (hasKenlm)
    runProgram(["kenlm_benchmark", "-v", "-m", file("k.bin")], {
      input: file("held-out"),
      output: file("ids"),
    });
  const ours = contestants.map((): number[] => []);
  const peer: number[] = [];
  for (let round = 0; round < 2 * RUNS + 1; round++) {
    for (const [index, [, call]] of contestants.entries()) ours[index].push(nanoseconds(call));
    if (!hasKenlm) continue;
    const { stdout } = runProgram(["kenlm_benchmark", "-q", "-t", "1", "-m", file("k.bin")], {
      input: file("ids"),
    });
    peer.push(1e9 * Number(/Seconds per query excluding load.* Wall: (\S+)/.exec(stdout)?.[1]));
  }
  const kenlm = hasKenlm ? median(peer) : undefined;
  for (const [index, [name]] of contestants.entries())
    yield row(`${name}, a token; \`kenlm_benchmark\`, probing`, "ns", median(ours[index]), kenlm);
  const typical = (call: () => unknown): number =>
    median(Array.from({ length: RUNS }, () => nanoseconds(call)));
  yield row(
    "`scoreBatch` on strings, a token",
    "ns",
    typical(() => model.scoreBatch(lines)),
  );
  yield row(
    "`score`, one sentence a call, a token",
    "ns",
    typical(() => lines.map((line) => model.score(line))),
  );
}

export const suite: Suite = async function* (scratch) {
  const file = (name: string): string => join(scratch, name);
  unpackEnglish(file);
  writeFileSync(
    file("held-out"),
    Buffer.concat(["dev", "test"].map((part) => readFileSync(file(part)))),
  );
  nlp("train", file("train"), "--order", "5", "--output", file("n.nlm"));
  if (hasKenlm) {
    nlp("convert", file("n.nlm"), "--output", file("n.arpa"));
    runProgram(["build_binary", file("n.arpa"), file("k.bin")]);
  }
  yield* commands(file);
  const loads: number[] = [];
  for (let round = 0; round < RUNS; round++) {
    const start = performance.now();
    await loadModel(file("n.nlm"));
    loads.push((performance.now() - start) / 1000);
  }
  yield row("`loadModel`", "s", median(loads));
  yield* calls(await loadModel(file("n.nlm")), file);
};
