import { markerAsUnknown } from "@nlp/plumbing";
import type { Normalization } from "../../text/normalization.js";
import type { Segmenter, SentenceEncoder } from "../../text/segmenter.js";
import { normalSentence, stripped, textOf } from "../code-points.js";
import { IntegerList } from "../integer-list.js";
import { type ModelFile, readModelFile } from "./model-file.js";
import { SentenceSplitter } from "./sentence-splitter.js";

const BYTE_PIECES = /(?:<0x[\dA-F]{2}>)+/g;

const bytePiece = (byte: number): string =>
  `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`;

/** Gives the pieces of the `sentencepiece` library's `encode_as_pieces`. */
export class SentencePieceSegmenter implements Segmenter {
  private readonly file: ModelFile;
  /** Each piece's text, by number. Those of byte fallback come last. */
  private readonly tokens: string[];
  private readonly splitter: SentenceSplitter;
  /** Whether the splitter does all the normalising, with no string made. */
  private readonly readsBytes: boolean;
  private readonly utf8 = new TextEncoder();
  private readonly character = new Uint8Array(4);

  constructor(
    bytes: Uint8Array,
    private readonly normalization: Normalization,
  ) {
    const { form, lowercase, dropPunctuation } = normalization;
    this.file = readModelFile(bytes);
    this.tokens = this.file.pieces.map(({ text }) => markerAsUnknown(text));
    for (let byte = 0; byte < 256; byte++) this.tokens.push(bytePiece(byte));
    this.readsBytes = !dropPunctuation && (form === "ccnet" || (form === "none" && !lowercase));
    this.splitter = new SentenceSplitter(this.file, this.readsBytes && form === "ccnet");
  }

  tokenize(sentence: string): string[] {
    const tokens: string[] = [];
    this.eachToken(
      this.utf8.encode(sentence),
      (piece) => tokens.push(this.tokens[piece]),
      (unknown) => tokens.push(unknown),
    );
    return tokens;
  }

  encoder(idOf: (token: string) => number): SentenceEncoder {
    const pieceIds = new Int32Array(this.tokens.length).fill(-1);
    const ids = new IntegerList();
    const addPiece = (piece: number): void => {
      if (pieceIds[piece] < 0) pieceIds[piece] = idOf(this.tokens[piece]);
      ids.push(pieceIds[piece]);
    };
    const addUnknown = (unknown: string): void => ids.push(idOf(unknown));
    return (sentence) => {
      ids.length = 0;
      this.eachToken(sentence, addPiece, addUnknown);
      return ids.array.subarray(0, ids.length);
    };
  }

  detokenize(tokens: readonly string[]): string {
    const { addsSpace, spaceIsSuffix } = this.file;
    const text = tokens
      .map((token) => token.replaceAll("▁", " "))
      .join("")
      .replace(BYTE_PIECES, (run) => textOf(Uint8Array.from(run.slice(1, -1).split("><"), Number)));
    return addsSpace ? text.replace(spaceIsSuffix ? / $/ : /^ /, "") : text;
  }

  /** A run of characters that no piece covers is one token, spelled as it is, or else a piece for each byte. */
  private eachToken(
    sentence: Uint8Array,
    addPiece: (piece: number) => void,
    addUnknown: (text: string) => void,
  ): void {
    const { array: pieces, length } = this.splitter.split(this.prepared(sentence));
    for (let at = 0; at < length; ) {
      if (pieces[at] >= 0) addPiece(pieces[at++]);
      else if (this.file.byteFallback) {
        const { character } = this;
        const { written } = this.utf8.encodeInto(String.fromCodePoint(~pieces[at++]), character);
        for (let index = 0; index < written; index++)
          addPiece(this.file.pieces.length + character[index]);
      } else {
        let unknown = "";
        while (at < length && pieces[at] < 0) unknown += String.fromCodePoint(~pieces[at++]);
        addUnknown(markerAsUnknown(unknown));
      }
    }
  }

  private prepared(sentence: Uint8Array): Uint8Array {
    if (!this.readsBytes) return this.utf8.encode(normalSentence(sentence, this.normalization));
    return this.normalization.form === "ccnet" ? stripped(sentence) : sentence;
  }
}
