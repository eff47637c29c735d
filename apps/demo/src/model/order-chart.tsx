import { dot, gridY, line, pointer, tip } from "@observablehq/plot";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../language.js";
import { Chart, logTicks } from "../ui/chart.js";
import { Scroller } from "../ui/layout.js";
import { modelMessages } from "./messages.js";
import type { Perplexities, Perplexity } from "./perplexities-job.js";

interface Props {
  result: Perplexities;
  /** The name of the line that a point is on. */
  series(point: Perplexity): string;
}

/** Perplexity against order, with a table of the same figures that serves as its legend. */
export function OrderChart({ result, series }: Props): ReactNode {
  const text = useMessages(modelMessages);
  const format = useFormat();
  const { points } = result;
  const names = [...new Set(points.map(series))];
  const orders = [...new Set(points.map(({ order }) => order))];
  const finite = points.filter(({ perplexity }) => perplexity < Infinity);
  const best = Math.min(
    ...finite.filter(({ part }) => part === "test").map(({ perplexity }) => perplexity),
  );
  const colour = (point: Perplexity): string => `var(--series-${names.indexOf(series(point))})`;
  const values = finite.map(({ perplexity }) => perplexity);
  const domain =
    values.length > 0 ? [Math.min(...values) / 1.3, Math.max(...values) * 1.3] : [1, 10];
  const ticks = logTicks(domain[0], domain[1]);
  const position = { x: "order", y: "perplexity" };
  return (
    <>
      <div className="beside">
        <Chart
          label={text.perplexity}
          options={() => ({
            height: 280,
            marginLeft: 50,
            marginTop: 28,
            marginBottom: 40,
            x: {
              label: text.order,
              labelAnchor: "center",
              labelArrow: false,
              type: "point",
              domain: orders,
              padding: 0.15,
            },
            y: {
              label: text.perplexity,
              labelArrow: false,
              type: "log",
              domain,
              ticks,
              tickFormat: format.count,
            },
            color: { type: "identity" },
            marks: [
              gridY(ticks),
              line(finite, { ...position, z: series, stroke: colour, strokeWidth: 2 }),
              dot(finite, { ...position, fill: colour, r: 3.5 }),
              tip(
                finite,
                pointer({
                  ...position,
                  title: (point) => `${series(point)}: ${format.number(point.perplexity)}`,
                }),
              ),
            ],
          })}
        />
        <Scroller label={text.perplexity}>
          <table className="numbers">
            <thead>
              <tr>
                <th scope="col">{text.order}</th>
                {orders.map((order) => (
                  <th key={order} scope="col">
                    {order}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {names.map((name, index) => (
                <tr key={name}>
                  <th scope="row">
                    <i className="key" style={{ background: `var(--series-${index})` }} />
                    {name}
                  </th>
                  {points
                    .filter((point) => series(point) === name)
                    .map(({ order, perplexity, part }) => (
                      <td
                        key={order}
                        className={part === "test" && perplexity === best ? "best" : undefined}
                      >
                        {format.number(perplexity, 3)}
                      </td>
                    ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </div>
      <p className="small">
        {text.held(format.count(result.trainSentences), format.count(result.testSentences))}{" "}
        {result.areAlike && text.alike} {result.knownOnly && text.knownOnly}{" "}
        {finite.length < points.length && text.infinite}
      </p>
    </>
  );
}
