// JSON Lines for the commands that read sentences.
import { OptionError, type TextSource } from "@nlp/core";
import type { SentenceScore } from "@nlp/ngram";
import { readField } from "@nlp/tasks";
import { type InputFlags, inputText, work } from "./input.js";

interface Reading {
  /** Whether the tokenizer deletes line breaks. It is asked late, so that a model can load meanwhile. */
  joinsLines(): boolean;
  /** Gains each record's number of lines, before they are read. */
  sizes?: number[];
}

const asOneLine = (sentence: string): string => sentence.replaceAll("\n", "");

/** `inputText`, or with `--field` the lines of that field in every record. */
export function inputSentences(
  paths: readonly string[],
  flags: InputFlags,
  reading: Reading,
): TextSource[] {
  const { field, encoding, prose, skipBadRecords } = flags;
  if (field === undefined && skipBadRecords)
    throw new OptionError("skipBadRecords", "needs `field`");
  if (field === undefined) return inputText(paths, flags);
  const chunksOf = async function* (source: TextSource): AsyncGenerator<string> {
    const options = {
      prose,
      skipBadRecords,
      joinsLines: reading.joinsLines(),
      onNotice: work.onNotice,
    };
    for await (const records of readField(source, field, options)) {
      // A record with no text is one blank line, so that it is scored too.
      for (const { length } of records) reading.sizes?.push(length || 1);
      yield records.map((sentences) => `${sentences.map(asOneLine).join("\n")}\n`).join("");
    }
  };
  return inputText(paths, { field, encoding }).map((source) => ({
    name: source.name,
    verbatim: true,
    chunks: { [Symbol.asyncIterator]: () => chunksOf(source) },
  }));
}

export function sumOf(scores: SentenceScore[]): SentenceScore {
  if (scores.length === 1) return scores[0];
  const sum = (key: "log10" | "tokens" | "unknownTokens"): number =>
    scores.reduce((total, score) => total + score[key], 0);
  const [log10, tokens] = [sum("log10"), sum("tokens")];
  const perplexity = scores[0].perplexity === null ? null : 10 ** (-log10 / tokens);
  return { log10, tokens, unknownTokens: sum("unknownTokens"), perplexity };
}

/**
 * Gathers batches of lines, or of their scores, into records, and takes those that are done off
 * `sizes`. Without sizes, each line is a record.
 */
export function byRecord<Item>(sizes: number[]): (batch: Item[]) => Item[][] {
  const items: Item[] = [];
  return (batch) => {
    const records: Item[][] = [];
    for (const item of batch)
      if (items.push(item) === (sizes[records.length] ?? 1)) records.push(items.splice(0));
    sizes.splice(0, records.length);
    return records;
  };
}
