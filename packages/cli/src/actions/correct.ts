import type { TextStream } from "@nlp/core";
import { decodeLines, LINE_FEED, placedBlocks } from "@nlp/plumbing";
import { type CorrectorOptions, createCorrector, createSegmenter } from "@nlp/tasks";
import { type InputFlags, inputText } from "../input.js";
import { lineOutput } from "../line-output.js";
import { openModel } from "../model-file.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags {
  output?: string;
}

/** Each line's new `text`, with the end that the line had, or else all of its result as JSON. */
async function* rewritten(
  input: TextStream,
  { json }: Flags,
  rewrite: (line: string) => { text: string },
): AsyncGenerator<string> {
  let isLineOpen = false;
  for await (const { bytes, place } of placedBlocks(input)) {
    const results = decodeLines(bytes, place).map(rewrite);
    if (json) {
      yield results.map((result) => `${JSON.stringify(result)}\n`).join("");
      continue;
    }
    // A file that lacks its last line end must not run into the next.
    if (isLineOpen) yield "\n";
    isLineOpen = bytes.at(-1) !== LINE_FEED;
    const ends = Buffer.from(bytes).toString("latin1").match(/\r?\n/g) ?? [];
    yield results.map(({ text }, index) => text + (ends[index] ?? "")).join("");
  }
}

export async function correct(
  path: string,
  paths: string[],
  flags: Flags & CorrectorOptions,
): Promise<void> {
  const text = inputText(paths, flags);
  const send = lineOutput(flags.output, paths, [path]);
  const { errorRate, maximumEdits } = flags;
  const corrector = createCorrector(await openModel(path), { errorRate, maximumEdits });
  await send(rewritten(text, flags, (line) => corrector.correct(line)));
}

export async function segment(path: string, paths: string[], flags: Flags): Promise<void> {
  const text = inputText(paths, flags);
  const send = lineOutput(flags.output, paths, [path]);
  const segmenter = createSegmenter(await openModel(path));
  await send(
    rewritten(text, flags, (line) => {
      const words = segmenter.segment(line);
      return { text: words.join(" "), words };
    }),
  );
}
