// Whatever a parser accepts is put to work. Each function throws if it proves unsound.
import { deepStrictEqual, ok } from "node:assert";
import { Encoder, NlpError, type Random, type Tokenizer } from "@nlp/core";
import {
  type AnyHmm,
  chainLogProbability,
  createFilter,
  fitHmm,
  type Hmm,
  type Label,
  logLikelihood,
  type MarkovChain,
  posteriors,
  sampleChain,
  sampleHmm,
  stationaryDistribution,
  type TaggedSentence,
  type Tagger,
  tableFaults,
  viterbi,
} from "@nlp/hmm";
import {
  explain,
  generate,
  modelFromBytes,
  modelToBytes,
  modelToCompactBytes,
  type NgramModel,
  prune,
  writeArpa,
} from "@nlp/ngram";
import { pick } from "./mutate.js";

/** The result, or `undefined` after a typed error. Any other error goes through. */
export async function unlessRefused<Result>(
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof NlpError) return undefined;
    throw error;
  }
}

export async function textOf(chunks: AsyncIterable<Uint8Array | string>): Promise<string> {
  let text = "";
  for await (const chunk of chunks) text += Buffer.from(chunk).toString();
  return text;
}

export function checkNoNaN(value: unknown, what: string): void {
  ok(!Number.isNaN(value), `${what} is NaN`);
  if (typeof value === "object" && value !== null)
    for (const item of Object.values(value)) checkNoNaN(item, what);
}

const SENTENCE = "a b a zz ñ b b";

/** These take longer than parsing does, so each model gets one. They may refuse it. */
const MODEL_USES: ((model: NgramModel) => unknown)[] = [
  (model) => checkNoNaN([model.predict("a"), model.predict("", { prefix: "b" })], "predict"),
  (model) => checkNoNaN([model.distribution("a b"), model.distribution("")], "distribution"),
  (model) => checkNoNaN(explain(model, SENTENCE), "explain"),
  (model) => generate(model, { maximumTokens: 8 }),
  (model) => generate(model, { maximumTokens: 8, temperature: 0.5, topP: 0.9 }),
  async (model) => ok(!/^NaN\t|\t.*\tNaN$/m.test(await textOf(writeArpa(model))), "ARPA has NaN"),
  (model) => checkNoNaN(prune(model, { threshold: 0.01 }).scoreTokens(SENTENCE), "prune"),
  (model) =>
    checkNoNaN(modelFromBytes(modelToCompactBytes(model)).scoreTokens(SENTENCE), "compact"),
];

/** A packed store's n-grams are checked only as they are listed, so their damage may show late. */
export async function useModel(
  model: NgramModel,
  random: Random,
  { isCheckedLate = false } = {},
): Promise<void> {
  checkNoNaN(model.scoreTokens(SENTENCE), "a token's score");
  // The binary reader checks every record.
  const reopen = (): void =>
    checkNoNaN(modelFromBytes(modelToBytes(model)).score(SENTENCE), "score");
  if ("hasAllSuffixes" in model.store.listing && random() < 0.2)
    await (isCheckedLate ? unlessRefused(reopen) : reopen());
  else await unlessRefused(() => pick(random, MODEL_USES)(model));
}

/** A file's rules are read only as text meets them, so their damage may show late. */
export async function useTokenizer(tokenizer: Tokenizer): Promise<void> {
  const text = "the cats  a b q zz ﬁn\u00a0000 <sep>猫鱼 😀 the";
  await unlessRefused(() => {
    const tokens = tokenizer.tokenize(text);
    const encoder = new Encoder(tokenizer, (token) => 3 + tokens.indexOf(token));
    encoder.addSentence(text);
    const numbered = Array.from(encoder.ids.subarray(0, encoder.length), (id) => tokens[id - 3]);
    deepStrictEqual(numbered.slice(1, -1), tokens);
    ok(typeof tokenizer.detokenize(tokens) === "string");
  });
}

export function useChain(chain: MarkovChain<Label>): void {
  deepStrictEqual(tableFaults(chain), []);
  checkNoNaN(stationaryDistribution(chain), "the stationary distribution");
  ok(chainLogProbability(chain, sampleChain(chain, { length: 4 })) < 1e-4, "a probability above 1");
}

export async function useHmm(hmm: Hmm<Label, Label>): Promise<void> {
  useChain(hmm);
  checkNoNaN(sampleHmm(hmm, { length: 4 }), "a sample");
  ok(logLikelihood(hmm, hmm.symbols) < 1e-5, "a likelihood above 1");
  await unlessRefused(() =>
    checkNoNaN([viterbi(hmm, hmm.symbols), posteriors(hmm, hmm.symbols)], "decoding"),
  );
}

export async function useSeries(hmm: AnyHmm): Promise<void> {
  if (hmm.symbols) return useHmm(hmm);
  const { observations } = sampleHmm(hmm, { length: 4 });
  checkNoNaN(observations, "a sample");
  const rows = [...(observations as number[][]), null];
  await unlessRefused(() => {
    checkNoNaN(
      [viterbi(hmm, rows), posteriors(hmm, rows), rows.map(createFilter(hmm).update)],
      "decoding",
    );
    checkNoNaN(fitHmm([rows], { start: hmm, iterations: 1 }), "a fit");
  });
}

export function useTagger(tagger: Tagger): void {
  const { tags, confidences } = tagger.annotate(["A", "b", "a-b", "2", "a"]);
  for (const tag of [...tags, tagger.commonestTag("a"), tagger.commonestTag("zz")])
    ok(tagger.tags.includes(tag), "a tag is not the tagger's");
  ok(confidences.every(Number.isFinite), "a confidence is not finite");
}

export function useSentences(sentences: TaggedSentence[]): void {
  for (const { words, tags, multiwords = [] } of sentences) {
    ok(
      words.length === tags.length && [...words, ...tags].every(Boolean),
      "a word or tag is empty",
    );
    for (const { start, end } of multiwords)
      ok(start >= 0 && start < end && end <= words.length, "a range is outside its sentence");
  }
}
