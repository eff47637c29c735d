import { countNgramsStream, OptionError, readCounts } from "@nlp/core";
import {
  type Explanation,
  explainFractions,
  explain as explainModel,
  type Factor,
  type FractionExplanation,
  type FractionFactor,
  hasFractions,
  type ModelFactor,
  type NgramModel,
  train,
} from "@nlp/ngram";
import type { Command } from "commander";
import { type InputFlags, inputFiles, inputText, work } from "../input.js";
import { openModel } from "../model-file.js";
import { formatTable, toJson, write } from "../output.js";
import { printable } from "../printable.js";
import { type SmoothingFlags, smootherOf } from "../smoothers.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags, SmoothingFlags, TokenizerFlags {
  context?: string;
  text?: boolean;
  counts?: boolean;
  order?: number;
  closed?: boolean;
}

/** The other options say how to train, which a model has settled. */
const MODEL_FLAGS = ["context", "json", "tokenizer", "normalize", "lowercase", "dropPunctuation"];

const short = (value: number): string => `${Number(value.toPrecision(4))}`;

const conditional = (word: string, context: readonly string[]): string =>
  context.length > 0 ? `P(${word} | ${context.join(" ")})` : `P(${word})`;

function backoffWorking({ backoffs, match }: ModelFactor): string {
  if (backoffs.length === 0) return "listed";
  const steps = backoffs.map(
    ({ context, listed, weight }) =>
      `${listed ? "back-off" : "unseen"}(${context.join(" ")}) ${short(weight)}`,
  );
  const matched = conditional(match.ngram[match.ngram.length - 1], match.ngram.slice(0, -1));
  return [...steps, `${matched} ${short(match.probability)}`].join(" × ");
}

function countWorking(factor: FractionFactor, { k, vocabularySize }: FractionExplanation): string {
  const { countedContext, count, contextCount, fraction } = factor;
  if (k > 0 && factor.numerator === 0) return `${fraction}: the vocabulary is closed`;
  if (k > 0)
    return `${fraction} = (${count} + ${k}) / (${contextCount} + ${k} × ${vocabularySize})`;
  const ngram = [...countedContext, factor.unknown ? "<unk>" : factor.word].join(" ");
  return `${fraction} = count(${ngram}) / ${countedContext.length > 0 ? `count(${countedContext.join(" ")})` : "tokens"}`;
}

async function print<Kind extends Factor>(
  flags: Flags,
  explanation: Explanation<Kind>,
  working: (factor: Kind) => string,
  notes: string[] = [],
): Promise<void> {
  if (flags.json) return write(`${toJson(explanation)}\n`);
  const { factors, probability, log10, surprisal } = explanation;
  const rows = factors.map((factor) => [
    conditional(factor.word, factor.context) + (factor.unknown ? ", unknown" : ""),
    short(factor.probability),
    factor.surprisal.toFixed(3),
    working(factor),
  ]);
  const product =
    probability === 0 && log10 > -Infinity ? `10^${log10.toFixed(3)}` : short(probability);
  rows.push(["product", product, surprisal.toFixed(3), `log10 ${log10.toFixed(3)}`]);
  await write(await formatTable(rows, ["factor", "probability", "bits", "from"]));
  await write(notes.map((note) => `\n${printable(note)}\n`).join(""));
}

export async function explain(
  path: string,
  words: string[],
  flags: Flags,
  command: Command,
): Promise<void> {
  const { context, order, closed } = flags;
  const sentence = words.join(" ");
  const printSteps = (model: NgramModel): Promise<void> =>
    print(flags, explainModel(model, sentence, { context }), backoffWorking);
  if (!flags.text && !flags.counts) {
    const stray = Object.keys(flags).find(
      (name) => !MODEL_FLAGS.includes(name) && command.getOptionValueSource(name) === "cli",
    );
    if (stray)
      throw new OptionError(
        stray,
        "applies only with --text or --counts: a model has its own settings",
      );
    return printSteps(await openModel(path, flags));
  }
  const smoothing = smootherOf(flags);
  const options = { ...work, ...textOptions(flags), order, vocabulary: { closed } };
  const file = (flags.counts ? inputFiles : inputText)([path], flags);
  const counts = await (flags.counts
    ? readCounts(file, options)
    : countNgramsStream(file, { ...options, order: order ?? 2 }));
  if (!hasFractions(smoothing)) return printSteps(train(counts, { ...work, smoothing }));
  const result = explainFractions(counts, sentence, { smoothing, context });
  const markers = ["</s>", !closed && "<unk> (--closed leaves it out)", flags.countStart && "<s>"];
  const size = `|V| = ${result.vocabularySize}, counting ${markers.filter(Boolean).join(" and ")}`;
  await print(flags, result, (factor) => countWorking(factor, result), [
    result.formula,
    ...(result.k > 0 ? [size] : []),
  ]);
}
