import { isUtf8 } from "node:buffer";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  checkKind,
  checkOptions,
  checkpoint,
  decodeLines,
  OptionError,
  type Place,
  type TextSource,
  type TextStream,
  textSources,
  WORK_OPTIONS,
  type WorkOptions,
} from "@nlp/plumbing";
import { appendTo, createFolder, readOnce } from "@nlp/plumbing/node";
import { CountCursor } from "../count-files/cursor.js";
import { Merger } from "../count-files/merger.js";
import { CountSettings } from "../count-files/settings.js";
import { checkWritable, withTemporaryFolder, writeWhole } from "./write.js";

type ByteChunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A path, which is written whole or not at all and gzipped if it ends in `.gz`, or a function that takes the chunks. */
export type CountsOutput = string | ((chunks: ByteChunks) => Promise<void>);

/** Options of `mergeCounts`. */
export interface MergeCountsOptions extends WorkOptions {
  /** Where to keep temporary files. The system's folder (`TMPDIR`) by default. */
  temporaryFolder?: string;
}

export const MERGE_OPTIONS = ["temporaryFolder", ...WORK_OPTIONS] as const;

/** The most files open at once, well under any system's limit. */
const MOST_OPEN = 32;
const RUN_BLOCK_BYTES = 1 << 17;

export async function writeOutput(
  output: CountsOutput,
  chunks: ByteChunks,
  options: WorkOptions,
): Promise<void> {
  if (typeof output === "string") await writeWhole(output, chunks, { signal: options.signal });
  else await output(chunks);
}

/** Sorted counts that wait to be merged, those of our own making in a temporary folder. */
class Runs {
  readonly sources: TextSource[] = [];
  private files = 0;
  private bytesWritten = 0;
  private bytesRead = 0;

  constructor(
    private readonly folder: string,
    private readonly options: WorkOptions,
  ) {}

  /** Keeps counts on disk, writing each chunk before it asks for the next. Errors in them will be blamed on `name`. */
  async spill(chunks: ByteChunks, name?: string): Promise<void> {
    const path = join(this.folder, `${this.files++}.counts`);
    if (this.files === 1) createFolder(this.folder);
    for await (const chunk of chunks) {
      this.options.signal?.throwIfAborted();
      appendTo(path, [chunk]);
      this.bytesWritten += chunk.length;
      // Lets an interrupt be heard.
      await setImmediate();
    }
    this.sources.push({ name, chunks: this.read(path) });
  }

  async mergeInto(output: CountsOutput): Promise<void> {
    const { sources } = this;
    while (sources.length > MOST_OPEN) {
      const group = sources.splice(0, Math.min(MOST_OPEN, sources.length - MOST_OPEN + 1));
      await this.spill(this.merge(group), group[0].name);
    }
    await writeOutput(output, this.merge(sources), this.options);
  }

  private merge(sources: readonly TextSource[]): AsyncGenerator<Uint8Array> {
    const settings = new CountSettings();
    const check = (block: Uint8Array, place: Place): void => {
      this.options.signal?.throwIfAborted();
      // Decoding finds the line.
      if (!isUtf8(block)) decodeLines(block, place);
    };
    const cursors = sources.map((source) => new CountCursor(source, settings, check));
    return new Merger(cursors, settings).chunks();
  }

  /** It reuses one small buffer: fresh ones, from many files at once, pile up before they are freed. */
  private async *read(path: string): AsyncGenerator<Uint8Array> {
    const buffer = Buffer.allocUnsafe(RUN_BLOCK_BYTES);
    for (const chunk of readOnce(path, () => buffer)) {
      this.bytesRead += chunk.length;
      checkpoint(this.options, "Merging counts", this.bytesRead, this.bytesWritten);
      yield await setImmediate(chunk);
    }
  }
}

/** Lends `use` a place for runs, and removes them however it ends. */
export function withRuns(
  output: CountsOutput,
  options: MergeCountsOptions,
  use: (runs: Runs) => Promise<void>,
): Promise<void> {
  checkKind(
    "output",
    typeof output === "string" || typeof output === "function",
    "a path or a function",
  );
  if (typeof output === "string") checkWritable(output);
  return withTemporaryFolder(options.temporaryFolder, (folder) => use(new Runs(folder, options)));
}

/**
 * Sums any number of sorted count files into one, in constant memory.
 *
 * @example await mergeCounts(textFiles(["a.counts", "b.counts.gz"]), "all.counts.gz")
 */
export async function mergeCounts(
  files: TextStream,
  output: CountsOutput,
  options: MergeCountsOptions = {},
): Promise<void> {
  checkOptions(options, MERGE_OPTIONS);
  const sources = textSources(files);
  if (sources.length === 0) throw new OptionError("files", "must hold at least one count file");
  await withRuns(output, options, (runs) => {
    for (const source of sources) runs.sources.push(source);
    return runs.mergeInto(output);
  });
}
