// Fails on an import against the layers, and on Node's modules outside a `./node` entry.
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
  tasks: ["core", "smoothing", "info", "hmm", "ngram"],
  cli: ["core", "smoothing", "info", "hmm", "ngram", "tasks"],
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

const packages = resolve(process.argv[2] ?? "packages");
for (const name of readdirSync(packages)) {
  const source = join(packages, name, "src");
  for (const file of readdirSync(source, { recursive: true })) {
    if (!file.endsWith(".ts") || file.endsWith(".test.ts")) continue;
    const { importedFiles } = ts.preProcessFile(readFileSync(join(source, file), "utf8"));
    for (const { fileName } of importedFiles) {
      const reason = fault(name, source, file, fileName);
      if (!reason) continue;
      console.error(`packages/${name}/src/${file}: importing ${fileName} ${reason}`);
      process.exitCode = 1;
    }
  }
}
