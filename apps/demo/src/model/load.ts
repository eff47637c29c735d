// In the worker: from settings to text, counts and a model.

import {
  type CountOptions,
  countNgrams,
  InputError,
  type NgramCounts,
  readText,
  splitSentences,
} from "@nlp/core";
import { type NgramModel, train } from "@nlp/ngram";
import { CORPORA, type CorpusName } from "../corpora/texts.js";
import { type Part, partHead, partSource, type Upload } from "../upload.js";
import { createCache } from "../worker/cache.js";
import type { Work } from "../worker/protocol.js";
import { isLoadedModel, type Reading, type Recipe, readingOf } from "./settings.js";
import { smootherOf } from "./smoothers.js";

export interface Trained {
  model: NgramModel;
  /** Absent for a loaded model. */
  counts?: NgramCounts;
  /** The time that counting and smoothing took. */
  milliseconds?: number;
}

const sources = createCache<string>(3);
const sentences = createCache<string>(1);
const counted = createCache<{ counts: NgramCounts; milliseconds: number }>(2);
/** Room for one model of each method, which the smoothing view shows together. */
const models = createCache<Trained>(9);

const builtIn = async (name: CorpusName): Promise<string> =>
  CORPORA[name].text ??
  sources(name, async () => (await import("../corpora/moby-dick.js")).mobyDick());

async function partText(part: Part): Promise<string> {
  const text = await readText({ ...partSource(part), sentences: true });
  if (text.trim() === "")
    throw new InputError("the text has no sentences", { source: part.file.name });
  return text;
}

/** A blank line after each file ends its last sentence, in prose too. */
const uploadText = ({ id, parts }: Upload): Promise<string> =>
  sources(id, async () => (await Promise.all(parts.map(partText))).join("\n\n"));

const uploadModel = (upload: Upload, work: Work): Promise<Trained> =>
  models(upload.id, async () => {
    const { readModel } = await import("./readers.js");
    (await import("@nlp/core/tokenizers")).enableTokenizerFiles();
    return { model: await readModel(partSource(upload.parts[0]), work) };
  });

async function isModel(part: Part): Promise<boolean> {
  const head = await partHead(part);
  const text = new TextDecoder(part.encoding).decode(head);
  return (
    (head[0] === 0x89 && head[1] === 0x4e) ||
    text.startsWith("mmap lm ") ||
    /^\\data\\\s*$/m.test(text) ||
    /\.(arpa|nlm)(\.gz)?$/i.test(part.file.name)
  );
}

/** Reads dropped files, and says whether they are a model and not text. */
export async function checkFile(upload: Upload, work: Work): Promise<boolean> {
  work.onProgress({ stage: "Reading", done: 0 });
  const hasModel = (await Promise.all(upload.parts.map(isModel))).includes(true);
  if (hasModel && upload.parts.length > 1)
    throw new InputError("a model must be dropped by itself");
  await (hasModel ? uploadModel(upload, work) : uploadText(upload));
  return hasModel;
}

export async function corpusFile(name: CorpusName): Promise<File> {
  return new File([await builtIn(name)], CORPORA[name].file ?? name);
}

/** One sentence a line. */
export async function corpusText(reading: Reading): Promise<string> {
  const { corpus, text, upload, prose } = readingOf(reading);
  if (corpus !== "typed" && corpus !== "file") return builtIn(corpus);
  const whole = upload ? await uploadText(upload) : text;
  return prose ? sentences([text, upload?.id], () => splitSentences(whole).join("\n")) : whole;
}

/** A sentence of the corpus, to show when nothing is typed. */
async function sampleSentence(reading: Reading): Promise<string> {
  if (isLoadedModel(reading)) return "";
  const text = await corpusText(reading);
  const lines = text
    .slice(Math.max(0, text.length / 2 - 1e4))
    .split("\n", 300)
    .filter((line) => line.trim() !== "");
  return (
    lines.slice(1).find((line) => /^\p{Lu}.{15,50}[.?!]$/u.test(line)) ??
    lines[text.length > 2e4 ? 1 : 0] ??
    ""
  ).slice(0, 200);
}

/** What a view asks about. Moby Dick was given the keyboard's apostrophe, and pasted text needs it too. */
export async function inputOf(request: Reading & { input: string }): Promise<string> {
  const input = request.input.trim();
  return (
    (request.corpus === "moby" ? input.replaceAll("’", "'") : input) || sampleSentence(request)
  );
}

export const textOptions = ({
  tokenizer,
  lowercase,
  closed,
}: Reading): Omit<CountOptions, "order"> => ({
  tokenizer: tokenizer === "whitespace" ? undefined : tokenizer,
  normalization: lowercase ? { lowercase } : undefined,
  vocabulary: closed ? { closed } : undefined,
});

export function countCorpus(
  reading: Reading,
  order: number,
  work: Work,
): ReturnType<typeof counted> {
  return counted([readingOf(reading), order], async () => {
    const text = await corpusText(reading);
    const start = performance.now();
    const counts = countNgrams(text, { order, ...textOptions(reading), ...work });
    return { counts, milliseconds: performance.now() - start };
  });
}

export function loadModel(recipe: Recipe, work: Work): Promise<Trained> {
  if (isLoadedModel(recipe)) return uploadModel(recipe.upload as Upload, work);
  const { smoother, code } = smootherOf(recipe);
  return models([readingOf(recipe), recipe.order, code], async () => {
    const { counts, milliseconds } = await countCorpus(recipe, recipe.order, work);
    const start = performance.now();
    const model = train(counts, { smoothing: smoother, ...work });
    return { model, counts, milliseconds: milliseconds + performance.now() - start };
  });
}
