import {
  commonVocabulary,
  END_ID,
  Encoder,
  InputError,
  START_ID,
  UNKNOWN_ID,
  type VocabularyView,
} from "@nlp/core";
import type { NgramModel } from "@nlp/ngram";
import { checkModel, SPACE, withRoom } from "@nlp/plumbing";
import type { Documents } from "./documents.js";

/**
 * `<unk>` stands for every word outside the vocabulary, so one such word gets only a share of its
 * probability. With no other model to name those words, they are taken to be ten million.
 */
const LOG10_UNKNOWN_SHARE = -7;

/** One value for each document. */
export interface CommonScores {
  /** Predicted tokens, `</s>` included. */
  tokens: Int32Array;
  /** Those that the first model does not know. */
  unknownTokens: Int32Array;
  /** The first model's log10 probability, which does not depend on the other models. */
  log10: Float64Array;
  /** For each model, if there are several: a log10 probability fit to compare with the others'. */
  comparable: Float64Array[];
}

/**
 * Scores documents with models whose vocabularies differ, over the union of those vocabularies.
 * A model divides `<unk>`'s probability evenly among the union's words that it lacks, and one more
 * that stands for the rest. A word that no model knows is no evidence for any, so it is left out of
 * `comparable`, with a boundary that follows it; otherwise gibberish would go to whichever model is
 * the most lavish with `<unk>`.
 */
export class CommonScorer {
  private readonly encoder: Encoder;
  /** One for each model, if there are several. */
  private readonly views: VocabularyView[];
  private readonly spaceId: number;
  private ids = new Int32Array(256);
  private log10 = new Float64Array(256);

  constructor(private readonly models: readonly NgramModel[]) {
    for (const model of models) checkModel(model, "scoreIds");
    if (models.some(({ normalized }) => !normalized)) {
      throw new InputError(
        "a model whose scores do not sum to 1, as with stupid back-off, cannot rank texts",
      );
    }
    const { vocabulary: union, views } =
      models.length > 1
        ? commonVocabulary(models)
        : { vocabulary: models[0].vocabulary, views: [] };
    this.views = views;
    this.spaceId = union.id(SPACE);
    this.encoder = new Encoder(models[0].tokenizer, (token) => union.id(token));
  }

  score(documents: Documents): CommonScores {
    const { encoder, models } = this;
    encoder.clear();
    const ends = documents.encode(encoder);
    const { length } = encoder;
    const scores: CommonScores = {
      tokens: new Int32Array(ends.length),
      unknownTokens: new Int32Array(ends.length),
      log10: new Float64Array(ends.length),
      comparable: [],
    };
    this.log10 = withRoom(this.log10, length);
    models.forEach((model, index) => {
      const view = this.views.at(index);
      const ids = view ? this.translate(view.ownIds) : encoder.ids;
      model.scoreIds(ids, length, this.log10);
      if (index === 0) this.sumAlone(ids, ends, scores);
      if (view) scores.comparable.push(this.sumCommon(ends, Math.log10(view.unknownShare)));
    });
    return scores;
  }

  private translate(modelIds: Int32Array): Int32Array {
    const { ids: unionIds, length } = this.encoder;
    const ids = withRoom(this.ids, length);
    for (let position = 0; position < length; position++)
      ids[position] = modelIds[unionIds[position]];
    this.ids = ids;
    return ids;
  }

  private sumAlone(ids: Int32Array, ends: Int32Array, scores: CommonScores): void {
    const { log10 } = this;
    for (let document = 0, position = 0; document < ends.length; document++) {
      let sum = 0;
      let tokens = 0;
      let unknown = 0;
      for (const end = ends[document]; position < end; position++) {
        if (ids[position] === START_ID) continue;
        if (ids[position] === UNKNOWN_ID) unknown++;
        sum += log10[position];
        tokens++;
      }
      scores.log10[document] = sum + unknown * LOG10_UNKNOWN_SHARE;
      scores.tokens[document] = tokens;
      scores.unknownTokens[document] = unknown;
    }
  }

  private sumCommon(ends: Int32Array, log10Share: number): Float64Array {
    const { ids, log10, spaceId } = this;
    const unionIds = this.encoder.ids;
    const sums = new Float64Array(ends.length);
    for (let document = 0, position = 0; document < ends.length; document++) {
      let sum = 0;
      for (const end = ends[document]; position < end; position++) {
        const id = unionIds[position];
        if (id === START_ID || id === UNKNOWN_ID) continue;
        if ((id === END_ID || id === spaceId) && unionIds[position - 1] === UNKNOWN_ID) continue;
        sum += ids[position] === UNKNOWN_ID ? log10[position] + log10Share : log10[position];
      }
      sums[document] = sum;
    }
    return sums;
  }
}
