import type { TextSource } from "@nlp/core";

/** A file that the user dropped. It never leaves the browser. */
export interface Upload {
  /** Tells uploads apart in cache keys, where a `File` is only `{}`. */
  id: number;
  file: File;
  encoding: string;
}

async function* fileChunks(file: File): AsyncGenerator<Uint8Array> {
  // Safari's streams cannot be iterated.
  const reader = file.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

export function uploadSource({ file, encoding }: Upload): TextSource {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    if (first !== 0x1f || second !== 0x8b) return yield* fileChunks(file);
    const { gunzip } = await import("./gunzip.js");
    yield* gunzip(fileChunks(file));
  }
  return { name: file.name, encoding, chunks: chunks() };
}

/** The first bytes of a file, by which a saved model is told from text. */
export async function uploadHead(upload: Upload): Promise<{ isBinary: boolean; text: string }> {
  for await (const chunk of uploadSource(upload).chunks) {
    const bytes = (chunk as Uint8Array).subarray(0, 1 << 16);
    const text = new TextDecoder(upload.encoding).decode(bytes);
    const isKenlm = text.startsWith("mmap lm ");
    return { isBinary: isKenlm || (bytes[0] === 0x89 && bytes[1] === 0x4e), text };
  }
  return { isBinary: false, text: "" };
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
