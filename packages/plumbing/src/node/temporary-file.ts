// The files of work that outgrows memory. Nothing is created in the background, where it could appear
// while an interrupt removes the folder.
import { closeSync, mkdirSync, openSync, readSync, unlink, writeSync, writevSync } from "node:fs";
import { temporaryFileError } from "./file-error.js";

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

export function createFolder(folder: string): void {
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    throw temporaryFileError(error, folder);
  }
}

export function appendTo(path: string, parts: readonly ArrayBufferView[]): void {
  try {
    const file = openSync(path, "a");
    try {
      const all = parts.map(bytesOf);
      let done = writevSync(file, all);
      // A write that fills the disk stops short, and only the next says why.
      for (const bytes of all) {
        while (done < bytes.length) done += writeSync(file, bytes, done);
        done -= bytes.length;
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw temporaryFileError(error, path);
  }
}

/** Removing a file can wait long for the disk, so it is left to another thread. Any that stay go with the folder. */
export const discard = (path: string): void => unlink(path, () => {});

/** Yields a file's bytes, each chunk in the array that `room` gives, and then removes it. */
export function* readOnce(path: string, room: () => Uint8Array): Generator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = room();
      const bytes = readSync(file, chunk);
      if (bytes === 0) break;
      yield chunk.subarray(0, bytes);
    }
  } finally {
    closeSync(file);
  }
  discard(path);
}
