import {
  type Corpus,
  type CountOptions,
  countNgrams,
  NgramCounts,
  OptionError,
  type Sentence,
  UNKNOWN,
} from "@nlp/core";
import { COUNTING_OPTIONS, checkNumber, checkOptions, locateNgram } from "@nlp/plumbing";
import type { Smoother } from "@nlp/smoothing";
import { chainRule, type ExplainOptions, type Explanation, type Factor } from "./chain-rule.js";

/** Options of `explainFractions`. */
export interface FractionOptions extends ExplainOptions {
  /** `maximumLikelihood()`, the default, `laplace()` or `addK()`. */
  smoothing?: Smoother;
  /** With counts, their own order by default. */
  order?: number;
}

const FRACTION_OPTIONS = ["order", "smoothing", "context"] as const;

/** Its probability is (count + k) / (contextCount + k·|V|). */
export interface FractionFactor extends Factor {
  /** The context that was counted. Maximum likelihood shortens one that it never saw. */
  countedContext: string[];
  /** How often the word follows the counted context. */
  count: number;
  /** How often any token does. */
  contextCount: number;
  numerator: number;
  denominator: number;
  /** Not reduced, so that the counts show: `"2/4"`. */
  fraction: string;
}

/** A sentence's probability as a product of exact fractions. */
export interface FractionExplanation extends Explanation<FractionFactor> {
  /** The exact product in lowest terms, however many digits it takes: `"4/15"`, `"0"` or `"1"`. */
  fraction: string;
  /** The whole calculation: `"4/5 · 2/4 · 2/3 · 3/3 = 4/15"`. */
  formula: string;
  /** 0 for maximum likelihood. */
  k: number;
  /** |V| */
  vocabularySize: number;
}

/** Whether `explainFractions` takes the smoother. For any other, train a model and `explain` it. */
export function hasFractions(smoothing: Smoother): boolean {
  return smoothing?.name === "maximum-likelihood" || smoothing?.name === "add-k";
}

function divisor(left: bigint, right: bigint): bigint {
  let [larger, smaller] = [left, right];
  while (smaller > 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** The fraction that a number's shortest decimal spells: 0.1 is 1/10, and not the nearest double. */
function decimalFraction(value: number): [bigint, bigint] {
  const [mantissa, exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const power = BigInt(Number(exponent) - digits.length + 1);
  return power < 0n ? [BigInt(digits), 10n ** -power] : [BigInt(digits) * 10n ** power, 1n];
}

/** A running product in lowest terms. Cancelling against each small factor keeps the work linear in its digits. */
class Product {
  #numerator = 1n;
  #denominator = 1n;

  multiply(numerator: bigint, denominator: bigint): void {
    const common = divisor(numerator, denominator);
    const [top, bottom] = [numerator / common, denominator / common];
    const [first, second] = [divisor(this.#numerator, bottom), divisor(this.#denominator, top)];
    this.#numerator = (this.#numerator / first) * (top / second);
    this.#denominator = (this.#denominator / second) * (bottom / first);
  }

  toString(): string {
    return this.#denominator === 1n
      ? `${this.#numerator}`
      : `${this.#numerator}/${this.#denominator}`;
  }
}

/**
 * The chain rule as a textbook works it, in exact fractions, from counts or from training text.
 * The options are those of `train`, and so are the probabilities.
 *
 * @example explainFractions(corpus, "el gato duerme", { order: 2 }).formula // "4/5 · 2/4 · 2/3 · 3/3 = 4/15"
 */
export function explainFractions(
  corpus: Corpus,
  text: Sentence,
  options: FractionOptions & CountOptions,
): FractionExplanation;
export function explainFractions(
  counts: NgramCounts,
  text: Sentence,
  options?: FractionOptions,
): FractionExplanation;
export function explainFractions(
  source: Corpus | NgramCounts,
  text: Sentence,
  options: FractionOptions = {},
): FractionExplanation {
  if (source instanceof NgramCounts) checkOptions(options, FRACTION_OPTIONS);
  else
    checkOptions(options as FractionOptions & CountOptions, [
      ...FRACTION_OPTIONS,
      ...COUNTING_OPTIONS,
    ]);
  const { smoothing, context, ...counting } = options;
  if (smoothing !== undefined && !hasFractions(smoothing)) {
    throw new OptionError(
      "smoothing",
      "must be maximumLikelihood(), laplace() or addK() for exact fractions; for another, train a model and explain that",
    );
  }
  const counts =
    source instanceof NgramCounts ? source : countNgrams(source, counting as CountOptions);
  const { tokenizer, vocabulary, tables } = counts;
  const { order = counts.order } = options;
  checkNumber("order", order, { integer: true, minimum: 1, maximum: counts.order });
  const plan = smoothing?.plan(counts, { onNotice: () => {} });
  const k = Number(plan?.parameters?.k ?? 0);
  const vocabularySize = vocabulary.size + (plan?.countStart ? 1 : 0);
  const [added, scale] = decimalFraction(k);
  const followers = (context: string[]): number => {
    const parent = locateNgram(
      tables,
      context.map((token) => vocabulary.id(token)),
    );
    if (parent < 0) return 0;
    const { starts, counts: after } = tables[context.length];
    return after
      .subarray(starts[parent], starts[parent + 1])
      .reduce((sum, count) => sum + count, 0);
  };

  const product = new Product();
  const chain = chainRule({ order, tokenizer, vocabulary }, text, { context }, (word, context) => {
    const countedContext = context.slice();
    while (k === 0 && followers(countedContext) === 0) countedContext.shift();
    const contextCount = followers(countedContext);
    const count = counts.count([...countedContext, word]);
    const isOutside = word === UNKNOWN && vocabulary.closed;
    const top = isOutside ? 0n : BigInt(count) * scale + added;
    const bottom = BigInt(contextCount) * scale + added * BigInt(vocabularySize);
    product.multiply(top, bottom);
    const [numerator, denominator] = [top, bottom].map((part) =>
      Number(`${part}e-${String(scale).length - 1}`),
    );
    const probability = numerator / denominator;
    return {
      probability,
      log10: Math.log10(probability),
      countedContext,
      count,
      contextCount,
      numerator,
      denominator,
      fraction: `${numerator}/${denominator}`,
    };
  });
  const fraction = product.toString();
  const factors = chain.factors.map((factor) => factor.fraction).join(" · ");
  const formula = factors === "" || factors === fraction ? fraction : `${factors} = ${fraction}`;
  return { ...chain, fraction, formula, k, vocabularySize };
}
