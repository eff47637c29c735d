import { DEFAULT_WEIGHTS, type TaggerModel, type Weights } from "./model.js";
import type { TaggedSentence } from "./sentence.js";
import { SentenceDecoder } from "./sentence-decoder.js";

const HELD_OUT_SHARE = 0.15;
const MOST_HELD_OUT = 8000;
/** Fewer held-out words than this say too little to move a weight. */
const FEWEST_HELD_OUT = 150;
/** Neighbouring sentences share words, so they are held out in runs of about this many words. */
const RUN_LENGTH = 300;

/** Parts sentences into those to train on and those to tune on, if there are enough. */
export function holdOut(
  sentences: readonly TaggedSentence[],
  wordCount: number,
): { kept: TaggedSentence[]; heldOut: TaggedSentence[] } | undefined {
  const share = Math.min(HELD_OUT_SHARE, MOST_HELD_OUT / wordCount);
  const period = Math.min(RUN_LENGTH / share, wordCount);
  const kept: TaggedSentence[] = [];
  const heldOut: TaggedSentence[] = [];
  let offset = 0;
  let heldWords = 0;
  for (const sentence of sentences) {
    const { length } = sentence.words;
    const isHeld =
      offset % period >= period * (1 - share) && heldWords + length < 2 * MOST_HELD_OUT;
    (isHeld ? heldOut : kept).push(sentence);
    if (isHeld) heldWords += length;
    offset += length;
  }
  return heldWords < FEWEST_HELD_OUT ? undefined : { kept, heldOut };
}

const ROUNDS = 2;
const STEP = 0.15;
/** A weight's prior is a Gaussian about its default, with this standard deviation. */
const DEVIATION = 0.12;
/** Keeps a wrong gold tag from outweighing the rest. */
const NOISE = 0.002;

/**
 * The weights under which the right tags are likeliest, which also keeps confidences honest. It moves
 * one weight at a time to the low point of a parabola through three trials.
 */
export function tuneWeights(
  model: TaggerModel,
  heldOut: readonly TaggedSentence[],
  onStep: (done: number, total: number) => void,
): Weights {
  const decoder = new SentenceDecoder(model);
  const lossWith = (weights: Weights): number => {
    decoder.reweigh(weights);
    let loss = 0;
    for (const { words, tags } of heldOut) {
      decoder.load(words);
      for (const probability of decoder.probabilitiesOf(tags))
        loss -= Math.log(probability + NOISE);
    }
    return loss;
  };
  const names = Object.keys(DEFAULT_WEIGHTS) as (keyof Weights)[];
  const weights = { ...DEFAULT_WEIGHTS };
  for (let step = 0; step < ROUNDS * names.length; step++) {
    onStep(step, ROUNDS * names.length);
    const name = names[step % names.length];
    const losses = [-STEP, 0, STEP].map((shift) => {
      const value = weights[name] + shift;
      const prior = ((value - DEFAULT_WEIGHTS[name]) / DEVIATION) ** 2 / 2;
      return prior + lossWith({ ...weights, [name]: value });
    });
    const curvature = Math.max(losses[0] - 2 * losses[1] + losses[2], (STEP / DEVIATION) ** 2);
    const steps = Math.max(-2, Math.min(2, (losses[0] - losses[2]) / (2 * curvature)));
    weights[name] = Math.max(0, Number((weights[name] + steps * STEP).toFixed(3)));
  }
  return weights;
}
