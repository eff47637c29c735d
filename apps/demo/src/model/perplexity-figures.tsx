import type { Evaluation } from "@nlp/info";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../language.js";
import { Figure } from "../ui/layout.js";
import { modelMessages } from "./messages.js";

/** Cross-entropy and perplexity as texts are ranked by them, with the convention's figure if it differs. */
export function PerplexityFigures({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const text = useMessages(modelMessages);
  const format = useFormat();
  const ranking = evaluation.rankingPerplexity ?? evaluation.perplexity;
  const [shown, conventional] = [ranking, evaluation.perplexity].map((value) =>
    format.number(value, 3),
  );
  const notes = [
    `${format.count(evaluation.tokens)} tokens`,
    evaluation.unknownTokens > 0 &&
      `${format.count(evaluation.unknownTokens)} ${text.unknownTokens}`,
  ];
  const convention = shown === conventional ? "" : `. ${text.convention} ${conventional}`;
  return (
    <>
      <Figure
        name={text.crossEntropy}
        value={format.fixed(Math.log2(ranking), 3)}
        note={text.bitsAToken}
      />
      <Figure
        name={text.perplexity}
        value={shown}
        note={notes.filter(Boolean).join(", ") + convention}
      />
    </>
  );
}
