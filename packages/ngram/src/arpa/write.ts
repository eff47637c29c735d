import { InputError, type WorkOptions } from "@nlp/core";
import {
  checkModel,
  checkOptions,
  checkpoint,
  type JobRunner,
  quote,
  runHere,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import type { NgramModel } from "../model.js";
import { hashedOf } from "../store/hashed/sections.js";
import { letteringOf, type Span, writeTask } from "./row-writer.js";
import { settingsLines } from "./settings.js";

/** About a megabyte of text. */
const SPAN_NGRAMS = 1 << 15;

/** What an ARPA file's first lines say. */
type Heading = Pick<NgramModel, "ngrams" | "tokenizer" | "vocabulary" | "normalized">;

export function arpaHead(model: Heading): string {
  const counts = model.ngrams.map((count, level) => `ngram ${level + 1}=${count}\n`);
  return `${settingsLines(model)}\\data\\\n${counts.join("")}`;
}

export const sectionHead = (length: number): string => `\n\\${length}-grams:\n`;
export const ARPA_FOOT = "\n\\end\\\n";

export function checkArpaWords(words: readonly string[]): void {
  const unwritable = words.find((word) => /^$|[\0\t-\r \p{Cs}]/u.test(word));
  if (unwritable === undefined) return;
  throw new InputError(
    `ARPA cannot hold the token ${quote(unwritable)}, which is empty or has white space, a NUL or half a character; use the binary format`,
  );
}

export async function* arpaChunks(
  model: NgramModel,
  work: WorkOptions,
  runJobs: JobRunner,
): AsyncGenerator<Uint8Array> {
  checkModel(model, "store");
  // Unpacking a compact model first is several times as fast as walking it.
  const store = hashedOf(model.store);
  checkArpaWords(model.vocabulary.words);
  const encoder = new TextEncoder();
  yield encoder.encode(arpaHead(model));
  const spans = store.sizes.flatMap((size, level) => {
    const parts = Math.ceil((size + 1) / SPAN_NGRAMS);
    return Array.from({ length: parts }, (_item, part): Span => ({ level, part, parts }));
  });
  const writable = { store: store.share(), lettering: letteringOf(model) };
  let done = 0;
  checkpoint(work, "Writing ARPA", done, spans.length);
  for await (const lines of runJobs(spans, {
    task: "writeArpa",
    shared: () => writable,
    run: writeTask(writable),
  })) {
    const { level, part } = spans[done++];
    if (part === 0) yield encoder.encode(sectionHead(level + 1));
    yield lines;
    checkpoint(work, "Writing ARPA", done, spans.length);
  }
  yield encoder.encode(ARPA_FOOT);
}

/** The model as ARPA text in UTF-8, a chunk at a time. */
export function writeArpa(model: NgramModel, work: WorkOptions = {}): AsyncGenerator<Uint8Array> {
  return arpaChunks(model, checkOptions(work, WORK_OPTIONS), runHere);
}
