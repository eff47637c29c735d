import type { Hmm } from "@nlp/hmm";
import type { ReactNode } from "react";
import type { Format } from "../../format.js";
import { useMessages } from "../../language.js";
import { type Cell, type Decoding, TIE } from "./decoding.js";
import { messages } from "./messages.js";

/** Writes logs, and sums of logs, as they are or as probabilities and products. */
export interface Scale {
  logs: boolean;
  value(log: number): string;
  working(cell: Pick<Cell, "terms" | "divisor">): string;
}

export function createScale(format: Format, logs: boolean): Scale {
  const write = (log: number, digits = 4): string =>
    logs ? format.fixed(log, 3) : format.number(Math.exp(log), digits);
  return {
    logs,
    value: (log) => write(log, 5),
    working({ terms, divisor }): string {
      if (!logs)
        return (
          terms.map((term) => write(term)).join(" × ") +
          (divisor === undefined ? "" : ` ÷ ${write(divisor)}`)
        );
      const addends = divisor === undefined ? terms : [...terms, -divisor];
      return addends
        .map((term) => write(term))
        .join(" + ")
        .replaceAll("+ −", "− ");
    },
  };
}

interface Props {
  hmm: Hmm;
  decoding: Decoding;
  position: number;
  state: number;
  scale: Scale;
}

export function CellDetails({
  hmm,
  decoding: { cells, observations },
  position,
  state,
  scale,
}: Props): ReactNode {
  const text = useMessages(messages);
  const cell = cells[position][state];
  const name = hmm.states[state];
  const isPosterior = cell.divisor !== undefined;
  const ways = (isPosterior ? [] : (cells[position - 1] ?? [])).map(({ log, pruned }, from) => {
    const step = Math.log(hmm.transition[from][state]);
    return { from, pruned, terms: [log, step], log: log + step };
  });
  const verdict = ({ from, pruned, log }: (typeof ways)[0]): string => {
    if (pruned) return text.pruned;
    if (from === cell.backPointer) return text.best;
    return Math.abs(log - (ways[cell.backPointer ?? -1]?.log ?? 0)) <= TIE ? text.tie : "";
  };
  const story = (position === 0 ? text.firstCell : text.laterCell)(name, observations[position]);
  return (
    <>
      <p className="equation">
        <span>
          {scale.logs && "ln "}
          {isPosterior ? "γ" : "v"}
          <sub>{position + 1}</sub>({name})
        </span>{" "}
        = {isPosterior && !scale.logs && "α × β ÷ P(O) = "}
        {scale.working(cell)} = <b>{scale.value(cell.log)}</b>
      </p>
      <p>
        {scale.logs && text.inLogs} {isPosterior ? text.posteriorCell(name) : story}
      </p>
      {ways.length > 0 && (
        <ul className="ways">
          {ways.map((way) => (
            <li key={way.from} className={way.from === cell.backPointer ? "best" : undefined}>
              <span>
                {text.from} <code>{hmm.states[way.from]}</code>
              </span>{" "}
              <span>
                {scale.working(way)} = {scale.value(way.log)}
              </span>{" "}
              <em>{verdict(way)}</em>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
