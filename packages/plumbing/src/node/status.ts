import { fstatSync, statSync } from "node:fs";
import { checkKind } from "../options.js";

/** The part of Node's `BigIntStats` in use, so that the declarations need no `@types/node`. */
export interface FileStatus {
  dev: bigint;
  ino: bigint;
  mode: bigint;
  size: bigint;
  uid: bigint;
  gid: bigint;
  isFile(): boolean;
  isDirectory(): boolean;
  isCharacterDevice(): boolean;
}

/**
 * The status of a path or a descriptor, or `undefined` if there is no such file. It asks for bigints
 * because Node keeps plain results in a buffer that its module loader reads too: after the status of
 * a pipe, the loader stops following symbolic links, and packages installed by pnpm fail to load.
 */
export function statusOf(file: string | number): FileStatus | undefined {
  return typeof file === "number"
    ? fstatSync(file, { bigint: true })
    : statSync(file, { bigint: true, throwIfNoEntry: false });
}

export function checkPath(path: string): void {
  checkKind("path", typeof path === "string", "a file's name, as a string");
}
