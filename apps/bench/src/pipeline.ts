// Scoring crawled documents as CCNet does, beside its own Python. The model has seen none of them.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createRandom } from "@nlp/core";
import {
  dataPath,
  nlp,
  nlpCommand,
  type Run,
  repositoryPath,
  runProgram,
  type Suite,
} from "./measure.js";
import { hasKenlm, race, row } from "./race.js";

const DOCUMENT_BYTES = 50e6;
const CRAWL = ["quijote/utf8", "wikitext-2/train", "english-8m/train"];
const TRAINING = ["english-8m", "wikitext-2", "ptb"]
  .flatMap((corpus) => [`${corpus}/dev`, `${corpus}/test`])
  .concat("ptb/train");

/** The corpora are tokenized, and most are in lower case. This undoes both, roughly. */
function rawLines(name: string): string[] {
  return gunzipSync(readFileSync(dataPath(`text/${name}.txt.gz`)))
    .toString()
    .replace(/ ?<unk>/g, "")
    .replace(/ @(.)@ /g, "$1")
    .replace(/" ([^"\n]*) "/g, "“$1”")
    .replace(/ ([.,;:!?)%]|'s\b|n't\b)/g, "$1")
    .replaceAll("( ", "(")
    .replaceAll("'", "’")
    .split("\n")
    .map((line) => line.trim().replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()))
    .filter(Boolean);
}

/** JSON Lines. A document has some 20 lines of a corpus, in paragraphs. */
function crawl(): string {
  const random = createRandom(1);
  const records: string[] = [];
  let text = "";
  let bytes = 0;
  for (const line of CRAWL.flatMap(rawLines)) {
    text += line;
    const draw = random();
    if (draw >= 0.05) text += draw < 0.35 ? "\n" : " ";
    else if (bytes < DOCUMENT_BYTES) {
      const record = `${JSON.stringify({ id: records.length, language: "en", text })}\n`;
      records.push(record);
      bytes += Buffer.byteLength(record);
      text = "";
    }
  }
  return records.join("");
}

function perplexities(path: string): number[] {
  const records = readFileSync(path, "utf8").trimEnd().split("\n");
  return records.map((record) => JSON.parse(record).perplexity);
}

/** CCNet rounds to one decimal, and KenLM's Python module adds a document's scores in 32 bits. */
function greatestDifference(ours: number[], peer: number[]): number {
  if (ours.length !== peer.length) throw new Error("the numbers of documents differ");
  const greatest = ours.reduce(
    (most, value, index) => Math.max(most, (Math.abs(value - peer[index]) - 0.05) / peer[index]),
    0,
  );
  if (!(greatest < 1e-3)) throw new Error(`a perplexity differs from CCNet's by ${greatest} of it`);
  return greatest;
}

export const suite: Suite = async function* (scratch) {
  if (
    !hasKenlm ||
    spawnSync("python3", ["-c", "import cc_net.perplexity, zstandard"]).status !== 0
  ) {
    yield {
      work: "Needs KenLM, and a `python3` that imports `cc_net.perplexity` and `zstandard`",
      ours: "",
    };
    return;
  }
  const file = (name: string): string => join(scratch, name);
  const python = (task: string): Run =>
    runProgram(["python3", repositoryPath("apps/bench/peers/ccnet.py"), task, scratch], {
      output: file("ccnet.out"),
    });
  writeFileSync(file("train.txt"), TRAINING.flatMap(rawLines).join("\n"));
  writeFileSync(file("crawl.jsonl"), crawl());
  python("prepare");
  runProgram(["lmplz", "-o", "5", "-S", "1G", "-T", scratch, "--discount_fallback"], {
    input: file("pieces.txt"),
    output: file("en.arpa"),
  });
  runProgram(["build_binary", file("en.arpa"), file("en.arpa.bin")]);
  nlp("convert", file("en.arpa"), "--output", file("en.nlm"));

  const reading = ["--field", "text", "--tokenizer", file("en.sp.model"), "--normalize", "ccnet"];
  const filter = (model: string, threads: string, documents = "crawl.jsonl.zst"): Run =>
    runProgram(
      [
        ...nlpCommand,
        "filter",
        file(model),
        file(documents),
        ...reading,
        "--buckets",
        "--threads",
        threads,
      ],
      { output: file(`${model}.out`) },
    );
  const runs = race({
    ccnet: () => python("score"),
    kenlm: () => filter("en.arpa.bin", "1"),
    kenlmTwo: () => filter("en.arpa.bin", "2"),
    own: () => filter("en.nlm", "1"),
    ownTwo: () => filter("en.nlm", "2"),
  }) as Record<string, Run>;
  const { ccnet, kenlm, kenlmTwo, own, ownTwo } = runs;
  const work = "`nlp filter --buckets --threads 1` on 50 MB, KenLM's probing file; CCNet's Python";
  yield row(work, "s", kenlm.seconds, ccnet.seconds);
  yield row("The same on two threads; on one", "s", kenlmTwo.seconds, kenlm.seconds);
  yield row("One thread and our own model file; CCNet's Python", "s", own.seconds, ccnet.seconds);
  yield row("The same on two threads; on one", "s", ownTwo.seconds, own.seconds);
  const peer = perplexities(file("ccnet.out"));
  const differences = ["en.arpa.bin", "en.nlm"].map((model) =>
    greatestDifference(perplexities(file(`${model}.out`)), peer),
  );
  yield {
    work: `Greatest relative difference from CCNet's ${peer.length} perplexities, beyond its rounding`,
    ours: Math.max(...differences).toExponential(1),
  };
  yield row("Peak memory, KenLM's file; CCNet's Python", "MB", kenlm.megabytes, ccnet.megabytes);
  const compressed = readFileSync(file("crawl.jsonl.zst"));
  for (let copy = 0; copy < 10; copy++) appendFileSync(file("ten.jsonl.zst"), compressed);
  const tenfold = filter("en.arpa.bin", "2", "ten.jsonl.zst");
  yield row(
    "Peak memory on two threads, 500 MB; 50 MB",
    "MB",
    tenfold.megabytes,
    kenlmTwo.megabytes,
  );
};
