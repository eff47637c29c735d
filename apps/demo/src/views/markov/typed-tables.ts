// Tables as they are typed. In the settings and in links their cells go by position, so whatever
// changes a list of names moves the cells with them.
import type { Hmm, MarkovChain } from "@nlp/hmm";
import { namesOf } from "../../typed-values.js";
import { LIMITS, type Settings } from "./settings.js";

const TABLES = ["initial", "transition", "end", "emission"] as const;
export type TableName = (typeof TABLES)[number];

type Names = Record<"states" | "symbols", string[]>;

/** A typed table at the given size. Cells that it lacks are zeros. */
export function cellsOf(table: string, rows: number, columns: number): string[][] {
  const typed = table.split("*").map((row) => (table === "" ? [] : row.split("_")));
  return Array.from({ length: rows }, (_row, row) =>
    Array.from({ length: columns }, (_cell, column) => typed[row]?.[column] ?? "0"),
  );
}

const tableOf = (cells: readonly (readonly (string | number)[])[]): string =>
  cells.map((row) => row.join("_")).join("*");

/** A cell as it is stored. What would part cells makes no number either way. */
export const cellOf = (typed: string): string => typed.replace(/[_*]/g, "?").replaceAll(",", ".");

export function withCell(table: string, row: number, column: number, value: string): string {
  const typed = table.split("*");
  // Two columns at least, so that one empty cell is not an empty table.
  const cells = cellsOf(
    table,
    Math.max(typed.length, row + 1),
    Math.max(typed[0].split("_").length, column + 1, 2),
  );
  cells[row][column] = value;
  return tableOf(cells);
}

/** Each cell's name. That of a state or a symbol never holds a space. */
function keysOf(table: TableName, { states, symbols }: Names): string[][] {
  const rows = table === "transition" || table === "emission" ? states : [""];
  const columns = table === "emission" ? symbols : states;
  return rows.map((row) => columns.map((column) => `${table} ${row} ${column}`));
}

const namesIn = (settings: Settings): Names => ({
  states: namesOf(settings.states).slice(0, LIMITS.states),
  symbols: namesOf(settings.symbols).slice(0, LIMITS.symbols),
});

function cellsByName(settings: Settings): Record<string, string> {
  const entries = TABLES.flatMap((table) => {
    const keys = keysOf(table, namesIn(settings));
    const cells = cellsOf(settings[table], keys.length, keys[0]?.length);
    return keys.flatMap((inRow, row) => inRow.map((key, column) => [key, cells[row][column]]));
  });
  return Object.fromEntries(entries);
}

/**
 * The changes that a new list of names makes. Numbers stay with their name wherever it moves, and
 * with a name that is respelled in its place. A new name has zeros. Cells are remembered only as an
 * edit starts, or each half-typed name would keep a copy of them for the next to find.
 */
export function withNames(settings: Settings, list: keyof Names, typed: string): Partial<Settings> {
  const before = namesIn(settings)[list];
  const after = namesIn({ ...settings, [list]: typed });
  const names = after[list];
  const former = settings.formerNames ?? before;
  const remembered = settings.formerNames
    ? settings.remembered
    : { ...settings.remembered, ...cellsByName(settings) };
  const isSameLength = names.length === before.length;
  const formerNames = names.map((name, at) => {
    if (isSameLength && name === before[at]) return former[at];
    if (before.includes(name)) return former[before.indexOf(name)];
    const isRespelled = isSameLength && !names.includes(before[at]) && !names.includes(former[at]);
    return isRespelled || (isSameLength && name === former[at]) ? former[at] : "";
  });
  const owners = { ...after, [list]: names.map((name, at) => formerNames[at] || name) };
  const tables = TABLES.map((table) => [
    table,
    tableOf(keysOf(table, owners).map((row) => row.map((key) => remembered?.[key] ?? "0"))),
  ]);
  return { ...Object.fromEntries(tables), [list]: typed, remembered, formerNames };
}

/** The settings that type out a model's tables. Six digits keep each row's sum within the tolerance. */
export function typedOut(model: MarkovChain & Partial<Hmm>): Partial<Settings> {
  const write = (rows: readonly (readonly number[])[]): string =>
    tableOf(rows.map((row) => row.map((value) => Number(value.toPrecision(6)))));
  return {
    source: "tables",
    states: model.states.join(" "),
    symbols: model.symbols?.join(" ") ?? "",
    initial: write([model.initial]),
    transition: write(model.transition),
    end: write([model.end ?? []]),
    emission: write(model.emission ?? []),
    remembered: undefined,
  };
}
