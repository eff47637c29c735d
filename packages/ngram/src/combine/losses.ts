// What dropping each n-gram would cost, in nats of relative entropy a token.
import { END_ID, START_ID } from "@nlp/core";
import { SuffixSweep, scatter, type WorkingTable } from "../tables/table.js";
import { cutForSize } from "./drop.js";
import type { Usage } from "./usage.js";

/** One value an n-gram, by order. Unigrams have `Infinity`, so that they always stay. */
export type Ranks = Float32Array[];

function emptyRanks(tables: readonly WorkingTable[]): Ranks {
  const ranks = tables.map(({ words }) => new Float32Array(words.length));
  ranks[0].fill(Infinity);
  return ranks;
}

/**
 * Raises each n-gram's value to that of any longer n-gram that it begins or ends. So a cut at any value
 * keeps the prefix and the suffix of all that it keeps, which KenLM needs.
 */
export function closeDownward(tables: readonly WorkingTable[], ranks: Ranks): Ranks {
  for (let level = tables.length - 1; level > 1; level--) {
    raiseContexts(ranks[level], tables[level].starts, ranks[level - 1]);
    raiseSuffixes(ranks[level], tables[level].suffixes, ranks[level - 1]);
  }
  return ranks;
}

function raiseContexts(own: Float32Array, starts: Int32Array, lower: Float32Array): void {
  for (let context = 0; context < lower.length; context++) {
    for (let index = starts[context]; index < starts[context + 1]; index++)
      lower[context] = Math.max(lower[context], own[index]);
  }
}

function raiseSuffixes(own: Float32Array, suffixes: Int32Array, lower: Float32Array): void {
  for (let index = 0; index < suffixes.length; index++)
    lower[suffixes[index]] = Math.max(lower[suffixes[index]], own[index]);
}

/**
 * Stolcke's criterion (1998). With p an n-gram's probability, q its suffix's, r the mass that backs
 * off, and α′ the back-off weight without it: P(h) · (p · ln(p / α′q) + r · ln(α / α′)).
 */
export function entropyLosses(tables: readonly WorkingTable[]): Ranks {
  const ranks = emptyRanks(tables);
  // P(h), by the chain rule. As in SRILM, <s> is as likely as </s>.
  let weights = tables[0].probabilities.slice();
  weights[START_ID] = weights[END_ID];
  for (let level = 1; level < tables.length; level++) {
    const { starts, backoffs, probabilities } = tables[level];
    const sweep = new SuffixSweep(tables[level], tables[level - 1]);
    const joint = new Float64Array(probabilities.length);
    const losses = ranks[level];
    for (let context = 0; context < backoffs.length; context++) {
      const unlisted = sweep.unlisted(context);
      const rest = backoffs[context] * unlisted;
      for (let index = starts[context]; index < starts[context + 1]; index++) {
        const own = probabilities[index];
        const shorter = sweep.shorter(index);
        const backoff = (rest + own) / (unlisted + shorter);
        let loss = own > 0 ? own * Math.log(own / (backoff * shorter)) : 0;
        if (rest > 0) loss += rest * Math.log(backoffs[context] / backoff);
        if (weights[context] * loss > 0) losses[index] = weights[context] * loss;
        joint[index] = weights[context] * own;
      }
    }
    weights = joint;
  }
  return closeDownward(tables, ranks);
}

/**
 * The evidence that parts n-grams seen once from the rest. Most bigrams are seen once, and have about
 * 0.3 under Kneser-Ney and 1 under Witten-Bell. The bounds serve models that have lost theirs.
 */
function solidEvidence(bigrams: Float32Array): number {
  const lowerQuartile = cutForSize([bigrams], Math.ceil(0.75 * bigrams.length)).loss;
  return 1.9 * Math.min(1, Math.max(0.3, lowerQuartile));
}

/**
 * A model keeps no counts, but shows them: what an n-gram has beyond backing off, over what each of its
 * context's n-grams gave up on average, is (count − discount) / discount. Kneser-Ney's lower orders
 * count distinct extensions, so an n-gram also has the evidence of the longer ones that it ends.
 * The result is scaled so that 1 or more is solid.
 */
export function evidenceOf(tables: readonly WorkingTable[]): Ranks {
  const ranks = emptyRanks(tables);
  for (let level = tables.length - 1; level > 0; level--) {
    const { starts, backoffs, probabilities, suffixes } = tables[level];
    const sweep = new SuffixSweep(tables[level], tables[level - 1]);
    const own = ranks[level];
    for (let context = 0; context < backoffs.length; context++) {
      const listed = starts[context + 1] - starts[context];
      for (let index = starts[context]; index < starts[context + 1]; index++) {
        const evidence = (probabilities[index] / backoffs[context] - sweep.shorter(index)) * listed;
        if (evidence > own[index]) own[index] = evidence;
      }
    }
    raiseSuffixes(own, suffixes, ranks[level - 1]);
  }
  const solid = solidEvidence(ranks[1]);
  for (const values of ranks)
    for (let index = 0; index < values.length; index++) values[index] /= solid;
  return ranks;
}

/**
 * With C the share of tokens that end in an n-gram, and E the share that backing off would give it:
 * C · ln(C / E) − C + E. Weak evidence lowers that steeply, since on held-out text the most surprising
 * n-grams seen once recur a third as often as the model expects. It uses `usage` up.
 */
export function usageLosses(tables: readonly WorkingTable[], usage: Usage, evidence: Ranks): Ranks {
  const ranks = emptyRanks(tables);
  for (let level = tables.length - 1; level > 0; level--) {
    const { starts, backoffs, probabilities, suffixes } = tables[level];
    const sweep = new SuffixSweep(tables[level], tables[level - 1]);
    const [weights, shares] = [usage.contexts[level], usage.ngrams[level]];
    const [losses, support] = [ranks[level], evidence[level]];
    for (let context = 0; context < backoffs.length; context++) {
      const unlisted = sweep.unlisted(context);
      const rest = backoffs[context] * unlisted;
      for (let index = starts[context]; index < starts[context + 1]; index++) {
        const shorter = sweep.shorter(index);
        const backoff = (rest + probabilities[index]) / (unlisted + shorter);
        const expected = weights[context] * backoff * shorter;
        const share = shares[index];
        const trust = Math.min(1, support[index] * support[index]);
        const loss = trust * trust * (share * Math.log(share / expected) - share + expected);
        if (loss > 0) losses[index] = loss;
      }
    }
    scatter(shares, suffixes, usage.ngrams[level - 1]);
    scatter(weights, tables[level - 1].suffixes, usage.contexts[level - 1]);
  }
  return closeDownward(tables, ranks);
}
