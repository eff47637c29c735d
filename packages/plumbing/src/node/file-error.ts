import { InputError } from "../errors.js";

/** Gives a failure to read or write the file's name, and turns the system's errors into ours. */
export function fileError(error: unknown, source: string): unknown {
  if (error instanceof InputError) {
    return error.place.source ? error : new InputError(error.reason, { ...error.place, source });
  }
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (typeof code !== "string" || !(errno !== undefined || /^E[A-Z]+$/.test(code))) return error;
  if (code.startsWith("Z_")) {
    return new InputError(`the gzip data is cut off or damaged (${message})`, { source });
  }
  if (code === "EISDIR") return new InputError("this is a folder, not a file", { source });
  // As in "ENOENT: no such file or directory, open 'a'". Deno has no `getSystemErrorMap`.
  return new InputError(/^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message, { source });
}

/** `fileError` for a file of our own, with the way out. */
export function temporaryFileError(error: unknown, path: string): unknown {
  const source = `the temporary file ${path}`;
  const named = fileError(error, source);
  if (!(named instanceof InputError) || named.place.source !== source) return named;
  return new InputError(`${named.reason}; \`temporaryFolder\` says where such files go`, {
    source,
  });
}
