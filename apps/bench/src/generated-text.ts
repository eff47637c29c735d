// Text of any length whose vocabulary and n-grams grow as those of real text do. Each context has
// its own endless list of successors, computed by hashing, of which the first few are the likeliest.
import { createRandom } from "@nlp/core";

/** The chance of continuing from the last 1, 2, 3 or 4 words, cumulated. The rest take no context. */
const CONTEXT_CHANCES = [0.5, 0.8, 0.9, 0.94];
/** Rare words follow a steeper power law than the commonest. */
const COMMON_WORDS = 9000;
const COMMON_SHARE = 0.915;
const TAIL_EXPONENT = -1.5;
const ALPHABETS = ["bcdfghjklmnpqrstvw", "aeiou"];

function hash(left: number, right: number): number {
  let mixed = Math.imul(left ^ (left >>> 15), 0x85ebca77) + Math.imul(right + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0xc2b2ae3d);
  return mixed ^ (mixed >>> 13);
}

/** The rank of the word at a quantile of Zipf's law. */
function rankAt(quantile: number): number {
  if (quantile < COMMON_SHARE) return Math.floor(COMMON_WORDS ** (quantile / COMMON_SHARE));
  const tail = (1 - quantile) / (1 - COMMON_SHARE);
  return Math.min(2 ** 30, Math.floor(COMMON_WORDS * tail ** TAIL_EXPONENT));
}

/** Writes a word that no other rank has, and returns where it ends. Common words are short. */
function spell(rank: number, bytes: Uint8Array, start: number): number {
  let at = start;
  for (let rest = rank; rest > 0; at++) {
    const letters = ALPHABETS[(at - start) & 1];
    bytes[at] = letters.charCodeAt((rest - 1) % letters.length);
    rest = Math.floor((rest - 1) / letters.length);
  }
  for (let extra = hash(rank, 0) & 3; extra > 0; extra--) bytes[at++] = 119 + extra;
  return at;
}

/** At least `tokens` words, a sentence a line. Different seeds give other text in the same language. */
export function* generatedText(tokens: number, seed: number): Generator<Uint8Array> {
  const random = createRandom(seed);
  const history = new Int32Array(CONTEXT_CHANCES.length);
  for (let done = 0; done < tokens; ) {
    const bytes = new Uint8Array(2 ** 20);
    let at = 0;
    while (done < tokens && at < bytes.length - 2000) {
      history.fill(0);
      const length = 1 + Math.floor(25 * (random() + random()));
      for (let index = 0; index < length; index++) {
        const chance = random();
        let quantile = random();
        if (chance < CONTEXT_CHANCES[history.length - 1]) {
          let context = hash(1, history[0]);
          for (let back = 1; chance >= CONTEXT_CHANCES[back - 1]; back++)
            context = hash(context, history[back]);
          // Contexts that end in a common word have more successors.
          const variety = (chance < CONTEXT_CHANCES[0] ? 2 + 3000 / (history[0] + 1) : 1) / 2;
          const successor = Math.floor((1 + variety) ** quantile / (1 - random()) ** 0.7);
          quantile = (hash(context, successor) >>> 0) / 2 ** 32;
        }
        for (let back = history.length - 1; back > 0; back--) history[back] = history[back - 1];
        history[0] = rankAt(quantile);
        at = spell(history[0], bytes, at);
        bytes[at++] = index + 1 < length ? 32 : 10;
      }
      done += length;
    }
    yield bytes.subarray(0, at);
  }
}
