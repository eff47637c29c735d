import { UNKNOWN } from "@nlp/core";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { rounded, signBetween } from "../../format.js";
import { useFormat, useMessages } from "../../language.js";
import { modelMessages } from "../../model/messages.js";
import { PerplexityFigures } from "../../model/perplexity-figures.js";
import { Figure, Figures } from "../../ui/layout.js";
import { shade } from "../../ui/shade.js";
import { Conditional, directionOf } from "../../ui/words.js";
import type { Surprise, Token } from "./job.js";
import { messages } from "./messages.js";

export function ColouredText({ result }: { result: Surprise }): ReactNode {
  const text = useMessages({ ...modelMessages, ...messages });
  const format = useFormat();
  const { sentences, evaluation, isComparable, maximumEntropy } = result;
  const tokens = sentences.flat();
  const [chosen, choose] = useState<number>();
  const worst = tokens.reduce((most, token) => (token.surprisal > most.surprisal ? token : most));
  const selected = tokens[chosen ?? -1] ?? worst;
  const isLossy = evaluation.bitsPerCharacterReason?.includes("tokenizer");
  const bits = format.fixed(selected.surprisal, 3);
  const sign = signBetween(format.fixed(-Math.log2(rounded(selected.probability, 4)), 3), bits);
  const isPriced = ({ unknown }: Token): boolean => isComparable || !unknown;
  // The text is one stop for Tab, and the arrow keys move within it.
  const move = ({ key, currentTarget }: KeyboardEvent): void => {
    const rightward = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    const step = currentTarget.closest("p")?.dir === "rtl" ? -rightward : rightward;
    const buttons = currentTarget.closest(".passage")?.querySelectorAll("button");
    if (step !== 0) buttons?.[tokens.indexOf(selected) + step]?.focus();
  };
  return (
    <>
      <div className="passage">
        {sentences.map((sentence, line) => (
          <p key={line} dir={directionOf(sentence.map(({ word }) => word))}>
            {sentence.map((token, place) => (
              <button
                type="button"
                key={place}
                className={
                  token.shown.endsWith(" ") && token.shown !== " " ? "token spaced" : "token"
                }
                style={shade(isPriced(token) ? token.surprisal / (1.25 * maximumEntropy || 1) : 1)}
                aria-pressed={token === selected}
                tabIndex={token === selected ? 0 : -1}
                onFocus={() => choose(tokens.indexOf(token))}
                onClick={() => choose(tokens.indexOf(token))}
                onKeyDown={move}
              >
                <span dir="auto">{token.shown.trim() || "␣"}</span>{" "}
                <small>{isPriced(token) ? format.fixed(token.surprisal, 1) : "?"}</small>
              </button>
            ))}
          </p>
        ))}
      </div>
      <div className="row spread small">
        <span>
          {text.scale} {tokens.length < evaluation.tokens && text.cut}
        </span>
        <span className="ramp">
          {text.expected} <i /> {text.surprising}
        </span>
      </div>
      <div className="details" aria-live="polite">
        <p className="equation">
          −log₂ <Conditional {...selected} /> = −log₂ {format.number(selected.probability)} {sign}{" "}
          <b>{bits} bits</b>
        </p>
        <p>
          {text.before(format.fixed(selected.entropy, 3), format.number(maximumEntropy))}{" "}
          {selected.unknown &&
            (evaluation.conditions.vocabulary.closed ? text.outside : text.unknownWord)}{" "}
          {selected.share < 1 && `${UNKNOWN} ${text.share}`}
        </p>
      </div>
      <Figures>
        {isComparable ? (
          <>
            <Figure
              name={text.entropy}
              value={format.fixed(result.meanEntropy, 3)}
              note={text.entropyNote}
            />
            <PerplexityFigures evaluation={evaluation} />
          </>
        ) : (
          <Figure name={text.perplexity} value="—" note={text.mostlyNew} />
        )}
        {evaluation.bitsPerCharacter === null ? (
          <Figure
            name={text.bitsPerCharacter}
            value="—"
            note={isLossy ? text.lossy : text.unspelled}
          />
        ) : (
          <Figure
            name={text.bitsPerCharacter}
            value={format.fixed(evaluation.bitsPerCharacter, 3)}
          />
        )}
      </Figures>
    </>
  );
}
