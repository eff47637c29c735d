import { type Evaluation, evaluate } from "@nlp/info";
import {
  type Explanation,
  explain,
  explainFractions,
  type FractionExplanation,
  generate,
  hasFractions,
} from "@nlp/ngram";
import { gives, literal, program } from "../../code.js";
import { corpusCode, modelCode, optionsCode } from "../../model/code.js";
import { explainShared, type SharedFactor } from "../../model/explain.js";
import { inputOf, loadModel } from "../../model/load.js";
import type { Recipe } from "../../model/settings.js";
import { smootherOf } from "../../model/smoothers.js";
import type { Work } from "../../worker/protocol.js";

export interface ChainRule {
  sentence: string;
  /** Exact fractions where the smoother has them, and else back-off steps. */
  explanation: FractionExplanation | Explanation<SharedFactor>;
  /** How often each factor's matching n-gram was seen, where there are counts. */
  matchCounts?: number[];
  evaluation?: Evaluation;
  isClosed: boolean;
  code: string;
}

export async function chainRule(
  request: Recipe & { input: string },
  work: Work,
): Promise<ChainRule> {
  const { model, counts } = await loadModel(request, work);
  const sentence = (await inputOf(request)) || generate(model, { maximumTokens: 6 });
  const isScored = model.normalized && model.tokenizer.tokenize(sentence).length > 0;
  const common = {
    sentence,
    isClosed: model.vocabulary.closed,
    evaluation: isScored ? evaluate(model, [sentence]) : undefined,
  };
  const { smoother } = smootherOf(request);
  if (counts && hasFractions(smoother)) {
    const explanation = explainFractions(counts, sentence, { smoothing: smoother });
    const code = program(
      corpusCode(request),
      `const options = ${optionsCode(request)};`,
      `const chain = explainFractions(corpus, ${literal(sentence)}, options);`,
      gives("chain.formula", explanation.formula),
      gives("chain.surprisal", explanation.surprisal),
    );
    return { ...common, explanation, code };
  }
  const chain = explain(model, sentence);
  const explanation = explainShared(model, sentence);
  const share = explanation.factors.find(({ unknown }) => unknown)?.share ?? 1;
  const code = program(
    modelCode(request),
    `const chain = explain(model, ${literal(sentence)});`,
    gives(
      "chain.factors.map((factor) => factor.probability)",
      chain.factors.map(({ probability }) => probability),
    ),
    gives("chain.log10", chain.log10),
    share < 1 && gives("10 ** log10UnknownShare(model)", share),
  );
  const matchCounts = counts && explanation.factors.map(({ match }) => counts.count(match.ngram));
  return { ...common, explanation, matchCounts, code };
}
