import { basename } from "node:path";
import { type Corpus, OptionError, readText, splitSentences } from "@nlp/core";
import { type Classifier, createClassifier, readField, trainClassifier } from "@nlp/tasks";
import { type AnnotationOptions, classifyStream } from "@nlp/tasks/node";
import { type InputFlags, inputText, work } from "../input.js";
import { lineOutput } from "../line-output.js";
import { allLines, loadNamed } from "../load.js";
import { openModel } from "../model-file.js";
import { type TokenizerFlags, textOptions, withoutTokenizerFlags } from "../text-options.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags, TokenizerFlags, AnnotationOptions {
  train?: string[];
  model?: string[];
  priors?: string;
  order?: number;
  output?: string;
}

/** Reads `label=value` items. A file with no label is labelled by its name, up to the extension. */
function byLabel(option: string, items: readonly string[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const item of items) {
    const equals = item.indexOf("=");
    const label =
      equals < 0 ? basename(item).replace(/\.\w+(\.gz|\.zst)?$/, "") : item.slice(0, equals);
    if (values.has(label) || !/^\P{Cc}+$/u.test(label))
      throw new OptionError(option, `needs a distinct label for each, as in en=…; got ${item}`);
    values.set(label, item.slice(equals + 1));
  }
  return values;
}

/** With `--field`, a training file may be JSON Lines like the input, or plain text. */
async function examplesIn(name: string, flags: Flags): Promise<Corpus> {
  const { field, prose, encoding } = flags;
  if (field === undefined) return allLines(name, flags);
  const text = await readText(inputText([name], { field, encoding }));
  if (!/^\s*\{/.test(text)) return prose ? splitSentences(text) : text;
  const options = { prose, joinsLines: flags.normalize === "ccnet" };
  const batches: string[][][] = [];
  for await (const batch of readField({ name, chunks: [text] }, field, options))
    batches.push(batch);
  return batches.flat(2);
}

function priorsIn(list: string): Map<string, number> {
  const priors = [...byLabel("priors", list.split(","))];
  return new Map(priors.map(([label, prior]) => [label, Number(prior)]));
}

async function classifierOf(files: Map<string, string>, flags: Flags): Promise<Classifier> {
  const priors = flags.priors === undefined ? undefined : priorsIn(flags.priors);
  if (flags.model) {
    const models = await loadNamed(files, (path) => openModel(path, flags));
    return createClassifier(models, { priors });
  }
  const examples = await loadNamed(files, (path) => examplesIn(path, flags));
  return trainClassifier(examples, { ...textOptions(flags), ...work, order: flags.order, priors });
}

export async function classify(paths: string[], flags: Flags): Promise<void> {
  const { train, model, priors, order, output, encoding, ...options } =
    withoutTokenizerFlags(flags);
  const files = byLabel(model ? "model" : "train", model ?? train ?? []);
  if (files.size < 2)
    throw new OptionError("labels", "are missing: give --train or --model for each of two or more");
  const text = inputText(paths, { ...flags, prose: false });
  const send = lineOutput(output, paths, [...files.values()]);
  await send(classifyStream(await classifierOf(files, flags), text, { ...options, ...work }));
}
