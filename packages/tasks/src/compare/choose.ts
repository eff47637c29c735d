import { type Corpus, type CountOptions, countNgrams, InputError, OptionError } from "@nlp/core";
import { type Evaluation, evaluate } from "@nlp/info";
import { type NgramModel, train } from "@nlp/ngram";
import {
  COUNTING_OPTIONS,
  checkKind,
  checkOptions,
  checkOrder,
  checkpoint,
  pickOptions,
} from "@nlp/plumbing";
import { katz, modifiedKneserNey, type Smoother, wittenBell } from "@nlp/smoothing";
import { documentList } from "../documents.js";
import { BOOTSTRAP_OPTIONS, type BootstrapOptions, completeBootstrap } from "./bootstrap.js";
import { type Comparison, compareMeasured, type Measured, measure } from "./models.js";
import { checkOverlap, type OverlapOptions } from "./overlap.js";

/** The models that `chooseModel` tries. */
export interface ChooseOptions
  extends Pick<CountOptions, (typeof COUNTING_OPTIONS)[number]>,
    BootstrapOptions,
    OverlapOptions {
  /** 2 to 5 by default. */
  orders?: readonly number[];
  /** Modified Kneser-Ney, Katz and Witten-Bell by default. */
  smoothers?: readonly Smoother[];
}

/** What `chooseModel` found. */
export interface Choice {
  /** The candidate with the lowest perplexity on dev. Of equals, that of the lowest order. */
  model: NgramModel;
  /** Its name in `dev`. */
  name: string;
  /** Every candidate on dev. */
  dev: Comparison;
  /** The chosen model alone on test: the figure to report. */
  test: Evaluation;
}

function checkList<Item>(option: string, list: readonly Item[]): readonly Item[] {
  if (Array.isArray(list) && list.length > 0) return list;
  throw new OptionError(option, "must be a list of one or more");
}

/**
 * Trains every order with every smoother, on one vocabulary, and chooses on dev. Only the winner sees
 * the test text, since choosing on test would make its perplexity too good. For that reason too, parts
 * that overlap are refused.
 */
export function chooseModel(
  parts: { train: Corpus; dev: Corpus; test: Corpus },
  options: ChooseOptions = {},
): Choice {
  checkOptions(parts, ["train", "dev", "test"], "parts");
  checkOptions(options, [
    "orders",
    "smoothers",
    "maximumOverlap",
    ...COUNTING_OPTIONS,
    ...BOOTSTRAP_OPTIONS,
  ]);
  const { smoothers = [modifiedKneserNey(), katz(), wittenBell()], memory, signal } = options;
  const orders = [...new Set(checkList("orders", options.orders ?? [2, 3, 4, 5]))]
    .map(checkOrder)
    .sort((left, right) => left - right);
  for (const smoother of checkList("smoothers", smoothers))
    checkKind(
      "smoothers",
      typeof smoother?.name === "string" && typeof smoother === "object",
      "smoothers, such as kneserNey()",
    );
  const bootstrap = completeBootstrap(options);
  const [training, dev, test] = [parts.train, parts.dev, parts.test].map(documentList);
  const counts = countNgrams(training, {
    ...pickOptions(options, COUNTING_OPTIONS),
    order: orders[orders.length - 1],
  });
  checkOverlap([training, dev, test], counts.tokenizer, options);
  const results: Measured[] = [];
  const notices = new Set<string>();
  const onNotice = (message: string): void => void notices.add(message);
  let best: { model: NgramModel; name: string; perplexity: number } | undefined;
  for (const order of orders) {
    for (const [index, smoothing] of smoothers.entries()) {
      checkpoint(options, "Training", results.length, orders.length * smoothers.length);
      const model = train(counts, { order, smoothing, memory, signal, onNotice });
      const isNamesake = smoothers.filter(({ name }) => name === smoothing.name).length > 1;
      const name = `${smoothing.name}${isNamesake ? ` #${index + 1}` : ""}, order ${order}`;
      const result = measure(name, model, dev);
      results.push(result);
      const { perplexity } = result.evaluation;
      if (!best || perplexity < best.perplexity) best = { model, name, perplexity };
    }
  }
  for (const message of notices) options.onNotice?.(message);
  if (!best || best.perplexity === Infinity) {
    throw new InputError(
      "every candidate gives some dev sentence probability 0, so none can be chosen; add a smoother, or open the vocabulary",
    );
  }
  const { model, name } = best;
  return { model, name, dev: compareMeasured(results, bootstrap), test: evaluate(model, test) };
}
