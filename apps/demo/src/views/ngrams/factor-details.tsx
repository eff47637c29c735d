import { UNKNOWN } from "@nlp/core";
import type { Factor, FractionExplanation, FractionFactor, ModelFactor } from "@nlp/ngram";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { messages } from "./messages.js";

export function Fraction({ top, bottom }: { top: string; bottom: string }): ReactNode {
  return (
    <span className="fraction">
      <span>{top}</span>
      <span className="unseen">/</span>
      <span>{bottom}</span>
    </span>
  );
}

export function Conditional({ factor: { word, context } }: { factor: Factor }): ReactNode {
  return (
    <span className="conditional">
      P(<b>{word}</b>
      {context.length > 0 && ` | ${context.join(" ")}`})
    </span>
  );
}

export function CountDetails({
  factor,
  chain,
}: {
  factor: FractionFactor;
  chain: FractionExplanation;
}): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const context = factor.countedContext.join(" ");
  const word = factor.unknown ? UNKNOWN : factor.word;
  const [count, total, k, size] = [
    factor.count,
    factor.contextCount,
    chain.k,
    chain.vocabularySize,
  ].map(format.count);
  const isSmoothed = chain.k > 0 && factor.numerator > 0;
  const plus = (term: string): string => (isSmoothed ? ` + ${term}` : "");
  const story =
    factor.contextCount === 0 ? text.neverSeen(context) : text.counted(context, total, word, count);
  return (
    <>
      <p className="equation">
        <Conditional factor={factor} /> =
        <Fraction
          top={`C(${[...factor.countedContext, word].join(" ")})${plus("k")}`}
          bottom={`${context ? `C(${context})` : "N"}${plus("k · |V|")}`}
        />{" "}
        =
        <Fraction top={count + plus(k)} bottom={total + plus(`${k} · ${size}`)} /> ={" "}
        <b>{format.number(factor.probability)}</b>
      </p>
      <p>
        {factor.unknown && `${text.unknown} `}
        {factor.countedContext.length < factor.context.length && `${text.shortened} `}
        {context ? story : text.countedAlone(total, word, count)}{" "}
        {isSmoothed && text.added(k, size)}
      </p>
    </>
  );
}

export function BackoffDetails({
  factor,
  count,
}: {
  factor: ModelFactor;
  count?: number;
}): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const { backoffs, match } = factor;
  const terms = [...backoffs.map(({ weight }) => weight), match.probability].map((term) =>
    format.number(term, 3),
  );
  return (
    <>
      <p className="equation">
        <Conditional factor={factor} /> = {backoffs.length > 0 && `${terms.join(" × ")} = `}
        <b>{format.number(factor.probability, 3)}</b>
      </p>
      {factor.unknown && <p>{text.unknown}</p>}
      <ol className="steps">
        {backoffs.map(({ context, listed }, step) => (
          <li key={context.length}>
            <span>
              <code>{[...context, match.ngram.at(-1)].join(" ")}</code>{" "}
              {listed ? text.backOff : text.freeBackOff}
            </span>
            <b>{terms[step]} ×</b>
          </li>
        ))}
        <li>
          <span>
            <code>{match.ngram.join(" ")}</code> {text.found}{" "}
            {count !== undefined && `${text.seen} ${format.count(count)}.`}
          </span>
          <b>{terms.at(-1)}</b>
        </li>
      </ol>
    </>
  );
}
