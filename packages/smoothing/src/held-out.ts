import type { NgramCounts } from "@nlp/core";
import { findNgram, isPredicted } from "@nlp/plumbing";

/**
 * A family of interpolated rules that are linear in their parameters θ:
 * P(w | h) = own(h, w) + Σⱼ θⱼ · (given(h)ⱼ · P(w | h′) − taken(h, w)ⱼ), with own = count / total.
 */
export interface LinearFamily {
  /** The counts that each order uses. */
  counts: readonly Uint32Array[];
  /** The parameter that discounts an n-gram of this count. */
  parameterOf(count: number): number;
  /** How much of the count each unit of that parameter takes. */
  takenFrom(count: number): number;
  /** The upper bound of each of an order's parameters. The lower bound is 0. */
  limits: readonly number[];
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

function collectEvents(
  { tables, vocabulary }: NgramCounts,
  dev: Int32Array,
  family: LinearFamily,
): Events[] {
  const width = family.limits.length;
  const size = dev.filter((id) => isPredicted(id, vocabulary)).length;
  let contexts = new Int32Array(dev.length);
  return tables.map((table, level) => {
    const counts = family.counts[level];
    const events: Events = {
      own: new Float64Array(size),
      parameter: new Uint8Array(size),
      taken: new Float64Array(size),
      given: new Float64Array(size * width),
      seen: new Uint8Array(size),
    };
    const sumsByContext = new Map<number, number[]>();
    const longer = new Int32Array(dev.length + 1).fill(-1);
    for (let position = 0, event = -1; position < dev.length; position++) {
      const context = contexts[position];
      const index = context < 0 ? -1 : findNgram(table, context, dev[position]);
      longer[position + 1] = index;
      if (!isPredicted(dev[position], vocabulary)) continue;
      event++;
      if (context < 0) continue;
      let sums = sumsByContext.get(context);
      if (!sums) {
        sums = new Array<number>(width + 1).fill(0);
        for (let child = table.starts[context]; child < table.starts[context + 1]; child++) {
          if (counts[child] === 0) continue;
          sums[family.parameterOf(counts[child])] += family.takenFrom(counts[child]);
          sums[width] += counts[child];
        }
        sumsByContext.set(context, sums);
      }
      const total = sums[width];
      if (total === 0) continue;
      events.seen[event] = 1;
      for (let which = 0; which < width; which++)
        events.given[event * width + which] = sums[which] / total;
      if (index < 0 || counts[index] === 0) continue;
      events.own[event] = counts[index] / total;
      events.parameter[event] = family.parameterOf(counts[index]);
      events.taken[event] = family.takenFrom(counts[index]) / total;
    }
    contexts = longer;
    return events;
  });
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
 */
export function fitOnDev(
  counts: NgramCounts,
  dev: Int32Array,
  family: LinearFamily,
  initial: readonly (readonly number[])[],
  firstLevel: number,
): number[][] {
  const { limits } = family;
  const levels = collectEvents(counts, dev, family);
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
    lower.fill(1 / counts.vocabulary.size);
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
