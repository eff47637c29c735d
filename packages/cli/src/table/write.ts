// Tables written back, with each row's state.
import { InputError } from "@nlp/core";
import type { Label } from "@nlp/hmm";
import Papa from "papaparse";
import type { Sequence } from "./series.js";

/** Cells of our own, quoted where they need it. A spreadsheet must not take one for a formula. */
export const formatRow = (cells: readonly unknown[], delimiter: string): string =>
  Papa.unparse([cells], { delimiter, escapeFormulae: /^[=@\t\r]|^[-+](?![\d.,]*$)/ });

export interface Decoded {
  path: Label[];
  confidences?: number[];
}

/** Every row as it was read, and then its state. The tables are written as one. */
export function* decodedRows(
  states: readonly Label[],
  sequences: Sequence[],
  results: Decoded[],
): Generator<string> {
  const first = sequences[0].series.table;
  const { delimiter, header } = first.layout;
  if (header) {
    const names = first.columns.map(({ name }) => name.toLowerCase());
    let state = "state";
    while (names.includes(state)) state = `decoded_${state}`;
    const added = results[0].confidences ? [state, `${state}_probability`] : [state];
    yield [first.headerText, ...added].join(delimiter);
  }
  const stateCells = new Map(
    states.map((state) => [state, delimiter + formatRow([state], delimiter)]),
  );
  for (let index = 0; index < sequences.length; ) {
    const { series } = sequences[index];
    const { table } = series;
    const hasComma = table.markOf(series.columns) === ",";
    const cells = new Array<string>(table.length);
    for (; sequences[index]?.series === series; index++) {
      const { path, confidences } = results[index];
      sequences[index].rows.forEach((row, at) => {
        cells[row] = stateCells.get(path[at]) as string;
        if (!confidences) return;
        const share = confidences[at].toFixed(4);
        cells[row] +=
          delimiter + (hasComma ? formatRow([share.replace(".", ",")], delimiter) : share);
      });
    }
    for (let row = 0; row < table.length; row++) yield table.textOf(row) + cells[row];
  }
}

export function checkAlike(sequences: readonly Sequence[]): void {
  const tables = new Set(sequences.map(({ series }) => series.table));
  const [first] = tables;
  for (const { columns, layout, source } of tables) {
    const isAlike =
      columns.length === first.columns.length &&
      columns.every(({ name, index }) => name === first.columns[index].name);
    if (isAlike && layout.delimiter === first.layout.delimiter) continue;
    throw new InputError(
      `its columns or delimiter are not those of ${first.source}; decode it by itself, or give \`json\``,
      { source },
    );
  }
}
