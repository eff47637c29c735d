import { InputError, OptionError } from "@nlp/core";
import { areStrings, checkKind, checkNumber, intern, quote } from "@nlp/plumbing";
import { byteLevelText, byteText, hasBytes } from "./bytes.js";
import { UNSPACED_LETTER } from "./letters.js";

/** A recogniser's labels in the order of its columns, or a `vocab.json`, which gives each its column. */
export type Labels = readonly string[] | Readonly<Record<string, number>>;

/** How a recogniser's columns are read. */
export interface AlphabetOptions {
  labels: Labels;
  /**
   * The blank's column, if its label does not tell. `"first"` and `"last"` add a column that the
   * labels leave out.
   */
  blank?: number | "first" | "last";
}

export interface Alphabet {
  /** What each column writes, with a space for a word boundary. */
  texts: string[];
  /** The columns that write nothing. A special label parts two equal letters just as the blank does. */
  blanks: number[];
  /** The texts of the labels that are not bytes. A recogniser falls back on bytes for any other letter. */
  ordinary: string[];
  /** Whether a label may hold any run of bytes, so that any letter may be cut. */
  isByteLevel: boolean;
}

const BLANK = /^$|^[<[](pad|blank|blk|b|ctc|ctc_blank|eps|epsilon)[>\]]$/i;
const SPACE = /^[<[](space|sp)[>\]]$/i;
const BYTE = /^<(0x[\da-f]{2})>$/i;
/** pyctcdecode saves `<unk>` as ⁇. */
const SPECIAL = /^<.+>$|^\[.+\]$|^▁?⁇▁?$/;

export function listLabels(labels: Labels): string[] {
  const kind = "a list of strings, or an object that gives each label its column";
  checkKind("labels", labels && typeof labels === "object", kind);
  if (Array.isArray(labels)) {
    checkKind("labels", areStrings(labels), kind);
    const seen = new Map<string, number>();
    const twice = labels.findIndex((label, column) => intern(seen, label) < column);
    if (twice < 0) return [...labels];
    throw new InputError(
      `the label ${quote(labels[twice])} is listed twice, for columns ${seen.get(labels[twice])} and ${twice}`,
    );
  }
  const byColumn = new Map<unknown, string>();
  for (const [label, column] of Object.entries(labels)) {
    checkKind("labels", Number.isInteger(column), `${kind}; ${quote(label)} has none`);
    const other = byColumn.get(column);
    if (other !== undefined)
      throw new InputError(`the labels ${quote(other)} and ${quote(label)} share column ${column}`);
    byColumn.set(column, label);
  }
  return Array.from({ length: byColumn.size }, (_item, column) => {
    const label = byColumn.get(column);
    if (label !== undefined) return label;
    throw new InputError(`no label has column ${column}: one is missing, or listed twice`);
  });
}

function findBlank(labels: readonly string[]): number {
  const named = labels.findIndex((label) => BLANK.test(label));
  if (named >= 0) return named;
  // As in fairseq, torchaudio and DeepSpeech.
  if (labels[0] === "<s>" || (labels[0] === "-" && labels[1] === "|")) return 0;
  if (labels[0] === "_") return 0;
  if (labels.at(-1) === "_") return labels.length - 1;
  throw new OptionError(
    "blank",
    'is needed, since no label is "", <pad> or <blank>: give its column, or `blank: "first"` or `blank: "last"` if the labels leave it out',
  );
}

/** Byte-level pieces may have a few that seem to mark words otherwise, such as `##Ċ`, and Maltese has the letter Ġ. */
function areByteLevel(labels: readonly string[], spaced: number): boolean {
  if (labels.filter((label) => /^Ġ../.test(label)).length > spaced) return true;
  // The bare bytes, from Ā for 0 to Ń.
  const hasOthers = spaced > 0 || labels.some((label) => /[\u0144-\uffff]/.test(label));
  return !hasOthers && labels.includes("Ġ") && labels.includes("Ā");
}

export function readAlphabet({ labels, blank }: AlphabetOptions): Alphabet {
  const list = listLabels(labels);
  checkKind("labels", list.length > 0, "one label or more");
  if (blank === "first") list.unshift("");
  else if (blank === "last") list.push("");
  else {
    const bounds = { integer: true, minimum: 0, maximum: list.length - 1 };
    list[checkNumber("blank", blank ?? findBlank(list), bounds)] = "";
  }
  const isWordPiece = list.some((label) => /^##[^#]/.test(label));
  const spaced = list.filter((label) => /^(?:[ ▁]|##[^#])/.test(label) || SPACE.test(label)).length;
  const isByteLevel = areByteLevel(list, spaced);
  const texts = list.map((label) => {
    if (SPACE.test(label) || (label === "|" && spaced === 0 && !isByteLevel)) return " ";
    const byte = BYTE.exec(label)?.[1];
    if (byte) return byteText(Number(byte)).replace(/\s/, " ");
    if (label === "" || SPECIAL.test(label)) return "";
    if (isByteLevel) return byteLevelText(label).replace(/\s+/g, " ");
    const text =
      isWordPiece && !UNSPACED_LETTER.test(label[0]) ? ` ${label}`.replace(/^ ##(?=.)/, "") : label;
    return text.replace(/(?:[▁\s]|<\/w>$)+/g, " ");
  });
  const blanks = [...texts.keys()].filter((column) => texts[column] === "");
  const ordinary = texts.filter((text, column) => !BYTE.test(list[column]) && !hasBytes(text));
  return { texts, blanks, ordinary, isByteLevel };
}
