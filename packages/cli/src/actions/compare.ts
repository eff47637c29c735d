import { InputError, OptionError, readText } from "@nlp/core";
import { saveModel } from "@nlp/ngram/node";
import { pickOptions } from "@nlp/plumbing";
import {
  type BootstrapOptions,
  type Comparison,
  chooseModel,
  compareCorpora,
  compareEvaluations,
  compareModels,
} from "@nlp/tasks";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputText, work } from "../input.js";
import { allLines, loadNamed } from "../load.js";
import { openModel } from "../model-file.js";
import { type Cell, formatTable, notice, report, toJson, write } from "../output.js";
import { type SmoothingFlags, smootherOf } from "../smoothers.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags, TokenizerFlags, BootstrapOptions {
  train?: string;
  dev?: string;
  test?: string;
  orders?: number[];
  maximumOverlap?: number;
  smoothing?: SmoothingFlags["smoothing"][];
  output?: string;
  reports?: boolean;
  corpora?: boolean;
  order?: number;
  top?: number;
}

const BOOTSTRAP_OPTIONS = ["resamples", "confidence", "seed"] as const;

function linesOf(name: string, path: string | undefined, flags: Flags): Promise<string[]> {
  if (path === undefined) throw new OptionError(`--${name}`, "is missing");
  return allLines(path, flags);
}

function comparisonTable({ rankedBy, models }: Comparison, flags: Flags): Promise<string> {
  const columns: [string, Cell[]][] = [
    ["rank", models.map(({ rank }) => rank)],
    ["model", models.map(({ name }) => name)],
    ["perplexity", models.map(({ evaluation }) => Number(evaluation.perplexity))],
    ["bits per character", models.map(({ evaluation }) => evaluation.bitsPerCharacter)],
    [
      `${rankedBy === "perplexity" ? rankedBy : "bits"} above the best`,
      models.map(({ difference }) => difference),
    ],
    [
      `${Number((100 * (flags.confidence ?? 0.95)).toFixed(2))}% interval`,
      models.map(
        ({ interval }) => interval?.map((end) => Number(end.toPrecision(4))).join(" to ") ?? null,
      ),
    ],
  ];
  const shown = columns.filter(([, cells]) => cells.some((cell) => cell !== null));
  return formatTable(
    models.map((_model, row) => shown.map(([, cells]) => cells[row])),
    shown.map(([head]) => head),
  );
}

async function printComparison(comparison: Comparison, flags: Flags): Promise<void> {
  await write(flags.json ? `${toJson(comparison)}\n` : await comparisonTable(comparison, flags));
  const { reason, rankedBy } = comparison;
  if (reason) notice(rankedBy ? `${reason}. They are ranked by bits per character` : reason);
  if (!rankedBy) process.exitCode = 1;
}

/** A file is named by its path, and by its place too if it is given again. */
const named = (paths: string[]): [string, string][] =>
  paths.map((path, index) => [paths.indexOf(path) < index ? `${path} #${index + 1}` : path, path]);

async function models(paths: string[], flags: Flags): Promise<void> {
  const text = await linesOf("test", flags.test, flags);
  const loaded = await loadNamed(named(paths), (path) => openModel(path, flags));
  const options = { ...pickOptions(flags, BOOTSTRAP_OPTIONS), ...work };
  await printComparison(compareModels(loaded, text, options), flags);
}

async function reports(paths: string[], flags: Flags): Promise<void> {
  const evaluations = await loadNamed(named(paths), async (source) => {
    const text = await readText(inputText([source], flags));
    try {
      return JSON.parse(text);
    } catch {
      throw new InputError("this is not JSON; save it with nlp perplexity --json", { source });
    }
  });
  await printComparison(compareEvaluations(evaluations), flags);
}

async function candidates(paths: string[], flags: Flags): Promise<void> {
  if (paths.length > 0) throw new OptionError("train", "takes the place of ready models");
  const { output } = flags;
  if (output !== undefined) checkOutput(output, [flags.train, flags.dev, flags.test]);
  const parts = {
    dev: await linesOf("dev", flags.dev, flags),
    test: await linesOf("test", flags.test, flags),
    train: await linesOf("train", flags.train, flags),
  };
  const { model, name, dev, test } = chooseModel(parts, {
    ...pickOptions(flags, ["orders", "maximumOverlap", ...BOOTSTRAP_OPTIONS]),
    ...textOptions(flags),
    ...work,
    smoothers: flags.smoothing?.map((smoothing) => smootherOf({ smoothing })),
  });
  if (output !== undefined) await saveModel(model, output, work);
  if (!flags.json) await write(`On dev:\n${await comparisonTable(dev, flags)}\n`);
  await report(flags, { name, order: model.order, smoothing: model.smoothing.name, dev, test }, [
    ["chosen", name],
    ["test perplexity", test.perplexity],
    ["unknown tokens", `${test.unknownTokens} of ${test.tokens}`],
  ]);
}

async function corpora(paths: string[], flags: Flags): Promise<void> {
  if (paths.length !== 2) throw new OptionError("corpora", `needs two texts; got ${paths.length}`);
  const first = await allLines(paths[0], flags);
  const second = await allLines(paths[1], flags);
  const { order, top } = flags;
  const orders = compareCorpora(first, second, { ...textOptions(flags), ...work, order, top });
  if (flags.json) return write(`${toJson({ first: paths[0], second: paths[1], orders })}\n`);
  for (const { order, divergence, first, second } of orders) {
    const rows = [first, second].flatMap((typical, side) =>
      typical.map(({ ngram, counts, keyness }) => [
        paths[side],
        ngram.join(" "),
        ...counts,
        Math.round(keyness),
      ]),
    );
    await write(
      `${order > 1 ? "\n" : ""}${order}-grams: Jensen-Shannon divergence ${divergence.toFixed(4)} bits\n`,
    );
    if (rows.length > 0)
      await write(await formatTable(rows, ["typical of", "n-gram", ...paths, "G²"]));
  }
}

const READING = "tokenizer lowercase dropPunctuation normalize prose";
const BOOTSTRAP = "test resamples confidence";

/** Each use of the command, and the flags that it reads. */
const USES = {
  "--corpora": [corpora, `corpora order top ${READING}`],
  "--reports": [reports, "reports"],
  "--train": [
    candidates,
    `train dev orders smoothing maximumOverlap output ${BOOTSTRAP} ${READING}`,
  ],
  "ready models": [models, `${BOOTSTRAP} ${READING}`],
} as const;

export function compare(paths: string[], flags: Flags): Promise<void> {
  const given = (["corpora", "reports", "train"] as const).find((name) => name in flags);
  const use = given ? (`--${given}` as const) : "ready models";
  const [run, takes] = USES[use];
  const stray = Object.keys(flags).find(
    (name) => !`seed json encoding ${takes}`.split(" ").includes(name),
  );
  if (stray) throw new OptionError(stray, `does not go with ${use}`);
  return run(paths, flags);
}
