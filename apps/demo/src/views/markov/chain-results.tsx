import {
  lengthDistribution,
  type MarkovChain,
  stationaryDistribution,
  transitionTable,
} from "@nlp/hmm";
import type { ReactNode } from "react";
import { gives, program } from "../../code.js";
import { useFormat, useMessages } from "../../language.js";
import { CodeCard } from "../../ui/code-card.js";
import { Card } from "../../ui/layout.js";
import { shade } from "../../ui/shade.js";
import { messages } from "./messages.js";

const LONGEST = 7;

function Bars({ names, values }: { names: readonly string[]; values: number[] }): ReactNode {
  const format = useFormat();
  return (
    <ol className="bars">
      {values.map((value, index) => (
        <li key={names[index]}>
          <div>
            <code>{names[index]}</code> <i style={shade(value / Math.max(...values) || 0)} />{" "}
            <span>{format.number(value, 3)}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function ChainResults({ chain, code }: { chain: MarkovChain; code: string }): ReactNode {
  const text = useMessages(messages);
  const stationary = stationaryDistribution(chain);
  const lengths = chain.end && lengthDistribution(chain, LONGEST);
  return (
    <>
      <div className="cards">
        <Card title={text.longRun} hint={text.longRunHint}>
          <Bars names={chain.states} values={stationary} />
        </Card>
        {lengths && (
          <Card title={text.lengths} hint={text.lengthsHint}>
            <Bars
              names={lengths.map((_probability, length) => `${length + 1}`)}
              values={lengths.slice(1)}
            />
          </Card>
        )}
      </div>
      <CodeCard
        code={program(
          code,
          gives("transitionTable(model)[1]", transitionTable(chain)[1]),
          gives("stationaryDistribution(model)", stationary),
          lengths && gives(`lengthDistribution(model, ${LONGEST})`, lengths),
        )}
      />
    </>
  );
}
