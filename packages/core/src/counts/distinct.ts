import { mix, START_ID } from "@nlp/plumbing";

/** With a tenth of these distinct, the error is about 1%. */
const SAMPLES = 100_000;
const HASHES = 2 ** 32;

/** About how many distinct n-grams of all orders some sentences have, from those whose hashes are lowest. */
export function estimateDistinct(ids: Int32Array, order: number): number {
  const limit = Math.ceil(HASHES * Math.min(0.5, SAMPLES / (ids.length * order)));
  const seen = new Set<number>();
  // Element k is the hash of the last k ids.
  const hashes = new Int32Array(order + 1).fill(1);
  for (let at = 0, longest = 0; at < ids.length; at++) {
    longest = ids[at] === START_ID ? 1 : Math.min(order, longest + 1);
    for (let length = longest; length > 0; length--) {
      const hash = mix(hashes[length - 1], ids[at]);
      hashes[length] = hash;
      if (hash >>> 0 < limit) seen.add(hash);
    }
  }
  // Some n-grams share a hash.
  return -HASHES * Math.log1p(-seen.size / limit);
}
