// Tells the columns that measure something from those that place or label the rows.
import { InputError } from "@nlp/core";
import type { Column } from "./column.js";
import { labelOf, listOf, type Table } from "./table.js";

/** Whole names, since a `price index` or a `cpu time` is measured. A unit may follow. */
const TIME =
  /^(?:year|yr|quarter|month|week|weekday|day|day of (?:week|month|year)|hour|minute|(?:unix |elapsed |date ?)?time(?: ?stamp)?|ts|date|epoch|año|mes|semana|día|hora|fecha|tiempo)(?: ?[([].*| (?:[mun]?s|sec|seconds|min|h|utc))?$/;
const ROW_NUMBER = /^(?:|#|index|row|unnamed: \d+)$/;
const IDENTIFIER =
  /(?:^| )id$|^(?:id |(?:sequence|series|subject|participant|track|trial|session|run|group|animal|patient|ticker)$)/;
const STATE = /^(?:(?:true |hidden |decoded )*(?:state|regime)|label|class|estado)$/;
/** As `decode --posteriors` names it. */
const CONFIDENCE = /^(?:decoded )*state probability$/;
/** Chance keeps no measurement in order for this many rows. */
const LONG_RUN = 20;

/** In lower case, with spaces between its words. */
export const plainName = ({ name }: Column): string =>
  name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_.-]/gu, " ").toLowerCase();

/** Whether a column is named as the states are in the output of `sample` and `decode`. */
export const isState = (column: Column): boolean =>
  STATE.test(plainName(column)) || CONFIDENCE.test(plainName(column));

/** A capital T is a temperature. */
const isTime = (column: Column): boolean => column.name === "t" || TIME.test(plainName(column));

/** How a column moves from each row of a sequence to the next. */
function courseOf({ values }: Column, groups: readonly Int32Array[]) {
  const course = { rises: 0, falls: 0, isWhole: true };
  for (const rows of groups) {
    let last = NaN;
    for (const row of rows) {
      const value = values[row];
      if (Number.isNaN(value)) continue;
      if (value > last) course.rises++;
      if (value < last) course.falls++;
      course.isWhole &&= Number.isInteger(value);
      last = value;
    }
  }
  return course;
}

/** Whether every step is the same, but for those that start the count again, as January does. */
function isCounter({ values }: Column, groups: readonly Int32Array[]): boolean {
  let equalSteps = 0;
  let restarts = 0;
  let unit: number | undefined;
  let restart: [from: number, to: number] | undefined;
  for (const rows of groups) {
    for (let at = 1; at < rows.length; at++) {
      const from = values[rows[at - 1]];
      const to = values[rows[at]];
      unit ??= to - from;
      if (from !== restart?.[0] && Math.abs(to - from - unit) < 1e-6 * Math.abs(unit)) equalSteps++;
      else {
        restart ??= [from, to];
        if (from !== restart[0] || to !== restart[1] || !((to - from) * unit < 0)) return false;
        restarts++;
      }
    }
  }
  return restarts === 0 ? equalSteps > 2 : restarts > 1 && equalSteps >= LONG_RUN;
}

/**
 * Whether a column of numbers places or labels the rows, and so measures nothing. Prices and meters keep
 * rising too, so unless it only counts, both its name and its values must say so.
 */
function isLabel(table: Table, column: Column, groups: readonly Int32Array[]): boolean {
  const name = plainName(column);
  if (isCounter(column, groups) || CONFIDENCE.test(name)) return true;
  if (!table.layout.header) return false;
  const { rises, falls, isWhole } = courseOf(column, groups);
  // Quarters go forwards three times in four.
  if (isTime(column)) return Math.max(rises, falls) >= 0.7 * (rises + falls);
  if (!isWhole) return false;
  if (ROW_NUMBER.test(name)) return name === "" || rises === 0 || falls === 0;
  if (!IDENTIFIER.test(name)) return STATE.test(name);
  const { size } = new Set(column.values.subarray(0, table.length));
  if (rises + falls === 0 || size === table.length) return true;
  throw new InputError(
    `column ${labelOf(column)} may name the sequences; give \`sequenceColumn\` if it does, and otherwise the measurements in \`columns\``,
    { source: table.source },
  );
}

/** A used column that keeps to one direction may be a clock, under a name that is not known here. */
export function trendNotice(column: Column, groups: readonly Int32Array[]): string | undefined {
  const { rises, falls } = courseOf(column, groups);
  if (rises + falls === 0 || (rises > 0 && falls > 0) || groups[0].length <= LONG_RUN)
    return undefined;
  return `column ${labelOf(column)} never ${rises > 0 ? "falls" : "rises"}, and is used; if it is no measurement, give \`columns\``;
}

/** Every column of numbers that measures something. */
export function measuredColumns(
  table: Table,
  others: Column[],
  groups: readonly Int32Array[],
): Column[] {
  // A few words do not make a column text: they are errors in it.
  const numeric = others.filter(
    ({ numbers, quantities, texts }) =>
      numbers + quantities > 0 && 4 * (numbers + quantities) >= numbers + texts,
  );
  for (const column of numeric) table.checkNumbers(column);
  const measured =
    others.length === 1 ? numeric : numeric.filter((column) => !isLabel(table, column, groups));
  if (measured.length > 0) return measured;
  const reason =
    numeric.length > 0
      ? `the only numbers, in column ${listOf(numeric)}, seem to count the rows; give \`columns\` if they are measurements`
      : "no column holds numbers; a table has one observation a row, with commas, semicolons or tabs between its cells";
  throw new InputError(reason, { source: table.source });
}

/** What the unused columns suggest about the order of a sequence's rows. */
export function orderNotice(table: Table, column: Column, rows: Int32Array): string | undefined {
  const name = plainName(column);
  const cellAt = (at: number): string => table.cellsOf(rows[at])[column.index].trim();
  const [first, last] = [cellAt(0), cellAt(rows.length - 1)];
  if (isTime(column) && [first, last].every((cell) => /^\d{4}(?!\d)/.test(cell)) && first > last)
    return `column ${labelOf(column)} runs backwards, and rows are taken in the file's order`;
  if (!IDENTIFIER.test(name)) return undefined;
  const names = Array.from(rows.subarray(0, 1000), (_, at) => cellAt(at));
  const isRepeated = new Set(names).size < names.length;
  if (!isRepeated || names.every((name) => name === last)) return undefined;
  return `column ${labelOf(column)} may name several sequences; if so, give \`sequenceColumn\``;
}
