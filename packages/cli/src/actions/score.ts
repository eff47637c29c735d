import { readLines } from "@nlp/core";
import type { NgramModel, SentenceScore } from "@nlp/ngram";
import { scoreStream } from "@nlp/ngram/node";
import { jsonNumber } from "@nlp/plumbing";
import { threadCount } from "@nlp/plumbing/node";
import { type InputFlags, work } from "../input.js";
import { openModel } from "../model-file.js";
import { toJson, write } from "../output.js";
import { printable } from "../printable.js";
import { inputSentences, scoresByRecord } from "../records.js";
import { scoreRows } from "../score-rows.js";

interface Flags extends InputFlags {
  tokens?: boolean;
  threads?: number;
  json?: boolean;
}

// Rows are built by hand: JSON.stringify with a replacer costs as much as scoring the line.
const jsonRow = ({ log10, tokens, unknownTokens, perplexity }: SentenceScore): string =>
  `{"log10":${jsonNumber(log10)},"tokens":${tokens},"unknownTokens":${unknownTokens},"perplexity":${jsonNumber(perplexity)}}\n`;

const TOKEN_HEAD = "surprisal\tlog10\torder\ttoken\n";

/** The token comes last, so that tabs alone align the columns, and the table can stream. */
function tokenRows(model: NgramModel, line: string): string {
  const rows = model
    .scoreTokens(line)
    .map(
      ({ token, log10, surprisal, order, unknown }) =>
        `${surprisal.toFixed(3).padStart(9)}\t${log10.toFixed(3)}\t${order}\t${printable(token)}${unknown ? "\tunknown" : ""}\n`,
    );
  return `${rows.join("")}\n`;
}

export async function score(path: string, paths: string[], flags: Flags): Promise<void> {
  const sizes: number[] = [];
  const text = inputSentences(paths, flags, {
    joinsLines: () => model.tokenizer.joinsLines,
    sizes,
  });
  const model = await openModel(path, flags);
  if (flags.tokens) {
    threadCount(flags);
    const format = (line: string): string =>
      flags.json
        ? `${toJson({ ...model.score(line), tokenScores: model.scoreTokens(line) })}\n`
        : tokenRows(model, line);
    if (!flags.json) await write(TOKEN_HEAD);
    for await (const { lines } of readLines(text)) await write(lines.map(format).join(""));
    return;
  }
  // In a pipe the heading would break the rule of one row for each line.
  if (!flags.json && process.stdout.isTTY) await write("log10\t\ttokens\tunknown\tperplexity\n");
  const byLine = scoreStream(model, text, { ...work, threads: flags.threads });
  for await (const scores of flags.field === undefined ? byLine : scoresByRecord(byLine, sizes)) {
    await write(flags.json ? scores.map(jsonRow).join("") : scoreRows(scores));
  }
}
