import type { TextSource } from "@nlp/core";

export interface Part {
  file: File;
  encoding: string;
}

/** The files that the user dropped together, which make one corpus. They never leave the browser. */
export interface Upload {
  /** The time of the drop. It tells uploads apart in cache keys, where a `File` is only `{}`. */
  id: number;
  parts: Part[];
  /** Whether it is a finished n-gram model, and not text. */
  isModel?: boolean;
}

export const uploadName = ({ parts }: Upload): string =>
  parts.map(({ file }) => file.name).join(" + ");

async function* fileChunks(file: File): AsyncGenerator<Uint8Array> {
  // Safari's streams cannot be iterated.
  const reader = file.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

export function partSource({ file, encoding }: Part): TextSource {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0x1f || second !== 0x8b) return yield* fileChunks(file);
    const { gunzip } = await import("./gunzip.js");
    yield* gunzip(fileChunks(file));
  }
  return { name: file.name, encoding, chunks: chunks() };
}

/** The start of a file, unpacked, by which its kind is told. */
export async function partHead(part: Part): Promise<Uint8Array> {
  for await (const chunk of partSource(part).chunks)
    return (chunk as Uint8Array).subarray(0, 1 << 16);
  return new Uint8Array();
}

const ENCODINGS = { latin1: "Latin-1 / Windows", "utf-16le": "UTF-16", "utf-16be": "UTF-16 BE" };

/** The encodings in which a file could be text, each with its name. A picture has none. */
export async function likelyEncodings(part: Part): Promise<[encoding: string, name: string][]> {
  const head = await partHead(part);
  return Object.entries(ENCODINGS).filter(([encoding]) => {
    const text = new TextDecoder(encoding).decode(head, { stream: true });
    // DOS ends a text with Ctrl-Z. Any bytes make some characters of UTF-16, but seldom a space.
    const hasControls = /[^\P{Cc}\s\cZ]|\uFFFD/u.test(text);
    return !hasControls && (encoding === "latin1" || /[ \n]/.test(text));
  });
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
