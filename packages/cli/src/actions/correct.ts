import { readLines } from "@nlp/core";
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
  const corrector = createCorrector(await openModel(path), flags);
  const format = (line: string): string => {
    const correction = corrector.correct(line);
    return `${flags.json ? JSON.stringify(correction) : correction.text}\n`;
  };
  async function* corrected(): AsyncGenerator<string> {
    for await (const { lines } of readLines(text)) yield lines.map(format).join("");
  }
  await send(corrected());
}
