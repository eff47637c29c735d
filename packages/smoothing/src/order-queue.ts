import type { CountTable, NgramCounts, Vocabulary } from "@nlp/core";
import { START_ID, UNKNOWN_ID } from "@nlp/core";
import { noWorkers, partsFor, type Workers } from "@nlp/plumbing";
import { applyCutoffs, type Cut } from "./cutoffs.js";
import { openingRanges } from "./openings.js";
import { estimateOrder, type OrderTask, type Probabilities } from "./order-estimator.js";
import type { Plan, Rule } from "./smoother.js";
import type { WeightTable } from "./weight-table.js";

export function uniform(vocabulary: Vocabulary, countStart = false): Float64Array {
  const probabilities = new Float64Array(vocabulary.words.length).fill(
    1 / (vocabulary.size + Number(countStart)),
  );
  if (!countStart) probabilities[START_ID] = 0;
  if (vocabulary.closed) probabilities[UNKNOWN_ID] = 0;
  return probabilities;
}

/** Only these fields go to workers: whatever else a user's rule holds might not be cloneable. */
export function bareRules(rules: readonly Rule[], cutoffs: readonly number[]): Rule[] {
  return rules.map(({ share, lowerOrder = "interpolate", backsOffWhenCut }, level) => ({
    share,
    lowerOrder,
    // A cut unigram stays listed, so order 1 has no unlisted words to back off to.
    backsOffWhenCut:
      backsOffWhenCut && lowerOrder === "interpolate" && level > 0 && cutoffs[level] > 0,
  }));
}

export const probabilityType = (
  rules: readonly Rule[],
): typeof Float32Array | typeof Float64Array =>
  rules.some((rule) => rule.lowerOrder === "back-off" || rule.backsOffWhenCut)
    ? Float64Array
    : Float32Array;

type OrderInputs = Pick<OrderTask, "rule" | "cut" | "opening"> & { table: CountTable };

/** Works out one order at a time, and lets go of its inputs, so that their memory can be freed early. */
export class OrderQueue {
  readonly #waiting: OrderInputs[];
  readonly #type: typeof Float32Array | typeof Float64Array;
  readonly #size: number;
  #lower?: Probabilities;
  #contexts?: Cut;

  constructor(
    { tables, vocabulary }: NgramCounts,
    { rules, countStart }: Plan,
    cutoffs: readonly number[],
  ) {
    this.#size = tables.reduce((sum, { words }) => sum + words.length, 0);
    const openings = openingRanges(tables);
    const bare = bareRules(rules, cutoffs);
    this.#waiting = tables.map((table, level) => {
      const cut = cutoffs[level] > 0 ? { counts: table.counts, cutoff: cutoffs[level] } : undefined;
      const { counts = table.counts } = rules[level];
      return { table: { ...table, counts }, rule: bare[level], cut, opening: openings[level] };
    });
    this.#type = probabilityType(bare);
    this.#lower = this.#type.from(uniform(vocabulary, countStart));
  }

  next(isUnigrams: boolean, workers: Workers): WeightTable {
    const inputs = this.#waiting.shift() as OrderInputs;
    const { starts, words } = inputs.table;
    const log10Backoffs = workers.allocate(Float32Array, starts.length - 1);
    const result = {
      starts,
      log10Backoffs,
      words,
      log10Probabilities: workers.allocate(Float32Array, words.length),
    };
    const probabilities =
      this.#waiting.length > 0
        ? workers.allocate<Probabilities>(this.#type, words.length)
        : undefined;
    const task = { ...inputs, lower: this.#lower as Probabilities, probabilities, result };
    // A function cannot be sent to a worker.
    const runner = typeof inputs.rule.share === "function" ? noWorkers : workers;
    runner.threadsFor(this.#size);
    runner.run(estimateOrder, task, Math.min(partsFor(words.length), starts.length));
    const contexts = this.#contexts;
    // Every word keeps its unigram: a cut one only loses its share.
    this.#contexts = isUnigrams ? undefined : inputs.cut;
    this.#lower = probabilities;
    return this.#contexts ? applyCutoffs(result, contexts, this.#contexts, workers) : result;
  }
}
