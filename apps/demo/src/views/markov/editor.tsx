import type { TableFault } from "@nlp/hmm";
import type { ReactNode } from "react";
import { useFormat, useMessages } from "../../language.js";
import type { Controls } from "../../state/use-settings.js";
import { TextField, useAsTyped } from "../../ui/controls.js";
import { Notice } from "../../ui/notice.js";
import { Matrix, type Row } from "./matrix.js";
import { messages } from "./messages.js";
import { isHmm, type Model } from "./model.js";
import type { Settings } from "./settings.js";
import { cellOf, cellsOf, type TableName, typedOut, withCell, withNames } from "./typed-tables.js";

/** The names of the states and symbols, or the data that the tables are counted from. */
export function Sources({
  controls: { settings, set },
}: {
  controls: Controls<Settings>;
}): ReactNode {
  const text = useMessages(messages);
  const format = useFormat();
  const epsilon = useAsTyped(
    settings.epsilon,
    (typed) => set({ epsilon: typed }),
    cellOf,
    format.decimals,
  );
  const names = (list: "states" | "symbols"): ReactNode => (
    <TextField
      label={text[list]}
      value={settings[list]}
      onFocus={() => set({ formerNames: undefined })}
      onChange={(typed) => set((latest) => withNames(latest, list, typed))}
    />
  );
  if (settings.source === "tables") {
    return (
      <div className="row fill">
        {names("states")}
        {settings.hidden && names("symbols")}
      </div>
    );
  }
  return (
    <>
      <div className="row fill top">
        <TextField
          label={settings.hidden ? text.pairs : text.sequences}
          rows={5}
          value={settings.data}
          onChange={(data) => set({ data })}
        />
        <TextField label={text.epsilon} {...epsilon} />
      </div>
      {settings.hidden && <p className="small">{text.rare}</p>}
    </>
  );
}

export function Tables({
  model: { tables, faults },
  controls: { settings, set, overwrite },
}: {
  model: Model;
  controls: Controls<Settings>;
}): ReactNode {
  const text = useMessages(messages);
  const { states, initial, transition, end } = tables;
  const cell = (table: TableName, row: number, column: number, value: number): Row["cells"][0] => ({
    value,
    typed:
      settings.source === "tables"
        ? cellsOf(settings[table], row + 1, column + 1)[row][column]
        : undefined,
    change: (typed) => set({ [table]: withCell(settings[table], row, column, typed) }),
  });
  const cells = (table: TableName, row: number, values: readonly number[]): Row["cells"] =>
    values.map((value, column) => cell(table, row, column, value));
  const faultOf = (table: TableName, row?: number): TableFault | undefined =>
    faults.find((fault) => fault.table === table && fault.row === row);
  const transitions: Row[] = [
    {
      name: text.start,
      cells: [...cells("initial", 0, initial), ...(end ? [{ value: 0 }] : [])],
      fault: faultOf("initial"),
    },
    ...states.map((name, row) => ({
      name,
      cells: [
        ...cells("transition", row, transition[row]),
        ...(end ? [cell("end", 0, row, end[row])] : []),
      ],
      fault:
        end && !(end[row] >= 0 && end[row] < Infinity)
          ? faultOf("end")
          : faultOf("transition", row),
    })),
  ];
  return (
    <>
      <div className="matrices">
        <Matrix
          title={text.transition}
          columns={end ? [...states, text.end] : states}
          rows={transitions}
        />
        {isHmm(tables) && (
          <Matrix
            title={text.emission}
            columns={tables.symbols}
            rows={states.map((name, row) => ({
              name,
              cells: cells("emission", row, tables.emission[row]),
              fault: faultOf("emission", row),
            }))}
          />
        )}
      </div>
      {settings.source === "data" && (
        <p>
          <button type="button" onClick={() => overwrite(typedOut(tables))}>
            {text.carry}
          </button>
        </p>
      )}
      {faults.some(({ table }) => table === "states" || table === "symbols") && (
        <Notice kind="error">{text.repeated}</Notice>
      )}
    </>
  );
}
