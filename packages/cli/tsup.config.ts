import { copyFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { errorsFromCore } from "../../tsup.base";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  esbuildPlugins: [errorsFromCore],
  removeNodeProtocol: false,
  // Bundled and minified, commander loads 10 ms sooner: a third of what `nlp --help` adds to Node's own start.
  noExternal: ["commander"],
  minify: true,
  // It is CommonJS, and requires only Node's own modules.
  banner: { js: "const require = process.getBuiltinModule;" },
  // With "LICENSE" in this name, pnpm would leave the project's own licence out of the tarball.
  onSuccess: () => copyFile("node_modules/commander/LICENSE", "dist/commander-NOTICE"),
});
