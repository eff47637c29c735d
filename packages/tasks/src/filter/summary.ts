import { type Bucket, type DocumentScore, MOSTLY_REPEATED } from "./scores.js";

/** What `filterStream` read and wrote. */
export interface FilterSummary {
  /** Blank ones included, and skipped records not. */
  documents: number;
  kept: number;
  blank: number;
  mostlyRepeated: number;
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
    tokens: 0,
    unknownTokens: 0,
  };
  private readonly buckets = { head: 0, middle: 0, tail: 0 };
  private readonly perplexities = new Map<number, number>();

  add(scores: readonly (DocumentScore | undefined)[]): void {
    const { counts, perplexities } = this;
    for (const score of scores.filter((score) => score !== undefined)) {
      counts.documents++;
      counts.kept += Number(score.kept);
      counts.tokens += score.tokens;
      counts.unknownTokens += score.unknownTokens;
      if (Number(score.repeatedShare) > MOSTLY_REPEATED) counts.mostlyRepeated++;
      if (score.bucket) this.buckets[score.bucket]++;
      const rounded = Number(score.perplexity?.toPrecision(4));
      if (score.perplexity === null) counts.blank++;
      else perplexities.set(rounded, (perplexities.get(rounded) ?? 0) + 1);
    }
  }

  result(cutoffs?: readonly number[]): FilterSummary {
    const { counts, buckets } = this;
    const summary: FilterSummary = { ...counts, percentiles: {}, histogram: [] };
    const { percentiles, histogram } = summary;
    const total = counts.documents - counts.blank;
    let below = 0;
    const sorted = [...this.perplexities].sort(([left], [right]) => left - right);
    for (const [value, documents] of sorted) {
      // The value at a percentile's rank is the last with no more than that many below it.
      for (const percentile of PERCENTILES)
        if (below <= Math.round((percentile / 100) * total)) percentiles[percentile] = value;
      below += documents;
      const from = 2 ** Math.floor(Math.log2(value));
      if (histogram.at(-1)?.from !== from) histogram.push({ from, documents: 0 });
      histogram[histogram.length - 1].documents += documents;
    }
    return cutoffs ? { ...summary, cutoffs, buckets } : summary;
  }
}
