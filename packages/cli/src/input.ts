import { OptionError, proseToLines, type TextSource, type WorkOptions } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { sentenceSources } from "@nlp/plumbing";
import { inputBehind } from "./check-output.js";
import { flagOf } from "./command-terms.js";
import { notice } from "./output.js";
import { printable } from "./printable.js";
import { showProgress } from "./progress.js";

/** Hands a library call the terminal's progress bar and notices. */
export const work: WorkOptions = {
  onProgress: (progress) => showProgress({ ...progress, stage: printable(progress.stage) }),
  onNotice: notice,
};

/** The flags that most commands have. */
export interface InputFlags {
  json?: boolean;
  threads?: number;
  encoding?: string;
  prose?: boolean;
  field?: string;
  skipBadRecords?: boolean;
}

export function orStandardInput(paths: readonly string[]): readonly string[] {
  return paths.length > 0 ? paths : ["-"];
}

let isStandardInputTaken = false;

/** Returns `path`. Refuses an input that results would be appended to, and a second reader of standard input. */
export function claimInput(path: string): string {
  // A model would be spoilt, and a text read on until the disk is full.
  if (inputBehind(1, [path]) !== undefined)
    throw new OptionError("standard output", `is also the input ${path}`);
  if (path !== "-") return path;
  if (isStandardInputTaken)
    throw new OptionError("standard input", "can be read only once; name a file for the other use");
  isStandardInputTaken = true;
  return path;
}

/** The named files, or standard input if there are none. */
export function inputFiles(paths: readonly string[], options: InputFlags): TextSource[] {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new OptionError("text", "is missing: name a file, pipe text in, or give - to type it");
  }
  const inputs = orStandardInput(paths);
  for (const path of inputs) claimInput(path);
  return textFiles(inputs, { ...work, encoding: options.encoding });
}

/** `inputFiles` that hold sentences or documents. */
export function inputText(paths: readonly string[], options: InputFlags): TextSource[] {
  const records = paths.find((path) => /\.(jsonl|ndjson)(\.gz|\.zst)?$/i.test(path));
  if (records !== undefined && options.field === undefined) {
    const advice = flagOf("field") ? "read JSON Lines with --field" : "take the text out first";
    notice(`${records} is read as plain text, keys and all; ${advice}`);
  }
  const files = sentenceSources(inputFiles(paths, options));
  return options.prose ? proseToLines(files) : files;
}
