import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

export default defineConfig({
  // Relative, so that the built page can be copied into any folder of any web server.
  base: "./",
  plugins: [react()],
  // The packages are bundled from source, so none is built first.
  resolve: {
    alias: [{ find: /^@nlp\/(\w+)(\/tokenizers)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  worker: { format: "es" },
  // The large chunks are corpora, which load on demand. So does a font, unless it is inlined.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 3000, reportCompressedSize: false },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
