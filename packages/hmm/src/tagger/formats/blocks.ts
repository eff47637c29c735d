import type { LineBatch, TextSource } from "@nlp/core";
import { decodeLines, lineBlocks, splitBlock } from "@nlp/plumbing";
import { type Layout, SAMPLE_LINES } from "./layout.js";
import { isBlank } from "./rows.js";

/** Whole sentences of one source, which can be read without the rest. */
export interface Block extends LineBatch {
  layout: Layout;
}

/** Blocks of about this many bytes are worth a worker's while, and their lines die young in the heap. */
const BLOCK_BYTES = 1 << 15;
/** Columns with no blank line are cut into sentences of this many rows, to keep memory constant. */
const LONGEST_SENTENCE = 100_000;

/** Cuts a source into blocks. `layoutOf` sees its first `sampleLines` lines, if it has as many. */
export async function* readBlocks(
  text: TextSource,
  layoutOf: (head: LineBatch) => Layout,
  sampleLines = SAMPLE_LINES,
): AsyncGenerator<Block> {
  const source = text.name;
  let pending: string[] = [];
  let firstLine = 1;
  let layout: Layout | undefined;
  let scanned = 0;

  function* cut(layout: Layout, isLast: boolean): Generator<Block> {
    const endsAnywhere = layout.format === "text" || layout.format === "slash";
    const longest = layout.format === "columns" ? LONGEST_SENTENCE : Infinity;
    let start = 0;
    let end = 0;
    const take = (): Block => {
      const block = { lines: pending.slice(start, end), source, firstLine, layout };
      firstLine += end - start;
      start = end;
      return block;
    };
    for (; scanned < pending.length; scanned++) {
      const isForced = scanned + 1 - end >= longest;
      if (endsAnywhere || isForced || isBlank(pending[scanned])) end = scanned + 1;
      if (isForced) yield take();
    }
    if (isLast) end = pending.length;
    if (end > start) yield take();
    if (end > 0) pending = pending.slice(end);
    scanned -= end;
  }

  for await (const whole of lineBlocks(text)) {
    for (const bytes of splitBlock(whole, BLOCK_BYTES)) {
      const lines = decodeLines(bytes, { source, line: firstLine + pending.length });
      for (const line of lines) pending.push(line);
      if (pending.length < sampleLines && !layout) continue;
      layout ??= layoutOf({ lines: pending, source, firstLine });
      yield* cut(layout, false);
    }
  }
  yield* cut(layout ?? layoutOf({ lines: pending, source, firstLine }), true);
}
