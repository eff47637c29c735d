import { createGunzip } from "node:zlib";
import { peek } from "@nlp/plumbing";
import { isZstandard, zstandardFrames } from "./zstandard.js";

/** Enough to tell any compression that is read. */
const SIGNATURE_BYTES = 4;

const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;

/**
 * zlib reads one gzip member after another, but takes a NUL between two for the end of the file, and
 * ignores the rest. So the reading starts again after each run of NULs.
 */
function afterPadding(bytes: Uint8Array): Uint8Array {
  const start = bytes.findIndex((byte) => byte !== 0);
  return bytes.subarray(start < 0 ? bytes.length : start);
}

/** Yields the members from `first` up to the end or a NUL, and returns what it took but did not read. */
async function* gunzipMembers(
  first: Uint8Array,
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<Uint8Array, Uint8Array> {
  const gunzip = createGunzip({ chunkSize: 1 << 20 });
  let chunk = first;
  let chunkStart = 0;
  async function feed(): Promise<void> {
    for (;;) {
      await new Promise((written) => gunzip.write(chunk, written));
      if (gunzip.destroyed || gunzip.bytesWritten < chunkStart + chunk.length) return;
      const { value } = await rest.next();
      if (!value) return void gunzip.end();
      chunkStart += chunk.length;
      chunk = value;
    }
  }
  feed().catch((error) => gunzip.destroy(error));
  yield* gunzip;
  return chunk.subarray(gunzip.bytesWritten - chunkStart);
}

/** A stream's bytes, unpacked if they are gzip or Zstandard. */
export async function* decompressed(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [head, chunks] = await peek(source, SIGNATURE_BYTES);
  if (isGzip(head)) {
    for await (let chunk of chunks) {
      for (chunk = afterPadding(chunk); chunk.length > 0; chunk = afterPadding(chunk))
        chunk = yield* gunzipMembers(chunk, chunks);
    }
  } else if (isZstandard(head)) yield* zstandardFrames(chunks);
  else yield* chunks;
}
