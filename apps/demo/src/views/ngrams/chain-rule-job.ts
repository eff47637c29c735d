import { type Evaluation, evaluate } from "@nlp/info";
import {
  type Explanation,
  explain,
  explainFractions,
  type FractionExplanation,
  generate,
  hasFractions,
  type ModelFactor,
} from "@nlp/ngram";
import { gives, literal, program } from "../../code.js";
import { corpusCode, modelCode, optionsCode } from "../../model/code.js";
import { loadModel, sampleSentence } from "../../model/load.js";
import type { Recipe } from "../../model/settings.js";
import { smootherOf } from "../../model/smoothers.js";
import type { Work } from "../../worker/protocol.js";

export interface ChainRule {
  sentence: string;
  /** Exact fractions where the smoother has them, and else back-off steps. */
  explanation: FractionExplanation | Explanation<ModelFactor>;
  /** How often each factor's matching n-gram was seen, where there are counts. */
  matchCounts?: number[];
  evaluation?: Evaluation;
  code: string;
}

export async function chainRule(
  request: Recipe & { input: string },
  work: Work,
): Promise<ChainRule> {
  const { model, counts } = await loadModel(request, work);
  const sentence =
    request.input.trim() ||
    (await sampleSentence(request)) ||
    generate(model, { maximumTokens: 6 });
  const isScored = model.normalized && model.tokenizer.tokenize(sentence).length > 0;
  const common = { sentence, evaluation: isScored ? evaluate(model, [sentence]) : undefined };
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
  const explanation = explain(model, sentence);
  const code = program(
    modelCode(request),
    `const chain = explain(model, ${literal(sentence)});`,
    gives(
      "chain.factors.map((factor) => factor.probability)",
      explanation.factors.map(({ probability }) => probability),
    ),
    gives("chain.log10", explanation.log10),
  );
  const matchCounts = counts && explanation.factors.map(({ match }) => counts.count(match.ngram));
  return { ...common, explanation, matchCounts, code };
}
