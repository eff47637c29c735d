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
import { listingOf } from "../store/store.js";
import { type Span, writeTask } from "./row-writer.js";
import { settingsLines } from "./settings.js";

/** About a megabyte of text. */
const SPAN_NGRAMS = 1 << 15;

function* spans(sizes: readonly number[], work: WorkOptions): Generator<Span> {
  const total = sizes.reduce((sum, size) => sum + size);
  let done = 0;
  for (const [level, size] of sizes.entries()) {
    const parts = Math.ceil((size + 1) / SPAN_NGRAMS);
    for (let part = 0; part < parts; part++) {
      checkpoint(work, "Writing ARPA", done + part * SPAN_NGRAMS, total);
      yield { level, part, parts };
    }
    done += size;
  }
}

export async function* arpaChunks(
  model: NgramModel,
  work: WorkOptions,
  runJobs: JobRunner,
): AsyncGenerator<Uint8Array> {
  checkModel(model, "store");
  const { store } = model;
  listingOf(store);
  const { words, closed } = model.vocabulary;
  const unwritable = words.find((word) => /^$|[\0\t-\r \p{Cs}]/u.test(word));
  if (unwritable !== undefined) {
    throw new InputError(
      `ARPA cannot hold the token ${quote(unwritable)}, which is empty or has white space, a NUL or half a character; use the binary format`,
    );
  }
  const encoder = new TextEncoder();
  const counts = model.ngrams.map((count, level) => `ngram ${level + 1}=${count}\n`);
  yield encoder.encode(`${settingsLines(model)}\\data\\\n${counts.join("")}`);
  const writable = { store: store.share(), words, closed };
  yield* runJobs(spans(store.sizes, work), {
    task: "writeArpa",
    shared: () => writable,
    run: writeTask(writable),
  });
  yield encoder.encode("\n\\end\\\n");
}

/** The model as ARPA text in UTF-8, a chunk at a time. */
export function writeArpa(model: NgramModel, work: WorkOptions = {}): AsyncGenerator<Uint8Array> {
  return arpaChunks(model, checkOptions(work, WORK_OPTIONS), runHere);
}
