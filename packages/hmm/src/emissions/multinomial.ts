import { InputError, type Random } from "@nlp/core";
import { checkNumber, checkOptions } from "@nlp/plumbing";
import { type Matrix, remembered } from "../chain/tables.js";
import { quantile } from "./clusters.js";
import { CountDensity, drawCount, LEAST_RATE, logFactorial } from "./counts.js";
import type { Density, Family, Guards, NumericEmission, Span } from "./emission.js";
import {
  columnsOf,
  flattenRows,
  inOrder,
  type Numbers,
  nest,
  numericFamily,
  rowOf,
  shapeOf,
  sumOf,
} from "./numbers.js";

/** What `multinomial` takes. */
export interface MultinomialTables {
  kind?: "multinomial";
  columns?: readonly string[];
  /** `[state][column]`. Each row sums to 1. */
  probabilities: Matrix;
  /** The total of a row that is sampled or forecast. 1 by default. An observed row may have any. */
  trials?: number;
}

/** Counts that share out a row's total among the columns. */
export interface Multinomial extends NumericEmission {
  readonly kind: "multinomial";
  readonly probabilities: Matrix;
  readonly trials: number;
}

const totalOf = (row: Float64Array): number => row.reduce((sum, count) => sum + (count || 0), 0);

/** The median total of the rows that have one. */
const trialsOf = /* @__PURE__ */ remembered(({ values, width }: Numbers): number => {
  const totals = new Float64Array(values.length / width);
  for (let at = 0; at < values.length; at++) totals[Math.floor(at / width)] += values[at];
  return quantile(totals.filter((total) => total > 0 && total < 2 ** 53).sort(), 0.5) ?? 1;
});

/** Where some columns are missing, the others are multinomial given their own total. */
class MultinomialDensity extends CountDensity {
  readonly parameterCount = this.table.length - this.size;

  constructor(
    private readonly trials: number,
    ...counts: ConstructorParameters<typeof CountDensity>
  ) {
    super(...counts);
  }

  emission(): Multinomial {
    const probabilities = nest(this.table, [this.size, this.width]);
    return this.seal("multinomial", { probabilities, trials: this.trials });
  }

  protected normaliser(total: number, mass: number): number {
    return total && logFactorial(total) - (mass === 1 ? 0 : total * Math.log(mass));
  }

  /** A missing count is taken as what its state expects beside the counts that are present. */
  override add(span: Span<Numbers>, weights: Float64Array, sums: Float64Array): void {
    super.add(span, weights, sums);
    const { data, first, count: rows } = span;
    const { size, width, table } = this;
    for (let row = 0; data.hasMissing && row < rows; row++) {
      const counts = rowOf(data.values, first + row, width);
      if (!counts.includes(Number.NaN)) continue;
      for (let state = 0; state < size; state++) {
        const shares = rowOf(table, state, width);
        const mass = shares.reduce((sum, share, at) => (counts[at] >= 0 ? sum + share : sum), 0);
        const scale = mass && (weights[row * size + state] * totalOf(counts)) / mass;
        for (const [column, count] of counts.entries())
          if (Number.isNaN(count)) sums[2 * (state * width + column)] += scale * shares[column];
      }
    }
  }

  update(data: Numbers, sums: Float64Array, { pseudocount }: Guards): Density {
    const table = this.table.slice();
    for (let state = 0; state < this.size; state++) {
      const shares = rowOf(table, state, this.width);
      const seen = shares.map((_, column) => sums[2 * (state * this.width + column)]);
      if (sumOf(seen) === 0) continue;
      const least = sumOf(seen) * LEAST_RATE;
      const counts = seen.map((count, at) => shares[at] && Math.max(count + pseudocount, least));
      const total = sumOf(counts);
      shares.set(counts.map((count) => count / total));
    }
    return new MultinomialDensity(trialsOf(data), table, this);
  }

  reordered(order: readonly number[]): Density {
    return new MultinomialDensity(this.trials, inOrder(this.table, order), this);
  }

  override features({ values, width }: Numbers, position: number): ArrayLike<number> {
    const counts = rowOf(values, position, width);
    const total = sumOf(counts);
    return counts.map((count) => count / total);
  }

  /** Each column takes a binomial share of the trials that are left. */
  draw(state: number, random: Random): number[] {
    const shares = rowOf(this.table, state, this.width);
    let left = this.trials;
    return Array.from(shares, (share, column) => {
      const [trials, chance] = [left, share && share / sumOf(shares.subarray(column))];
      const log = (count: number): number =>
        logFactorial(trials) -
        logFactorial(count) -
        logFactorial(trials - count) +
        count * Math.log(chance) +
        (trials - count) * Math.log1p(-chance);
      const ratio = (count: number): number =>
        ((trials - count) * chance) / ((count + 1) * (1 - chance));
      const count = drawCount(trials * chance, trials * chance * (1 - chance), log, ratio, random);
      left -= count;
      return count;
    });
  }

  mean(state: number): number[] {
    return Array.from(rowOf(this.table, state, this.width), (share) => share * this.trials);
  }

  deviation(state: number): number[] {
    return this.mean(state).map((mean) => Math.sqrt(mean * (1 - mean / this.trials)));
  }
}

/**
 * An emission of counts that share out each row's total, with a probability for each state and column.
 * @throws InputError naming the first entry that is wrong.
 */
export function multinomial(tables: MultinomialTables): Multinomial {
  checkOptions(tables, ["probabilities", "trials", "columns", "kind"]);
  const { probabilities, trials = 1, columns } = tables;
  checkNumber("trials", trials, {
    integer: true,
    minimum: 1,
    maximum: Number.MAX_SAFE_INTEGER,
  });
  const [size, width] = shapeOf("probabilities", probabilities, 2);
  const table = flattenRows("probabilities", probabilities, [size, width]);
  return new MultinomialDensity(trials, table, {
    width,
    columns: columnsOf(columns, width),
  }).emission();
}

/** For `fitHmm` and `estimateHmm`: multinomial emissions. The model keeps the names in `columns`. */
export function multinomialFamily(
  options: { columns?: readonly string[] } = {},
): Family<Multinomial> {
  return numericFamily(checkOptions(options, ["columns"]).columns, (size, width, columns) => {
    if (width < 2) throw new InputError("a multinomial needs two or more columns of counts");
    return multinomial({
      probabilities: new Array(size).fill(new Array(width).fill(1 / width)),
      columns,
    });
  });
}
