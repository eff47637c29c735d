import type { Store } from "../store.js";
import { BATCH, lookUps } from "./look-ups.js";
import { BACKOFF, FIRST_CHILD, PROBABILITY, type Records } from "./records.js";

type StepBatch = (records: Records, ...rest: Parameters<Store["stepBatch"]>) => void;

/** Made once, for the reason that `lookUps` gives. */
let shared: StepBatch | undefined;

/** `step` for many states, a level at a time, so that their cache misses overlap. */
export const stepBatch: StepBatch = (records, states, words, count, next, log10) => {
  shared ??= createStepBatch();
  shared(records, states, words, count, next, log10);
};

function createStepBatch(): StepBatch {
  const { tags, slots, set, run, prefetch } = lookUps();
  // One element a step: its score so far, and the slot found at the level last searched, or -1.
  const scores = new Float64Array(BATCH);
  const found = new Int32Array(BATCH).fill(-1);

  return ({ trie, hasAllSuffixes }, states, words, count, next, log10) => {
    const order = trie.length;
    const scale = 1 / trie[0].slots;
    const suffixMask = hasAllSuffixes ? -1 : 0;
    for (let first = 0; first < count; first += BATCH) {
      const size = Math.min(BATCH, count - first) | 0;
      for (let index = 0; index < size; index++) {
        tags[index] = index;
        slots[index] = words[first + index];
      }
      prefetch(trie[0], size, 1);
      for (let level = 0, hits = size; ; level++) {
        const { integers, floats, stride } = trie[level];
        for (let hit = 0; hit < hits; hit++) {
          found[tags[hit]] = slots[hit];
          scores[tags[hit]] = floats[(Math.imul(slots[hit], stride) + PROBABILITY) | 0];
        }
        if (level === order - 1) break;
        // The steps that have a context of this length, and a slot for it.
        let pending = 0;
        for (let index = 0, at = first * order + level + 1; index < size; index++) {
          const context = states[at];
          next[at] = found[index];
          tags[pending] = index | (found[index] & suffixMask & 0x80000000);
          slots[pending] = context;
          pending = (pending + (~context >>> 31)) | 0;
          found[index] = -1;
          at = (at + order) | 0;
        }
        let searches = 0;
        for (let entry = 0; entry < pending; entry++) {
          const tag = tags[entry];
          const index = tag & (BATCH - 1);
          const record = slots[entry] << 2;
          const start = integers[(record + FIRST_CHILD) | 0];
          const end = integers[(record + 4 + FIRST_CHILD) | 0];
          // To be overwritten if the longer n-gram is found.
          scores[index] += floats[(record + BACKOFF) | 0];
          set(searches, index, words[(first + index) | 0], start, end, scale);
          // Keep it if the context has children, and a missing suffix has not made its tag negative.
          searches = (searches + (((start - end) & ~tag) >>> 31)) | 0;
        }
        hits = run(trie[level + 1], searches);
      }
      for (let index = 0; index < size; index++) {
        log10[first + index] = scores[index];
        found[index] = -1;
      }
    }
  };
}
