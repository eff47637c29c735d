import type { Records } from "./records.js";
import { step } from "./step.js";

export function stepBatch(
  records: Records,
  states: Int32Array,
  words: Int32Array,
  count: number,
  next: Int32Array,
  log10: Float64Array,
): void {
  const width = records.trie.length;
  for (let index = 0, at = 0; index < count; index++, at += width)
    log10[index] = step(records, states.subarray(at), words[index], next.subarray(at));
}
