import type { Normalization, TextOptions, Tokenizer, TokenizerName } from "@nlp/core";
import { loadTokenizer } from "@nlp/core/node";
import type { Command } from "commander";
import { checkOutput, isStandardOutput } from "./check-output.js";

export interface TokenizerFlags {
  /** `openTokenizerFile` has put its tokenizer in place of a file's name. */
  tokenizer?: TokenizerName | Tokenizer;
  lowercase?: boolean;
  dropPunctuation?: boolean;
  normalize?: Normalization["form"];
}

function normalizationOf(flags: TokenizerFlags): Partial<Normalization> {
  const { normalize, lowercase, dropPunctuation } = flags;
  return { form: normalize, lowercase, dropPunctuation };
}

export function textOptions(flags: TokenizerFlags): TextOptions {
  const { tokenizer } = flags;
  if (typeof tokenizer === "object") return { tokenizer };
  return { tokenizer, normalization: normalizationOf(flags) };
}

/** For a command that hands its other flags on to a library. */
export function withoutTokenizerFlags<Flags extends TokenizerFlags>(
  flags: Flags,
): Omit<Flags, keyof TokenizerFlags> {
  const { tokenizer, lowercase, dropPunctuation, normalize, ...others } = flags;
  return others;
}

/** Where `--tokenizer` names a file, puts its tokenizer there. */
export async function openTokenizerFile(command: Command): Promise<void> {
  const { tokenizer, output } = command.opts();
  const path: string | undefined = tokenizer?.path;
  if (path === undefined) return;
  if (output !== undefined && !isStandardOutput(output)) checkOutput(output, [path]);
  const normalization = normalizationOf(command.opts());
  command.setOptionValueWithSource(
    "tokenizer",
    await loadTokenizer(path, { normalization }),
    "cli",
  );
}
