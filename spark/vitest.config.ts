import { defineConfig } from "vitest/config";

// Apart from the other tests, since these need Spark and Java.
export default defineConfig({ test: { include: ["spark/*.test.ts"], testTimeout: 600_000 } });
