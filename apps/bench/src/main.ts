import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { RUNS, type Suite } from "./measure.js";

const suites: Record<string, () => Promise<{ suite: Suite }>> = {
  ngram: () => import("./ngram.js"),
  score: () => import("./score.js"),
  tagger: () => import("./tagger.js"),
  hmm: () => import("./hmm.js"),
  series: () => import("./series.js"),
  large: () => import("./large.js"),
  budget: () => import("./budget.js"),
  huge: async () => ({ suite: (await import("./budget.js")).huge }),
  tasks: () => import("./tasks.js"),
  correct: () => import("./correct.js"),
  keyboard: () => import("./keyboard.js"),
  pipeline: () => import("./pipeline.js"),
  ctc: () => import("./ctc.js"),
  shrink: () => import("./shrink.js"),
  compact: () => import("./compact.js"),
  corners: () => import("./corners.js"),
  predict: () => import("./predict.js"),
  browser: () => import("./browser.js"),
};

const chosen =
  process.argv.length > 2
    ? process.argv.slice(2)
    : Object.keys(suites).filter((name) => name !== "huge");
const unknown = chosen.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(`No suite ${unknown}. Choose from: ${Object.keys(suites).join(", ")}`);
  process.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, medians of ${RUNS} runs`,
);
for (const name of chosen) {
  const scratch = mkdtempSync(join(tmpdir(), "nlp-bench-"));
  const table = [["Work", "@nlp", "Peer", "Ratio"]];
  try {
    for await (const { work, ours, peer, ratio } of (await suites[name]()).suite(scratch)) {
      const cells = [work, ours, peer ?? "", ratio === undefined ? "" : `${ratio.toFixed(2)}×`];
      console.error(cells.join("  |  "));
      table.push(cells);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  console.log(`\n## ${name}\n\n${markdownTable(table, { alignDelimiters: false })}`);
}
