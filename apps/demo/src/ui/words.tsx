import type { ReactNode } from "react";

const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** By the first letter, as `dir="auto"` goes, but not by that of a marker such as `<s>`. */
export const directionOf = (words: readonly string[]): "rtl" | "ltr" =>
  RIGHT_TO_LEFT.test(words.join("").replace(/<\/?\w+>/g, "")) ? "rtl" : "ltr";

/** The user's words in their own direction, whatever surrounds them. */
export const Words = ({ words }: { words: readonly string[] }): ReactNode => (
  <bdi dir={directionOf(words)}>{words.join(" ")}</bdi>
);

export function Conditional({
  word,
  context,
}: {
  word: string;
  context: readonly string[];
}): ReactNode {
  return (
    <span className="conditional">
      P(
      <b>
        <bdi>{word}</bdi>
      </b>
      {context.length > 0 && " | "}
      <Words words={context} />)
    </span>
  );
}
