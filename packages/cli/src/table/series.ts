// Which of a table's columns are observations, and which of its rows form a sequence.
import { InputError, OptionError } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import type { Column } from "./column.js";
import { measuredColumns, orderNotice, plainName, trendNotice } from "./roles.js";
import { labelOf, listOf, type Table } from "./table.js";

export interface SeriesFlags {
  columns?: string[];
  sequenceColumn?: string;
  delimiter?: string;
}

/** A table, and what its columns are for. */
export interface Series {
  table: Table;
  columns: Column[];
  sequenceColumn?: Column;
}

/** Observations row after row, as the library takes them. */
export interface Sequence {
  values: Float64Array;
  width: number;
  name?: string;
  series: Series;
  /** The table's row for each observation. */
  rows: Int32Array;
}

/** What a model, or an earlier file, asks of a table. */
export interface Wanted {
  width: number;
  columns?: readonly string[];
}

function findColumn(table: Table, name: string): Column | undefined {
  const wanted = name.trim().normalize();
  const exact = table.columns.filter((column) => column.name === wanted);
  const found =
    exact.length > 0
      ? exact
      : table.columns.filter((column) => column.name.toLowerCase() === wanted.toLowerCase());
  if (found.length > 1)
    throw new InputError(
      `${found.length} columns are named ${quote(name)}; give \`columns\` by number`,
      { source: table.source },
    );
  return found[0];
}

/** The column with a name, or else with a number from 1. */
function namedColumn(table: Table, option: string, name: string): Column {
  const column =
    findColumn(table, name) ?? table.columns[/^\d+$/.test(name) ? Number(name) - 1 : -1];
  if (column) return column;
  throw new OptionError(
    option,
    `names ${quote(name)}, and ${table.source} has only ${listOf(table.columns)}`,
  );
}

/** The rows with each name, in the file's order. They need not be together. */
function groupRows(table: Table, column: Column): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (let row = 0; row < table.length; row++) {
    const name = table.cellsOf(row)[column.index].trim().normalize();
    if (name === "") throw table.cellFault(row, column, "names no sequence");
    const rows = groups.get(name);
    if (rows) rows.push(row);
    else groups.set(name, [row]);
  }
  return groups;
}

function givenColumns(table: Table, flags: SeriesFlags, wanted?: Wanted): Column[] | undefined {
  if (flags.columns) {
    const columns = flags.columns.map((name) => namedColumn(table, "columns", name));
    if (new Set(columns).size < columns.length)
      throw new OptionError("columns", "names a column twice");
    return columns;
  }
  if (!table.layout.header) return undefined;
  return wanted?.columns?.map((name) => {
    const column = findColumn(table, name);
    if (column) return column;
    throw new InputError(
      `there is no column ${quote(name)}, only ${listOf(table.columns)}; give \`columns\` to use others`,
      { source: table.source },
    );
  });
}

function sequenceOf(series: Series, rows: Int32Array, name?: string): Sequence {
  const { columns } = series;
  const width = columns.length;
  const values = new Float64Array(rows.length * width);
  columns.forEach((column, index) => {
    for (let at = 0; at < rows.length; at++) values[at * width + index] = column.values[rows[at]];
  });
  return { values, width, name, series, rows };
}

/** The column that names the sequences, if one does, and the rows of each. */
function findGroups(table: Table, given?: string): [Column, Map<string, number[]>] | [] {
  const column =
    given === undefined
      ? table.columns.find((column) => plainName(column) === "sequence")
      : namedColumn(table, "sequenceColumn", given);
  if (!column) return [];
  const groups = groupRows(table, column);
  if (groups.size < table.length || table.length === 1) return [column, groups];
  if (given === undefined) return [];
  throw new OptionError(
    "sequenceColumn",
    `must repeat its names, and ${labelOf(column)} has another in every row`,
  );
}

/** Without a header, `12,5` may be two measurements or one. */
function refuseSplitDecimals(table: Table, columns: readonly Column[]): void {
  const { header, delimiter } = table.layout;
  if (header || delimiter !== "," || columns.length !== 2) return;
  for (let row = 0; row < table.length; row++) if (!/^-?\d+,\d+$/.test(table.textOf(row))) return;
  throw table.fault(
    0,
    `${quote(table.textOf(0))} may be two numbers or one; give --delimiter , for two, or --delimiter tab for a decimal comma`,
  );
}

/** The sequences of a table. `notify` is told whatever was decided for the user. */
export function findSeries(
  table: Table,
  flags: SeriesFlags,
  wanted: Wanted | undefined,
  notify: (message: string) => void,
): Sequence[] {
  const { source, layout } = table;
  const tell = (message?: string): unknown => message && notify(`${source}: ${message}`);
  if (layout.titles > 0) tell("the text above the table is left out");
  if (!layout.header) tell("there is no header, so the first row is data");
  if (table.gaps > 0 && table.columns.length === 1)
    tell("empty lines are left out; write NA for a missing value");

  const [sequenceColumn, named] = findGroups(table, flags.sequenceColumn);
  const groups = named
    ? Array.from(named.values(), (rows) => Int32Array.from(rows))
    : [new Int32Array(table.length).map((_, row) => row)];
  const others = table.columns.filter((column) => column !== sequenceColumn);
  const given = givenColumns(table, flags, wanted);
  for (const column of given ?? []) table.checkNumbers(column);
  const columns = given ?? measuredColumns(table, others, groups);
  if (!given && !flags.delimiter) refuseSplitDecimals(table, columns);
  if (wanted && columns.length !== wanted.width) {
    throw new InputError(
      `the number of columns must be ${wanted.width}, and these are used: ${listOf(columns)}; choose with \`columns\``,
      { source },
    );
  }
  const unused = others.filter(
    (column) => !columns.includes(column) && column.numbers + column.texts > 0,
  );
  if (!given && unused.length > 0)
    tell(`using column ${listOf(columns)} and not ${listOf(unused)}; \`columns\` chooses others`);
  if (!given && columns.length > 1) for (const column of columns) tell(trendNotice(column, groups));
  for (const column of layout.header ? unused : []) tell(orderNotice(table, column, groups[0]));
  const names = [...(named?.keys() ?? [])];
  const series = { table, columns, sequenceColumn };
  return groups.map((rows, index) => sequenceOf(series, rows, names[index]));
}
