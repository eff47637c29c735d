// Numbers as spreadsheets write them.
import { withRoom } from "@nlp/plumbing";

export type DecimalMark = "." | ",";

const PLAIN = /^-?\d+(?:\.\d+)?$/;
const MISSING = /^(?:|na|nan|#?n\/a|n\.a\.|<na>|null|none|nil|missing|\\n|[-–—?.]|--)$/i;
/** A sign, a currency or per cent sign, or an accountant's brackets, around the digits. */
const DRESSED =
  /^(\(?)([-+−]?)(?:\p{Sc}\s?)?([-+−]?)([.,]?\d(?:[\d.,'’\s]*[\d.])?)(e[-+]?\d+)?(?:\s?[%\p{Sc}])?(\)?)$/iu;
/** Digits under each decimal mark. Groups of two are India's. */
const DIGITS = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?$/,
};
const WITH_UNIT = /^[-+−<>~]?\d[\d.,]*\s?[\p{L}°/²³]{1,5}$/u;
/** Longer cells are text, so that no pattern can be slow. */
const LONGEST_NUMBER = 400;

export const isMissing = (cell: string): boolean => MISSING.test(cell.trim());

/** What a cell is under each decimal mark: `1,234` is two numbers, `1,5` one, and text none. */
function readings(cell: string): [underPoint: number, underComma: number] {
  const match = cell.length <= LONGEST_NUMBER && DRESSED.exec(cell.trim());
  if (!match) return [NaN, NaN];
  const [, open, sign, laterSign, digits, exponent = "", close] = match;
  const signs = open + sign + laterSign;
  if (open.length !== close.length || signs.length > 1) return [NaN, NaN];
  const under = (mark: DecimalMark): number => {
    if (!DIGITS[mark].test(digits)) return NaN;
    const [whole, fraction = ""] = digits.split(mark);
    const value = Number(`${whole.replace(/\D/g, "")}.${fraction}${exponent}`);
    return signs === "" || signs === "+" ? value : -value;
  };
  return [under("."), under(",")];
}

export const isNumber = (cell: string): boolean => readings(cell).some(Number.isFinite);

/** A cell, and its row among those that hold data. */
export interface Example {
  row: number;
  text: string;
}

/** One column of a table, read as numbers. A missing value, or text, is NaN. */
export class Column {
  /** An ambiguous number is read with a decimal point until `settle`. */
  values: Float64Array = new Float64Array(0);
  numbers = 0;
  texts = 0;
  /** Texts such as `12 kg`. */
  quantities = 0;
  firstText?: Example;
  /** The first number that a decimal comma would make another. */
  firstAmbiguous?: Example;
  /** The marks that some cell leaves no doubt about. */
  readonly marks = new Set<DecimalMark>();
  /** Whether some cell is like `987`, beside which `1.234` may well be a larger whole number. */
  hasHundreds = false;
  /** Under a decimal comma, each value is multiplied by 1000 to this power. */
  private shifts: Int32Array = new Int32Array(0);

  constructor(
    /** From the header, or empty. */
    readonly name: string,
    readonly index: number,
  ) {}

  add(row: number, cell: string): void {
    if (row >= this.values.length) this.values = withRoom(this.values, row + 1);
    this.values[row] = PLAIN.test(cell) ? this.readPlain(row, cell) : this.read(row, cell);
  }

  /** Nearly every cell comes here, at a tenth of the cost of `read`. */
  private readPlain(row: number, cell: string): number {
    const value = Number(cell);
    const size = Math.abs(value);
    const point = cell.indexOf(".");
    if (point < 0) this.hasHundreds ||= size >= 100 && size < 1000;
    else if (point === cell.length - 4 && size >= 1 && size < 1000) this.doubt(row, cell, 1);
    else if (!this.marks.has(".")) this.marks.add(".");
    this.numbers++;
    return value;
  }

  private read(row: number, cell: string): number {
    const [underPoint, underComma] = readings(cell);
    if (Number.isNaN(underPoint) && Number.isNaN(underComma)) {
      if (isMissing(cell)) return NaN;
      this.texts++;
      if (cell.length <= LONGEST_NUMBER && WITH_UNIT.test(cell.trim())) this.quantities++;
      this.firstText ??= { row, text: cell };
      return NaN;
    }
    this.numbers++;
    if (Number.isNaN(underPoint)) {
      this.marks.add(",");
      return underComma;
    }
    if (Number.isNaN(underComma)) this.marks.add(".");
    else if (underPoint !== underComma) this.doubt(row, cell, cell.includes(".") ? 1 : -1);
    return underPoint;
  }

  private doubt(row: number, text: string, shift: number): void {
    if (this.firstAmbiguous === undefined || (shift < 0 && this.firstAmbiguous.text.includes(".")))
      this.firstAmbiguous = { row, text };
    if (row >= this.shifts.length) this.shifts = withRoom(this.shifts, row + 1);
    this.shifts[row] = shift;
  }

  /** Gives the ambiguous numbers their values under this mark. */
  settle(mark: DecimalMark): void {
    const { values, shifts } = this;
    for (let row = 0; mark === "," && row < shifts.length; row++) {
      if (shifts[row] > 0) values[row] = Math.round(values[row] * 1000);
      if (shifts[row] < 0) values[row] /= 1000;
    }
    this.firstAmbiguous = undefined;
    this.shifts = new Int32Array(0);
  }
}
