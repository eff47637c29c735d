import type { Hmm, Matrix } from "@nlp/hmm";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useFormat, useMessages } from "../../language.js";
import type { Controls } from "../../state/use-settings.js";
import { Figure, Figures, Scroller } from "../../ui/layout.js";
import { Notice } from "../../ui/notice.js";
import { shade } from "../../ui/shade.js";
import { CellDetails, createScale } from "./cell-details.js";
import type { Cell, Decoding } from "./decoding.js";
import { messages } from "./messages.js";
import type { Settings } from "./settings.js";

function Stepper({
  step,
  steps,
  go,
}: {
  step: number;
  steps: number;
  go(step: number): void;
}): ReactNode {
  const text = useMessages(messages);
  // A disabled button would lose the keyboard's focus at the last step.
  const button = (label: string, to: number, isNext = false): ReactNode => {
    const target = Math.max(0, Math.min(steps, to));
    return (
      <button
        type="button"
        className={isNext ? "primary" : undefined}
        aria-disabled={target === step}
        onClick={() => go(target)}
      >
        {label}
      </button>
    );
  };
  return (
    <div className="row stepper">
      {button(text.first, 0, step === steps)}
      {button(text.back, step - 1)}
      {button(text.forward, step + 1, step < steps)}
      {button(text.last, steps)}
      <span className="small">{text.step(step, steps)}</span>
    </div>
  );
}

/** The transitions into one column. */
function Edges({
  transition,
  styleOf,
}: {
  transition: Matrix;
  styleOf(from: number, to: number): string | undefined;
}): ReactNode {
  const centre = (state: number, { length }: readonly unknown[]): number =>
    (100 * (state + 0.5)) / length;
  const edges = transition
    .flatMap((row, from) =>
      row.flatMap((probability, to) =>
        probability > 0 ? [{ from, to, style: styleOf(from, to) }] : [],
      ),
    )
    .sort((left, right) => Number(Boolean(left.style)) - Number(Boolean(right.style)));
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {edges.map(({ from, to, style }) => (
        <path
          key={`${from} ${to}`}
          className={style}
          d={`M0 ${centre(from, transition)}L100 ${centre(to, transition[0])}`}
        />
      ))}
    </svg>
  );
}

interface Props {
  hmm: Hmm;
  decoding: Decoding;
  controls: Controls<Settings>;
}

/** A step fills one cell, column by column; the last steps trace the best path back. */
export function Trellis({ hmm, decoding, controls: { settings, set } }: Props): ReactNode {
  const text = useMessages(messages);
  const scale = createScale(useFormat(), settings.logs);
  const [picked, pick] = useState<number>();
  const [isStepping, setStepping] = useState(false);
  const { cells, ending, observations, path, missed, diesAt, isViterbi } = decoding;
  const { states } = hmm;
  const columns = ending ? [...cells, [ending]] : cells;
  const isEnd = (position: number): boolean => position === cells.length;
  const indexOf = (position: number, state: number): number => position * states.length + state;
  const size = columns.flat().length;
  const steps = size + (isViterbi ? path.length : 0);
  const step = settings.step < 0 ? steps : Math.min(settings.step, steps);
  const tracedFrom = step === steps ? 0 : cells.length - Math.max(0, step - size);
  const isOnPath = (position: number, state: number): boolean =>
    isEnd(position) ? step > size : position >= tracedFrom && states[state] === path[position];
  const isTracing = step > size && (step < steps || isStepping);
  const onPath = (position: number): number =>
    indexOf(position, isEnd(position) ? 0 : Math.max(0, states.indexOf(path[position])));
  // A whole trellis opens on the cell that holds its result, or on the first column of zeros.
  const diesAtEnd = diesAt !== undefined && cells[diesAt].some(({ log }) => log > -Infinity);
  const outcome = diesAt === undefined || diesAtEnd ? columns.length - 1 : diesAt;
  const current = isTracing ? onPath(tracedFrom) : step === steps ? onPath(outcome) : step - 1;
  const selected = picked !== undefined && picked < Math.min(step, size) ? picked : current;
  // Stepping scrolls a wide trellis sideways to follow, and never moves the page.
  const grid = useRef<HTMLDivElement>(null);
  const followed =
    step < steps || isStepping ? Math.floor(Math.max(0, current) / states.length) : -1;
  useEffect(() => {
    const [column, scroller] = [
      grid.current?.children[followed] as HTMLElement | undefined,
      grid.current?.parentElement,
    ];
    if (column && scroller)
      scroller.scrollLeft = column.offsetLeft + column.offsetWidth - scroller.clientWidth + 8;
  }, [followed]);
  const go = (to: number): void => {
    pick(undefined);
    setStepping(to === step + 1);
    set({ step: to === steps ? -1 : to });
  };
  const edgeStyle = (position: number, from: number, to: number): string | undefined => {
    const { backPointer, log } = columns[position][to];
    if (indexOf(position, to) >= step || backPointer !== from || log === -Infinity)
      return undefined;
    return isOnPath(position - 1, from) && isOnPath(position, to) ? "path" : "best";
  };
  const drawCell = (cell: Cell, position: number, state: number): ReactNode => {
    const index = indexOf(position, state);
    const name = isEnd(position) ? text.end : states[state];
    if (index >= step)
      return (
        <span key={state} className="cell blank">
          <code>{name}</code>
        </span>
      );
    const style = [
      "cell",
      !isViterbi && "posterior",
      isOnPath(position, state) && "path",
      cell.pruned && "pruned",
    ]
      .filter(Boolean)
      .join(" ");
    const from = cell.log > -Infinity && states[cell.backPointer ?? -1];
    return (
      <button
        type="button"
        key={state}
        className={style}
        style={shade(isViterbi ? 0 : Math.exp(cell.log))}
        aria-pressed={index === selected}
        onClick={() => pick(index)}
      >
        <code>{name}</code> <b>{scale.value(cell.log)}</b>{" "}
        <em>{cell.pruned ? text.pruned : from && `${text.from} ${from}`}</em>{" "}
        <small>{scale.working(cell)}</small>
      </button>
    );
  };

  return (
    <>
      {diesAt !== undefined && (
        <Notice kind="warning">
          {missed ? text.beamDies : text.impossible}{" "}
          {diesAtEnd ? text.diesAtEnd : text.dies(diesAt + 1, observations[diesAt])}{" "}
          {settings.decoder === "posteriors" && text.noPosteriors}
        </Notice>
      )}
      <Stepper step={step} steps={steps} go={go} />
      <Scroller label={observations.join(" ")}>
        <div className="trellis" ref={grid}>
          {columns.map((column, position) => (
            <div key={position} className="moment">
              <p>
                <small>{position + 1}</small> {observations[position] ?? text.end}
              </p>
              {position > 0 && (
                <Edges
                  transition={(isEnd(position) && hmm.end?.map((end) => [end])) || hmm.transition}
                  styleOf={(from, to) => edgeStyle(position, from, to)}
                />
              )}
              <div>{column.map((cell, state) => drawCell(cell, position, state))}</div>
            </div>
          ))}
        </div>
      </Scroller>
      <div className="details" aria-live="polite">
        {step > size && (
          <p>
            <b>
              {isTracing &&
                (step === size + 1
                  ? text.traceStart(path[tracedFrom])
                  : text.traceStep(path[tracedFrom], path[tracedFrom + 1]))}{" "}
              {step === steps && text.traceEnd(path.join(" "))}
            </b>
          </p>
        )}
        {step === 0 ? (
          <p>{text.empty}</p>
        ) : (
          <CellDetails
            hmm={hmm}
            decoding={decoding}
            position={Math.floor(selected / states.length)}
            state={selected % states.length}
            scale={scale}
          />
        )}
      </div>
      {step === steps && (
        <Figures>
          <Figure
            name={
              isViterbi ? (settings.beam > 0 ? text.beamPath : text.path) : text.likeliestStates
            }
            value={path.join(" ") || "—"}
            note={missed && `${text.missed} ${missed.join(" ")}`}
          />
          <Figure
            name={isViterbi ? text.pathProbability : text.likelihood}
            value={scale.value(decoding.log)}
            note={[settings.logs && "ln", hmm.end && text.withEnd].filter(Boolean).join(", ")}
          />
        </Figures>
      )}
    </>
  );
}
