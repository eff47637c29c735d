import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests read the sources, so only those that start a process or a worker need a build.
    alias: [
      { find: /^@nlp\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@nlp\/(\w+)\/(node|tokenizers)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "testing/**/*.test.ts"],
    // Only .ci/run takes the time for the long ones.
    exclude: process.env.LONG_TESTS ? [] : ["**/*.long.test.ts"],
    setupFiles: ["testing/setup.ts"],
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
