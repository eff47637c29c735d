import { transitionTable } from "@nlp/hmm";
import { gridY, lineY, ruleY, text as textMark } from "@observablehq/plot";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import { Chart } from "../../ui/chart.js";
import { Figure, Figures } from "../../ui/layout.js";
import type { Learned } from "./learn-job.js";
import { fixedRows, Matrix } from "./matrix.js";
import { messages } from "./messages.js";

export function Learning({
  result: { hmm, logLikelihoods, converged, truth },
}: {
  result: Learned;
}): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const names = hmm.states.map((state) => `#${state + 1}`);
  const reference = truth !== undefined && truth > -Infinity ? [truth] : [];
  const iterations = logLikelihoods.length - 1;
  return (
    <>
      <div className="beside">
        <Chart
          label={text.logLikelihood}
          options={() => ({
            height: 260,
            marginLeft: 56,
            marginTop: 28,
            marginBottom: 40,
            x: {
              label: text.iteration,
              labelAnchor: "center",
              labelArrow: false,
              ticks: Math.min(5, iterations),
              tickFormat: format.count,
            },
            y: {
              label: text.logLikelihood,
              labelArrow: false,
              ticks: 5,
              nice: true,
              tickFormat: (value: number) => format.number(value),
            },
            marks: [
              gridY({ ticks: 5 }),
              ruleY(reference, { stroke: "var(--warm)", strokeDasharray: "5 4" }),
              textMark(reference, {
                y: (value) => value,
                text: () => text.truth,
                frameAnchor: "right",
                dy: 12,
                fill: "var(--warm)",
              }),
              lineY(logLikelihoods, { stroke: "var(--accent)", strokeWidth: 2.5 }),
            ],
          })}
        />
        <div className="matrices">
          <Matrix
            title={text.transition}
            decimals={2}
            columns={hmm.end ? [...names, text.end] : names}
            rows={fixedRows([text.start, ...names], transitionTable(hmm))}
          />
          <Matrix
            title={text.emission}
            decimals={2}
            columns={hmm.symbols}
            rows={fixedRows(names, hmm.emission)}
          />
        </div>
      </div>
      <Figures>
        <Figure
          name={text.logLikelihood}
          value={format.fixed(logLikelihoods[iterations], 1)}
          note={`${text.atFirst} ${format.fixed(logLikelihoods[0], 1)}`}
        />
        <Figure
          name={text.iterations}
          value={format.count(iterations)}
          note={converged ? text.converged : text.capped}
        />
      </Figures>
    </>
  );
}
