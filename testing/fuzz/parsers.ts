// Every parser, with tiny seeds: a million inputs must take minutes at most.
import { ok, strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { countNgrams, type Random, readCounts, type Tokenizer, writeCounts } from "@nlp/core";
import { mergeCounts } from "@nlp/core/node";
import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import * as ctc from "@nlp/ctc";
import * as hmm from "@nlp/hmm";
import * as ngram from "@nlp/ngram";
import { concatenate, decodeContainer } from "@nlp/plumbing";
import { katz, maximumLikelihood, stupidBackoff, wittenBell } from "@nlp/smoothing";
import { createKeyboard, readDocuments } from "@nlp/tasks";
import { filterStream } from "@nlp/tasks/node";
import { findSeries } from "../../packages/cli/src/table/series.js";
import { readTable } from "../../packages/cli/src/table/table.js";
import { parseNpy } from "../../packages/ctc/src/node/npy.js";
import { framesFile, npyFile } from "../frames.js";
import { kenlmBytes } from "../kenlm-files.js";
import { tokenizerBytes } from "../tokenizer-files.js";
import type { Parser } from "./harness.js";
import {
  below,
  mutateBytes,
  mutateContainer,
  mutateHeader,
  mutateText,
  overwriteBytes,
  pick,
  utf8,
} from "./mutate.js";
import {
  checkNoNaN,
  textOf,
  unlessRefused,
  useChain,
  useHmm,
  useModel,
  useSentences,
  useSeries,
  useTagger,
  useTokenizer,
} from "./uses.js";

function binary(kind: string, files: Uint8Array[]): Parser["mutate"] {
  const containers = files.map((file) => decodeContainer(file, { [kind]: Infinity }));
  return (random) => {
    const choice = random();
    if (choice < 0.15) return mutateBytes(random, pick(random, files));
    if (choice < 0.3) return mutateHeader(random, pick(random, files));
    return mutateContainer(random, pick(random, containers));
  };
}

function text(...seeds: string[]): Parser["mutate"] {
  const files = seeds.map(utf8);
  return (random) => mutateText(random, pick(random, files));
}

/** A stream that is cut anywhere, inside a character too. */
function chunksOf(bytes: Uint8Array, random: Random): Uint8Array[] {
  const cut = below(random, bytes.length);
  return [bytes.subarray(0, cut), bytes.subarray(cut)];
}

const decode = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

const CORPUS = "a b a\nñ b";
const models = [
  ngram.train(CORPUS, { order: 3 }),
  ngram.train(CORPUS, { order: 2, smoothing: maximumLikelihood(), vocabulary: { closed: true } }),
  ngram.train("ab ab a", { order: 1, smoothing: stupidBackoff(), tokenizer: "bpe" }),
];
/** A word with this many followers has them stored with holes. */
const wideModel = ngram.train(
  [..."bcdefghijk"].map((word) => `a ${word}`),
  { order: 2 },
);
const compactFixture = readFileSync(
  new URL("../../packages/ngram/fixtures/compact-1.nlm", import.meta.url),
);
const arpaFiles = await Promise.all(models.map((model) => textOf(ngram.writeArpa(model))));
const ARPA_WITH_GAPS =
  "\\data\\\nngram 1=3\nngram 2=1\nngram 3=1\n\\1-grams:\n-1 a -.5\n-1 b 1\n-1 </s>\n\\2-grams:\n-1 a b\n\\3-grams:\n-99 b b a\n\\end\\\n";

const countFiles = [{}, { tokenizer: "bpe" } as const].map((settings) =>
  decode(concatenate([...writeCounts(countNgrams("a ñ a\nab", { order: 3, ...settings }))])),
);

async function merge(...files: Uint8Array[][]): Promise<string> {
  let merged = "";
  await mergeCounts(
    files.map((chunks) => ({ chunks })),
    async (chunks) => {
      merged = await textOf(chunks);
    },
  );
  return merged;
}

const decoder = ctc.createDecoder({ labels: ["", " ", "a"], model: models[0] });
const npyFiles = [
  framesFile([
    [0.25, 0, 0.75],
    [1, 0, 0],
  ]),
  npyFile("<f2", [1, 2, 3], Uint16Array.of(0x3c00, 0x4000, 0xc000, 0x3800, 0, 0xfc00), true),
];

const plainHmm = {
  states: ["S", "L"],
  symbols: ["ñ", "b"],
  initial: [1, 0],
  transition: [
    [0.5, 0.5],
    [0, 1],
  ],
  emission: [
    [1, 0],
    [0.1, 0.9],
  ],
};
const hmms = [
  hmm.createHmm(plainHmm),
  hmm.createHmm<hmm.Label, hmm.Label>({
    ...plainHmm,
    symbols: ["__proto__", 7],
    unknownSymbol: 7,
    transition: [
      [0.5, 0.5],
      [0, 0.5],
    ],
    end: [0, 0.5],
  }),
];

const seriesFiles = ["gaussian", "mixture", "poisson", "multinomial"].map((name) =>
  readFileSync(new URL(`../../packages/hmm/fixtures/${name}-v2.hmm`, import.meta.url)),
);
const everyKind = { emissions: hmm.builtInEmissions };

const row = (id: string, form: string, tag = "_"): string =>
  `${id}\t${form}\t_\t${tag}\tx\t_\t_\t_\t_\t_\n`;
const CONLLU = `# text = al b\n${row("1-2", "al")}${row("1", "a", "X")}${row("2", "el", "Y")}${row("2.1", "ñ")}${row("3", "b b", "X")}\n${row("1", "#", "Y")}\n`;
const taggers = [CONLLU, "A/B-X b/E-X a/O"].map((seed) => hmm.trainTagger(hmm.parseTagged(seed)));

const taggedText = (...seeds: string[]): Parser => ({
  mutate: text(...seeds),
  async open(bytes, random) {
    const chunks = chunksOf(bytes, random);
    if (random() < 0.25) {
      const output = await textOf(hmm.tagStream(taggers[0], chunks, { confidence: true }));
      return () => ok(!output.includes("NaN") || decode(bytes).includes("NaN"), "NaN is written");
    }
    const sentences = await hmm.readTagged(chunks);
    return async () => {
      useSentences(sentences);
      const format = pick(random, ["conllu", "columns", "slash"] as const);
      await unlessRefused(() => hmm.formatTagged(sentences, { format }));
      const tagger = random() < 0.01 && (await unlessRefused(() => hmm.trainTagger(sentences)));
      if (tagger) useTagger(hmm.Tagger.fromBytes(tagger.toBytes()));
    };
  },
});

function parser<Result>(
  mutate: Parser["mutate"],
  read: (bytes: Uint8Array, random: Random) => Result | Promise<Result>,
  use: (result: Result, random: Random) => unknown,
): Parser {
  return {
    mutate,
    async open(bytes, random) {
      const result = await read(bytes, random);
      return () => use(result, random);
    },
  };
}

const readModel = (bytes: Uint8Array): ngram.NgramModel => ngram.modelFromBytes(bytes);

/** KenLM's files have no lengths inside, so most edits that move bytes would be refused at once. */
function kenlm(...names: string[]): Parser {
  const files = names.map(kenlmBytes);
  return parser(
    (random) => (random() < 0.2 ? mutateBytes : overwriteBytes)(random, pick(random, files)),
    (bytes, random) =>
      random() < 0.5 ? readModel(bytes) : ngram.readModel(chunksOf(bytes, random), { memory: 8e6 }),
    useModel,
  );
}

const pieceFiles = ["bpe", "user-defined", "all-spaces", "own-rules"].map((name) =>
  tokenizerBytes(`${name}.model`),
);
const readTokenizer = (bytes: Uint8Array, random: Random): Tokenizer =>
  tokenizerFromBytes(bytes, { normalization: { form: pick(random, ["none", "ccnet"] as const) } });

export const PARSERS: Record<string, Parser> = {
  ngram: parser(
    binary("ngram", [...models, wideModel].map(ngram.modelToBytes)),
    readModel,
    useModel,
  ),
  "compact-1": parser(binary("compact ngram", [compactFixture]), readModel, useModel),
  compact: parser(
    binary(
      "compact ngram",
      [...models, wideModel].map((model) => ngram.modelToCompactBytes(model)),
    ),
    readModel,
    (model, random) => useModel(model, random, { isCheckedLate: true }),
  ),
  "kenlm-probing": kenlm("gaps.probing", "order4.rest", "order2.probing"),
  "kenlm-trie": kenlm("gaps.trie", "gaps.trie-q-a", "order2.trie-q", "order4.trie-a"),
  hmm: parser(binary("hmm", hmms.map(hmm.hmmToBytes)), (bytes) => hmm.hmmFromBytes(bytes), useHmm),
  chain: parser(binary("chain", hmms.map(hmm.chainToBytes)), hmm.chainFromBytes, useChain),
  tagger: parser(
    binary(
      "tagger",
      taggers.map((tagger) => tagger.toBytes()),
    ),
    hmm.Tagger.fromBytes,
    (tagger, random) => {
      useTagger(tagger);
      if (random() < 0.1) checkNoNaN(tagger.annotateText("Al b."), "raw text's tagging");
    },
  ),
  arpa: parser(
    text(...arpaFiles, ARPA_WITH_GAPS),
    (bytes, random) => ngram.readModel(chunksOf(bytes, random)),
    useModel,
  ),
  counts: {
    mutate: text(...countFiles, "<s>\t2\n<s> a\t2\na\t2\na </s>\t2\n</s>\t2\n"),
    async open(bytes, random) {
      const chunks = chunksOf(bytes, random);
      if (random() < 0.1) {
        const merged = await merge(chunks, chunks);
        return async () => strictEqual(await merge([utf8(merged)]), merged);
      }
      const counts = await readCounts(chunks);
      return async () => {
        for (const table of counts.tables.slice(1))
          ok(!table.counts.includes(0) && !table.suffixes.includes(-1), "a table is unsound");
        const smoothing = pick(random, [undefined, katz(), wittenBell(), maximumLikelihood()]);
        const model = await unlessRefused(() => ngram.train(counts, { smoothing }));
        if (model) await useModel(model, random);
      };
    },
  },
  sentencepiece: parser(
    (random) => mutateBytes(random, pick(random, pieceFiles)),
    readTokenizer,
    useTokenizer,
  ),
  "tokenizer-json": parser(
    text(JSON.stringify(JSON.parse(decode(tokenizerBytes("tokenizer.json"))))),
    readTokenizer,
    useTokenizer,
  ),
  npy: parser(
    (random) => mutateBytes(random, pick(random, npyFiles)),
    (bytes) => decoder.decode(parseNpy(bytes)),
    (hypotheses) => checkNoNaN(hypotheses, "a hypothesis"),
  ),
  "n-best": {
    mutate: text(
      "u-1 a b\nu-2 ñ\nv-1\n",
      '{"id":1,"text":"a","score":-1}\n{"hypotheses":["b",{"text":"ñ","acoustic":2}]}\n',
    ),
    async open(bytes, random) {
      const lists = await ctc.readNbest(chunksOf(bytes, random));
      const rescored = () => lists.map((list) => ctc.rescore(models[0], list.hypotheses));
      return () => checkNoNaN(rescored(), "a hypothesis");
    },
  },
  conllu: taggedText(CONLLU),
  columns: taggedText(
    'a\tX\n"b"\tY\n\nñ\tX\n',
    "-DOCSTART- O\n\nAna NNP B-X\nva VB O\n\nya RB O\n",
  ),
  slash: taggedText("Voy/VERB a/ADP\nñ/DET 1/2/NUM ./PUNCT\n"),
  "hmm-json": parser(
    text(...hmms.map((model) => JSON.stringify(JSON.parse(hmm.hmmToJson(model))))),
    (bytes) => hmm.hmmFromJson(decode(bytes)),
    useHmm,
  ),
  table: {
    mutate: text(
      'year,x,y\n1990,1.5,"1,200.5"\n1991,NA,3\n1992,-2e3,4\n',
      "Title;;\r\n\r\nsequence;ñ;id\r\na;1,5;1\r\nb;1.234;2\r\na;;3\r\n",
      '1\n""\n2.5\n',
    ),
    async open(bytes, random) {
      const flags = { header: pick(random, [undefined, undefined, true, false]) };
      const table = await readTable({ chunks: chunksOf(bytes, random) }, flags);
      const sequences = findSeries(table, {}, undefined, () => {});
      return () => {
        const rows = sequences.flatMap((sequence) => [...sequence.rows]);
        strictEqual(new Set(rows).size, table.length);
        // What is written back must be the row that was read.
        for (const row of rows) strictEqual(table.cellsOf(row).length, table.columns.length);
      };
    },
  },
  learned: parser(
    text(
      '{"format":"nlp-keyboard","version":1,"capitalizes":true,"sentences":["a Bañ , <unk> b","don’t a"]}',
    ),
    (bytes) => createKeyboard(models[0], { learned: decode(bytes), memory: 8 }),
    (keyboard) => {
      for (const typed of ["", "a ba"]) checkNoNaN(keyboard.suggest(typed), "a suggestion");
      keyboard.correct("a bna");
      const learned = keyboard.save();
      strictEqual(createKeyboard(models[0], { learned, memory: 16 }).suggest("a").length > 0, true);
    },
  ),
  "series-hmm": parser(
    binary("hmm", seriesFiles),
    (bytes) => hmm.hmmFromBytes(bytes, everyKind),
    useSeries,
  ),
  "series-hmm-json": parser(
    text(...seriesFiles.map((file) => JSON.stringify(hmm.hmmFromBytes(file, everyKind)))),
    (bytes) => hmm.hmmFromJson(decode(bytes), everyKind),
    useSeries,
  ),
  "json-lines": {
    mutate: text('{"text":"a b\\nñ","id":1}\n\n{"x":{},"text":null}\n{"text":"zz. A b"}\n'),
    async open(bytes, random) {
      const chunks = chunksOf(bytes, random);
      if (random() < 0.75) {
        const documents = await readDocuments(chunks, { field: "text" });
        return () => ok(documents.every(({ text }) => typeof text === "string"));
      }
      const options = { field: "text", prose: random() < 0.2, threads: 1 };
      const lines = (await textOf(filterStream(models[0], chunks, options))).split("\n");
      // A spliced record must still be JSON, which has no NaN.
      return () => ok(lines.slice(0, -1).every((line) => "perplexity" in JSON.parse(line)));
    },
  },
};
