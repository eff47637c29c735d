import { type ReactNode, useState } from "react";
import { productSign } from "../../format.js";
import { useFormat, useMessages } from "../../language.js";
import { modelMessages } from "../../model/messages.js";
import { PerplexityFigures } from "../../model/perplexity-figures.js";
import { Figure, Figures } from "../../ui/layout.js";
import { Conditional } from "../../ui/words.js";
import type { ChainRule } from "./chain-rule-job.js";
import { BackoffDetails, CountDetails, Fraction } from "./factor-details.js";
import { messages } from "./messages.js";

const MOST_FACTORS = 60;
/** In characters. A longer exact product is shown as a decimal. */
const LONGEST_FRACTION = 30;

export function Chain({
  result: { explanation, matchCounts, evaluation, isClosed },
}: {
  result: ChainRule;
}): ReactNode {
  const text = useMessages({ ...modelMessages, ...messages });
  const format = useFormat();
  const [chosen, choose] = useState<number>();
  const { factors, log10 } = explanation;
  // Until one is chosen, show the factor with most to explain: a zero, a long back-off, or the first with a word before it.
  const interest = factors
    .slice(0, MOST_FACTORS)
    .map((factor, index) =>
      factor.probability === 0
        ? Infinity
        : ("backoffs" in factor ? factor.backoffs.length : 0) + (index > 0 ? 0.5 : 0),
    );
  const selected = Math.min(chosen ?? interest.indexOf(Math.max(...interest)), factors.length - 1);
  // A long sentence underflows to 0, and its logarithm does not.
  const probability = (digits: number): string =>
    log10 < -300 && log10 > -Infinity
      ? `10^${format.fixed(log10, 1)}`
      : format.number(explanation.probability, digits);
  const exact = (fraction: string): ReactNode => {
    const [top, bottom] = format.decimals(fraction).split("/");
    return bottom ? <Fraction top={top} bottom={bottom} /> : top;
  };
  const isExact = "formula" in explanation;
  const sign = isExact
    ? "="
    : productSign(
        factors.map((factor) => factor.probability),
        explanation.probability,
        3,
      );
  // No count explains such a word: it is not in the table at all.
  const isOutside = (index: number): boolean => isClosed && factors[index].unknown;
  return (
    <>
      <div className="chain">
        {factors.slice(0, MOST_FACTORS).map((factor, index) => (
          <span key={index} className="link">
            {index > 0 && <span className="operator">×</span>}
            <button
              type="button"
              className={factor.probability === 0 ? "factor zero" : "factor"}
              aria-pressed={index === selected}
              onClick={() => choose(index)}
            >
              <Conditional {...factor} />
              <span className="value">
                {"fraction" in factor && !isOutside(index)
                  ? exact(factor.fraction)
                  : format.number(factor.probability, 3)}
              </span>
            </button>
          </span>
        ))}
        {factors.length > MOST_FACTORS && (
          <span className="small">{text.more(format.count(factors.length - MOST_FACTORS))}</span>
        )}
        <span className="link">
          <span className="operator">{sign}</span>
          <output className="product">
            {isExact && explanation.fraction.length <= LONGEST_FRACTION
              ? exact(explanation.fraction)
              : probability(isExact ? 4 : 3)}
          </output>
        </span>
      </div>
      <div className="details" aria-live="polite">
        {isOutside(selected) ? (
          <p>{text.outside}</p>
        ) : isExact ? (
          <CountDetails factor={explanation.factors[selected]} chain={explanation} />
        ) : (
          <BackoffDetails factor={explanation.factors[selected]} count={matchCounts?.[selected]} />
        )}
      </div>
      <Figures>
        <Figure
          name={text.probability}
          value={probability(4)}
          note={`log₁₀ = ${format.fixed(log10, 3)}`}
        />
        <Figure name={text.surprisal} value={format.fixed(explanation.surprisal, 3)} note="bits" />
        {evaluation && <PerplexityFigures evaluation={evaluation} />}
      </Figures>
    </>
  );
}
