// The model of unknown words: a log-linear P(tag | spelling).
import { lookUp, type SparseTable } from "./sparse-table.js";
import type { SpellingFeatures } from "./spelling.js";

/** A feature has weights only for the tags that it was seen with, so large tag sets stay cheap. */
export interface GuesserWeights {
  /** From a feature's hash to its index. */
  featureIndices: SparseTable;
  /** Feature `f` has the weights from `featureStarts[f]` to the next. */
  featureStarts: Int32Array;
  featureTags: Int32Array;
  featureWeights: Float32Array;
}

/** A tag this far below the best, in nats, has a probability too small to matter. */
const NEGLIGIBLE = 7;

/** Works out a guesser's distribution for one word after another. */
export class Guesser {
  readonly probabilities: Float64Array;
  /** The tags for which some feature of the last word has a weight: in a large tag set, few. */
  readonly weighted: Int32Array;
  weightedCount = 0;
  private readonly isWeighted: Uint8Array;

  constructor(
    readonly weights: GuesserWeights,
    readonly spelling: SpellingFeatures,
    tagCount: number,
  ) {
    this.probabilities = new Float64Array(tagCount);
    this.weighted = new Int32Array(tagCount);
    this.isWeighted = new Uint8Array(tagCount);
  }

  /**
   * Sets the probabilities of the weighted tags, given the features `indices[start..end]`.
   * Returns the probability of each of the other tags.
   */
  predict(indices: Int32Array, start: number, end: number): number {
    const { featureStarts, featureTags, featureWeights } = this.weights;
    const { probabilities, weighted, isWeighted } = this;
    for (let index = 0; index < this.weightedCount; index++) isWeighted[weighted[index]] = 0;
    let count = 0;
    for (let index = start; index < end; index++) {
      const feature = indices[index];
      const last = featureStarts[feature + 1];
      for (let cell = featureStarts[feature]; cell < last; cell++) {
        const tag = featureTags[cell];
        if (isWeighted[tag] === 0) {
          isWeighted[tag] = 1;
          weighted[count++] = tag;
          probabilities[tag] = 0;
        }
        probabilities[tag] += featureWeights[cell];
      }
    }
    this.weightedCount = count;
    const others = probabilities.length - count;
    let top = others > 0 ? 0 : -Infinity;
    for (let index = 0; index < count; index++) {
      if (probabilities[weighted[index]] > top) top = probabilities[weighted[index]];
    }
    const other = others > 0 ? Math.exp(-top) : 0;
    let sum = others * other;
    for (let index = 0; index < count; index++) {
      const score = probabilities[weighted[index]] - top;
      const weight = score > -NEGLIGIBLE ? Math.exp(score) : 0;
      probabilities[weighted[index]] = weight;
      sum += weight;
    }
    const scale = 1 / sum;
    for (let index = 0; index < count; index++) probabilities[weighted[index]] *= scale;
    return other * scale;
  }

  /** Every tag's probability, in an array that is reused. A training word gives its own id. */
  guess(word: string, ownId = -1): Float64Array {
    const { probabilities, isWeighted, spelling } = this;
    const { features } = spelling;
    spelling.describe(word, ownId);
    let count = 0;
    for (let index = 0; index < spelling.count; index++) {
      const feature = lookUp(this.weights.featureIndices, 0, features[index]);
      if (feature >= 0) features[count++] = feature;
    }
    const other = this.predict(features, 0, count);
    for (let tag = 0; tag < probabilities.length; tag++) {
      if (isWeighted[tag] === 0) probabilities[tag] = other;
    }
    return probabilities;
  }
}
