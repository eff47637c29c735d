import { END_ID, Encoder, type Sentence, START_ID, type Tokenizer } from "@nlp/core";
import { intern, MARKERS } from "@nlp/plumbing";
import { type DocumentOptions, encodeInto } from "../documents.js";
import { hashPair, PairTable } from "./pair-table.js";

/** Documents as ids, each sentence laid out as `<s> … </s>`. Every distinct token has its own id. */
export interface Encoded {
  ids: Int32Array;
  /** Document `d` lies from `starts[d]` up to `starts[d + 1]`. */
  starts: Int32Array;
  words: string[];
}

export function encodeDocuments(
  texts: readonly Sentence[],
  tokenizer: Tokenizer,
  { prose }: DocumentOptions = {},
): Encoded {
  const ids = new Map<string, number>(MARKERS.map((word, id) => [word, id]));
  const encoder = new Encoder(tokenizer, (token) => intern(ids, token));
  const starts = encodeInto(encoder, texts, { prose, joinsLines: tokenizer.joinsLines });
  return { ids: encoder.ids.subarray(0, encoder.length), starts, words: [...ids.keys()] };
}

/** For each document, the first with exactly its tokens, however they are broken into lines. */
export function firstCopies({ ids, starts }: Encoded): Int32Array {
  const firsts = new Int32Array(starts.length - 1);
  const hashes = new PairTable();
  const owners: number[] = [];
  for (let document = 0; document < firsts.length; document++) {
    // With 64 bits, ten million documents have a false match about once in 400,000 corpora.
    let low = 0;
    let high = 0;
    for (let position = starts[document]; position < starts[document + 1]; position++) {
      const id = ids[position];
      if (id === START_ID || id === END_ID) continue;
      low = hashPair(low, id + 1);
      high = hashPair(id + 1, high);
    }
    const index = hashes.add(low, high);
    if (index === owners.length) owners.push(document);
    firsts[document] = owners[index];
  }
  return firsts;
}
