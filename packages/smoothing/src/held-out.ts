import type { Vocabulary } from "@nlp/core";
import { DEV_FACTS, isPredicted } from "@nlp/plumbing";

/**
 * A family of interpolated rules that are linear in their parameters θ:
 * P(w | h) = own(h, w) + Σⱼ θⱼ · (given(h)ⱼ · P(w | h′) − taken(h, w)ⱼ), with own = count / total.
 */
export interface LinearFamily {
  /** The upper bound of each of an order's parameters, three at most. The lower bound is 0. */
  limits: readonly number[];
  /**
   * Whether the one parameter is a part of every count. If not, they are discounts: what is taken from
   * counts of 1, 2, … and above.
   */
  isProportional?: boolean;
}

/** For one order and each dev token: `own`, the parameter and the share `taken`, and each one's `given`. */
interface Events {
  own: Float64Array;
  parameter: Uint8Array;
  taken: Float64Array;
  given: Float64Array;
  /** 0 where the context was never seen, so that the order below passes through. */
  seen: Uint8Array;
}

function eventsOf(
  facts: Float64Array,
  predicted: Int32Array,
  { limits: { length: width }, isProportional }: LinearFamily,
): Events {
  const size = predicted.length;
  const events: Events = {
    own: new Float64Array(size),
    parameter: new Uint8Array(size),
    taken: new Float64Array(size),
    given: new Float64Array(size * width),
    seen: new Uint8Array(size),
  };
  const { given } = events;
  for (let event = 0; event < size; event++) {
    const at = DEV_FACTS * predicted[event];
    const count = facts[at];
    const total = facts[at + 1];
    if (total === 0) continue;
    events.seen[event] = 1;
    for (let kind = 0; kind < 3; kind++)
      given[event * width + Math.min(kind, width - 1)] += facts[at + 2 + kind];
    for (let which = event * width; which < (event + 1) * width; which++)
      given[which] = isProportional ? 1 : given[which] / total;
    if (count === 0) continue;
    events.own[event] = count / total;
    events.parameter[event] = Math.min(count, width) - 1;
    events.taken[event] = (isProportional ? count : 1) / total;
  }
  return events;
}

function weightOf({ seen, given }: Events, event: number, parameters: readonly number[]): number {
  if (!seen[event]) return 1;
  let weight = 0;
  for (let which = 0; which < parameters.length; which++) {
    weight += parameters[which] * given[event * parameters.length + which];
  }
  return weight;
}

const shareOf = (
  { own, parameter, taken }: Events,
  event: number,
  parameters: readonly number[],
): number => own[event] - parameters[parameter[event]] * taken[event];

/** The step in `low..high` that maximises Σ log(probability + step · slope): concave, so Newton's method. */
function bestStep(
  probabilities: Float64Array,
  slopes: Float64Array,
  lowest: number,
  highest: number,
): number {
  let step = 0;
  for (let round = 0, low = lowest, high = highest; round < 30; round++) {
    let gradient = 0;
    let curvature = 0;
    for (let event = 0; event < slopes.length; event++) {
      if (slopes[event] === 0) continue;
      const ratio = slopes[event] / (probabilities[event] + step * slopes[event]);
      gradient += ratio;
      curvature += ratio * ratio;
    }
    if (curvature === 0) break;
    if (gradient > 0) low = step;
    else high = step;
    const newton = step + gradient / curvature;
    const next = newton > low && newton < high ? newton : (low + high) / 2;
    if (Math.abs(next - step) < 1e-5) return next;
    step = next;
  }
  return step;
}

/** Parameters stay this far inside their bounds, so that no event gets probability 0. */
const MARGIN = 1e-3;

/**
 * The parameters, one list an order, that maximise the likelihood of dev text. It ascends one
 * coordinate at a time from `initial`. Orders below `firstLevel + 1` keep their initial values.
 * `facts` has, for each order, the `DEV_FACTS` of each position of the text.
 */
export function fitOnDev(
  vocabulary: Vocabulary,
  dev: Int32Array,
  facts: Iterable<Float64Array>,
  family: LinearFamily,
  initial: readonly (readonly number[])[],
  firstLevel: number,
): number[][] {
  const { limits } = family;
  const predicted = dev.map((_id, at) => at).filter((at) => isPredicted(dev[at], vocabulary));
  const levels = Array.from(facts, (own) => eventsOf(own, predicted, family));
  const fitted = initial.map((values, level) =>
    values.map((value, which) =>
      level < firstLevel ? value : Math.min(Math.max(value, MARGIN), limits[which] - MARGIN),
    ),
  );
  const size = levels[0].own.length;
  const [lower, scales, probabilities, slopes] = Array.from(
    { length: 4 },
    () => new Float64Array(size),
  );
  for (let sweep = 0, moved = 1; sweep < 50 && moved > 1e-3; sweep++) {
    moved = 0;
    lower.fill(1 / vocabulary.size);
    levels.forEach((events, level) => {
      const parameters = fitted[level];
      for (let event = 0; event < size; event++) {
        let probability = lower[event];
        let scale = 1;
        for (
          let above = level;
          above < levels.length && (above === level || levels[above].seen[event]);
          above++
        ) {
          const weight = weightOf(levels[above], event, fitted[above]);
          probability = shareOf(levels[above], event, fitted[above]) + weight * probability;
          if (above > level) scale *= weight;
        }
        probabilities[event] = probability;
        scales[event] = scale;
      }
      for (let which = 0; which < limits.length && level >= firstLevel; which++) {
        for (let event = 0; event < size; event++) {
          const taken = events.parameter[event] === which ? events.taken[event] : 0;
          slopes[event] =
            scales[event] * (events.given[event * limits.length + which] * lower[event] - taken);
        }
        const step = bestStep(
          probabilities,
          slopes,
          MARGIN - parameters[which],
          limits[which] - MARGIN - parameters[which],
        );
        for (let event = 0; event < size; event++) probabilities[event] += step * slopes[event];
        parameters[which] += step;
        moved = Math.max(moved, Math.abs(step));
      }
      for (let event = 0; event < size; event++) {
        lower[event] =
          shareOf(events, event, parameters) + weightOf(events, event, parameters) * lower[event];
      }
    });
  }
  return fitted;
}
