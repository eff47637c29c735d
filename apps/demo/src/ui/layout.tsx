import type { ReactNode } from "react";
import type { Job } from "../worker/use-job.js";
import { FailureNotice } from "./failure.js";

interface CardProps {
  title: string;
  hint?: ReactNode;
  /** Controls beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Card({ title, hint, tools, children }: CardProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools && <div className="tools">{tools}</div>}
      </header>
      {hint && <p className="hint">{hint}</p>}
      {children}
    </section>
  );
}

/** A job's latest result, or why there is none. */
export function Outcome<Value>({
  job,
  children,
}: {
  job: Job<Value>;
  children(result: Value): ReactNode;
}): ReactNode {
  return (
    <div className="outcome" aria-busy={job.busy}>
      {job.failure && <FailureNotice failure={job.failure} retry={job.retry} />}
      {job.result !== undefined && children(job.result)}
    </div>
  );
}

export const Figures = ({ children }: { children: ReactNode }): ReactNode => (
  <dl className="figures">{children}</dl>
);

export function Figure({
  name,
  value,
  note,
}: {
  name: string;
  value: string;
  note?: string;
}): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
      {note && <dd className="note">{note}</dd>}
    </div>
  );
}

/** Lets something wide scroll sideways, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus
    <figure className="scroller" tabIndex={0} aria-label={label}>
      {children}
    </figure>
  );
}

export function Legend({ items }: { items: [style: string, label: string][] }): ReactNode {
  return (
    <ul className="legend">
      {items.map(([style, label]) => (
        <li key={style}>
          <i className={style} />
          {label}
        </li>
      ))}
    </ul>
  );
}
