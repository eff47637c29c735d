// The job that writes one shard of one order as ARPA text, once the order above has its back-off weights.
import { type Lettering, RowWriter, SPAN_NGRAMS } from "../../arpa/row-writer.js";
import { type Desk, viewAs } from "./desk.js";
import { copyIds } from "./rows.js";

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
  const parts = Array.from(desk.mail.receive(`backoffs${length}`, shard), (message) => ({
    sender: message.tag,
    data: desk.read(message),
  })).sort((left, right) => left.sender - right.sender);
  for (let part = 0, row = 0; part < parts.length; part += 2) {
    const words = parts[part].data;
    const weights = viewAs(Float32Array, parts[part + 1].data);
    for (let at = 0; at < words.length; at++) {
      while (row < backoffs.length && ngrams[row * length + length - 1] !== words[at]) row++;
      backoffs[row++] = weights[at];
    }
  }
  return backoffs;
}

export function print(desk: Desk, shard: number, input: PrintInput): void {
  const { length, unigrams, head, foot } = input;
  const [ngrams, bits] = unigrams
    ? [Int32Array.from(unigrams.keys()), unigrams]
    : desk.readAll(`rows${length}`, shard);
  const probabilities = viewAs(Float32Array, bits);
  const backoffs = readBackoffs(desk, shard, length, ngrams);
  const writer = new RowWriter(input.lettering, desk.take(Uint8Array, 64 * SPAN_NGRAMS));
  const send = (text: Uint8Array): void => desk.mail.append(`text${length}`, shard, [text]);
  const ids = new Int32Array(length);
  const weights = new Float32Array(2);
  send(Buffer.from(shard === 0 ? head : ""));
  for (let row = 0; row < backoffs.length; ) {
    for (const end = Math.min(backoffs.length, row + SPAN_NGRAMS / 4); row < end; row++) {
      copyIds(ngrams, row * length, ids, 0, length);
      weights[0] = probabilities[row];
      weights[1] = backoffs[row];
      writer.writeLine(ids, weights);
    }
    send(writer.take());
  }
  if (shard === input.shards - 1) send(Buffer.from(foot));
}
