import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { splitSentences } from "@nlp/core";
import { treebankTexts } from "../../../testing/trials.js";
import { dataPath } from "./measure.js";

/** Set `BENCH_PART=dev` while tuning. */
export const PART = process.env.BENCH_PART ?? "test";

const read = (path: string): string => gunzipSync(readFileSync(dataPath(path))).toString();
const countWords = (lines: string[]): number => lines.join(" ").trim().split(/ +/).length;

/** A part of a corpus or of a treebank, as it was written. */
export function sentences(corpus: string, part: string): string[] {
  if (corpus.includes("_")) return treebankTexts(read(`treebanks/${corpus}/${part}.conllu.gz`));
  if (corpus !== "quijote") return read(`text/${corpus}/${part}.txt.gz`).trimEnd().split("\n");
  const book = splitSentences(read("text/quijote/utf8.txt.gz"));
  return book.filter((_sentence, index) => (["dev", "test"][index % 10] ?? "train") === part);
}

/** Evenly spaced lines, with about this many words in all. */
export function thinned(lines: string[], words: number): string[] {
  const stride = Math.ceil(countWords(lines) / words);
  return lines.filter((_line, index) => index % stride === 0);
}
