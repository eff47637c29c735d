import type { Normalization } from "@nlp/core";
import type { ModelSummary } from "@nlp/ngram/node";
import type { InputFlags } from "../input.js";
import { openModel } from "../model-file.js";
import { type Cell, report } from "../output.js";

export { runAction } from "../run.js";

export function describeReading(
  tokenizer: string,
  { form, lowercase, dropPunctuation }: Normalization,
): string {
  const parts = [
    tokenizer,
    form === "none" ? "not normalised" : form,
    lowercase && "lower-cased",
    dropPunctuation && "no punctuation",
  ];
  return parts.filter(Boolean).join(", ");
}

export const describeVocabulary = ({ size, closed }: { size: number; closed: boolean }): string =>
  `${size} tokens, ${closed ? "closed" : "open"}`;

function describeParameter(value: unknown): string {
  if (Array.isArray(value))
    return value.map(describeParameter).join(Array.isArray(value[0]) ? " | " : " ");
  if (typeof value === "number") return String(Number(value.toPrecision(4)));
  return typeof value === "string" ? value : JSON.stringify(value);
}

export async function reportModel(model: ModelSummary, flags: { json?: boolean }): Promise<void> {
  const { order, ngrams, bytes, normalized, smoothing, vocabulary } = model;
  const { name: tokenizer, normalization } = model.tokenizer.settings;
  const { size, closed } = vocabulary;
  const { name, ...parameters } = smoothing;
  const rows: Cell[][] = [
    ["order", order],
    ...ngrams.map((count, level): Cell[] => [`${level + 1}-grams`, count]),
    ["vocabulary", describeVocabulary(vocabulary)],
    ["tokenizer", describeReading(tokenizer, normalization)],
    ["smoothing", normalized ? name : `${name} (not normalised)`],
    ...Object.entries(parameters).map(([key, value]): Cell[] => [key, describeParameter(value)]),
    ["bytes in memory", bytes],
  ];
  const reading = { vocabulary: { size, closed }, tokenizer, normalization };
  await report(flags, { order, ngrams, ...reading, smoothing, normalized, bytes }, rows);
}

export async function inspect(path: string, flags: InputFlags): Promise<void> {
  await reportModel(await openModel(path, flags), flags);
}
