// Each module of actions is one file, with its own minified copy of what it uses of the libraries. As
// shared chunks they took up to 20 ms longer to load, and as packages 25 ms longer still. Workers run
// the installed libraries, so the manifest pins their exact versions.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { defineConfig, type Options } from "tsup";
import { errorsFromCore } from "../../tsup.base";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * Loads these modules of Node's when a name of theirs is first used. A command uses few of them, and
 * importing them all takes over 10 ms.
 */
const lateBuiltins: Plugin = {
  name: "late-builtins",
  setup(build) {
    const late =
      /^node:(child_process|crypto|fs|module|os|path|stream\/promises|tty|util|v8|worker_threads|zlib)\b/;
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "builtin" }));
    build.onLoad({ filter: /^/, namespace: "builtin" }, ({ path }) => {
      const load = `process.getBuiltinModule("${path}")`;
      // The bundler copies a module's own properties at once, but leaves its prototype alone.
      const proxy = `Object.create(new Proxy({}, { get: (_, name) => name === "__esModule" ? false : ${load}[name] }))`;
      return { contents: `module.exports = ${late.test(path) ? proxy : load};` };
    });
  },
};

/** The modules that are loaded late, and so are files of their own: each command's actions, and plots. */
const LATE_MODULE = /(?<=import\("\.\.\/)(?:actions\/[\w-]+|table\/plot)(?=\.js"\))/g;
const lateModules = ["src/commands", "src/actions"]
  .flatMap((folder) => readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8")))
  .flatMap((code) => code.match(LATE_MODULE) ?? []);

const separateFiles: Plugin = {
  name: "separate-files",
  setup(build) {
    build.onResolve({ filter: /^\.\.\// }, ({ path, kind }) =>
      kind === "dynamic-import" && lateModules.includes(path.slice(3, -3))
        ? { path: `./${basename(path)}`, external: true }
        : undefined,
    );
  },
};

/** A library finds its workers, and what it loads late, from where it is installed. */
const installedUrls: Plugin = {
  name: "installed-urls",
  setup(build) {
    const filter = /packages[\\/](\w+)[\\/]dist[\\/][^\\/]+$/;
    build.onLoad({ filter }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(
        "import.meta.url",
        `import.meta.resolve("@nlp/${filter.exec(path)?.[1]}")`,
      ),
    }));
  },
};

/** The document that plots are drawn in would use a native canvas if it found one. */
const noCanvas: Plugin = {
  name: "no-canvas",
  setup(build) {
    build.onResolve({ filter: /^canvas$/ }, ({ path }) => ({ path, namespace: "absent" }));
    build.onLoad({ filter: /^/, namespace: "absent" }, () => ({ contents: "throw new Error();" }));
  },
};

/** Gathers the licences of the other projects that the build holds. */
const notices: Plugin = {
  name: "notices",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = inputs.flatMap(
        (path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
      );
      const texts = [...new Set(folders)].map((folder) => {
        const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "LICENSE";
        return `# ${folder.split("node_modules/").pop()}\n\n${readFileSync(join(folder, file), "utf8")}`;
      });
      // With "LICENSE" in this name, pnpm would leave the project's own licence out of the tarball.
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/NOTICE", texts.join("\n"));
    });
  },
};

export default defineConfig({
  entry: Object.fromEntries(
    ["main", ...lateModules].map((name) => [basename(name), `src/${name}.ts`]),
  ),
  splitting: false,
  format: "esm",
  target: "node20",
  clean: true,
  esbuildPlugins: [separateFiles, lateBuiltins, installedUrls, errorsFromCore, noCanvas, notices],
  removeNodeProtocol: false,
  noExternal: [/^@nlp\//],
  minify: true,
  esbuildOptions(options) {
    // The libraries' chunks have empty imports of each other.
    options.logOverride = { "ignored-bare-import": "silent" };
  },
  // What is bundled from CommonJS requires only Node's own modules. The empty export shows tools
  // that guess from the text, such as publint, that a minified file with no import is still a module.
  banner: { js: "export {}; const require = process.getBuiltinModule;" },
});
