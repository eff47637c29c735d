import { OptionError } from "@nlp/core";
import {
  type GenerateOptions,
  generateSentences,
  type PredictOptions,
  sentenceLengths,
} from "@nlp/ngram";
import { checkNumber } from "@nlp/plumbing";
import { work } from "../input.js";
import { openModel } from "../model-file.js";
import { type Cell, report, toJson, write, writeLines } from "../output.js";
import { printable } from "../printable.js";
import { type TokenizerFlags, withoutTokenizerFlags } from "../text-options.js";

export { runAction } from "../run.js";

type Flags = TokenizerFlags & { json?: boolean };

export async function predict(
  path: string,
  context: string[],
  flags: Flags & PredictOptions & { all?: boolean },
): Promise<void> {
  const { all, json, ...given } = withoutTokenizerFlags(flags);
  if (all && given.top !== undefined) throw new OptionError("top", "cannot be combined with --all");
  const options = all ? { ...given, top: Infinity, includeUnknown: true } : given;
  const predictions = (await openModel(path, flags)).predict(context.join(" "), options);
  if (json) return write(`${toJson(predictions)}\n`);
  // The word comes last, so that a tab alone aligns the columns, however many rows there are.
  const rows = predictions.map(
    ({ word, probability }) => `${probability.toPrecision(6).padEnd(11)}\t${printable(word)}\n`,
  );
  await write(rows.join(""));
}

export async function generate(
  path: string,
  flags: Flags & GenerateOptions & { count: number },
): Promise<void> {
  const { count, json, ...options } = withoutTokenizerFlags(flags);
  checkNumber("count", count, { integer: true, minimum: 1 });
  const sentences = generateSentences(await openModel(path, flags), options);
  function* lines(): Generator<string> {
    for (let done = 0; done < count; done++) {
      const sentence = sentences.next().value;
      yield json ? JSON.stringify(sentence) : printable(sentence.text);
    }
  }
  await writeLines(lines());
}

export async function lengths(
  path: string,
  flags: Flags & { maximumLength?: number },
): Promise<void> {
  const result = sentenceLengths(await openModel(path), {
    ...work,
    maximumLength: flags.maximumLength,
  });
  const rows = result.probabilities.map((probability, length): Cell[] => [
    length,
    probability.toFixed(6),
  ]);
  await report(
    flags,
    result,
    [...rows, ["longer", result.longer.toFixed(6)]],
    ["tokens", "probability"],
  );
}
