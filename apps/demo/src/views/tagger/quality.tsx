import type { Confusion } from "@nlp/hmm";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { modelMessages } from "../../model/messages.js";
import { Figure, Figures, Scroller } from "../../ui/layout.js";
import { shade } from "../../ui/shade.js";
import type { Assessment } from "./job.js";
import { messages } from "./messages.js";

const MOST_TAGS = 9;

function Confusions({ confusions }: { confusions: Confusion[] }): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const tags = [
    ...new Set(confusions.flatMap(({ expected, predicted }) => [expected, predicted])),
  ].slice(0, MOST_TAGS);
  if (tags.length === 0) return <p>{text.flawless}</p>;
  return (
    <Scroller label={text.confusions}>
      <table className="heat errors">
        <caption>{text.confusions}</caption>
        <thead>
          <tr>
            <th scope="col" className="corner">
              {text.corner}
            </th>
            {tags.map((tag) => (
              <th key={tag} scope="col">
                {tag}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tags.map((right) => (
            <tr key={right}>
              <th scope="row">{right}</th>
              {tags.map((given) => {
                const count =
                  confusions.find(
                    ({ expected, predicted }) => expected === right && predicted === given,
                  )?.count ?? 0;
                return (
                  <td
                    key={given}
                    className={count === 0 ? "empty" : undefined}
                    style={shade(count / confusions[0].count)}
                  >
                    {right === given ? "—" : format.count(count)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Quality({
  result: { evaluation, trainSentences, splitting },
}: {
  result: Assessment;
}): ReactNode {
  const text = useMessages(messages);
  const { alike } = useMessages(modelMessages);
  const { count, percent } = useFormat();
  const { tokens, unknownTokens } = evaluation;
  const figure = (name: string, accuracy: number | null, words: number): ReactNode => (
    <Figure
      name={name}
      value={accuracy === null ? "—" : percent(accuracy)}
      note={`${count(words)} ${text.words}`}
    />
  );
  return (
    <>
      <p className="hint">
        {text.held(count(trainSentences), count(evaluation.sentences))}{" "}
        {splitting.similarity && alike}
      </p>
      <Figures>
        {figure(text.accuracy, evaluation.accuracy, tokens)}
        {figure(text.known, evaluation.knownAccuracy, tokens - unknownTokens)}
        {figure(text.unknowns, evaluation.unknownAccuracy, unknownTokens)}
        <Figure
          name={text.baseline}
          value={percent(evaluation.baselineAccuracy)}
          note={text.baselineNote}
        />
      </Figures>
      <Confusions confusions={evaluation.confusions} />
    </>
  );
}
