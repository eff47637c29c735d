import { InputError, readLines } from "@nlp/core";
import { type AnyHmm, SequenceError } from "@nlp/hmm";
import { loadHmm } from "@nlp/hmm/node";
import { checkNumber } from "@nlp/plumbing";
import { claimInput, inputText } from "../input.js";
import { PIECE_LENGTH, write } from "../output.js";
import { checkFlagsFit, type SequenceFlags, symbolsOf } from "./hmm.js";
import { formatDecoded, type PathFlags } from "./hmm-paths.js";

export { runAction } from "../run.js";

export async function decode(
  modelPath: string,
  paths: string[],
  flags: SequenceFlags & PathFlags,
): Promise<void> {
  if (flags.top !== undefined) checkNumber("top", flags.top, { integer: true, minimum: 1 });
  const hmm = await loadHmm<AnyHmm>(claimInput(modelPath));
  checkFlagsFit(flags, hmm.symbols !== undefined, `not for ${modelPath}`);
  if (hmm.symbols === undefined)
    return (await import("./hmm-series.js")).decodeSeries(hmm, modelPath, paths, flags);
  const spaceIsSymbol = hmm.symbols.includes(" ");
  for await (const { lines, source, firstLine } of readLines(inputText(paths, flags))) {
    let output = "";
    for (const [index, line] of lines.entries()) {
      try {
        const text = formatDecoded(hmm, symbolsOf(line, flags, spaceIsSymbol), flags);
        output += typeof text === "string" ? text : await text;
      } catch (error) {
        await write(output);
        if (!(error instanceof SequenceError)) throw error;
        throw new InputError(error.reason, { source, line: firstLine + index });
      }
      if (output.length < PIECE_LENGTH && index < lines.length - 1) continue;
      await write(output);
      output = "";
    }
  }
}
