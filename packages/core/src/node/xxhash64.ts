// XXH64 with a seed of 0, which is Zstandard's checksum.
import { concatenate } from "@nlp/plumbing";

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE_BYTES = 32;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint =>
  wrap(value << bits) | (wrap(value) >> (64n - bits));

/** V8 uses machine words, and allocates nothing, only if `asUintN` and the shifts are written out. */
function round(lane: bigint, word: bigint): bigint {
  const sum = BigInt.asUintN(64, lane + word * PRIME_2);
  return BigInt.asUintN(64, (BigInt.asUintN(64, sum << 31n) | (sum >> 33n)) * PRIME_1);
}

export class Xxhash64 {
  /** The bytes so far. */
  length = 0;
  private readonly lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1);
  /** Those after the last whole stripe. */
  private tail = new Uint8Array(0);

  update(chunk: Uint8Array): void {
    const { lanes } = this;
    const bytes = concatenate([this.tail, chunk]);
    const end = bytes.length - (bytes.length % STRIPE_BYTES);
    const words = new BigUint64Array(bytes.buffer, 0, end / 8);
    for (let at = 0; at < words.length; at++) lanes[at & 3] = round(lanes[at & 3], words[at]);
    this.tail = bytes.slice(end);
    this.length += chunk.length;
  }

  /** The hash's low 32 bits. */
  low32(): number {
    const { lanes, tail } = this;
    let hash = PRIME_5;
    if (this.length >= STRIPE_BYTES) {
      hash = [1n, 7n, 12n, 18n].reduce((sum, bits, lane) => sum + rotate(lanes[lane], bits), 0n);
      for (const lane of lanes) hash = (hash ^ round(0n, lane)) * PRIME_1 + PRIME_4;
    }
    hash += BigInt(this.length);
    const view = new DataView(tail.buffer);
    let at = 0;
    for (; at + 8 <= tail.length; at += 8)
      hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4;
    for (; at + 4 <= tail.length; at += 4)
      hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3;
    for (; at < tail.length; at++)
      hash = rotate(hash ^ (BigInt(tail[at]) * PRIME_5), 11n) * PRIME_1;
    hash = wrap(hash);
    hash = wrap((hash ^ (hash >> 33n)) * PRIME_2);
    hash = wrap((hash ^ (hash >> 29n)) * PRIME_3);
    return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
  }
}
