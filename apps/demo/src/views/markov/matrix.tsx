import type { TableFault } from "@nlp/hmm";
import { type ComponentProps, Fragment, type ReactNode, useId } from "react";
import { useFormat, useMessages } from "../../language.js";
import { useAsTyped } from "../../ui/controls.js";
import { Scroller } from "../../ui/layout.js";
import { shade } from "../../ui/shade.js";
import { messages } from "./messages.js";
import { cellOf } from "./typed-tables.js";

export interface Row {
  name: string;
  /** With `typed` and `change`, a cell can be edited. */
  cells: { value: number; typed?: string; change?(typed: string): void }[];
  fault?: TableFault;
}

export const fixedRows = (
  names: readonly string[],
  values: readonly (readonly number[])[],
): Row[] =>
  values.map((row, index) => ({ name: names[index], cells: row.map((value) => ({ value })) }));

function CellInput({
  typed,
  change,
  ...rest
}: { typed: string; change(typed: string): void } & ComponentProps<"input">): ReactNode {
  const field = useAsTyped(typed, change, cellOf, useFormat().decimals);
  return (
    <input
      inputMode="decimal"
      // Counted tables have six digits.
      style={{ minWidth: `${Math.min(field.value.length, 12) + 1}ch` }}
      {...rest}
      {...field}
      onChange={({ target }) => field.onChange(target.value)}
    />
  );
}

interface Props {
  title: string;
  columns: readonly string[];
  rows: Row[];
  decimals?: number;
}

export function Matrix({ title, columns, rows, decimals = 4 }: Props): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const id = useId();
  return (
    <Scroller label={title}>
      <table className="heat matrix">
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {columns.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells, fault }, row) => (
            <Fragment key={row}>
              <tr className={fault && "faulty"}>
                <th scope="row">{name}</th>
                {cells.map(({ value, typed, change }, column) => (
                  <td key={column} style={shade(value || 0)}>
                    {typed === undefined || !change ? (
                      format.number(Number(value.toFixed(decimals)))
                    ) : (
                      <CellInput
                        aria-label={`${name} → ${columns[column]}`}
                        aria-invalid={fault !== undefined}
                        aria-describedby={fault && `${id}-${row}`}
                        typed={typed}
                        change={change}
                      />
                    )}
                  </td>
                ))}
              </tr>
              {fault && (
                <tr>
                  <td colSpan={columns.length + 1} className="fault">
                    <p role="alert" id={`${id}-${row}`}>
                      {fault.sum === undefined
                        ? text.badValue(name)
                        : text.badSum(name, format.number(fault.sum, 7))}
                    </p>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
