import { dot, line, pointer, type ScaleOptions, text as textMark, tip } from "@observablehq/plot";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { Chart, logTicks } from "../../ui/chart.js";
import { messages } from "./messages.js";
import type { Variety } from "./variety-job.js";

const LISTED = 7;

export function VarietyChart({ words }: { words: Variety[] }): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const narrowest = words
    .filter(({ word, count, contexts }) => contexts < count && /\p{L}/u.test(word))
    .sort((left, right) => left.contexts / left.count - right.contexts / right.count)
    .slice(0, LISTED);
  const most = Math.max(2, ...words.map(({ count }) => count));
  // Labels that would lie on an earlier one are left to the table.
  const isNear = (left: number, right: number, share: number): boolean =>
    Math.abs(Math.log(left / right)) < share * Math.log(most);
  const labelled = narrowest.filter((word, index) =>
    narrowest
      .slice(0, index)
      .every(
        (other) =>
          !isNear(word.count, other.count, 0.1) || !isNear(word.contexts, other.contexts, 0.05),
      ),
  );
  const least = Math.min(most / 2, ...words.map(({ count }) => count));
  const axis = (low: number, label: string): ScaleOptions => ({
    type: "log",
    domain: [low, most],
    inset: 10,
    ticks: logTicks(low, most),
    tickFormat: format.count,
    label,
    labelArrow: false,
  });
  const position = { x: "count", y: "contexts" };
  return (
    <div className="beside wide-first">
      <Chart
        label={`${text.contexts} / ${text.frequency}`}
        options={() => ({
          height: 320,
          marginLeft: 50,
          marginTop: 28,
          marginBottom: 40,
          x: { ...axis(least, text.frequency), labelAnchor: "center" },
          y: axis(1, text.contexts),
          marks: [
            line(
              [
                [least, least],
                [most, most],
              ],
              { strokeOpacity: 0.35, strokeDasharray: "4 4" },
            ),
            dot(words, { ...position, r: 3, fill: "var(--accent)", fillOpacity: 0.5 }),
            dot(narrowest, { ...position, r: 4.5, fill: "var(--warm)" }),
            textMark(labelled, {
              ...position,
              text: "word",
              dx: 8,
              textAnchor: "start",
              fill: "var(--warm)",
              fontWeight: 600,
              stroke: "var(--card)",
            }),
            tip(
              words,
              pointer({
                ...position,
                title: ({ word, count, contexts }) =>
                  `${word}: ${format.count(contexts)} / ${format.count(count)}`,
              }),
            ),
          ],
        })}
      />
      <table className="numbers">
        <thead>
          <tr>
            <th scope="col">{text.wordColumn}</th>
            <th scope="col">{text.frequency}</th>
            <th scope="col">{text.contexts}</th>
          </tr>
        </thead>
        <tbody>
          {narrowest.map(({ word, count, contexts }) => (
            <tr key={word}>
              <th scope="row">
                <code>{word}</code>
              </th>
              <td>{format.count(count)}</td>
              <td>{format.count(contexts)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
