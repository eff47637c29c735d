import { OptionError } from "@nlp/core";
import { checkWritable, statusOf } from "@nlp/core/node";
import type { NgramModel } from "@nlp/ngram";
import { loadModel } from "@nlp/ngram/node";
import { work } from "./input.js";

export function openModel(
  path: string,
  { threads }: { threads?: number } = {},
): Promise<NgramModel> {
  return loadModel(path, { ...work, threads });
}

/** Refuses, before any long work, an output that cannot be written or that would replace one of `texts`. */
export function checkOutput(output: string, texts: readonly (string | undefined)[] = []): void {
  checkWritable(output);
  const target = statusOf(output);
  for (const text of target?.isFile() ? texts : []) {
    const source = text && statusOf(text === "-" ? 0 : text);
    if (source && source.ino === target?.ino && source.dev === target.dev) {
      throw new OptionError("output", `is also an input, and writing it would lose ${output}`);
    }
  }
}
