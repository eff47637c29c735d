import { decodeLines, LINE_FEED, placedBlocks } from "@nlp/plumbing";
import { type CorrectorOptions, createCorrector } from "@nlp/tasks";
import { type InputFlags, inputText } from "../input.js";
import { lineOutput } from "../line-output.js";
import { openModel } from "../model-file.js";

interface Flags extends InputFlags, CorrectorOptions {
  output?: string;
  json?: boolean;
}

export async function correct(path: string, paths: string[], flags: Flags): Promise<void> {
  const text = inputText(paths, flags);
  const send = lineOutput(flags.output, paths, [path]);
  const { errorRate, maximumEdits } = flags;
  const corrector = createCorrector(await openModel(path), { errorRate, maximumEdits });
  async function* corrected(): AsyncGenerator<string> {
    let isLineOpen = false;
    for await (const { bytes, place } of placedBlocks(text)) {
      const corrections = decodeLines(bytes, place).map((line) => corrector.correct(line));
      if (flags.json) {
        yield corrections.map((correction) => `${JSON.stringify(correction)}\n`).join("");
        continue;
      }
      // A file that lacks its last line end must not run into the next.
      if (isLineOpen) yield "\n";
      isLineOpen = bytes.at(-1) !== LINE_FEED;
      const ends = Buffer.from(bytes).toString("latin1").match(/\r?\n/g) ?? [];
      yield corrections.map(({ text }, index) => text + (ends[index] ?? "")).join("");
    }
  }
  await send(corrected());
}
