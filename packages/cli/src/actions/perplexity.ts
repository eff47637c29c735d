import { InputError, OptionError, readText } from "@nlp/core";
import { CacheModel, fitCache, type NgramModel } from "@nlp/ngram";
import { evaluateStream } from "@nlp/ngram/node";
import { type InputFlags, work } from "../input.js";
import { openModel } from "../model-file.js";
import { report } from "../output.js";
import { inputSentences } from "../records.js";
import { describeReading, describeVocabulary } from "./inspect.js";

export { runAction } from "../run.js";

type Evaluation = Awaited<ReturnType<typeof evaluateStream>>;

interface Flags extends InputFlags {
  cache?: boolean;
  dev?: string;
  window?: number;
}

async function cacheFor(model: NgramModel, flags: Flags): Promise<CacheModel> {
  const { dev, window } = flags;
  if (dev === undefined) return new CacheModel(model, { window });
  const text = await readText(
    inputSentences([dev], flags, { joinsLines: () => model.tokenizer.joinsLines }),
  );
  if (text.trim() === "") throw new InputError("the dev text has no sentences", { source: dev });
  return new CacheModel(model, fitCache(model, text, { ...work, window }));
}

/** Unknown words flatter a text under the convention, so where that shows, the fair figure comes first. */
function perplexityRows({ perplexity, rankingPerplexity }: Evaluation): [string, number][] {
  if (rankingPerplexity === null || rankingPerplexity === perplexity)
    return [["perplexity", perplexity]];
  return [
    ["perplexity, each unknown word priced as a rare one", rankingPerplexity],
    ["by the convention, each unknown word as <unk>", perplexity],
  ];
}

export async function perplexity(path: string, paths: string[], flags: Flags): Promise<void> {
  for (const name of ["dev", "window"] as const) {
    if (flags[name] !== undefined && !flags.cache) throw new OptionError(name, "needs `cache`");
  }
  const text = inputSentences(paths, flags, { joinsLines: () => model.tokenizer.joinsLines });
  const model = await openModel(path, flags);
  const cache = flags.cache ? await cacheFor(model, flags) : undefined;
  const result = await (cache?.evaluateStream(text, work) ??
    evaluateStream(model, text, { ...work, threads: flags.threads }));
  const { conditions } = result;
  const weights = flags.dev ? "fitted" : "default";
  await report(flags, { ...result, cache: cache?.options }, [
    ...perplexityRows(result),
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
    ...(cache ? [["cache", `the last ${cache.options.window} tokens, ${weights} weights`]] : []),
  ]);
}
