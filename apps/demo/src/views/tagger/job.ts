import {
  type AnnotatedSentence,
  evaluateTagger,
  formatTagged,
  parseTagged,
  readTagged,
  type TaggedSentence,
  type Tagger,
  type TaggerEvaluation,
  trainTagger,
} from "@nlp/hmm";
import type { SplitOptions } from "@nlp/tasks";
import { gives, literal, program, uploadCode } from "../../code.js";
import spanish from "../../corpora/spanish-model-labelled.txt?raw";
import { holdOut } from "../../hold-out.js";
import { partSource } from "../../upload.js";
import { createCache } from "../../worker/cache.js";
import type { Work } from "../../worker/protocol.js";
import { type Settings, TREEBANKS, type Treebank, type TreebankName } from "./settings.js";

export interface Assessment {
  evaluation: TaggerEvaluation;
  trainSentences: number;
  splitting: SplitOptions;
}

const treebanks = createCache<TaggedSentence[]>(2);
const taggers = createCache<Assessment & { tagger: Tagger }>(3);

const MOST_SENTENCES = 20;

const keyOf = ({ corpus, upload, column }: Treebank): unknown =>
  corpus === "file" ? [upload?.id, column] : corpus;

function sentencesOf(treebank: Treebank): Promise<TaggedSentence[]> {
  const { corpus, upload, column } = treebank;
  return treebanks(keyOf(treebank), async () => {
    // Only CoNLL-U has XPOS, so asking another file for it is refused.
    const options = column === "upos" ? {} : { column };
    if (corpus === "file" && upload) return readTagged(upload.parts.map(partSource), options);
    return corpus === "brown"
      ? (await import("../../corpora/brown.js")).brown()
      : parseTagged(spanish);
  });
}

function trained(treebank: Treebank, work: Work): ReturnType<typeof taggers> {
  return taggers(keyOf(treebank), async () => {
    work.onProgress({ stage: "Reading", done: 0 });
    const sentences = await sentencesOf(treebank);
    const texts = sentences.map(({ words }) => words.join(" "));
    const { train, test, options: splitting } = holdOut(sentences, texts, work);
    const tagger = trainTagger(train, {
      column: treebank.corpus === "file" ? treebank.column : "upos",
      ...work,
    });
    return {
      tagger,
      evaluation: evaluateTagger(tagger, test, work),
      trainSentences: train.length,
      splitting,
    };
  });
}

/** Trains on a dropped file, and gives one of its sentences to start from. */
export async function checkTreebank(treebank: Treebank, work: Work): Promise<string> {
  await trained(treebank, work);
  const sentences = await sentencesOf(treebank);
  return (
    sentences.find(({ words }) => words.length > 5 && words.length < 13) ?? sentences[0]
  ).words.join(" ");
}

export async function assess(treebank: Treebank, work: Work): Promise<Assessment> {
  const { tagger: _tagger, ...assessment } = await trained(treebank, work);
  return assessment;
}

export async function tag(
  request: Settings,
  work: Work,
): Promise<{ sentences: AnnotatedSentence[]; isCut: boolean; code: string }> {
  const { tagger, evaluation, splitting } = await trained(request, work);
  const { corpus, upload, column, input } = request;
  const sentences = tagger.annotateText(input);
  const file =
    corpus === "file" && upload
      ? uploadCode(upload)
      : `textFiles(${literal(TREEBANKS[corpus as TreebankName].file)})`;
  const options = corpus === "file" && column !== "upos" ? `, ${literal({ column })}` : "";
  const code = program(
    `const sentences = await readTagged(${file}${options});`,
    `const parts = splitIndices(sentences.map(({ words }) => words.join(" ")), ${literal(splitting)});`,
    "const pick = (indices) => indices.map((index) => sentences[index]);",
    `const tagger = trainTagger(pick(parts.train)${options});`,
    sentences.length > 0 &&
      `const [first] = tagger.annotateText(${literal(input)});\n${gives("first.tags", sentences[0].tags)}`,
    gives("evaluateTagger(tagger, pick(parts.test)).accuracy", evaluation.accuracy),
  );
  return {
    sentences: sentences.slice(0, MOST_SENTENCES),
    isCut: sentences.length > MOST_SENTENCES,
    code,
  };
}

export async function taggerFile(treebank: Treebank, work: Work): Promise<File> {
  return new File([(await trained(treebank, work)).tagger.toBytes()], "model.tagger");
}

export async function treebankFile(corpus: TreebankName): Promise<File> {
  return new File(
    [formatTagged(await sentencesOf({ corpus, column: "upos" }))],
    TREEBANKS[corpus].file,
  );
}
