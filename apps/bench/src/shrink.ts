import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { evaluate } from "@nlp/info";
import { fitMixture, mix, type NgramModel, prune, train } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import { katz } from "@nlp/smoothing";
import { dataPath, nlp, type Row, runProgram, type Suite } from "./measure.js";
import { exactRow, hasKenlm } from "./race.js";

const read = (corpus: string, part: string): Promise<string> =>
  readText(textFiles(dataPath(`text/${corpus}/${part}.txt.gz`)));

const sizeOf = ({ ngrams }: NgramModel): number => ngrams.reduce((sum, count) => sum + count);

function kenlmPerplexity(model: string, text: string): number {
  const { stdout } = runProgram(["query", "-v", "summary", model], { input: text });
  return Number(/including OOVs:\s+(\S+)/.exec(stdout)?.[1]);
}

function fileOf(scratch: string, name: string, text: string): string {
  // Without the last line feed, KenLM's perplexities change.
  writeFileSync(join(scratch, name), `${text}\n`);
  return join(scratch, name);
}

async function* pruningRows(scratch: string): AsyncGenerator<Row> {
  const [training, test] = [await read("ptb", "train"), await read("ptb", "test")];
  const perplexity = (model: NgramModel): number => evaluate(model, test).perplexity;
  const kneserNey = train(training, { order: 5 });
  const goodTuring = train(training, { order: 5, smoothing: katz() });
  // KenLM refuses <unk> in training text.
  const [theirTraining, theirTest] = [training, test].map((text, index) =>
    fileOf(scratch, `ptb${index}.txt`, text.replaceAll("<unk>", "<rare>")),
  );
  const arpa = join(scratch, "pruned.arpa");
  for (const cutoffs of [
    [0, 0, 1],
    [0, 1],
    [0, 2, 3],
  ]) {
    const cut = train(training, { order: 5, prune: cutoffs });
    const lmplz = [
      "lmplz",
      "-o",
      "5",
      "-S",
      "500M",
      "-T",
      scratch,
      "--prune",
      ...cutoffs.map(String),
    ];
    if (hasKenlm) runProgram(lmplz, { input: theirTraining, output: arpa });
    const peer = hasKenlm ? kenlmPerplexity(arpa, theirTest) : undefined;
    // KenLM has one unigram more.
    const size = sizeOf(cut) + 1;
    const models = {
      "prune, Kneser-Ney": prune(kneserNey, { size }),
      "prune --method entropy, Kneser-Ney": prune(kneserNey, { size, method: "entropy" }),
      "prune, Katz": prune(goodTuring, { size }),
      "train --prune": cut,
    };
    for (const [name, model] of Object.entries(models)) {
      const work = `ptb order 5, ${size} n-grams (--prune ${cutoffs.join(" ")}): perplexity of ${name}`;
      yield exactRow(work, "", perplexity(model), peer);
    }
  }
}

async function* mixingRows(scratch: string): AsyncGenerator<Row> {
  const corpora = ["ptb", "wikitext-2"];
  const [training, dev, test] = await Promise.all(
    ["train", "dev", "test"].map((part) => Promise.all(corpora.map((name) => read(name, part)))),
  );
  const models = training.map((text) => train(text, { order: 5 }));
  const start = performance.now();
  const mixed = mix(models, { dev: dev.join("\n") });
  const name = "ptb + wikitext-2, order 5";
  yield exactRow(
    `${name}: fit and merge ${sizeOf(mixed)} n-grams`,
    "s",
    (performance.now() - start) / 1000,
  );
  const text = test.join("\n").replace(/^\s*\n/gm, "");
  const { perplexities } = fitMixture(models, text);
  for (const [index, corpus] of corpora.entries())
    yield exactRow(
      `${name}: perplexity of ${corpus} alone, on both tests`,
      "",
      perplexities[index],
    );
  const arpa = join(scratch, "mixed.arpa");
  await saveModel(mixed, arpa);
  yield exactRow(
    `${name}: perplexity of the merged model (peer: KenLM reading it)`,
    "",
    evaluate(mixed, text).perplexity,
    hasKenlm ? kenlmPerplexity(arpa, fileOf(scratch, "both.txt", text)) : undefined,
  );
}

/** This takes long enough that one run is timed. */
async function* largeRows(scratch: string): AsyncGenerator<Row> {
  const [whole, pruned] = ["whole.nlm", "pruned.nlm"].map((name) => join(scratch, name));
  const test = fileOf(scratch, "test.txt", await read("english-8m", "test"));
  nlp("train", dataPath("text/english-8m/train.txt.gz"), "--order", "5", "-o", whole);
  const name = "english-8m order 5";
  const pruning = nlp("prune", whole, "--size", "2000000", "-o", pruned);
  yield exactRow(`${name}: prune to 2,000,000 n-grams`, "s", pruning.seconds);
  yield exactRow(`${name}: its peak memory`, "MB", pruning.megabytes);
  const { perplexity } = JSON.parse(nlp("perplexity", pruned, test, "--json").stdout);
  yield exactRow(`${name}: its perplexity`, "", perplexity);
}

export const suite: Suite = async function* (scratch) {
  yield* pruningRows(scratch);
  yield* mixingRows(scratch);
  yield* largeRows(scratch);
};
