import type { Bucket, Ranking } from "./ranking.js";
import { MOSTLY_REPEATED, type Scores } from "./scores.js";

/** What `filterStream` read and wrote. */
export interface FilterSummary {
  /** Blank ones included, and skipped records not. */
  documents: number;
  kept: number;
  blank: number;
  mostlyRepeated: number;
  skippedRecords: number;
  tokens: number;
  unknownTokens: number;
  /** Of the perplexity, to four digits, by percentile: 10, 30, 50, 60 and 90. Empty if all is blank. */
  percentiles: Record<number, number>;
  /** How many documents have a perplexity from each power of two up to the next, in ascending order. */
  histogram: { from: number; documents: number }[];
  /** With `buckets`: the cut-offs, which give the same buckets if they are passed again. */
  cutoffs?: readonly number[];
  buckets?: Record<Bucket, number>;
}

const PERCENTILES = [10, 30, 50, 60, 90];

/** Adds up a summary. Perplexities are counted by their first four digits, so its size is bounded. */
export class SummaryTotals {
  private readonly counts = {
    documents: 0,
    kept: 0,
    blank: 0,
    mostlyRepeated: 0,
    skippedRecords: 0,
    tokens: 0,
    unknownTokens: 0,
  };
  private readonly buckets = { head: 0, middle: 0, tail: 0 };
  private readonly perplexities = new Map<number, number>();

  constructor(private readonly ranking: Ranking) {}

  add(scores: Scores, skippedRecords: number): void {
    const { counts, perplexities } = this;
    counts.skippedRecords += skippedRecords;
    scores.tokens.forEach((tokens, index) => {
      counts.documents++;
      counts.kept += scores.kept[index];
      counts.tokens += tokens;
      counts.unknownTokens += scores.unknownTokens[index];
      if (scores.repeatedShare[index] > MOSTLY_REPEATED) counts.mostlyRepeated++;
      const bucket = this.ranking.bucketOf(scores.cost[index]);
      if (bucket) this.buckets[bucket]++;
      const rounded = Number(scores.perplexity[index].toPrecision(4));
      if (tokens === 0) counts.blank++;
      else perplexities.set(rounded, (perplexities.get(rounded) ?? 0) + 1);
    });
  }

  result(): FilterSummary {
    const { counts, buckets } = this;
    const summary: FilterSummary = { ...counts, percentiles: {}, histogram: [] };
    const { percentiles, histogram } = summary;
    const total = counts.documents - counts.blank;
    let below = 0;
    for (const [value, documents] of [...this.perplexities].sort(
      ([left], [right]) => left - right,
    )) {
      // The value at a percentile's rank is the last with no more than that many below it.
      for (const percentile of PERCENTILES)
        if (below <= Math.round((percentile / 100) * total)) percentiles[percentile] = value;
      below += documents;
      const from = 2 ** Math.floor(Math.log2(value));
      if (histogram.at(-1)?.from !== from) histogram.push({ from, documents: 0 });
      histogram[histogram.length - 1].documents += documents;
    }
    const { cutoffs } = this.ranking;
    return cutoffs ? { ...summary, cutoffs, buckets } : summary;
  }
}
