import { evaluateStream } from "@nlp/ngram/node";
import { type InputFlags, inputText, work } from "../input.js";
import { openModel } from "../model-file.js";
import { report } from "../output.js";
import { describeReading, describeVocabulary } from "./inspect.js";

interface Flags extends InputFlags {
  threads?: number;
  json?: boolean;
}

export async function perplexity(path: string, paths: string[], flags: Flags): Promise<void> {
  const text = inputText(paths, flags);
  const result = await evaluateStream(await openModel(path, flags), text, {
    ...work,
    threads: flags.threads,
  });
  const { conditions } = result;
  await report(flags, result, [
    ["perplexity", result.perplexity],
    ["excluding unknown words", result.perplexityExcludingUnknown],
    ["cross-entropy, bits a token", result.crossEntropy],
    ["bits per character", result.bitsPerCharacter ?? `none: ${result.bitsPerCharacterReason}`],
    ["sentences", result.sentences],
    ["tokens, with </s>", result.tokens],
    [
      "unknown tokens",
      `${result.unknownTokens} (${(100 * result.unknownRate).toFixed(2)}%), ${conditions.unknownWords}`,
    ],
    ["tokenizer", describeReading(conditions.tokenizer, conditions.normalization)],
    ["vocabulary", describeVocabulary(conditions.vocabulary)],
    ["text fingerprint", conditions.textFingerprint],
  ]);
}
