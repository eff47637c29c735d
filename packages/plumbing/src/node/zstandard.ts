// Zstandard, as in RFC 8878. fzstd decodes the blocks, but checks neither a frame's size nor its checksum,
// and would give wrong text for a damaged file. So the frames are walked here.
import { createRequire } from "node:module";
import type { Decompress } from "fzstd";
import { InputError } from "../errors.js";
import { concatenate } from "../file/container.js";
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

/** A reader yields how many bytes it needs next, and is resumed with just those. */
type Reader<Result = void> = Generator<number, Result, Uint8Array>;

function* readHeader(): Reader<{ window: number; size?: number; hasChecksum: boolean }> {
  const [flags] = yield 1;
  const isSingleSegment = (flags & 0x20) !== 0;
  const [scale] = yield isSingleSegment ? 0 : 1;
  const dictionary = littleEndian(yield [0, 1, 2, 4][flags & 3]);
  const sizeField = yield [isSingleSegment ? 1 : 0, 2, 4, 8][flags >> 6];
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
function* readFrame(magic: Uint8Array, emit: (block: Uint8Array) => void): Reader {
  const { window, size, hasChecksum } = yield* readHeader();
  const hash = new Xxhash64();
  const fzstd: { Decompress: typeof Decompress } = createRequire(import.meta.url)("fzstd");
  const decoder = new fzstd.Decompress((block) => {
    hash.update(block);
    emit(block);
  });
  // The same frame with a bare header: no flags, and the window rounded up to a power of two.
  const exponent = Math.max(0, Math.ceil(Math.log2(window)) - 10);
  decoder.push(Uint8Array.of(...magic, 0, exponent << 3));
  for (let isLast = false; !isLast; ) {
    const header = yield 3;
    const fields = littleEndian(header);
    isLast = (fields & 1) === 1;
    if (fields >> 3 > MAXIMUM_BLOCK_BYTES) throw damaged("a block is too large");
    const type = (fields >> 1) & 3;
    const body = yield type === REPEATED_BYTE_BLOCK ? 1 : fields >> 3;
    if (type === COMPRESSED_BLOCK && hasEndlessWeights(body)) throw damaged("a table is invalid");
    try {
      decoder.push(concatenate([header, body]), isLast);
    } catch (error) {
      throw damaged((error as Error).message);
    }
  }
  if (size !== undefined && size !== hash.length) throw damaged("a frame has the wrong size");
  if (hasChecksum && littleEndian(yield 4) !== hash.low32()) throw damaged("a checksum differs");
}

/** Decodes any number of frames from chunks that are cut anywhere, holding one window at a time. */
export class ZstandardDecoder {
  private readonly decoded: Uint8Array[] = [];
  private isInFrame = false;
  private readonly reader = this.readFrames();
  private needed = this.reader.next().value;
  private pending: Uint8Array = new Uint8Array(0);

  /** Yields the blocks that `chunk` completes. */
  *push(chunk: Uint8Array): Generator<Uint8Array> {
    this.pending = concatenate([this.pending, chunk]);
    while (this.pending.length >= this.needed) {
      const bytes = this.pending.subarray(0, this.needed);
      this.pending = this.pending.subarray(this.needed);
      this.needed = this.reader.next(bytes).value;
      yield* this.decoded.splice(0);
    }
  }

  end(): void {
    if (this.isInFrame || this.pending.length > 0) throw damaged("unexpected end of file");
  }

  private *readFrames(): Reader<never> {
    for (;;) {
      const magic = yield 4;
      if (!isZstandard(magic)) throw damaged("other bytes follow a frame");
      this.isInFrame = true;
      if (isSkippable(littleEndian(magic))) {
        for (let left = littleEndian(yield 4); left > 0; left -= MAXIMUM_BLOCK_BYTES)
          yield Math.min(left, MAXIMUM_BLOCK_BYTES);
      } else yield* readFrame(magic, (block) => this.decoded.push(block));
      this.isInFrame = false;
    }
  }
}
