import { existsSync } from "node:fs";
import { statusOf } from "@nlp/plumbing/node";
import { type FilterStreamOptions, type FilterSummary, filterStream } from "@nlp/tasks/node";
import { inputText, work } from "../input.js";
import { lineOutput } from "../line-output.js";
import { openModel } from "../model-file.js";
import { type Cell, formatTable, partOf } from "../output.js";
import { endProgress } from "../progress.js";
import { type TokenizerFlags, withoutTokenizerFlags } from "../text-options.js";

export { runAction } from "../run.js";

interface Flags extends Omit<FilterStreamOptions, "against">, TokenizerFlags {
  against?: string;
  summary?: boolean;
  output?: string;
  encoding?: string;
}

function summaryRows(summary: FilterSummary): Cell[][] {
  const { documents, tokens, unknownTokens, percentiles, cutoffs, buckets } = summary;
  const listed = (values: object, after = ""): string =>
    Object.entries(values)
      .map(([name, value]) => `${name}${after} ${value}`)
      .join(", ") || "-";
  const rows = [
    ["documents kept", partOf(summary.kept, documents)],
    ["blank", partOf(summary.blank, documents)],
    ["mostly repeated", partOf(summary.mostlyRepeated, documents)],
    ["unknown tokens", partOf(unknownTokens, tokens)],
    ["perplexity percentiles", listed(percentiles, "th")],
  ];
  // The cut-offs are written in full, to be given to --buckets for another file.
  if (cutoffs && buckets) rows.push(["cut-offs", cutoffs.join()], ["buckets", listed(buckets)]);
  return rows;
}

async function showSummary(summary: FilterSummary): Promise<void> {
  endProgress();
  process.stderr.write(await formatTable(summaryRows(summary)));
  if (!process.stderr.isTTY || summary.histogram.length === 0) return;
  const { default: Chart } = await import("chartscii");
  const bars = summary.histogram.map(({ from, documents }) => ({
    label: `${from}`,
    value: documents,
  }));
  const chart = new Chart(bars, { width: 50, height: bars.length, barSize: 1, valueLabels: true });
  console.error(`\nDocuments by perplexity, from:${chart.create()}`);
}

/** Under this many bytes, a copy takes little room, and is quicker than unpacking files again. */
const COPIED_BYTES = 100e6;

function readsTwice(paths: string[]): boolean {
  const files = paths.map((path) =>
    path !== "-" && existsSync(path) ? statusOf(path) : undefined,
  );
  const bytes = files.reduce((sum, file) => sum + Number(file?.size), 0);
  return bytes > COPIED_BYTES && files.every((file) => file?.isFile());
}

export async function filter(path: string, paths: string[], flags: Flags): Promise<void> {
  const { output, encoding, against, summary: isAsked, ...options } = withoutTokenizerFlags(flags);
  const text = inputText(paths, { encoding, field: flags.field });
  const send = lineOutput(output, paths, [path, against]);
  const model = await openModel(path, flags);
  const summaries: FilterSummary[] = [];
  const isSummed = isAsked ?? (flags.buckets || flags.keepBest);
  await send(
    filterStream(model, text, {
      ...options,
      ...work,
      readTwice: readsTwice(paths),
      against: against === undefined ? undefined : await openModel(against, flags),
      onSummary: isSummed ? (summary) => summaries.push(summary) : undefined,
    }),
  );
  if (isSummed) await showSummary(summaries[0]);
}
