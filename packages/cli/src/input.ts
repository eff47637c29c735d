import { OptionError, proseToLines, type TextSource, type WorkOptions } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { notice, printable } from "./output.js";
import { showProgress } from "./progress.js";

/** Hands a library call the terminal's progress bar and notices. */
export const work: WorkOptions = {
  onProgress: (progress) => showProgress({ ...progress, stage: printable(progress.stage) }),
  onNotice: notice,
};

export interface InputFlags {
  encoding?: string;
  prose?: boolean;
}

export function orStandardInput(paths: readonly string[]): readonly string[] {
  return paths.length > 0 ? paths : ["-"];
}

/** The named files, or standard input if there are none. */
export function inputText(paths: readonly string[], options: InputFlags): TextSource[] {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new OptionError("text", "is missing: name a file, pipe text in, or give - to type it");
  }
  const files = textFiles(orStandardInput(paths), { ...work, encoding: options.encoding });
  return options.prose ? proseToLines(files) : files;
}
