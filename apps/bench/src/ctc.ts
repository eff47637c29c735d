// A real OCR recogniser's frames, against Flashlight and pyctcdecode if `python3` can import them.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createDecoder, type Decoder, type Example, errorRates, tuneDecoder } from "@nlp/ctc";
import { loadFrames } from "@nlp/ctc/node";
import { type NgramModel, train } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import {
  dataPath,
  median,
  type Row,
  RUNS,
  repositoryPath,
  runProgram,
  type Suite,
  timeCall,
} from "./measure.js";

/** Each peer, and a module that it needs. */
const PEERS = {
  flashlight: "flashlight.lib.text.decoder.kenlm",
  pyctcdecode: "pyctcdecode, kenlm",
};
const HOT_WORDS = 100;
/** An hour of wav2vec2's frames. */
const HOUR = 180_000;

const read = (path: string): string => readFileSync(dataPath(path), "utf8");
const labels: string[] = JSON.parse(read("ctc/ocr/labels.json"));

type Utterance = Example & { frames: { data: Float32Array; dims: number[] } };

async function utterances(part: string): Promise<Utterance[]> {
  const data = (await loadFrames(dataPath(`ctc/ocr/${part}.npy.gz`))).data as Float32Array;
  let end = 0;
  return read(`ctc/ocr/${part}.tsv`)
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [length, text] = line.split("\t");
      const [start, dims] = [end, [Number(length), labels.length]];
      end += dims[0] * dims[1];
      return { text, frames: { data: data.subarray(start, end), dims } };
    });
}

function trainWithout(removed: readonly string[] = []): NgramModel {
  const text = gunzipSync(readFileSync(dataPath("text/english-8m/train.txt.gz"))).toString();
  const left = new Set(removed);
  const isKept = (token: string): boolean => /^[a-z]+('[a-z]+)?$/.test(token) && !left.has(token);
  const lines = text.split("\n").map((line) => line.split(" ").filter(isKept).join(" "));
  return train(lines.join("\n"), { order: 4, prune: [0, 0, 1] });
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const references = (examples: Example[]): string[] => examples.map(({ text }) => text);
const errors = (examples: Example[], texts: string[]): string =>
  percent(errorRates(references(examples), texts).wordErrorRate);
const decodeAll = (decoder: Decoder, examples: Example[]): string[] =>
  examples.map(({ frames }) => decoder.decode(frames)[0].text);

async function* againstPeers(
  model: NgramModel,
  tuned: Decoder,
  test: Utterance[],
  scratch: string,
): AsyncGenerator<Row> {
  const lengths = test.map(({ frames }) => frames.dims[0]);
  const frameCount = lengths.reduce((sum, length) => sum + length);
  const rate = (seconds: number): string => `${Math.round(frameCount / seconds)} frames/s`;
  const timeOurs = (): number => timeCall(() => decodeAll(tuned, test), 1);
  const ours = errors(test, decodeAll(tuned, test));
  const peers = Object.entries(PEERS).filter(
    ([, modules]) => spawnSync("python3", ["-c", `import ${modules}`]).status === 0,
  );
  if (peers.length === 0) {
    yield { work: "OCR, tuned", ours: `${ours}, ${rate(timeOurs())}` };
    return;
  }
  const [arpa, frames, file] = ["model.arpa", "test.npy", "case.json"].map((name) =>
    join(scratch, name),
  );
  await saveModel(model, arpa);
  writeFileSync(frames, gunzipSync(readFileSync(dataPath("ctc/ocr/test.npy.gz"))));
  const words = model.vocabulary.words.filter((word) => !word.startsWith("<"));
  writeFileSync(file, JSON.stringify({ model: arpa, frames, labels, lengths, words }));
  for (const [name] of peers) {
    const command = ["python3", repositoryPath("apps/bench/peers/time-ctc.py"), name, file];
    // The two take turns, so that a slow spell of the machine falls on both.
    const rounds = Array.from({ length: RUNS }, () => ({
      ...JSON.parse(runProgram(command).stdout),
      own: timeOurs(),
    }));
    const [own, seconds] = ["own", "seconds"].map((key) => median(rounds.map((one) => one[key])));
    yield {
      work: "OCR, tuned: word errors and speed",
      ours: `${ours}, ${rate(own)}`,
      peer: `${name} ${errors(test, rounds[0].texts)}, ${rate(seconds)}`,
      ratio: seconds / own,
    };
  }
}

/** Every third of the test's rarest words is taken out of the training text, and then given as a hot word. */
function hotWords(model: NgramModel, test: Example[]): Row {
  const hot = [...new Set(references(test).join(" ").split(" "))]
    .filter((word) => model.vocabulary.has(word))
    .sort((left, right) => model.probability(left, []) - model.probability(right, []))
    .filter((_word, rank) => rank % 3 === 0)
    .slice(0, HOT_WORDS);
  const lacking = trainWithout(hot);
  const [without, given] = [[], hot].map((hotWords) => {
    const texts = decodeAll(createDecoder({ labels, model: lacking, hotWords }), test);
    let [spoken, found] = [0, 0];
    for (const [index, { text }] of test.entries()) {
      for (const word of hot) {
        const [said, heard] = [text, texts[index]].map(
          (line) => line.split(" ").filter((other) => other === word).length,
        );
        spoken += said;
        found += Math.min(said, heard);
      }
    }
    const { wordErrors, words } = errorRates(references(test), texts);
    const elsewhere = (wordErrors - (spoken - found)) / (words - spoken);
    return `${percent(found / spoken)} found, ${percent(elsewhere)} errors elsewhere`;
  });
  return {
    work: `${HOT_WORDS} hot words that the model lacks`,
    ours: given,
    peer: `not given: ${without}`,
  };
}

function hourInAStream(decoder: Decoder, test: Utterance[]): Row {
  const stream = decoder.stream();
  const space = [labels.map((label) => (label === " " ? 0 : -Infinity))];
  let next = 0;
  const quarters = [1, 2, 3, 4].map(() => {
    const start = performance.now();
    let count = 0;
    while (count < HOUR / 4) {
      const { data } = test[next++ % test.length].frames;
      for (let at = 0; at < data.length; at += 10 * labels.length) {
        const chunk = data.subarray(at, at + 10 * labels.length);
        stream.push({ data: chunk, dims: [chunk.length / labels.length, labels.length] });
      }
      stream.push(space);
      count += data.length / labels.length + 1;
    }
    return ((1000 * (performance.now() - start)) / count).toFixed(1);
  });
  return {
    work: "An hour, 10 frames a push, by quarter",
    ours: `${quarters.join(", ")} µs a frame`,
  };
}

async function readiness(model: NgramModel, scratch: string): Promise<Row> {
  const path = join(scratch, "model.nlm");
  await saveModel(model, path);
  const script = `
    import { createDecoder } from ${JSON.stringify(repositoryPath("packages/ctc/dist/index.js"))};
    import { loadModel } from ${JSON.stringify(repositoryPath("packages/ngram/dist/node.js"))};
    const model = await loadModel(${JSON.stringify(path)});
    const start = performance.now();
    createDecoder({ labels: ${JSON.stringify(labels)}, model }).decode([]);
    console.log(performance.now() - start);`;
  const times = Array.from({ length: RUNS }, () =>
    Number(runProgram([process.execPath, "--input-type=module", "-e", script]).stdout),
  );
  const work = `Ready to decode, ${model.vocabulary.size} words, in a new process`;
  return { work, ours: `${Math.round(median(times))} ms` };
}

export const suite: Suite = async function* (scratch) {
  const model = trainWithout();
  const [dev, test] = [await utterances("dev"), await utterances("test")];
  const decoder = createDecoder({ labels, model });
  yield {
    work: "OCR, no model: word errors",
    ours: errors(test, decodeAll(createDecoder({ labels }), test)),
  };
  yield { work: "OCR, defaults: word errors", ours: errors(test, decodeAll(decoder, test)) };
  const { weights, after } = tuneDecoder(decoder, dev);
  yield {
    work: "Tuned on dev",
    ours: `${percent(after.wordErrorRate)}, ${JSON.stringify(weights)}`,
  };
  const tuned = createDecoder({ labels, model, ...weights });
  yield* againstPeers(model, tuned, test, scratch);
  const speech = createDecoder({ labels: JSON.parse(read("ctc/speech/labels.json")), model });
  const [{ text }] = speech.decode(await loadFrames(dataPath("ctc/speech/frames.npy")));
  yield {
    work: "Speech: word errors",
    ours: percent(errorRates([read("ctc/speech/text.txt")], [text]).wordErrorRate),
  };
  yield hourInAStream(tuned, test);
  yield await readiness(model, scratch);
  yield hotWords(model, test);
};
