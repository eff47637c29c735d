import { checkKind, checkOptions, InputError, quote } from "@nlp/plumbing";
import { completeNormalization, type Normalization } from "../text/normalization.js";
import { restoreTokenizer } from "../text/saved-tokenizer.js";
import { setSegmenterReader } from "../text/segmenter.js";
import type { Tokenizer } from "../text/tokenizer.js";
import { type HuggingFaceClass, huggingFaceSegmenter } from "./hugging-face.js";
import { damagedFile } from "./sentencepiece/model-file.js";
import { SentencePieceSegmenter } from "./sentencepiece/segmenter.js";

/** Options of `tokenizerFromBytes` and `loadTokenizer`. */
export interface TokenizerFileOptions {
  /** What is done to text before the file's own rules. By default nothing. */
  normalization?: Partial<Normalization>;
}

function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 4096)
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 4096));
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw damagedFile("it is not saved as base64");
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** `huggingFace` is called only when a `tokenizer.json` is met. */
export function enableFiles(huggingFace: () => HuggingFaceClass): void {
  setSegmenterReader((name, file, normalization) =>
    name === "sentencepiece"
      ? new SentencePieceSegmenter(fromBase64(file), normalization)
      : huggingFaceSegmenter(huggingFace(), file, normalization),
  );
}

function compactJson(bytes: Uint8Array): string {
  try {
    // No string of JSON holds a line break, so this drops only layout.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/[\r\n]\s*/g, "");
  } catch {
    throw new InputError("this tokenizer.json is not UTF-8");
  }
}

/** A SentencePiece file opens with a line feed, its first piece's length and another line feed. */
const JSON_START = /^\s*\{\s*["}]/;

export function tokenizerOfFile(
  file: Uint8Array | ArrayBuffer,
  options: TokenizerFileOptions,
): Tokenizer {
  checkKind("bytes", file?.byteLength >= 0, "a Uint8Array or an ArrayBuffer");
  const { normalization: given = {} } = checkOptions(options, ["normalization"]);
  const normalization = { ...completeNormalization(given), form: given.form ?? "none" };
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  const opening = new TextDecoder().decode(bytes.subarray(0, 256));
  if (JSON_START.test(opening))
    return restoreTokenizer({ name: "huggingface", normalization, file: compactJson(bytes) });
  if (opening.startsWith("\n"))
    return restoreTokenizer({ name: "sentencepiece", normalization, file: toBase64(bytes) });
  throw new InputError(
    `this is neither a SentencePiece model nor a tokenizer.json in UTF-8: it starts with ${quote(opening)}`,
  );
}
