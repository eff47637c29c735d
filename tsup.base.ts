import type { Options } from "tsup";

/** The build that every library shares: ESM, CommonJS and declarations. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "node20",
    dts: !process.env.SKIP_TYPES,
    clean: true,
    // Workers find their entry through import.meta.url, in CommonJS too.
    shims: true,
    // Without shared chunks each entry has its own copy of a class, and instanceof fails.
    splitting: true,
  };
}
