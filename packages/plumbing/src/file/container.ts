import { InputError } from "../errors.js";
import { type ArrayType, sharedArray } from "../memory.js";
import { checkKind } from "../options.js";
import { quote } from "../quote.js";
import { checksum } from "./checksum.js";

const sectionTypes = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};

type SectionType = keyof typeof sectionTypes;
export type Section =
  Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** What a binary model file holds. `docs/reference/formats.md` specifies the bytes. */
export interface Container {
  /** What the file is a model of, such as `"ngram"` or `"tagger"`. */
  kind: string;
  /** The version of that kind's layout, from 1. */
  version: number;
  /** Pads the header to a multiple of 4 bytes, and tells a reader that has the whole file to copy nothing. */
  inPlace?: boolean;
  /** Any JSON. A reader must validate it: a checksum shows damage, not a lying writer. */
  metadata: unknown;
  sections: Record<string, Section>;
  /** Where the sections are views of a caller's bytes: throws if those no longer hold this file. */
  checkIntact?: () => void;
}

interface SectionEntry {
  name: string;
  type: SectionType;
  length: number;
  checksum: number;
}

const MAGIC = 0x504c4e89; // \x89NLP: the first byte cannot open UTF-8 text.
const PREFIX_BYTES = 12;
/** Far under the most that one system call moves, so that several can share a section. */
const PART_BYTES = 1 << 24;

function* bytesOf({ buffer, byteOffset, byteLength }: Section): Generator<Uint8Array> {
  for (let start = 0; start < byteLength; start += PART_BYTES) {
    yield new Uint8Array(buffer, byteOffset + start, Math.min(PART_BYTES, byteLength - start));
  }
}

/** Whether a file that opens with these bytes is a container. */
export function isContainer(head: Uint8Array): boolean {
  return (
    head.length >= 4 && new DataView(head.buffer, head.byteOffset).getUint32(0, true) === MAGIC
  );
}

/** The file's bytes, in pieces that are views of the sections and not copies. */
export function containerParts(container: Container): Uint8Array[] {
  const { kind, version, inPlace, metadata, sections } = container;
  const types = Object.keys(sectionTypes) as SectionType[];
  const entries = Object.entries(sections).map(([name, section]) => ({
    name,
    type: types.find((type) => section instanceof sectionTypes[type]),
    length: section.length,
    checksum: checksum(section),
  }));
  const json = JSON.stringify({ kind, version, inPlace, metadata, sections: entries });
  const padded = new TextEncoder().encode(`${json}   `);
  const header = padded.subarray(0, inPlace ? padded.length & ~3 : -3);
  const prefix = Uint32Array.of(MAGIC, header.length, checksum(header));
  return [prefix, header, ...Object.values(sections)].flatMap((part) => [...bytesOf(part)]);
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

export function encodeContainer(container: Container): Uint8Array<ArrayBuffer> {
  return concatenate(containerParts(container));
}

/** The error for a model file whose contents do not add up. */
export function damaged(detail: string): InputError {
  return new InputError(`the model file is damaged: ${detail}`);
}

type Header = Omit<Container, "sections"> & { sections: SectionEntry[] };

function parseHeader(bytes: Uint8Array): Header {
  try {
    const header = JSON.parse(new TextDecoder().decode(bytes));
    const isEntry = ({ name, type, length }: SectionEntry): boolean =>
      typeof name === "string" &&
      Object.hasOwn(sectionTypes, type) &&
      Number.isInteger(length) &&
      length >= 0;
    const isVersion = Number.isInteger(header.version) && header.version >= 1;
    if (typeof header.kind === "string" && isVersion && header.sections.every(isEntry))
      return header;
  } catch {
    // Whatever is wrong with the header, the error below says the same.
  }
  throw damaged("its header is malformed");
}

/** Each kind that a caller takes, and the newest version of it that the caller knows. */
export type Readable = Readonly<Record<string, number>>;

/** A section that is still empty. Fill each part with the bytes at its offset, and then verify it. */
interface Unread {
  parts: { target: Uint8Array; offset: number }[];
  verify(): void;
}

/** A file's bytes as a caller has them, such as from `response.arrayBuffer()`. */
export function checkBytes(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  checkKind("bytes", bytes?.byteLength >= 0, "a file's bytes, not its name");
  return bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
}

/** Reads and verifies a container. Unless it is `inPlace`, the sections are fresh arrays that workers can share. */
export function decodeContainer(file: Uint8Array, readable: Readable): Container {
  const { container, unread } = openContainer(file, file.length, readable);
  for (const { parts, verify } of unread) {
    for (const { target, offset } of parts) {
      if (target.buffer !== file.buffer) target.set(file.subarray(offset, offset + target.length));
    }
    verify();
  }
  return container;
}

const prefixOf = (head: Uint8Array): Uint32Array =>
  new Uint32Array(Uint8Array.from({ length: PREFIX_BYTES }, (_zero, at) => head[at]).buffer);

/** Where the header ends, by a file's first 12 bytes. */
export const headerEnd = (head: Uint8Array): number => PREFIX_BYTES + prefixOf(head)[1];

export const wrongSize = (actual: number, stated: number): InputError =>
  damaged(`it has ${actual} bytes and should have ${stated}`);

/** The header, verified, and the size of file that it states. `head` reaches to its end, if the file does. */
export function readHeader(head: Uint8Array, readable: Readable): Header & { size: number } {
  if (!isContainer(head)) throw new InputError("this is not an @nlp binary model file");
  const offset = headerEnd(head);
  if (offset > head.length) throw damaged("it is cut off inside its header");
  const headerBytes = head.subarray(PREFIX_BYTES, offset);
  if (checksum(headerBytes) !== prefixOf(head)[2]) throw damaged("its header fails its checksum");

  const header = parseHeader(headerBytes);
  const { kind, version } = header;
  if (!Object.hasOwn(readable, kind)) {
    const wanted = quote(Object.keys(readable)[0]);
    throw new InputError(`this file holds a model of kind ${quote(kind)}, not ${wanted}`);
  }
  if (version > readable[kind]) {
    throw new InputError(
      `this file has format version ${version}, and this release reads up to ${readable[kind]}: upgrade @nlp`,
    );
  }
  const size = header.sections.reduce(
    (sum, { type, length }) => sum + length * sectionTypes[type].BYTES_PER_ELEMENT,
    offset,
  );
  return { ...header, size };
}

/**
 * The header's checksum covers every section's, so it changes when a buffer is cleared, transferred or
 * filled with another file. That would otherwise give wrong scores in silence.
 */
function watch(file: Uint8Array): () => void {
  const prefix = new Int32Array(file.buffer, file.byteOffset, PREFIX_BYTES / 4);
  const stamp = prefix[2];
  return () => {
    if (prefix[2] === stamp) return;
    throw new InputError(
      "the bytes that this model was opened from have been overwritten or transferred; give `modelFromBytes()` a copy",
    );
  };
}

/** Makes the sections that the header lists. If `head` is the whole file, those of one that is `inPlace` are views of it. */
export function openContainer(
  head: Uint8Array,
  fileSize: number,
  readable: Readable,
): { container: Container; unread: Unread[] } {
  const { kind, version, inPlace, metadata, sections: entries, size } = readHeader(head, readable);
  if (size !== fileSize) throw wrongSize(fileSize, size);
  let offset = headerEnd(head);
  const isViewed = inPlace && head.length === fileSize && head.byteOffset % 4 === 0;
  const sections: Record<string, Section> = Object.create(null);
  const unread = entries.map((entry): Unread => {
    const type: ArrayType<Section> = sectionTypes[entry.type];
    const at = head.byteOffset + offset;
    const section =
      isViewed && at % type.BYTES_PER_ELEMENT === 0
        ? new type(head.buffer as ArrayBuffer, at, entry.length)
        : sharedArray(type, entry.length);
    const start = offset;
    offset += section.byteLength;
    sections[entry.name] = section;
    return {
      parts: Array.from(bytesOf(section), (target) => ({
        target,
        offset: start + target.byteOffset - section.byteOffset,
      })),
      verify(): void {
        if (checksum(section) !== entry.checksum)
          throw damaged(`section ${quote(entry.name)} fails its checksum`);
      },
    };
  });
  const checkIntact = isViewed ? watch(head) : undefined;
  return { container: { kind, version, inPlace, metadata, sections, checkIntact }, unread };
}

/** A section that must exist with the given type and, if one is given, length. */
export function requireSection<Result extends Section>(
  container: Container,
  name: string,
  type: new (length: number) => Result,
  length?: number,
): Result {
  const section = container.sections[name];
  if (section instanceof type && (length === undefined || section.length === length))
    return section;
  throw damaged(`section ${quote(name)} is missing or has the wrong shape`);
}
