const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;
const PRIME_4 = 0x27d4eb2f;
const PRIME_5 = 0x165667b1;

const rotate = (value: number, bits: number): number => (value << bits) | (value >>> (32 - bits));

/** Short runs let the engine optimise this as a whole function, and keep offsets in 32 bits. */
const RUN_BYTES = 1 << 16;

/** It calls nothing of ours, since a page waits for it while it is still being interpreted. */
function absorb(lanes: Int32Array, view: DataView): void {
  let first = lanes[0];
  let second = lanes[1];
  let third = lanes[2];
  let fourth = lanes[3];
  for (let offset = 0, end = view.byteLength; offset < end; offset += 16) {
    first = (first + Math.imul(view.getInt32(offset, true), PRIME_2)) | 0;
    first = Math.imul((first << 13) | (first >>> 19), PRIME_1);
    second = (second + Math.imul(view.getInt32(offset + 4, true), PRIME_2)) | 0;
    second = Math.imul((second << 13) | (second >>> 19), PRIME_1);
    third = (third + Math.imul(view.getInt32(offset + 8, true), PRIME_2)) | 0;
    third = Math.imul((third << 13) | (third >>> 19), PRIME_1);
    fourth = (fourth + Math.imul(view.getInt32(offset + 12, true), PRIME_2)) | 0;
    fourth = Math.imul((fourth << 13) | (fourth >>> 19), PRIME_1);
  }
  lanes.set([first, second, third, fourth]);
}

/**
 * XXH32 of an array's bytes. Every step is one-to-one, so a change to one byte always shows.
 * The JavaScript libraries for it are WebAssembly, or too slow for files of gigabytes.
 */
export function checksum(data: ArrayBufferView, seed = 0): number {
  const { buffer, byteOffset, byteLength } = data;
  const striped = byteLength - (byteLength % 16);
  let hash = (seed + PRIME_5) | 0;
  if (striped > 0) {
    const lanes = Int32Array.of(seed + PRIME_1 + PRIME_2, seed + PRIME_2, seed, seed - PRIME_1);
    for (let start = 0; start < striped; start += RUN_BYTES) {
      absorb(lanes, new DataView(buffer, byteOffset + start, Math.min(RUN_BYTES, striped - start)));
    }
    hash = rotate(lanes[0], 1) + rotate(lanes[1], 7) + rotate(lanes[2], 12) + rotate(lanes[3], 18);
  }
  hash = (hash + byteLength) | 0;
  const tail = new DataView(buffer, byteOffset + striped, byteLength - striped);
  let offset = 0;
  for (; offset + 4 <= tail.byteLength; offset += 4) {
    const word = Math.imul(tail.getInt32(offset, true), PRIME_3);
    hash = Math.imul(rotate((hash + word) | 0, 17), PRIME_4);
  }
  for (; offset < tail.byteLength; offset++) {
    hash = Math.imul(rotate((hash + Math.imul(tail.getUint8(offset), PRIME_5)) | 0, 11), PRIME_1);
  }
  hash = Math.imul(hash ^ (hash >>> 15), PRIME_2);
  hash = Math.imul(hash ^ (hash >>> 13), PRIME_3);
  return (hash ^ (hash >>> 16)) >>> 0;
}
