import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe } from "vitest";

/** A path inside the folder of corpora and reference values that sits beside the checkout. */
export function sharedPath(path: string): string {
  return fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));
}

export function sharedText(path: string): string {
  const bytes = readFileSync(sharedPath(path));
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

const present = existsSync(sharedPath("data"));
if (!present && process.env.REQUIRE_SHARED_DATA) throw new Error("../shared/data is missing");

/** A suite that skips visibly without the shared data. Read the data inside its tests. */
export const describeShared = describe.skipIf(!present);
