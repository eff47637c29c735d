// Tells the columns that measure something from those that place or label the rows.
import { InputError } from "@nlp/core";
import type { Column } from "./column.js";
import { labelOf, listOf, type Table } from "./table.js";

const CALENDAR =
  /^(?:year|yr|quarter|month|week|weekday|day|day of (?:week|month|year)|hour|minute|date|timestamp|año|mes|semana|día|hora|fecha)$/;
const CLOCK =
  /(?:^| )(?:time|timestamp|datetime|date|year|index|t|step|row|n|no|epoch|tiempo)(?: |$)|^(?:|#|unnamed: \d+)$/;
const IDENTIFIER =
  /(?:^| )id$|^(?:id |(?:sequence|series|subject|participant|track|trial|session|run|group|animal|patient|ticker)$)/;
const STATE =
  /^(?:(?:true |hidden |decoded )*(?:state|regime)(?: probability)?|label|class|estado)$/;
/** Chance keeps no measurement in order for this many rows. */
const LONG_RUN = 20;

/** In lower case, with spaces between its words. */
export const plainName = ({ name }: Column): string =>
  name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_.-]/gu, " ").toLowerCase();

/** Whether a column holds states, as the output of `sample` and `decode` does. */
export const isState = (column: Column): boolean => STATE.test(plainName(column));

/** How a column moves from each row of a sequence to the next. */
function stepsOf({ values }: Column, groups: readonly Int32Array[]) {
  const steps = { count: 0, rises: 0, falls: 0, repeats: 0, isWhole: true };
  for (const rows of groups) {
    let last = NaN;
    for (let at = 1; at < rows.length; at++) {
      const step = values[rows[at]] - values[rows[at - 1]];
      if (Number.isNaN(step)) continue;
      steps.count++;
      if (step > 0) steps.rises++;
      if (step < 0) steps.falls++;
      if (step !== 0 && Math.abs(step - last) < 1e-6 * Math.abs(step)) steps.repeats++;
      steps.isWhole &&= Number.isInteger(step);
      last = step;
    }
  }
  return steps;
}

/** Whether a column of numbers places or labels the rows, and so measures nothing. Doubt is refused. */
function isLabel(table: Table, column: Column, groups: readonly Int32Array[]): boolean {
  const name = plainName(column);
  const { count, rises, falls, repeats, isWhole } = stepsOf(column, groups);
  const isOrdered = rises === 0 || falls === 0;
  const isLong = count >= LONG_RUN;
  const forwards = Math.max(rises, falls) / count;
  // A counter may start again, as months do.
  if (
    isLong
      ? forwards === 1 || repeats >= 0.8 * count
      : count > 2 && repeats === count - groups.length
  )
    return true;
  if (isState(column) || (CALENDAR.test(name) && (isWhole || isOrdered))) return true;
  if (
    table.layout.header &&
    CLOCK.test(name) &&
    rises + falls > 0 &&
    (isOrdered || forwards >= 0.9)
  )
    return true;
  const isIdentifier = IDENTIFIER.test(name) && isWhole;
  if (
    isIdentifier &&
    (rises + falls === 0 || new Set(column.values.subarray(0, table.length)).size === table.length)
  )
    return true;
  if (isLong && isOrdered && forwards >= 0.5) return true;
  if (!isIdentifier && !(isLong && isOrdered && rises + falls > 0)) return false;
  throw new InputError(
    `column ${labelOf(column)} may name the sequences; give \`sequenceColumn\` if it does, and otherwise the measurements in \`columns\``,
    { source: table.source },
  );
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
  const isTime = CALENDAR.test(name) || CLOCK.test(name);
  if (isTime && [first, last].every((cell) => /^\d{4}(?!\d)/.test(cell)) && first > last)
    return `column ${labelOf(column)} runs backwards, and rows are taken in the file's order`;
  if (!IDENTIFIER.test(name)) return undefined;
  const names = Array.from(rows.subarray(0, 1000), (_, at) => cellAt(at));
  const isRepeated = new Set(names).size < names.length;
  if (!isRepeated || names.every((name) => name === last)) return undefined;
  return `column ${labelOf(column)} may name several sequences; if so, give \`sequenceColumn\``;
}
