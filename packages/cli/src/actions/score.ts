import { readLines } from "@nlp/core";
import type { SentenceScore, TokenScore } from "@nlp/ngram";
import { scoreStream } from "@nlp/ngram/node";
import { jsonNumber } from "@nlp/plumbing";
import { threadCount } from "@nlp/plumbing/node";
import { type InputFlags, work } from "../input.js";
import { openModel } from "../model-file.js";
import { toJson, write } from "../output.js";
import { printable } from "../printable.js";
import { byRecord, inputSentences, sumOf } from "../records.js";
import { scoreRows } from "../score-rows.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags {
  tokens?: boolean;
}

// Rows are built by hand: JSON.stringify with a replacer costs as much as scoring the line.
const jsonRow = ({ log10, tokens, unknownTokens, perplexity }: SentenceScore): string =>
  `{"log10":${jsonNumber(log10)},"tokens":${tokens},"unknownTokens":${unknownTokens},"perplexity":${jsonNumber(perplexity)}}\n`;

const TOKEN_HEAD = "surprisal\tlog10\torder\ttoken\n";

/** The token comes last, so that tabs alone align the columns, and the table can stream. */
function tokenRows(tokenScores: TokenScore[]): string {
  const rows = tokenScores.map(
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
    const format = (lines: string[]): string => {
      const tokenScores = lines.flatMap((line) => model.scoreTokens(line));
      if (!flags.json) return tokenRows(tokenScores);
      return `${toJson({ ...sumOf(lines.map((line) => model.score(line))), tokenScores })}\n`;
    };
    if (!flags.json) await write(TOKEN_HEAD);
    const group = byRecord<string>(sizes);
    for await (const { lines } of readLines(text)) await write(group(lines).map(format).join(""));
    return;
  }
  // In a pipe the heading would break the rule of one row for each line.
  if (!flags.json && process.stdout.isTTY) await write("log10\t\ttokens\tunknown\tperplexity\n");
  const group = byRecord<SentenceScore>(sizes);
  for await (const batch of scoreStream(model, text, { ...work, threads: flags.threads })) {
    const scores = flags.field === undefined ? batch : group(batch).map(sumOf);
    await write(flags.json ? scores.map(jsonRow).join("") : scoreRows(scores));
  }
}
