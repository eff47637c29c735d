import type { Random } from "@nlp/core";
import { checkOptions } from "@nlp/plumbing";
import type { Matrix } from "../chain/tables.js";
import { CountDensity, drawCount, LEAST_RATE, logFactorial } from "./counts.js";
import type { Density, Family, Guards, NumericEmission } from "./emission.js";
import {
  columnsOf,
  flatten,
  inOrder,
  type Numbers,
  nest,
  numericFamily,
  rowOf,
  shapeOf,
} from "./numbers.js";

/** What `poisson` takes. */
export interface PoissonTables {
  kind?: "poisson";
  columns?: readonly string[];
  /** `[state][column]`, or `[state]` if there is one column. */
  rates: Matrix | readonly number[];
}

/** An independent Poisson count in each column. */
export interface Poisson extends NumericEmission {
  readonly kind: "poisson";
  readonly rates: Matrix;
}

const LARGEST_RATE = 2 ** 53;

class PoissonDensity extends CountDensity {
  readonly parameterCount = this.table.length;

  emission(): Poisson {
    return this.seal("poisson", { rates: nest(this.table, [this.size, this.width]) });
  }

  protected normaliser(_total: number, mass: number): number {
    return -mass;
  }

  update(_data: Numbers, sums: Float64Array, { pseudocount }: Guards): Density {
    const rates = this.table.map((rate, at) => {
      if (rate === 0 || sums[2 * at + 1] === 0) return rate;
      const mean = (sums[2 * at] + pseudocount) / sums[2 * at + 1];
      return Math.min(Math.max(mean, LEAST_RATE), LARGEST_RATE);
    });
    return new PoissonDensity(rates, this);
  }

  reordered(order: readonly number[]): Density {
    return new PoissonDensity(inOrder(this.table, order), this);
  }

  draw(state: number, random: Random): number[] {
    return this.mean(state).map((rate) => {
      const log = (count: number): number => count * Math.log(rate) - rate - logFactorial(count);
      return drawCount(rate, rate, log, (count) => rate / (count + 1), random);
    });
  }

  mean(state: number): number[] {
    return [...rowOf(this.table, state, this.width)];
  }

  deviation(state: number): number[] {
    return this.mean(state).map(Math.sqrt);
  }
}

/**
 * An emission of counts, with a Poisson rate for each state and column.
 * @throws InputError naming the first entry that is wrong.
 */
export function poisson(tables: PoissonTables): Poisson {
  const { rates, columns } = checkOptions(tables, ["rates", "columns", "kind"]);
  const [size, width] = shapeOf("rates", rates, 2);
  const table = flatten("rates", rates, [size, width], 0, LARGEST_RATE);
  return new PoissonDensity(table, { width, columns: columnsOf(columns, width) }).emission();
}

/** For `fitHmm` and `estimateHmm`: Poisson emissions. The model keeps the names in `columns`. */
export function poissonFamily(options: { columns?: readonly string[] } = {}): Family<Poisson> {
  return numericFamily(checkOptions(options, ["columns"]).columns, (size, width, columns) =>
    poisson({ rates: new Array(size).fill(new Array(width).fill(1)), columns }),
  );
}
