import type { Hmm } from "@nlp/hmm";
import type { ReactNode } from "react";
import { type Format, rounded, signBetween } from "../../format.js";
import { useMessages } from "../../language.js";
import { type Cell, type Decoding, TIE } from "./decoding.js";
import { messages } from "./messages.js";

/** Writes logs, and sums of logs, as they are or as probabilities and products. */
export interface Scale {
  logs: boolean;
  value(log: number): string;
  working(cell: Cell): string;
  /** The working, and the sign before its result. */
  equation(cell: Cell): string;
}

/** The same for a cell and for its use as a factor of the next. */
const DIGITS = 5;

export function createScale(format: Format, logs: boolean): Scale {
  const value = (log: number): string =>
    logs ? format.fixed(log, 3) : format.number(Math.exp(log), DIGITS);
  const addendsOf = ({ terms, divisor }: Cell): number[] =>
    divisor === undefined ? terms : [...terms, -divisor];
  const working = (cell: Cell): string =>
    logs
      ? addendsOf(cell).map(value).join(" + ").replaceAll("+ −", "− ")
      : cell.terms.map(value).join(" × ") +
        (cell.divisor === undefined ? "" : ` ÷ ${value(cell.divisor)}`);
  const sign = (cell: Cell): string => {
    const printed = (log: number): number =>
      logs ? Number(log.toFixed(3)) : Math.log(rounded(Math.exp(log), DIGITS));
    const sum = cell.terms.reduce(
      (total, term) => total + printed(term),
      -printed(cell.divisor ?? 0),
    );
    return signBetween(value(sum), value(cell.log));
  };
  return { logs, value, working, equation: (cell) => `${working(cell)} ${sign(cell)}` };
}

interface Props {
  hmm: Hmm;
  decoding: Decoding;
  /** One past the last is the end state. */
  position: number;
  state: number;
  scale: Scale;
}

export function CellDetails({
  hmm,
  decoding: { cells, ending, observations },
  position,
  state,
  scale,
}: Props): ReactNode {
  const text = useMessages(messages);
  const isEnd = position === cells.length;
  const cell = (isEnd && ending) || cells[position][state];
  const name = isEnd ? text.end : hmm.states[state];
  const isPosterior = cell.divisor !== undefined;
  const ways = (isPosterior ? [] : (cells[position - 1] ?? [])).map(({ log, pruned }, from) => {
    const step = Math.log(isEnd && hmm.end ? hmm.end[from] : hmm.transition[from][state]);
    return { from, pruned, terms: [log, step], log: log + step };
  });
  const verdict = ({ from, pruned, log }: (typeof ways)[0]): string => {
    if (pruned) return text.pruned;
    if (log === -Infinity) return "";
    if (from === cell.backPointer) return text.best;
    return Math.abs(log - (ways[cell.backPointer ?? -1]?.log ?? 0)) <= TIE ? text.tie : "";
  };
  const story = isEnd
    ? text.endCell
    : (position === 0 ? text.firstCell : text.laterCell)(name, observations[position]);
  return (
    <>
      <p className="equation">
        <span>
          {scale.logs && "ln "}
          {isPosterior ? "γ" : "v"}
          <sub>{position + 1}</sub>({name})
        </span>{" "}
        = {isPosterior && !scale.logs && "α × β ÷ P(O) = "}
        {cell.terms.length > 1 && scale.equation(cell)} <b>{scale.value(cell.log)}</b>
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
                {scale.equation(way)} {scale.value(way.log)}
              </span>{" "}
              <em>{verdict(way)}</em>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
