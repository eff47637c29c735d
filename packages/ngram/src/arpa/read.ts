import { InputError, type TextSource } from "@nlp/core";
import { type JobRunner, lineBlocks } from "@nlp/plumbing";
import type { ReadModelOptions } from "../file/options.js";
import { NgramModel } from "../model.js";
import { Assembler } from "../rows/assembler.js";
import type { Rows } from "../rows/sort-rows.js";
import { Layout } from "./layout.js";
import { RowParser } from "./row-parser.js";
import { readUnigrams } from "./unigrams.js";

export async function readArpa(
  source: TextSource,
  options: ReadModelOptions,
  runJobs: JobRunner,
): Promise<NgramModel> {
  const layout = new Layout();
  const pieces = layout.pieces(lineBlocks(source));
  try {
    // The unigrams settle the ids that the other orders are parsed into.
    let parser = new RowParser();
    const unigramRows: Rows[] = [];
    while (layout.order <= 1) {
      const { value: piece } = await pieces.next();
      if (!piece) layout.checkEnded();
      const parsed = parser.parse(piece);
      layout.accept(parsed);
      unigramRows.push(parsed.rows);
    }
    const { vocabulary, tokenizer, lexicon, ...weights } = readUnigrams(
      parser.spellings,
      unigramRows.splice(0),
      layout.settings,
      options,
    );
    parser = new RowParser(lexicon);
    const assembler = new Assembler(vocabulary, layout.counts, weights, options);
    // Ends the orders before the one whose section is open.
    const catchUp = (): void => {
      while (assembler.order < layout.order) assembler.endOrder();
    };
    catchUp();
    for await (const parsed of runJobs(pieces, {
      task: "parseArpa",
      shared: () => lexicon,
      run: (piece) => parser.parse(piece),
    })) {
      options.signal?.throwIfAborted();
      layout.accept(parsed);
      catchUp();
      assembler.add(parsed.rows);
      parser.recycle(parsed.rows);
    }
    layout.checkEnded();
    const normalized = layout.settings.normalized !== false;
    return new NgramModel({
      store: assembler.finish(),
      vocabulary,
      tokenizer,
      normalized,
      smoothing: { name: "unknown (from ARPA)" },
    });
  } catch (error) {
    if (!(error instanceof InputError) || error.place.source) throw error;
    throw new InputError(error.reason, { source: source.name, line: layout.line || undefined });
  } finally {
    await pieces.return(undefined);
  }
}
