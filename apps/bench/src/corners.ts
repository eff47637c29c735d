// Each feature on a thousandth, a tenth and all of Don Quijote, through the library and the command.
// Taggers train on those shares of es_gsd.
// Figures are CPU time. "Growth" is that from the tenth to the whole, where 10× is linear.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { countNgrams, splitSentences, writeCounts } from "@nlp/core";
import { fitHmm, formatTagged, hmmToBytes, parseTagged, trainTagger } from "@nlp/hmm";
import { modelToBytes, modelToCompactBytes, train, writeArpa } from "@nlp/ngram";
import { wittenBell } from "@nlp/smoothing";
import { type Corner, collect, corners, FITTING, ORDER, type Sample } from "./corner-list.js";
import { dataPath, median, nlpCommand, type Row, runProgram, type Suite } from "./measure.js";

const read = (path: string): string => gunzipSync(readFileSync(dataPath(path))).toString();

/** A row's first three columns, then UPOS, XPOS and FEATS. */
const TAG_AND_FEATURES = /^(\d+\t[^\t]*\t[^\t]*\t)([^\t]*)\t([^\t]*)\t([^\t]*)/gm;

/** The samples, smallest first, each with its files. */
async function samplesIn(scratch: string): Promise<Sample[]> {
  const book = read("text/quijote/utf8.txt.gz");
  const treebank = read("treebanks/es_gsd/train.conllu.gz");
  const few = parseTagged(treebank);
  const many = parseTagged(treebank.replace(TAG_AND_FEATURES, "$1$2|$4\t$3\t$4"));
  const taggers = { few: trainTagger(few), many: trainTagger(many) };
  const samples: Sample[] = [];
  for (const share of [1000, 10, 1]) {
    const folder = join(scratch, `${share}-`);
    const prose = book.slice(-book.length / share);
    const lines = splitSentences(prose);
    const dev = lines.filter((_line, index) => index % 10 === 0).map((line) => line.toLowerCase());
    const model = train(lines, { order: ORDER });
    const other = train(lines, { order: ORDER - 1, smoothing: wittenBell() });
    const arpa = await collect(writeArpa(model));
    const counts = Array.from(writeCounts(countNgrams(lines, { order: ORDER })), (chunk) =>
      chunk.slice(),
    );
    const compact = modelToCompactBytes(model);
    const tagged = {
      few: few.slice(-few.length / share),
      many: many.slice(-many.length / share),
    };
    const { hmm } = fitHmm(lines, { ...FITTING, iterations: 1 });
    const files = {
      prose,
      text: lines.join("\n"),
      dev: dev.join("\n"),
      model: modelToBytes(model),
      other: modelToBytes(other),
      arpa: Buffer.concat(arpa),
      counts: Buffer.concat(counts),
      compact,
      few: formatTagged(tagged.few, { format: "columns" }),
      many: formatTagged(tagged.many, { format: "columns" }),
      "few.tagger": taggers.few.toBytes(),
      "many.tagger": taggers.many.toBytes(),
      hmm: hmmToBytes(hmm),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(folder + name, content);
    const tokens = lines.map((line) => line.split(" "));
    const made = { model, other, arpa, counts, compact, taggers, hmm };
    samples.push({ prose, lines, tokens, dev, tagged, folder, ...made });
  }
  return samples;
}

/** A call that takes longer than this is timed only once. */
const STEADY_SECONDS = 0.25;

async function callSeconds({ call }: Corner, sample: Sample): Promise<number> {
  const once = async (): Promise<number> => {
    const start = process.cpuUsage();
    await call(sample);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  };
  const first = await once();
  return first > STEADY_SECONDS ? first : Math.min(first, await once());
}

function commandSeconds(command: string, { folder, lines }: Sample): number {
  const words = command
    .replace("#", `${lines.length}`)
    .split(" ")
    .map((word) => word.replace("@", folder));
  return runProgram([...nlpCommand, ...words], { output: `${folder}printed` }).cpuSeconds;
}

const milliseconds = (seconds: number): string => `${Number((1000 * seconds).toPrecision(3))}`;

export const suite: Suite = async function* (scratch) {
  const commands = [
    [...nlpCommand, "--help"],
    [process.execPath, "-e", "0"],
  ];
  const starts = Array.from({ length: 31 }, () =>
    commands.map((command) => runProgram(command).seconds),
  );
  const [help, bare] = commands.map((_command, index) => median(starts.map((pair) => pair[index])));
  yield {
    work: "nlp --help, wall time",
    ours: `${milliseconds(help)} ms`,
    peer: `bare Node: ${milliseconds(bare)} ms`,
    ratio: bare / help,
  };

  const samples = await samplesIn(scratch);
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
    const { work, how, command, route } = corner;
    await corner.call(samples[1]);
    const times: number[] = [];
    for (const sample of samples) times.push(await callSeconds(corner, sample));
    yield row(how ? `${work}, ${how}` : work, times, route);
    if (command === undefined) continue;
    const commandTimes = samples.map((sample) => commandSeconds(command, sample));
    yield row(`nlp ${work}`, commandTimes, route && `nlp ${route}`);
  }
};
