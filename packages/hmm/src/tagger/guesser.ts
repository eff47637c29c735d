// The model of unknown words: a log-linear P(tag | spelling), trained on the rare words.
import { createRandom } from "@nlp/core";
import { sharedArray } from "@nlp/core/internal";
import { intern } from "./corpus.js";
import {
  countPairs,
  indexTable,
  lookUp,
  type PairCounts,
  rowTotal,
  type SparseTable,
} from "./sparse-table.js";
import { MOST_FEATURES, type Speller } from "./spelling.js";

/** A feature has weights only for the tags that it was seen with, so large tag sets stay cheap. */
export interface Guesser {
  /** From a feature's hash to its index. */
  featureIndices: SparseTable;
  /** Feature `f` has the weights from `featureStarts[f]` to the next. */
  featureStarts: Int32Array;
  featureTags: Int32Array;
  featureWeights: Float32Array;
}

/** A tag this far below the best, in nats, has a probability too small to matter. */
const NEGLIGIBLE = 7;

/** Leaves in `probabilities` the distribution for the features `indices[start..end]`. */
function predict(
  { featureStarts, featureTags, featureWeights }: Guesser,
  indices: Int32Array,
  start: number,
  end: number,
  probabilities: Float64Array,
): void {
  const tagCount = probabilities.length;
  for (let tag = 0; tag < tagCount; tag++) probabilities[tag] = 0;
  for (let index = start; index < end; index++) {
    const feature = indices[index];
    for (
      let cell = featureStarts[feature], last = featureStarts[feature + 1];
      cell < last;
      cell++
    ) {
      probabilities[featureTags[cell]] += featureWeights[cell];
    }
  }
  let top = -Infinity;
  for (let tag = 0; tag < tagCount; tag++) if (probabilities[tag] > top) top = probabilities[tag];
  // In a large tag set most tags have no weight here, and share one exponential.
  const unweighted = Math.exp(-top);
  let sum = 0;
  for (let tag = 0; tag < tagCount; tag++) {
    const score = probabilities[tag];
    if (score === 0) probabilities[tag] = unweighted;
    else probabilities[tag] = score > top - NEGLIGIBLE ? Math.exp(score - top) : 0;
    sum += probabilities[tag];
  }
  const scale = 1 / sum;
  for (let tag = 0; tag < tagCount; tag++) probabilities[tag] *= scale;
}

/** Leaves in `probabilities` the distribution for the word that `speller` last described. */
export function guess(guesser: Guesser, speller: Speller, probabilities: Float64Array): void {
  const { features } = speller;
  let count = 0;
  for (let index = 0; index < speller.count; index++) {
    const feature = lookUp(guesser.featureIndices, 0, features[index]);
    if (feature >= 0) features[count++] = feature;
  }
  predict(guesser, features, 0, count, probabilities);
}

/** Words seen at most this often resemble unknown words. */
const RARE_COUNT = 10;
/** With fewer rare words than this, the guesser learns from every word. */
const FEWEST_EXAMPLES = 50;
/** Accuracy is flat well before this many words. */
const MOST_EXAMPLES = 150_000;
/** More weights a feature only slow a large tag set down. */
const MOST_WEIGHTS = 96;
/** Most tags are far from an example, and skipping their tiny updates costs no accuracy. */
const LEAST_SLOPE = 0.003;
const EPOCHS = 5;
const LEARNING_RATE = 0.25;

function shuffle(items: Int32Array, random: () => number): Int32Array {
  for (let index = items.length - 1; index > 0; index--) {
    const other = Math.floor(random() * (index + 1));
    [items[index], items[other]] = [items[other], items[index]];
  }
  return items;
}

/** The words to learn from. Example `e` has the features from `starts[e]` to the next. */
interface Examples {
  words: Int32Array;
  starts: Int32Array;
  features: Int32Array;
  /** From a feature's hash to its index. */
  indices: Map<number, number>;
}

function describeAll(words: Int32Array, spellings: readonly string[], speller: Speller): Examples {
  const starts = new Int32Array(words.length + 1);
  const features = new Int32Array(words.length * MOST_FEATURES);
  const indices = new Map<number, number>();
  words.forEach((word, example) => {
    speller.describe(spellings[word], word);
    for (let index = 0; index < speller.count; index++) {
      features[starts[example] + index] = intern(indices, speller.features[index]);
    }
    starts[example + 1] = starts[example] + speller.count;
  });
  return { words, starts, features, indices };
}

/** A guesser whose weights, all zero, are for the tags that each feature comes with most. */
function chooseWeights(
  { words, starts, features, indices }: Examples,
  wordTags: PairCounts,
): Guesser {
  const pairFeatures: number[] = [];
  const pairTags: number[] = [];
  words.forEach((word, example) => {
    for (let cell = wordTags.starts[word]; cell < wordTags.starts[word + 1]; cell++) {
      for (let index = starts[example]; index < starts[example + 1]; index++) {
        pairFeatures.push(features[index]);
        pairTags.push(wordTags.columns[cell]);
      }
    }
  });
  const seen = countPairs(new Int32Array(pairFeatures), new Int32Array(pairTags), indices.size);
  const featureStarts = new Int32Array(indices.size + 1);
  const featureTags: number[] = [];
  for (let feature = 0; feature < indices.size; feature++) {
    const cells: number[] = [];
    for (let cell = seen.starts[feature]; cell < seen.starts[feature + 1]; cell++) cells.push(cell);
    if (cells.length > MOST_WEIGHTS) {
      cells.sort((left, right) => seen.counts[right] - seen.counts[left]).length = MOST_WEIGHTS;
    }
    for (const cell of cells) featureTags.push(seen.columns[cell]);
    featureStarts[feature + 1] = featureTags.length;
  }
  return {
    featureIndices: indexTable(indices),
    featureStarts,
    featureTags: new Int32Array(featureTags),
    featureWeights: sharedArray(Float32Array, featureTags.length),
  };
}

/** Fits the weights by AdaGrad. Each word is one example, whose target is its share of each tag. */
export function trainGuesser(
  spellings: readonly string[],
  wordTags: PairCounts,
  tagCount: number,
  speller: Speller,
  onEpoch: (done: number, total: number) => void,
): Guesser {
  const random = createRandom(1);
  const all = Int32Array.from(spellings.keys());
  const rare = all.filter((word) => rowTotal(wordTags, word) <= RARE_COUNT);
  const chosen = shuffle(rare.length < FEWEST_EXAMPLES ? all : rare, random);
  const examples = describeAll(chosen.subarray(0, MOST_EXAMPLES), spellings, speller);
  const { words, starts, features } = examples;
  const guesser = chooseWeights(examples, wordTags);
  const squares = new Float32Array(guesser.featureTags.length).fill(0.1);
  const gradient = new Float64Array(tagCount);
  const order = Int32Array.from(words.keys());
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    onEpoch(epoch, EPOCHS);
    for (const example of shuffle(order, random)) {
      const word = words[example];
      predict(guesser, features, starts[example], starts[example + 1], gradient);
      const total = rowTotal(wordTags, word);
      for (let cell = wordTags.starts[word]; cell < wordTags.starts[word + 1]; cell++) {
        gradient[wordTags.columns[cell]] -= wordTags.counts[cell] / total;
      }
      for (let index = starts[example]; index < starts[example + 1]; index++) {
        descend(guesser, features[index], gradient, squares);
      }
    }
  }
  return guesser;
}

function descend(
  { featureStarts, featureTags, featureWeights }: Guesser,
  feature: number,
  gradient: Float64Array,
  squares: Float32Array,
): void {
  for (let cell = featureStarts[feature], last = featureStarts[feature + 1]; cell < last; cell++) {
    const slope = gradient[featureTags[cell]];
    if (Math.abs(slope) < LEAST_SLOPE) continue;
    squares[cell] += slope * slope;
    featureWeights[cell] -= (LEARNING_RATE * slope) / Math.sqrt(squares[cell]);
  }
}
