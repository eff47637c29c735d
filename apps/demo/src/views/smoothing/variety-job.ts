import { SENTENCE_END } from "@nlp/core";
import { countCorpus } from "../../model/load.js";
import type { Reading } from "../../model/settings.js";
import type { Work } from "../../worker/protocol.js";

export interface Variety {
  word: string;
  count: number;
  /** How many distinct words come just before it. */
  contexts: number;
}

const MOST_WORDS = 500;

/** The commonest words, each with Kneser-Ney's count beside its own. */
export async function contextVariety(reading: Reading, work: Work): Promise<Variety[]> {
  const { counts } = await countCorpus(reading, 2, work);
  return counts
    .successors([])
    .filter(({ word }) => word !== SENTENCE_END)
    .slice(0, MOST_WORDS)
    .map(({ word, count }) => ({ word, count, contexts: counts.continuationCount([word]) }));
}
