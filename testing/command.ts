import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const commandPath = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));

/** Runs the built `nlp` command. */
export function nlp(args: string[], options: { input?: string | Uint8Array; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [commandPath, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A folder holding the given files, removed when the running test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "nlp-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
