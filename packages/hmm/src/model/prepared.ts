import { Alphabet, itemsOf, type Sequence } from "../chain/alphabet.js";
import {
  type AnyHmm,
  createHmm,
  type Hmm,
  type Label,
  remembered,
  type SeriesHmm,
} from "../chain/tables.js";
import type { Emission, NumberTable } from "../emissions/emission.js";
import { scratch } from "../kernels/cells.js";
import type { EmissionRows } from "../kernels/inputs.js";
import { type Parameters, parametersOf, parametersOver } from "./parameters.js";

/** A model that emits either the symbols `Observed`, or a series of `Item`. */
export type HmmOf<State extends Label, Observed extends Label, Item> =
  Hmm<State, Observed> | SeriesHmm<State, Emission<Item, unknown>>;

/** A sequence that such a model takes. */
export type Observations<Observed extends Label, Item> = [Item] extends [never]
  ? Sequence<Observed | (string & {})>
  : ArrayLike<Item> | NumberTable;

/** The symbols `ids[start..start + length]` as emission rows. Each is a row of the model's own table. */
export class SymbolRows implements EmissionRows {
  readonly values: Float64Array;
  private readonly size: number;

  constructor(
    { size, emission }: Parameters,
    private readonly ids: Int32Array,
    private readonly start: number,
    readonly length: number,
  ) {
    this.size = size;
    this.values = emission;
  }

  offsetOf(position: number): number {
    return this.ids[this.start + position] * this.size;
  }
}

const preparedOf = /* @__PURE__ */ remembered((hmm: AnyHmm): [Parameters, Alphabet] => [
  parametersOf(hmm),
  new Alphabet(hmm.symbols ?? [], "symbol", hmm.unknownSymbol),
]);

export const logsOf = /* @__PURE__ */ remembered(
  (parameters: Parameters): Parameters =>
    parametersOver(parameters, parameters.values.map(Math.log)),
);

const idScratch = /* @__PURE__ */ scratch(Int32Array);

/**
 * A model and a sequence as the recursions take them: probabilities or, given `logsOf`, logs. The
 * same model gives the same `parameters`, and `rows` is valid until the next call.
 */
export function prepare(
  hmm: AnyHmm,
  observations: ArrayLike<unknown> | NumberTable,
  convert?: typeof logsOf,
): [parameters: Parameters, rows: EmissionRows] {
  const [plain, alphabet] = preparedOf(createHmm(hmm));
  const parameters = convert?.(plain) ?? plain;
  const rows = (hmm.emission as Partial<Emission>).density?.rowsOf(observations, convert);
  if (rows) return [parameters, rows];
  const items = itemsOf(observations as Sequence<Label>);
  const ids = idScratch(items.length);
  alphabet.encode(items, ids);
  return [parameters, new SymbolRows(parameters, ids, 0, items.length)];
}

/** A model with an end state always emits something. */
export const logOfEmpty = ({ end }: { end?: unknown }): number => (end ? -Infinity : 0);
