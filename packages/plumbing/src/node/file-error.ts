import { getSystemErrorMap } from "node:util";
import { InputError } from "../errors.js";

/** Gives a failure to read or write the file's name, and turns the system's errors into ours. */
export function fileError(error: unknown, source: string): unknown {
  if (error instanceof InputError) {
    return error.place.source ? error : new InputError(error.reason, { ...error.place, source });
  }
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (typeof code !== "string" || errno === undefined) return error;
  if (code.startsWith("Z_")) {
    return new InputError(`the gzip data is cut off or damaged (${message})`, { source });
  }
  if (code === "EISDIR") return new InputError("this is a folder, not a file", { source });
  return new InputError(getSystemErrorMap().get(errno)?.[1] ?? message, { source });
}

export const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;
