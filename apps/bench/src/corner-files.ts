// The files of the suite `corners`, each written when it is first named.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatTagged, hmmToBytes } from "@nlp/hmm";
import { modelToBytes, writeArpa } from "@nlp/ngram";
import { collect, unspaced } from "./corner-list.js";
import { joined, type Recording, type Sample } from "./corner-sample.js";
import { repositoryPath, runProgram } from "./measure.js";

type Content = string | Uint8Array;
/** `path` is where the content goes. */
type Maker = (sample: Sample, path: string) => Content | Promise<Content>;

const csv = (rows: number[][]): string => joined(["heat,flow,load", ...rows.map(String)]);

const fixture = (name: string) => (): Content =>
  readFileSync(repositoryPath(`packages/core/fixtures/${name}`));

const kenlm =
  (structure: string): Maker =>
  async ({ file }, path) => {
    await file("arpa");
    runProgram(["build_binary", "-S", "100M", structure, path.replace(/\w+$/, "arpa"), path]);
    return readFileSync(path);
  };

/** Writes a `.npy` file for each utterance, and gives their list. */
function listOf({ utterances }: Recording, path: string): string {
  const lines = utterances.map(({ frames: { data, dims }, text }, index) => {
    const header = `{'descr': '<f4', 'fortran_order': False, 'shape': (${dims.join(", ")}), }`;
    const start = Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(0x75)}\n`, "latin1");
    writeFileSync(`${path}${index}.npy`, Buffer.concat([start, Buffer.from(data.buffer)]));
    return `${path}${index}.npy\t${text}`;
  });
  return joined(lines);
}

const makers: Record<string, Maker> = {
  prose: ({ prose }) => prose,
  text: ({ lines }) => joined(lines),
  dev: ({ dev }) => joined(dev),
  records: ({ records }) => records,
  unspaced: ({ unseen }) => joined(unseen.map(unspaced)),
  model: ({ model }) => modelToBytes(model),
  other: ({ other }) => modelToBytes(other),
  words: ({ words }) => modelToBytes(words),
  arpa: async ({ model }) => Buffer.concat(await collect(writeArpa(model))),
  probing: kenlm("probing"),
  trie: kenlm("trie"),
  counts: ({ counts }) => Buffer.concat(counts),
  compact: ({ compact }) => compact,
  "unigram.model": fixture("unigram.model"),
  "bpe.model": fixture("bpe.model"),
  "tokenizer.json": fixture("tokenizer.json"),
  hmm: ({ hmm }) => hmmToBytes(hmm),
  nbest: ({ nbest }) => joined(nbest.map((list) => JSON.stringify(list))),
  series: ({ series }) => csv(series),
  tallies: ({ tallies }) => csv(tallies),
  regimes: ({ regimes }) => hmmToBytes(regimes),
};
for (const tags of ["few", "many", "spans"] as const) {
  makers[tags] = (sample) => formatTagged(sample[tags], { format: "columns" });
  makers[`${tags}.tagger`] = (sample) => sample[`${tags}Tagger`].toBytes();
}
for (const name of ["letters", "pieces", "long"] as const) {
  makers[name] = (sample, path) => listOf(sample[name], path);
  makers[`${name}.labels`] = (sample) => JSON.stringify(sample[name].labels);
}

/** The path of a sample's file. A name with no maker is that of an output. */
export async function pathOf(folder: string, name: string, sample: Sample): Promise<string> {
  const path = join(folder, `${sample.share}-${name}`);
  if (name in makers && !existsSync(path)) writeFileSync(path, await makers[name](sample, path));
  return path;
}
