/** Two sums of 32 bits as 16 hexadecimal digits. */
export function formatFingerprint(sums: ArrayLike<number>): string {
  return Array.from(sums, (sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Adds one item's hash to a fingerprint, in which the items' order does not matter. */
export function addToFingerprint(sums: Int32Array, hash: number): void {
  sums[0] += Math.imul(hash ^ (hash >>> 16), 0x85ebca77);
  const mixed = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae3d);
  sums[1] += mixed ^ (mixed >>> 16);
}
