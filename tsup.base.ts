import { join } from "node:path";
import type { Options } from "tsup";

/**
 * Each package bundles its own copy of `@nlp/plumbing`, but `instanceof` needs one copy of each error
 * class. Core publishes them, and the other packages take core's.
 */
export const errorsFromCore: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "errors-from-core",
  setup(build) {
    build.onResolve({ filter: /\/errors\.js$/ }, ({ resolveDir }) =>
      resolveDir.includes(join("plumbing", "src"))
        ? build.resolve("@nlp/core", { kind: "import-statement", resolveDir: process.cwd() })
        : undefined,
    );
  },
};

/** Mapped to its source, a package is written into the declarations and not imported by them. */
const PLUMBING = {
  "@nlp/plumbing": ["../plumbing/src/index.ts"],
  "@nlp/plumbing/node": ["../plumbing/src/node/index.ts"],
};

/** The build that every library shares: ESM, CommonJS and declarations. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "node20",
    dts: !process.env.SKIP_TYPES && { compilerOptions: { paths: PLUMBING } },
    clean: true,
    esbuildPlugins: [errorsFromCore],
    // Deno finds Node's modules only under their `node:` names.
    removeNodeProtocol: false,
    // Workers find their entry through import.meta.url, in CommonJS too.
    shims: true,
    // Without shared chunks each entry has its own copy of a class, and instanceof fails.
    splitting: true,
    // Bundling turns each top-level const into a var, which a loop must reload at every turn. This
    // puts the numbers themselves there: checking a model's records then takes 40% less time.
    minifySyntax: true,
  };
}
