import { UNKNOWN } from "@nlp/core";
import type { FractionExplanation, FractionFactor } from "@nlp/ngram";
import type { ReactNode } from "react";
import { productSign } from "../../format.js";
import { useFormat, useMessages } from "../../language.js";
import type { SharedFactor } from "../../model/explain.js";
import { modelMessages } from "../../model/messages.js";
import { Conditional, Words } from "../../ui/words.js";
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

export function CountDetails({
  factor,
  chain,
}: {
  factor: FractionFactor;
  chain: FractionExplanation;
}): ReactNode {
  const text = useMessages({ ...modelMessages, ...messages });
  const format = useFormat();
  const context = factor.countedContext.join(" ");
  const word = factor.unknown ? UNKNOWN : factor.word;
  const [count, total, k, size] = [
    factor.count,
    factor.contextCount,
    chain.k,
    chain.vocabularySize,
  ].map(format.count);
  const isSmoothed = chain.k > 0;
  const plus = (term: string): string => (isSmoothed ? ` + ${term}` : "");
  const story =
    factor.contextCount === 0 ? text.neverSeen(context) : text.counted(context, total, word, count);
  return (
    <>
      <p className="equation">
        <Conditional {...factor} /> =
        <Fraction
          top={`C(${[...factor.countedContext, word].join(" ")})${plus("k")}`}
          bottom={`${context ? `C(${context})` : "N"}${plus("k · |V|")}`}
        />{" "}
        =
        <Fraction top={count + plus(k)} bottom={total + plus(`${k} · ${size}`)} /> ={" "}
        <b>{format.number(factor.probability)}</b>
      </p>
      <p>
        {factor.unknown && `${text.unknownWord} `}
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
  factor: SharedFactor;
  count?: number;
}): ReactNode {
  const text = useMessages({ ...modelMessages, ...messages });
  const format = useFormat();
  const { backoffs, match, share, probability } = factor;
  const values = [
    ...backoffs.map(({ weight }) => weight),
    match.probability,
    ...(share < 1 ? [share] : []),
  ];
  const terms = values.map((term) => format.number(term, 3));
  return (
    <>
      <p className="equation">
        <Conditional {...factor} /> ={" "}
        {terms.length > 1 && `${terms.join(" × ")} ${productSign(values, probability, 3)} `}
        <b>{format.number(probability, 3)}</b>
      </p>
      {factor.unknown && <p>{text.unknownWord}</p>}
      <ol className="steps">
        {backoffs.map(({ context, listed }, step) => (
          <li key={context.length}>
            <span>
              <code>
                <Words words={[...context, ...match.ngram.slice(-1)]} />
              </code>{" "}
              {listed ? text.backOff : text.freeBackOff}
            </span>
            <b>{terms[step]} ×</b>
          </li>
        ))}
        <li>
          <span>
            <code>
              <Words words={match.ngram} />
            </code>{" "}
            {text.found} {count !== undefined && `${text.seen} ${format.count(count)}.`}
          </span>
          <b>{terms[backoffs.length]}</b>
        </li>
        {share < 1 && (
          <li>
            <span>
              <code>{UNKNOWN}</code> {text.share}
            </span>
            <b>× {terms.at(-1)}</b>
          </li>
        )}
      </ol>
    </>
  );
}
