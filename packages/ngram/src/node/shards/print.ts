// The job that writes one shard of one order as ARPA text, once the order above has its back-off weights.
import { gather } from "@nlp/plumbing";
import { type Lettering, RowWriter, SLOT } from "../../arpa/row-writer.js";
import { type Desk, viewAs } from "./desk.js";
import { copyIds, RUN } from "./rows.js";

/** The text of this many stays in the cache until it is written. */
const LINES = 1 << 13;

export interface PrintInput {
  length: number;
  lettering: Lettering;
  /** At order 1, which is one shard. */
  unigrams?: Float32Array;
  /** What comes before the first shard's lines, and after the last's. */
  head: string;
  foot: string;
  shards: number;
}

/** The contexts come in order, and the only n-grams that they pass over end in a word that no context does. */
function readBackoffs(desk: Desk, shard: number, length: number, ngrams: Int32Array): Float32Array {
  const backoffs = desk.take(Float32Array, ngrams.length / length).fill(0);
  const parts = desk.readAll(`backoffs${length}`, shard);
  for (let part = 0, row = 0; part < parts.length; part += 2) {
    const words = parts[part];
    const weights = viewAs(Float32Array, parts[part + 1]);
    for (let at = 0; at < words.length; at++) {
      while (row < backoffs.length && ngrams[row * length + length - 1] !== words[at]) row++;
      backoffs[row++] = weights[at];
    }
  }
  return backoffs;
}

/** Brings the spellings of these words into the cache together. */
function fetchSpellings({ spellings }: Lettering, ids: Int32Array, spare: Int32Array): void {
  for (let at = 0; at < ids.length; at++) spare[at] = SLOT * ids[at];
  gather(spellings, spare, 0, ids.length, spare, 0);
}

function writeLines(
  writer: RowWriter,
  length: number,
  ngrams: Int32Array,
  probabilities: Float32Array,
  backoffs: Float32Array,
  start: number,
): void {
  const ids = new Int32Array(length);
  const weights = new Float32Array(2);
  for (let row = start; row < Math.min(backoffs.length, start + RUN); row++) {
    copyIds(ngrams, row * length, ids, 0, length);
    weights[0] = probabilities[row];
    weights[1] = backoffs[row];
    writer.writeLine(ids, weights);
  }
}

export function print(desk: Desk, shard: number, input: PrintInput): void {
  const { length, unigrams, head, foot } = input;
  const [ngrams] = unigrams
    ? [Int32Array.from(unigrams.keys())]
    : desk.readJoined(Int32Array, `ngrams${length}`, shard);
  const [probabilities] = unigrams
    ? [unigrams]
    : desk.readJoined(Float32Array, `weights${length}`, shard);
  const backoffs = readBackoffs(desk, shard, length, ngrams);
  const writer = new RowWriter(input.lettering, desk.take(Uint8Array, 64 * LINES));
  const send = (text: Uint8Array): void => desk.mail.append(`text${length}`, shard, [text]);
  send(Buffer.from(shard === 0 ? head : ""));
  const spare = desk.integers(RUN * length);
  for (let start = 0; start < backoffs.length; start += RUN) {
    fetchSpellings(input.lettering, ngrams.subarray(start * length, (start + RUN) * length), spare);
    writeLines(writer, length, ngrams, probabilities, backoffs, start);
    if ((start + RUN) % LINES === 0) send(writer.take());
  }
  send(writer.take());
  if (shard === input.shards - 1) send(Buffer.from(foot));
}
