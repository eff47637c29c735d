// Zstandard, as in RFC 8878. fzstd decodes the blocks, but checks neither a frame's size nor its checksum,
// and would give wrong text for a damaged file. So the frames are walked here.
import { createRequire } from "node:module";
import { concatenate, InputError } from "@nlp/plumbing";
import type { Decompress } from "fzstd";
import { Xxhash64 } from "./xxhash64.js";

const FRAME_MAGIC = 0xfd2fb528;
/** With any value in its last four bits. */
const SKIPPABLE_MAGIC = 0x184d2a50;
const MAXIMUM_BLOCK_BYTES = 1 << 17;
/** fzstd misreads a match that lies further back. */
const MAXIMUM_WINDOW_BYTES = 1 << 26;
const REPEATED_BYTE_BLOCK = 1;
const COMPRESSED_BLOCK = 2;

const littleEndian = (bytes: Uint8Array): number =>
  bytes.reduceRight((sum, byte) => 256 * sum + byte, 0);

const isSkippable = (magic: number): boolean => magic >>> 4 === SKIPPABLE_MAGIC >>> 4;

export function isZstandard(head: Uint8Array): boolean {
  const magic = littleEndian(head.subarray(0, 4));
  return magic === FRAME_MAGIC || isSkippable(magic);
}

const damaged = (cause: string): InputError =>
  new InputError(`the Zstandard data is cut off or damaged (${cause})`);

/** Gives the stream's next `length` bytes. */
type Take = (length: number) => Promise<Uint8Array>;

async function readHeader(
  take: Take,
): Promise<{ window: number; size?: number; hasChecksum: boolean }> {
  const [flags] = await take(1);
  const isSingleSegment = (flags & 0x20) !== 0;
  const [scale] = await take(isSingleSegment ? 0 : 1);
  const dictionary = littleEndian(await take([0, 1, 2, 4][flags & 3]));
  const sizeField = await take([isSingleSegment ? 1 : 0, 2, 4, 8][flags >> 6]);
  const size = littleEndian(sizeField) + (sizeField.length === 2 ? 256 : 0);
  const window = isSingleSegment ? size : 2 ** (7 + (scale >> 3)) * (8 + (scale & 7));
  if (dictionary !== 0 || window > MAXIMUM_WINDOW_BYTES) {
    const need = dictionary !== 0 ? "a dictionary" : "a window above 64 MiB";
    throw new InputError(`this is Zstandard data that needs ${need}; unpack it first`);
  }
  return { window, size: sizeField.length > 0 ? size : undefined, hasChecksum: (flags & 4) !== 0 };
}

/**
 * Whether the table that codes a block's Huffman weights gives one symbol all the probability. Only damage
 * does that. Decoding then takes no bits, and fzstd would wait for ever for them to run out.
 */
function hasEndlessWeights(block: Uint8Array): boolean {
  const start = [3, 3, 4, 5][(block[0] >> 2) & 3];
  const hasCodedWeights = (block[0] & 3) === 2 && block[start] < 128;
  if (!hasCodedWeights) return false;
  const table = block.subarray(start + 1, start + 128);
  const accuracy = 5 + (table[0] & 15);
  const lowestFirst = (byte: number): string =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (byte >> bit) & 1).join("");
  const zeroProbabilities = `10{${accuracy - 1}}(11)*(00|01|10)`;
  const pattern = new RegExp(`^.{4}(${zeroProbabilities})*1{${accuracy + 1}}`);
  return pattern.test(Array.from(table, lowestFirst).join(""));
}

/** Reads the frame whose magic number has just been read. */
async function* readFrame(magic: Uint8Array, take: Take): AsyncGenerator<Uint8Array> {
  const { window, size, hasChecksum } = await readHeader(take);
  const hash = new Xxhash64();
  const fzstd: { Decompress: typeof Decompress } = createRequire(import.meta.url)("fzstd");
  const decoded: Uint8Array[] = [];
  const decoder = new fzstd.Decompress((block) => {
    hash.update(block);
    decoded.push(block);
  });
  // The same frame with a bare header: no flags, and the window rounded up to a power of two.
  const exponent = Math.max(0, Math.ceil(Math.log2(window)) - 10);
  decoder.push(Uint8Array.of(...magic, 0, exponent << 3));
  for (let isLast = false; !isLast; ) {
    const header = await take(3);
    const fields = littleEndian(header);
    isLast = (fields & 1) === 1;
    if (fields >> 3 > MAXIMUM_BLOCK_BYTES) throw damaged("a block is too large");
    const type = (fields >> 1) & 3;
    const body = await take(type === REPEATED_BYTE_BLOCK ? 1 : fields >> 3);
    if (type === COMPRESSED_BLOCK && hasEndlessWeights(body)) throw damaged("a table is invalid");
    try {
      decoder.push(concatenate([header, body]), isLast);
    } catch (error) {
      throw damaged((error as Error).message);
    }
    yield* decoded.splice(0);
  }
  if (size !== undefined && size !== hash.length) throw damaged("a frame has the wrong size");
  if (hasChecksum && littleEndian(await take(4)) !== hash.low32())
    throw damaged("a checksum differs");
}

/** Decodes any number of frames from chunks that are cut anywhere, holding one window at a time. */
export async function* zstandardFrames(
  chunks: AsyncGenerator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let pending: Uint8Array;
  const take: Take = async (length) => {
    while (pending.length < length) {
      const { value } = await chunks.next();
      if (!value) throw damaged("unexpected end of file");
      pending = concatenate([pending, value]);
    }
    const bytes = pending.subarray(0, length);
    pending = pending.subarray(length);
    return bytes;
  };
  for await (pending of chunks) {
    while (pending.length > 0) {
      const magic = await take(4);
      if (!isZstandard(magic)) throw damaged("other bytes follow a frame");
      if (isSkippable(littleEndian(magic))) {
        for (let left = littleEndian(await take(4)); left > 0; left -= MAXIMUM_BLOCK_BYTES)
          await take(Math.min(left, MAXIMUM_BLOCK_BYTES));
      } else yield* readFrame(magic, take);
    }
  }
}
