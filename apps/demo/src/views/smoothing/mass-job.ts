import { SENTENCE_START, UNKNOWN } from "@nlp/core";
import { explain } from "@nlp/ngram";
import { gives, literal, program } from "../../code.js";
import { corpusCode } from "../../model/code.js";
import { loadModel, textOptions } from "../../model/load.js";
import { METHODS, type Method, type Recipe } from "../../model/settings.js";
import { smootherOf } from "../../model/smoothers.js";
import type { Work } from "../../worker/protocol.js";

/** One word, or all the rest of those seen, or of those unseen, after the context. */
export interface Bar {
  word?: string;
  words: number;
  count: number;
  /** Its probability by each method. */
  probabilities: Record<Method, number>;
}

export interface MassMoved {
  context: string[];
  seen: Bar[];
  unseen: Bar[];
  /** All the unseen words together. */
  reserved: Bar;
  code: string;
}

/** Each group shows this many words by name, or all of them if it has hardly more. */
const NAMED = 5;

export async function massMoved(
  request: Omit<Recipe, "method"> & { input: string },
  work: Work,
): Promise<MassMoved> {
  const { model, counts } = await loadModel({ ...request, method: "mle" }, work);
  if (!counts) throw new Error("a loaded model has no counts");
  const { vocabulary } = counts;
  const [{ context }] = explain(model, [UNKNOWN], { context: request.input }).factors;
  const rows: [Method, Float64Array][] = [];
  for (const method of METHODS) {
    rows.push([
      method,
      (await loadModel({ ...request, method }, work)).model.distribution(context),
    ]);
  }
  const followers = new Map(counts.successors(context).map(({ word, count }) => [word, count]));
  const bar = (words: string[]): Bar => {
    const ids = words.map((word) => vocabulary.id(word));
    return {
      word: words.length === 1 ? words[0] : undefined,
      words: words.length,
      count: words.reduce((sum, word) => sum + (followers.get(word) ?? 0), 0),
      probabilities: Object.fromEntries(
        rows.map(([method, row]) => [method, ids.reduce((sum, id) => sum + row[id], 0)]),
      ) as Bar["probabilities"],
    };
  };
  const bars = (words: string[]): Bar[] => {
    const named = words.length <= NAMED + 3 ? words : words.slice(0, NAMED);
    const rest = words.slice(named.length);
    return [...named.map((word) => bar([word])), ...(rest.length > 0 ? [bar(rest)] : [])];
  };
  const commonest = new Set([
    ...counts.successors([]).map(({ word }) => word),
    ...vocabulary.predictedWords(),
  ]);
  const unseenWords = [...commonest].filter(
    (word) => !followers.has(word) && word !== SENTENCE_START,
  );
  const [seen, unseen] = [bars([...followers.keys()]), bars(unseenWords)];
  const [{ word, probabilities }] = [...unseen, ...seen];
  const line = (method: Method): string =>
    gives(`probability(${smootherOf({ ...request, method }).code})`, probabilities[method]);
  const code = program(
    corpusCode(request),
    `const counts = countNgrams(corpus, ${literal({ order: request.order, ...textOptions(request) })});`,
    `const probability = (smoothing) =>\n  train(counts, { smoothing }).probability(${literal(word)}, ${literal(context)});`,
    ...(["mle", "add-k", "interpolation", "kneser-ney"] as const).map(line),
  );
  return { context, seen, unseen, reserved: bar(unseenWords), code };
}
