import type { LineBatch, TextSource } from "@nlp/core";
import { decodeLines, LINE_FEED, lineBlocks, type Place, splitBlock } from "@nlp/plumbing";
import { type Layout, SAMPLE_LINES } from "./layout.js";
import { isBlank } from "./rows.js";

/** Whole sentences of one source, which can be read without the rest. Lines keep the CR of a CRLF. */
export interface Block extends LineBatch {
  layout: Layout;
}

/** Blocks of about this many bytes are worth a worker's while, and their lines die young in the heap. */
const BLOCK_BYTES = 1 << 15;
/** Columns with no blank line are cut into sentences of this many rows, to keep memory constant. */
const LONGEST_SENTENCE = 100_000;
const CARRIAGE_RETURN = 13;

function linesWithReturns(bytes: Uint8Array, place: Place): string[] {
  const lines = decodeLines(bytes, place);
  if (!bytes.includes(CARRIAGE_RETURN)) return lines;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).split("\n", lines.length);
}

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
  let isCrlf = false;

  const take = (count: number, layout: Layout): Block => {
    const block = { lines: pending.splice(0, count), source, firstLine, layout };
    firstLine += count;
    return block;
  };

  // These lines are numbered as they are decoded. `placedBlocks` would count them again, for 5% of the time.
  for await (const whole of lineBlocks(text)) {
    for (const bytes of splitBlock(whole, BLOCK_BYTES)) {
      // The lines that wait from before hold no sentence's end.
      let searched = layout ? pending.length : 0;
      const place = { source, line: firstLine + pending.length };
      pending = pending.concat(linesWithReturns(bytes, place));
      // A last line with no end is given that of the line before.
      if (bytes.at(-1) === LINE_FEED) isCrlf = bytes.at(-2) === CARRIAGE_RETURN;
      else if (isCrlf) pending[pending.length - 1] += "\r";
      if (pending.length < sampleLines && !layout) continue;
      layout ??= layoutOf({ lines: pending, source, firstLine });
      const isLong = layout.format === "columns" && pending.length >= LONGEST_SENTENCE;
      if (isLong && !pending.slice(searched, LONGEST_SENTENCE).some(isBlank)) {
        yield take(LONGEST_SENTENCE, layout);
        searched = 0;
      }
      let end = pending.length;
      if (layout.format === "columns" || layout.format === "conllu") {
        while (end > searched && !isBlank(pending[end - 1])) end--;
      }
      if (end > searched) yield take(end, layout);
    }
  }
  if (pending.length > 0) {
    yield take(pending.length, layout ?? layoutOf({ lines: pending, source, firstLine }));
  }
}
