import type { CountTable } from "@nlp/core";
import { START_ID } from "@nlp/core";

/**
 * Element `k` is the range of the k-grams that open with `<s>`: they are neighbours, since tables
 * are sorted. Element 0 is empty.
 */
export function openingRanges(tables: readonly CountTable[]): [number, number][] {
  const ranges: [number, number][] = [
    [0, 0],
    [START_ID, START_ID + 1],
  ];
  for (let order = 2; order <= tables.length; order++) {
    const { starts } = tables[order - 1];
    ranges.push([starts[ranges[order - 1][0]], starts[ranges[order - 1][1]]]);
  }
  return ranges;
}
