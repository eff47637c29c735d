import {
  type CompleteModel,
  commonVocabulary,
  completeModel,
  END_ID,
  Encoder,
  InputError,
  type LanguageModel,
  START_ID,
  type Tokenizer,
  UNKNOWN_ID,
  type VocabularyView,
} from "@nlp/core";
import { MARKERS, mix, SPACE, withRoom } from "@nlp/plumbing";
import { type Documents, readsWords } from "./documents.js";

/** One value for each document. */
export interface CommonScores {
  /** Predicted tokens, `</s>` included. */
  tokens: Int32Array;
  /** Those that the first model does not know. */
  unknownTokens: Int32Array;
  /** The first model's log10 probability, where an unknown word is `<unk>`. */
  log10: Float64Array;
  /** For each model, if there are several: a log10 probability fit to compare with the others'. */
  comparable: Float64Array[];
  /** If there are several models: 1 where they know too little of the document to be compared on it. */
  foreign: Uint8Array;
  /** The tokens until the next call. Unknown words that are spelled differently have different ids. */
  ids: Int32Array;
  /** Where each document's ids end. */
  ends: Int32Array;
}

/** Digits and punctuation are shared by languages and topics that share nothing else. */
const TELLING = /[\p{L}\p{So}]/u;

/** 29 bits that tell unknown words apart, the lowest of which says whether it has a letter. */
function unknownCode(token: string): number {
  let hash = 0;
  for (let at = 0; at < token.length; at++) hash = mix(hash, token.charCodeAt(at));
  return ((hash >>> 4) << 1) | Number(/\p{L}/u.test(token));
}

/**
 * Scores documents with models whose vocabularies differ, over the union of those vocabularies.
 * A model divides `<unk>`'s probability evenly among the union's words that it lacks, and one more
 * that stands for the rest. A word that no model knows is no evidence for any, so it is left out of
 * `comparable`, with a boundary that follows it; otherwise gibberish would go to whichever model is
 * the most lavish with `<unk>`.
 */
export class CommonScorer {
  readonly tokenizer: Tokenizer;
  private readonly models: CompleteModel[];
  private readonly encoder: Encoder;
  /** One for each model, if there are several. */
  private readonly views: VocabularyView[];
  /** The size of the union. A word outside it is encoded as this plus its `unknownCode`. */
  private readonly size: number;
  /** If there are several models: 1 for each word of the union that is `TELLING`. */
  private readonly telling: Uint8Array;
  private readonly spaceId: number;
  /** The encoder's ids as the model at work numbers them, and its score for each. */
  private ownIds = new Int32Array(256);
  private log10 = new Float64Array(256);

  constructor(models: readonly LanguageModel[]) {
    this.models = models.map(completeModel);
    if (this.models.some(({ normalized }) => !normalized)) {
      throw new InputError(
        "a model whose scores do not sum to 1, as with stupid back-off, cannot rank texts",
      );
    }
    const [first] = this.models;
    const {
      vocabulary: union,
      tokenizer,
      views,
    } = models.length > 1 ? commonVocabulary(this.models) : { ...first, views: [] };
    this.tokenizer = tokenizer;
    this.views = views;
    this.size = union.words.length;
    this.telling = Uint8Array.from(views.length > 0 ? union.words : [], (word, id) =>
      Number(id >= MARKERS.length && TELLING.test(tokenizer.detokenize([word]))),
    );
    this.spaceId = union.id(SPACE);
    this.encoder = new Encoder(tokenizer, (token) => {
      const id = union.id(token);
      return id === UNKNOWN_ID ? this.size + unknownCode(token) : id;
    });
  }

  score(documents: Documents): CommonScores {
    const { encoder, models, views } = this;
    encoder.clear();
    const ends = documents(encoder, this.tokenizer);
    const scores: CommonScores = {
      tokens: new Int32Array(ends.length),
      unknownTokens: new Int32Array(ends.length),
      log10: new Float64Array(ends.length),
      comparable: [],
      foreign: views.length > 0 ? this.findForeign(ends) : new Uint8Array(ends.length),
      ids: encoder.ids,
      ends,
    };
    this.log10 = withRoom(this.log10, encoder.length);
    this.ownIds = withRoom(this.ownIds, encoder.length);
    models.forEach((model, index) => {
      const view = views.at(index);
      this.translate(view?.ownIds);
      model.scoreIds(this.ownIds, encoder.length, this.log10);
      if (index === 0) this.sumAlone(scores);
      if (view) scores.comparable.push(this.sumCommon(ends, Math.log10(view.unknownShare)));
    });
    return scores;
  }

  private translate(table?: Int32Array): void {
    const { ownIds, size } = this;
    const { ids, length } = this.encoder;
    for (let position = 0; position < length; position++) {
      // The id if it is below `size`, and else 0 for `<unk>`. A branch here could not be predicted.
      const id = ids[position] & ((ids[position] - size) >> 31);
      ownIds[position] = table ? table[id] : id;
    }
  }

  private sumAlone({ ends, log10: sums, tokens, unknownTokens }: CommonScores): void {
    const { ownIds, log10 } = this;
    for (let document = 0, position = 0; document < ends.length; document++) {
      let sum = 0;
      let predicted = 0;
      let unknown = 0;
      for (const end = ends[document]; position < end; position++) {
        if (ownIds[position] === START_ID) continue;
        unknown += Number(ownIds[position] === UNKNOWN_ID);
        sum += log10[position];
        predicted++;
      }
      sums[document] = sum;
      tokens[document] = predicted;
      unknownTokens[document] = unknown;
    }
  }

  private sumCommon(ends: Int32Array, log10Share: number): Float64Array {
    const { ownIds, log10, spaceId, size } = this;
    const { ids } = this.encoder;
    const sums = new Float64Array(ends.length);
    for (let document = 0, position = 0; document < ends.length; document++) {
      let sum = 0;
      for (const end = ends[document]; position < end; position++) {
        const id = ids[position];
        if (id === START_ID || id >= size) continue;
        if ((id === END_ID || id === spaceId) && ids[position - 1] >= size) continue;
        sum += ownIds[position] === UNKNOWN_ID ? log10[position] + log10Share : log10[position];
      }
      sums[document] = sum;
    }
    return sums;
  }

  /**
   * A document with unknown tokens is foreign if no telling one is known. Unknown words are common in
   * any text, but unknown characters or subwords mean another script, so most letters must be known.
   */
  private findForeign(ends: Int32Array): Uint8Array {
    const { telling, size } = this;
    const { ids } = this.encoder;
    const isWords = readsWords(this.tokenizer);
    const foreign = new Uint8Array(ends.length);
    for (let document = 0, position = 0; document < ends.length; document++) {
      let known = 0;
      let unknown = 0;
      let unknownLetters = 0;
      for (const end = ends[document]; position < end; position++) {
        const id = ids[position];
        if (id < size) known += telling[id];
        else {
          unknown++;
          unknownLetters += (id - size) & 1;
        }
      }
      foreign[document] = Number(known === 0 ? unknown > 0 : !isWords && unknownLetters > known);
    }
    return foreign;
  }
}
