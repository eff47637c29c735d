import {
  chainLogProbability,
  lengthDistribution,
  type MarkovChain,
  stationaryDistribution,
  transitionTable,
} from "@nlp/hmm";
import type { ReactNode } from "react";
import { gives, literal, program } from "../../code.js";
import { productSign } from "../../format.js";
import { useFormat, useMessages } from "../../language.js";
import type { Controls } from "../../state/use-settings.js";
import { namesOf } from "../../typed-values.js";
import { CodeCard } from "../../ui/code-card.js";
import { TextField } from "../../ui/controls.js";
import { FailureNotice } from "../../ui/failure.js";
import { Card } from "../../ui/layout.js";
import { shade } from "../../ui/shade.js";
import { Conditional } from "../../ui/words.js";
import { messages } from "./messages.js";
import { attempt, checkLimit } from "./model.js";
import type { Settings } from "./settings.js";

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

function Product({
  chain,
  sequence,
  log,
}: {
  chain: MarkovChain;
  sequence: string[];
  log: number;
}): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const table = transitionTable(chain);
  const [rows, columns] = [
    [text.start, ...chain.states],
    [...chain.states, text.end],
  ];
  const ids = sequence.map((state) => chain.states.indexOf(state));
  const steps = (chain.end ? [...ids, chain.states.length] : ids).map((column, at) => {
    const row = at === 0 ? 0 : ids[at - 1] + 1;
    return { word: columns[column], context: [rows[row]], probability: table[row][column] };
  });
  const sign = productSign(
    steps.map(({ probability }) => probability),
    Math.exp(log),
    4,
  );
  return (
    <div className="chain">
      {steps.map((step, at) => (
        <span key={at} className="link">
          {at > 0 && <span className="operator">×</span>}
          <span className={step.probability === 0 ? "factor zero" : "factor"}>
            <Conditional {...step} />
            <span className="value">{format.number(step.probability)}</span>
          </span>
        </span>
      ))}
      <span className="link">
        <span className="operator">{sign}</span>
        <output className="product">{format.number(Math.exp(log))}</output>
      </span>
    </div>
  );
}

interface Props {
  chain: MarkovChain;
  code: string;
  controls: Controls<Settings>;
}

export function ChainResults({
  chain,
  code,
  controls: { settings, example, set },
}: Props): ReactNode {
  const text = useMessages(messages);
  // An example's sequence says nothing about other states.
  const isLeftOver =
    settings.sequence === example.settings.sequence &&
    namesOf(settings.sequence).some((state) => !chain.states.includes(state));
  const input = isLeftOver ? "" : settings.sequence;
  const sequence = namesOf(input);
  const { value: log, failure } = attempt(() => {
    if (sequence.length === 0) return undefined;
    checkLimit("observations", sequence);
    return chainLogProbability(chain, sequence);
  });
  const stationary = stationaryDistribution(chain);
  const lengths = chain.end && lengthDistribution(chain, LONGEST);
  return (
    <>
      <Card title={text.ofSequence} hint={text.ofSequenceHint}>
        <TextField
          large
          label={text.sequence}
          value={input}
          placeholder={chain.states.join(" ")}
          onChange={(typed) => set({ sequence: typed })}
        />
        {failure && <FailureNotice failure={failure} />}
        {log !== undefined && <Product chain={chain} sequence={sequence} log={log} />}
      </Card>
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
          log !== undefined &&
            gives(`Math.exp(chainLogProbability(model, ${literal(sequence)}))`, Math.exp(log)),
          gives("transitionTable(model)[1]", transitionTable(chain)[1]),
          gives("stationaryDistribution(model)", stationary),
          lengths && gives(`lengthDistribution(model, ${LONGEST})`, lengths),
        )}
      />
    </>
  );
}
