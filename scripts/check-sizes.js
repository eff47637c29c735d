// Bundles small programs from the built packages, as an app would, and fails on one over its budget.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const PROGRAMS = {
  "Entropy only": {
    budget: 5000,
    code: 'import { entropy } from "@nlp/info"; console.log(entropy(input));',
  },
  "Viterbi only": {
    budget: 5000,
    code: 'import { createHmm, viterbi } from "@nlp/hmm"; console.log(viterbi(createHmm(input), text));',
  },
  "CTC decoder": {
    budget: 15_000,
    code: 'import { createDecoder } from "@nlp/ctc"; console.log(createDecoder({ labels, model }).decode(input));',
  },
  "Train and score": {
    budget: 24_000,
    code: 'import { train } from "@nlp/ngram"; console.log(train(input, { order: 3 }).score(text));',
  },
};

const root = mkdtempSync(join(tmpdir(), "nlp-sizes-"));
try {
  mkdirSync(join(root, "node_modules"));
  symlinkSync(resolve("packages"), join(root, "node_modules/@nlp"), "junction");
  for (const [name, { budget, code }] of Object.entries(PROGRAMS)) {
    const input = join(root, "main.js");
    writeFileSync(input, code);
    const { output } = await build({
      root,
      logLevel: "warn",
      build: { write: false, rolldownOptions: { input } },
    });
    const bytes = gzipSync(output.map((chunk) => chunk.code).join("")).length;
    console.log(`${name}: ${bytes} bytes gzipped, ${bytes < budget ? "under" : "OVER"} ${budget}`);
    if (bytes >= budget) process.exitCode = 1;
  }
} finally {
  rmSync(root, { recursive: true });
}
