import {
  type Container,
  concatenate,
  headerEnd,
  openContainer,
  type Readable,
  readHeader,
  wrongSize,
} from "./container.js";

/** A header may lie, so a file's arrays are made only once this share of its bytes has come. */
const PROVEN_SHARE = 1 / 32;

/**
 * Reads a stream straight into a container's sections, so that the file is never in memory twice, and
 * verifies each as it arrives. `checkSize` may refuse the size that the header states.
 */
export async function readContainerStream(
  chunks: AsyncGenerator<Uint8Array>,
  readable: Readable,
  checkSize: (bytes: number) => void,
): Promise<Container> {
  let chunk: Uint8Array = new Uint8Array(0);
  /** The bytes that have come, to the end of `chunk`. */
  let received = 0;
  const next = async (): Promise<Uint8Array | undefined> => {
    const { value } = await chunks.next();
    received += value?.length ?? 0;
    return value;
  };
  const gather = async (length: number): Promise<void> => {
    const parts = [chunk];
    while (received < length) {
      // The source may fill its buffer again.
      parts.push(new Uint8Array(parts.pop() as Uint8Array));
      const more = await next();
      if (!more) break;
      parts.push(more);
    }
    const filled = parts.filter((part) => part.length > 0);
    chunk = filled.length === 1 ? filled[0] : concatenate(filled);
  };
  try {
    await gather(12);
    await gather(headerEnd(chunk));
    const { size } = readHeader(chunk, readable);
    await gather(size * PROVEN_SHARE);
    if (received < size * PROVEN_SHARE) throw wrongSize(received, size);
    checkSize(size);
    const { container, unread } = openContainer(
      chunk.subarray(0, headerEnd(chunk)),
      size,
      readable,
    );
    for (const { parts, verify } of unread) {
      for (const { target, offset } of parts) {
        for (let filled = 0; ; ) {
          const from = offset + filled - (received - chunk.length);
          const bytes = chunk.subarray(from, from + target.length - filled);
          target.set(bytes, filled);
          filled += bytes.length;
          if (filled === target.length) break;
          const more = await next();
          if (!more) throw wrongSize(received, size);
          chunk = more;
        }
      }
      verify();
    }
    while (await next());
    if (received !== size) throw wrongSize(received, size);
    return container;
  } finally {
    await chunks.return(undefined);
  }
}
