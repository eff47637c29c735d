import { createRandom } from "@nlp/core";
import { intern } from "@nlp/plumbing";
import { Guesser, type GuesserWeights } from "./guesser.js";
import { countPairs, indexTable, type PairCounts } from "./sparse-table.js";
import { MOST_FEATURES, type SpellingFeatures } from "./spelling.js";

/** Words seen at most this often resemble unknown words. */
const RARE_COUNT = 10;
/** With fewer rare words than this, the guesser learns from every word. */
const FEWEST_EXAMPLES = 50;
/** Accuracy is flat well before this many words. */
const MOST_EXAMPLES = 150_000;
/** More weights a feature only slow a large tag set down. */
const MOST_WEIGHTS = 96;
/** An example whose squared gradient is below this has nothing left to teach. */
const LEARNED = 1e-3;
const LEAST_WEIGHT = 0.15;
const EPOCHS = 5;
const LEARNING_RATE = 0.35;
const FIRST_SQUARE = 0.2;

function shuffle(items: Int32Array, random: () => number): Int32Array {
  for (let index = items.length - 1; index > 0; index--) {
    const other = Math.floor(random() * (index + 1));
    const item = items[index];
    items[index] = items[other];
    items[other] = item;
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

function describeAll(
  words: Int32Array,
  wordTexts: readonly string[],
  spelling: SpellingFeatures,
): Examples {
  const starts = new Int32Array(words.length + 1);
  const features = new Int32Array(words.length * MOST_FEATURES);
  const indices = new Map<number, number>();
  words.forEach((word, example) => {
    spelling.describe(wordTexts[word], word);
    for (let index = 0; index < spelling.count; index++) {
      features[starts[example] + index] = intern(indices, spelling.features[index]);
    }
    starts[example + 1] = starts[example] + spelling.count;
  });
  return { words, starts, features, indices };
}

/** A guesser whose weights, all zero, are for the tags that each feature comes with most. */
function chooseWeights(
  { words, starts, features, indices }: Examples,
  wordTags: PairCounts,
): GuesserWeights {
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
    // Training refers to features by index, so their hashes are entered once it ends.
    featureIndices: indexTable(new Map()),
    featureStarts,
    featureTags: new Int32Array(featureTags),
    featureWeights: new Float32Array(featureTags.length),
  };
}

/** One step of AdaGrad, with a rate for each feature. The word's target is its share of each tag. */
function learn(
  guesser: Guesser,
  { words, starts, features }: Examples,
  example: number,
  wordTags: PairCounts,
  squares: Float32Array,
): void {
  const { featureStarts, featureTags, featureWeights } = guesser.weights;
  const { probabilities: gradient, weighted } = guesser;
  guesser.predict(features, starts[example], starts[example + 1]);
  const word = words[example];
  for (let cell = wordTags.starts[word]; cell < wordTags.starts[word + 1]; cell++) {
    gradient[wordTags.columns[cell]] -= wordTags.counts[cell] / wordTags.totals[word];
  }
  let square = 0;
  for (let index = 0; index < guesser.weightedCount; index++) {
    square += gradient[weighted[index]] * gradient[weighted[index]];
  }
  if (square < LEARNED) return;
  for (let index = starts[example]; index < starts[example + 1]; index++) {
    const feature = features[index];
    squares[feature] += square;
    const rate = LEARNING_RATE / Math.sqrt(squares[feature]);
    const last = featureStarts[feature + 1];
    for (let cell = featureStarts[feature]; cell < last; cell++) {
      featureWeights[cell] -= rate * gradient[featureTags[cell]];
    }
  }
}

/** Many weights end too small to change a guess, and without them more of the rest stay in the cache. */
function withoutSmallWeights(
  weights: GuesserWeights,
  indices: ReadonlyMap<number, number>,
): GuesserWeights {
  const { featureStarts, featureTags, featureWeights } = weights;
  const keptIndices = new Map<number, number>();
  const starts = [0];
  const cells: number[] = [];
  for (const [hash, feature] of indices) {
    for (let cell = featureStarts[feature]; cell < featureStarts[feature + 1]; cell++) {
      if (Math.abs(featureWeights[cell]) >= LEAST_WEIGHT) cells.push(cell);
    }
    if (cells.length === starts[keptIndices.size]) continue;
    keptIndices.set(hash, keptIndices.size);
    starts.push(cells.length);
  }
  return {
    featureIndices: indexTable(keptIndices),
    featureStarts: new Int32Array(starts),
    featureTags: new Int32Array(cells.map((cell) => featureTags[cell])),
    featureWeights: new Float32Array(cells.map((cell) => featureWeights[cell])),
  };
}

/** Fits the guesser to the rare words. Each is one example, however often it was seen. */
export function trainGuesser(
  wordTexts: readonly string[],
  wordTags: PairCounts,
  tagCount: number,
  spelling: SpellingFeatures,
  onEpoch: (done: number, total: number) => void,
): GuesserWeights {
  const random = createRandom(1);
  const all = Int32Array.from(wordTexts.keys());
  const rare = all.filter((word) => wordTags.totals[word] <= RARE_COUNT);
  const chosen = shuffle(rare.length < FEWEST_EXAMPLES ? all : rare, random);
  const examples = describeAll(chosen.subarray(0, MOST_EXAMPLES), wordTexts, spelling);
  const guesser = new Guesser(chooseWeights(examples, wordTags), spelling, tagCount);
  const squares = new Float32Array(examples.indices.size).fill(FIRST_SQUARE);
  const order = Int32Array.from(examples.words.keys());
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    onEpoch(epoch, EPOCHS);
    for (const example of shuffle(order, random))
      learn(guesser, examples, example, wordTags, squares);
  }
  return withoutSmallWeights(guesser.weights, examples.indices);
}
