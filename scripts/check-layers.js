// Fails on an import against the layers, on Node's modules outside a `./node` entry, and on a cycle of
// imports, even of types alone.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import ts from "typescript";

const mayImport = {
  plumbing: [],
  core: [],
  info: ["core"],
  smoothing: ["core"],
  hmm: ["core", "smoothing", "info"],
  ngram: ["core", "smoothing", "info"],
  ctc: ["core", "hmm"],
  tasks: ["core", "smoothing", "info", "hmm", "ngram"],
  cli: ["core", "smoothing", "info", "hmm", "ngram", "ctc", "tasks"],
};

function fault(name, source, file, specifier) {
  const target = specifier.startsWith(".")
    ? relative(source, resolve(source, file, "..", specifier))
    : "";
  if (target.startsWith("..") && target !== join("..", "package.json"))
    return "reaches outside its package";
  const layer = /^@nlp\/(\w+)/.exec(specifier)?.[1];
  if (layer && layer !== "plumbing" && !mayImport[name].includes(layer))
    return "is against the layers";
  const needsNode = /^node:|^@nlp\/\w+\/node\b/.test(specifier) || target.startsWith(`node${sep}`);
  if (needsNode && name !== "cli" && !file.startsWith(`node${sep}`)) return "needs Node";
  return undefined;
}

/** Yields a cycle for each import that leads back to a file on the way to it. */
function* cycles(imports, files = imports.keys(), way = [], done = new Set()) {
  for (const file of files) {
    if (way.includes(file)) yield [...way.slice(way.indexOf(file)), file];
    else if (!done.has(file)) {
      yield* cycles(imports, imports.get(file) ?? [], [...way, file], done);
      done.add(file);
    }
  }
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const packages = resolve(process.argv[2] ?? "packages");
for (const name of readdirSync(packages)) {
  const source = join(packages, name, "src");
  const imports = new Map();
  for (const file of readdirSync(source, { recursive: true })) {
    if (!file.endsWith(".ts") || file.endsWith(".test.ts")) continue;
    const { importedFiles } = ts.preProcessFile(readFileSync(join(source, file), "utf8"));
    imports.set(file, new Set());
    for (const { fileName } of importedFiles) {
      const reason = fault(name, source, file, fileName);
      if (reason) fail(`packages/${name}/src/${file}: importing ${fileName} ${reason}`);
      if (fileName.startsWith("."))
        imports.get(file).add(join(file, "..", fileName.replace(/\.js$/, ".ts")));
    }
  }
  for (const cycle of cycles(imports)) fail(`packages/${name}/src: a cycle, ${cycle.join(" → ")}`);
}
