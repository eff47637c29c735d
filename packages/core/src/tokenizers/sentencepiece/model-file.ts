// A `.model` file is one protobuf message. The field numbers are those of sentencepiece_model.proto.
import { InputError, quote } from "@nlp/plumbing";
import { PbfReader } from "pbf";

/** The kinds of piece that text can match. Markers and the bytes of byte fallback are others. */
export const NORMAL = 1;
export const USER_DEFINED = 4;
const UNKNOWN = 2;
const UNUSED = 5;

const [UNIGRAM, BPE, CHARACTERS] = [1, 2, 4];

/** No sum of such scores overflows a 32-bit float. */
const GREATEST_SCORE = 1e20;

export interface Piece {
  text: string;
  score: number;
  kind: number;
}

/** All of a file that decides how text is split. */
export interface ModelFile {
  pieces: Piece[];
  isUnigram: boolean;
  /** A character that no piece covers becomes a piece such as `<0xE2>` for each of its bytes. */
  byteFallback: boolean;
  /** The normalisation rules, as `Rules` reads them. */
  rules: Uint8Array;
  /** One space is added to a sentence, so that its first word looks like the others. */
  addsSpace: boolean;
  /** That space goes after the sentence. */
  spaceIsSuffix: boolean;
  /** Runs of spaces become one, and none stays at either end. */
  collapsesSpaces: boolean;
  /** A space is written `▁`. */
  escapesSpaces: boolean;
}

export const damagedFile = (reason: string): InputError =>
  new InputError(`the SentencePiece model is damaged: ${reason}`);

/** Where the value of a field that has a length ends. pbf takes a length on trust. */
function endOfValue(reader: PbfReader): number {
  const { pos } = reader;
  const end = reader.readVarint() + reader.pos;
  if (reader.type !== 2 || end > reader.length) throw damagedFile("a field runs past its end");
  reader.pos = pos;
  return end;
}

function readMessage(reader: PbfReader, readField: (field: number) => void): void {
  const end = endOfValue(reader);
  reader.readMessage(readField, undefined);
  if (reader.pos !== end) throw damagedFile("a field runs past its end");
}

function readPiece(reader: PbfReader): Piece {
  const piece = { text: "", score: 0, kind: NORMAL };
  readMessage(reader, (field) => {
    if (field === 1 && endOfValue(reader)) piece.text = reader.readString();
    else if (field === 2) piece.score = reader.readFloat();
    else if (field === 3) piece.kind = reader.readVarint();
  });
  if (piece.text && Math.abs(piece.score) <= GREATEST_SCORE) return piece;
  throw damagedFile(`the piece ${quote(piece.text)} has the score ${piece.score}`);
}

export function readModelFile(bytes: Uint8Array): ModelFile {
  const reader = new PbfReader(bytes);
  const file: Omit<ModelFile, "isUnigram"> = {
    pieces: [],
    byteFallback: false,
    rules: new Uint8Array(0),
    addsSpace: true,
    spaceIsSuffix: false,
    collapsesSpaces: true,
    escapesSpaces: true,
  };
  let algorithm = UNIGRAM;
  let hasNormalizer = false;
  const readTrainerField = (field: number): void => {
    if (field === 3) algorithm = reader.readVarint();
    else if (field === 24) file.spaceIsSuffix = reader.readBoolean();
    else if (field === 35) file.byteFallback = reader.readBoolean();
  };
  const readNormalizerField = (field: number): void => {
    if (field === 2) file.rules = reader.readBytes();
    else if (field === 3) file.addsSpace = reader.readBoolean();
    else if (field === 4) file.collapsesSpaces = reader.readBoolean();
    else if (field === 5) file.escapesSpaces = reader.readBoolean();
  };
  try {
    reader.readFields((field) => {
      if (field === 1) file.pieces.push(readPiece(reader));
      else if (field === 2) readMessage(reader, readTrainerField);
      else if (field === 3) readMessage(reader, readNormalizerField);
      hasNormalizer ||= field === 3;
    }, undefined);
  } catch (error) {
    throw error instanceof InputError ? error : damagedFile("it is not protobuf");
  }
  // The normaliser comes last, so a file that is cut between two pieces lacks it.
  if (!hasNormalizer || reader.pos !== bytes.length) throw damagedFile("it ends too soon");
  if (!file.pieces.some(({ kind }) => kind === UNKNOWN)) throw damagedFile("it has no <unk>");
  // A model of characters is BPE with nothing to merge.
  if (![UNIGRAM, BPE, CHARACTERS].includes(algorithm))
    throw new InputError("only SentencePiece models of type unigram, bpe or char can be read");
  if (algorithm === BPE && file.pieces.some(({ kind }) => kind === UNUSED))
    throw new InputError("a SentencePiece BPE model with pieces marked unused cannot be read");
  return { ...file, isUnigram: algorithm === UNIGRAM };
}
