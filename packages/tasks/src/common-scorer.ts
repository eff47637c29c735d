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
import { type Documents, encodeInto, readsWords } from "./documents.js";

/** What one model makes of one document. */
export interface ModelScore {
  /** Predicted tokens, `</s>` included. */
  tokens: number;
  unknownTokens: number;
  /** An unknown word counts as `<unk>`. */
  log10: number;
  /** A log10 probability fit to compare with the other models'. */
  comparable: number;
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
  /** Where each document starts, and the last one ends. */
  private starts: Int32Array = new Int32Array(1);

  constructor(models: readonly LanguageModel[]) {
    this.models = models.map(completeModel);
    if (this.models.some(({ normalized }) => !normalized)) {
      throw new InputError(
        "a model whose scores do not sum to 1, as with stupid back-off, cannot rank texts",
      );
    }
    const common = models.length > 1 ? commonVocabulary(this.models) : undefined;
    const { vocabulary: union, tokenizer } = common ?? this.models[0];
    this.tokenizer = tokenizer;
    this.views = common?.views ?? [];
    this.size = union.words.length;
    this.telling = Uint8Array.from(common ? union.words : [], (word, id) =>
      Number(id >= MARKERS.length && TELLING.test(tokenizer.detokenize([word]))),
    );
    this.spaceId = union.id(SPACE);
    this.encoder = new Encoder(tokenizer, (token) => {
      const id = union.id(token);
      return id === UNKNOWN_ID ? this.size + unknownCode(token) : id;
    });
  }

  /** For each model, its score for each document. The other methods then speak of these documents. */
  score(documents: Documents, prose?: boolean): ModelScore[][] {
    const { encoder, size } = this;
    this.starts = encodeInto(encoder, documents, { prose, joinsLines: this.tokenizer.joinsLines });
    const { ids, length } = encoder;
    this.log10 = withRoom(this.log10, length);
    this.ownIds = withRoom(this.ownIds, length);
    const { ownIds } = this;
    return this.models.map((model, index) => {
      const view = this.views.at(index);
      const table = view?.ownIds;
      for (let position = 0; position < length; position++) {
        // The id if it is below `size`, and else 0 for `<unk>`. A branch here could not be predicted.
        const id = ids[position] & ((ids[position] - size) >> 31);
        ownIds[position] = table ? table[id] : id;
      }
      model.scoreIds(ownIds, length, this.log10);
      return this.sums(view);
    });
  }

  /** Unknown words that are spelled differently have different ids. */
  idsOf(document: number): Int32Array {
    return this.encoder.ids.subarray(this.starts[document], this.starts[document + 1]);
  }

  /**
   * Whether several models know too little of a document to be compared on it: it has unknown tokens,
   * and no telling one is known. Unknown words are common in any text, but unknown characters or
   * subwords mean another script, so most letters must be known.
   */
  isForeign(document: number): boolean {
    const { telling, size, starts } = this;
    const { ids } = this.encoder;
    let known = 0;
    let unknown = 0;
    let unknownLetters = 0;
    for (let position = starts[document], end = starts[document + 1]; position < end; position++) {
      const id = ids[position];
      if (id < size) known += telling[id];
      else {
        unknown++;
        unknownLetters += (id - size) & 1;
      }
    }
    return known === 0 ? unknown > 0 : !readsWords(this.tokenizer) && unknownLetters > known;
  }

  private sums(view?: VocabularyView): ModelScore[] {
    const { ownIds, spaceId, size, starts, log10: tokenLog10 } = this;
    const { ids } = this.encoder;
    const log10Share = Math.log10(view?.unknownShare ?? 1);
    const scores: ModelScore[] = [];
    for (let document = 0; document + 1 < starts.length; document++) {
      let tokens = 0;
      let unknownTokens = 0;
      let log10 = 0;
      let comparable = 0;
      for (
        let position = starts[document], end = starts[document + 1];
        position < end;
        position++
      ) {
        const id = ids[position];
        if (id === START_ID) continue;
        const unknown = Number(ownIds[position] === UNKNOWN_ID);
        tokens++;
        unknownTokens += unknown;
        log10 += tokenLog10[position];
        if (!view || id >= size) continue;
        if ((id === END_ID || id === spaceId) && ids[position - 1] >= size) continue;
        comparable += tokenLog10[position] + unknown * log10Share;
      }
      scores.push({ tokens, unknownTokens, log10, comparable });
    }
    return scores;
  }
}
