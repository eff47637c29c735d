import { dirname, isAbsolute, join } from "node:path";
import { InputError, OptionError } from "@nlp/core";
import {
  type DecoderOptions,
  readNbest,
  rescore as rescoreList,
  type Tuning,
  tuneRescoring,
  type Weights,
} from "@nlp/ctc";
import {
  alignFiles,
  type DecodeFilesOptions,
  decodeFiles,
  type LabelledFile,
  readSavedDecoder,
  tuneFiles,
} from "@nlp/ctc/node";
import { shareModel } from "@nlp/ngram/node";
import { filledLines, pickOptions } from "@nlp/plumbing";
import { claimInput, type InputFlags, inputFiles, orStandardInput, work } from "../input.js";
import { allLines, wordList } from "../load.js";
import { openModel } from "../model-file.js";
import { partOf, report, toJson, write } from "../output.js";
import type { TokenizerFlags } from "../text-options.js";

export { runAction } from "../run.js";

const WEIGHTS = ["modelWeight", "wordBonus", "unknownPenalty"] as const;
const SETTINGS = [...WEIGHTS, "blank", "top", "hotWordBonus", "beamWidth", "beamMargin"] as const;

interface Flags
  extends InputFlags,
    TokenizerFlags,
    Pick<DecoderOptions, (typeof SETTINGS)[number]> {
  labels: string;
  model?: string;
  hotWords?: string;
  lexicon?: string;
  closed?: boolean;
  boundaries?: boolean;
  text?: string;
}

async function decoderOptions(flags: Flags): Promise<DecodeFilesOptions> {
  const saved = await readSavedDecoder(claimInput(flags.labels));
  const { model: modelPath = saved.modelPath, threads, encoding } = flags;
  const options: DecodeFilesOptions = { ...saved.options, ...work, threads };
  for (const name of SETTINGS)
    if (flags[name] !== undefined) Object.assign(options, { [name]: flags[name] });
  if (flags.boundaries === false) options.boundaries = false;
  if (flags.hotWords !== undefined) options.hotWords = await allLines(flags.hotWords, { encoding });
  if (flags.lexicon !== undefined) options.lexicon = await wordList(flags.lexicon, encoding);
  if (modelPath !== undefined) {
    options.model = await openModel(modelPath, flags);
    options.sharing = { share: shareModel, module: import.meta.resolve("@nlp/ngram/node") };
    if (flags.closed) options.lexicon = options.model.vocabulary.words;
  } else if (flags.closed) throw new OptionError("closed", "needs a `model`");
  return options;
}

/** A file is named from its list's folder, so that the two can move together. */
async function labelledFiles(lists: string[], flags: InputFlags): Promise<LabelledFile[]> {
  const files: LabelledFile[] = [];
  for (const [index, list] of inputFiles(lists, flags).entries()) {
    const name = orStandardInput(lists)[index];
    if (/\.npy(\.gz)?$/i.test(name))
      throw new InputError("give a list, with this file, a tab and its text on a line", {
        source: name,
      });
    for await (const [line, place] of filledLines(list)) {
      const [, path, text] = /^ *([^\t]+\.npy(?:\.gz|\.zst)?) *\t([^\t]*)\s*$/i.exec(line) ?? [];
      if (path === undefined)
        throw new InputError("a line must hold a .npy file, a tab and its text, unquoted", place);
      files.push({ path: isAbsolute(path) ? path : join(dirname(name), path), text });
    }
  }
  return files;
}

export async function decode(paths: string[], flags: Flags): Promise<void> {
  let index = 0;
  for await (const hypotheses of decodeFiles(paths.map(claimInput), await decoderOptions(flags))) {
    const id = paths[index++];
    const [best] = hypotheses;
    if (flags.json) await write(`${toJson({ id, ...best, ...(flags.top && { hypotheses }) })}\n`);
    else if (flags.top === undefined) await write(`${best.text}\n`);
    else
      await write(
        hypotheses.map(({ score, text }) => `${id}\t${score.toFixed(3)}\t${text}\n`).join(""),
      );
  }
}

async function reportTuning(flags: { json?: boolean }, tuning: Tuning): Promise<void> {
  const { before, after, weights } = tuning;
  const rates = [before, after];
  const rows = [
    ["Word errors", ...rates.map((one) => partOf(one.wordErrors, one.words))],
    ["Character errors", ...rates.map((one) => partOf(one.characterErrors, one.characters))],
  ];
  await report(flags, tuning, rows, ["", "Before", "Tuned"]);
  if (flags.json) return;
  const [weight, bonus, penalty] = WEIGHTS.map((name) => Number(weights[name].toPrecision(7)));
  await write(`\n--model-weight ${weight} --word-bonus ${bonus} --unknown-penalty ${penalty}\n`);
}

export async function tune(lists: string[], flags: Flags): Promise<void> {
  const files = await labelledFiles(lists, flags);
  await reportTuning(flags, await tuneFiles(files, await decoderOptions(flags)));
}

export async function align(paths: string[], flags: Flags): Promise<void> {
  const { text, blank, threads } = flags;
  if (text !== undefined && paths.length !== 1)
    throw new OptionError("text", "needs one .npy file; for several, give a list");
  const files =
    text === undefined ? await labelledFiles(paths, flags) : [{ path: claimInput(paths[0]), text }];
  const { labels } = (await readSavedDecoder(claimInput(flags.labels))).options;
  let index = 0;
  for await (const { words, acoustic } of alignFiles(files, { ...work, labels, blank, threads })) {
    const { path: id, text: known } = files[index++];
    const rows = words.map(
      (word) => `${id}\t${word.start}\t${word.end}\t${word.confidence.toFixed(3)}\t${word.text}\n`,
    );
    await write(flags.json ? `${toJson({ id, text: known, acoustic, words })}\n` : rows.join(""));
  }
}

interface RescoreFlags extends InputFlags, TokenizerFlags, Partial<Weights> {
  costs?: string;
  references?: string;
  tune?: boolean;
}

export async function rescore(path: string, paths: string[], flags: RescoreFlags): Promise<void> {
  if (flags.references !== undefined && !flags.tune)
    throw new OptionError("references", "is only for `tune`");
  const [costs, references] = [flags.costs, flags.references].map((table) =>
    table === undefined ? undefined : inputFiles([table], flags),
  );
  const lists = await readNbest(inputFiles(paths, flags), { costs, references });
  const model = await openModel(path, flags);
  const weights = pickOptions(flags, WEIGHTS);
  if (flags.tune) return reportTuning(flags, tuneRescoring(model, lists, weights));
  for (const list of lists) {
    const hypotheses = rescoreList(model, list.hypotheses, weights);
    const text = hypotheses[0]?.text ?? "";
    const line = (list.id === undefined ? text : `${list.id} ${text}`).replace(/[\r\n]+/g, " ");
    await write(`${flags.json ? toJson({ id: list.id, text, ...list, hypotheses }) : line}\n`);
  }
}
