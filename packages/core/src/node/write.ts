import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  createWriteStream,
  fchmodSync,
  fchownSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import {
  type Chunks,
  checkChunks,
  checkedChunks,
  checkKind,
  checkOptions,
  InputError,
  OptionError,
} from "@nlp/plumbing";
import { checkPath, type FileStatus, fileError, statusOf } from "@nlp/plumbing/node";
import { onExit } from "signal-exit";

const ignore = (): void => {};

/** Runs `use`, and then `remove` when it ends or the process exits or is interrupted first. */
async function withRemoval<Result>(
  remove: () => void,
  use: () => Promise<Result>,
): Promise<Result> {
  const cancel = onExit(remove);
  // Node ignores this signal, so that a write past the limit on file sizes just fails. With no listener
  // but `onExit`'s it would end the process, and the next write's could do so halfway through the removal.
  if (process.listenerCount("SIGXFSZ", ignore) === 0) process.on("SIGXFSZ", ignore);
  try {
    return await use();
  } finally {
    remove();
    cancel();
  }
}

/**
 * Lends `use` the path of a folder, which it creates if it needs one. However the work or the process
 * ends, short of being killed, the folder is removed. `parent` is the system's (`TMPDIR`) by default.
 */
export async function withTemporaryFolder<Result>(
  parent: string | undefined,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  if (parent !== undefined) {
    checkKind("temporaryFolder", typeof parent === "string", "a folder's name");
    try {
      accessSync(join(parent, sep), constants.W_OK);
    } catch (error) {
      throw fileError(error, parent);
    }
  }
  checkKind("use", typeof use === "function", "a function");
  const folder = resolve(parent ?? tmpdir(), `nlp-${randomUUID()}`);
  const remove = (): void => {
    let doomed = `${folder}.old`;
    try {
      // Workers may still be adding files, which they cannot do under another name.
      renameSync(folder, doomed);
    } catch {
      doomed = folder;
    }
    rmSync(doomed, { force: true, recursive: true, maxRetries: 3 });
  };
  return withRemoval(remove, () => use(folder));
}

/**
 * The file that a new one is renamed over: where symbolic links lead, even if nothing is there yet.
 * There is none for a device, a pipe or a descriptor such as `/dev/stdout`, which are written in place.
 */
function targetOf(path: string): string | undefined {
  if (statusOf(path)?.isFile() === false) return undefined;
  // The system resolves the folder, since `..` after a link cannot be settled as text.
  const folder = realpathSync.native(dirname(path));
  if (/^\/(proc|dev\/fd)(\/|$)/.test(folder)) return undefined;
  const target = join(folder, basename(path));
  const status = lstatSync(target, { bigint: true, throwIfNoEntry: false });
  if (!status?.isSymbolicLink()) return target;
  const link = readlinkSync(target);
  return targetOf(isAbsolute(link) ? link : folder + sep + link);
}

/** Refuses a path that cannot be written, so that long work does not run in vain. */
export function checkWritable(path: string): void {
  checkPath(path);
  if (path === "") throw new OptionError("output", "must name a file; the name is empty");
  let source = path;
  try {
    const existing = statusOf(path);
    if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
      throw new InputError("this is a folder, not a file");
    if (/\.(bz2|xz|zst|zip)$/i.test(path))
      throw new InputError("the only compression written is gzip, for a name that ends in .gz");
    if (existing) accessSync(path, constants.W_OK);
    const target = targetOf(path);
    if (existing) source = `the folder of ${path}`;
    if (target) accessSync(dirname(target), constants.W_OK);
  } catch (error) {
    throw fileError(error, source);
  }
}

/** Creates a file with the mode of the one that it will replace and, where that is allowed, its owner. */
function createLike(path: string, existing?: FileStatus): number {
  if (!existing) return openSync(path, "w");
  const file = openSync(path, "w", 0o600);
  try {
    fchmodSync(file, Number(existing.mode) & 0o777);
    fchownSync(file, process.getuid?.() === 0 ? Number(existing.uid) : -1, Number(existing.gid));
  } catch {
    // The group is not one of ours, or the file system has no such notions.
  }
  return file;
}

/** `writeWhole` for files that belong together: no older one goes until all the new are complete. */
export async function writeTogether(
  files: readonly (readonly [path: string, chunks: Chunks])[],
  signal?: AbortSignal,
): Promise<void> {
  const plans = files.map(([path, chunks]) => {
    checkWritable(path);
    const target = targetOf(path);
    const temporary = target && join(dirname(target), `.nlp-${randomUUID()}.tmp`);
    return { path, chunks: checkChunks(chunks), target, temporary };
  });
  const remove = (): void => {
    for (const { temporary } of plans) if (temporary) rmSync(temporary, { force: true });
  };
  await withRemoval(remove, async () => {
    let current = "";
    try {
      for (const { path, chunks, temporary } of plans) {
        current = path;
        const existing = statusOf(path);
        // The file is opened at once: opened later, it could appear after an early failure had cleaned up.
        const fd = temporary ? createLike(temporary, existing) : openSync(path, "a");
        // A power cut must not cost the older file, so its replacement reaches the disk first.
        const flush = Boolean(temporary && existing);
        // No more than this is held unwritten, so a source may reuse the memory of older chunks.
        const file = createWriteStream("", { fd, flush, highWaterMark: 1 << 23 });
        if (!/\.gz$/i.test(path)) await pipeline(chunks, checkedChunks, file, { signal });
        else
          await pipeline(chunks, checkedChunks, createGzip({ chunkSize: 1 << 20 }), file, {
            signal,
          });
      }
      // With no pause between them, in which an interrupt could be heard.
      for (const { path, temporary, target } of plans) {
        current = path;
        if (temporary && target) renameSync(temporary, target);
      }
    } catch (error) {
      signal?.throwIfAborted();
      throw fileError(error, current);
    }
  });
}

/**
 * Writes a file whole or not at all: an older file stays until the new one is complete.
 * A name that ends in `.gz` is compressed.
 */
export async function writeWhole(
  path: string,
  chunks: Chunks,
  options: { signal?: AbortSignal } = {},
): Promise<void> {
  await writeTogether([[path, chunks]], checkOptions(options, ["signal"]).signal);
}
