import { type Corpus, OptionError, UNKNOWN_ID, type Vocabulary, type WorkOptions } from "@nlp/core";
import {
  checkDistribution,
  checkModel,
  checkOptions,
  checkpoint,
  findNgram,
  pickOptions,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { NgramModel } from "../model.js";
import { storeOf, tablesOf } from "../tables/convert.js";
import { rescale, solveBackoffs } from "../tables/normalize.js";
import { linkSuffixes } from "../tables/suffixes.js";
import { emptyTable, unigramTable, valuesAt, type WorkingTable } from "../tables/table.js";
import { fitMixture } from "./fit-mixture.js";
import { type Part, partsOf } from "./parts.js";

/** Give `weights` or `dev`. With neither, the weights are equal. */
export interface MixOptions extends WorkOptions {
  /** One a model. They must sum to 1. */
  weights?: readonly number[];
  /** Held-out text on which to fit the weights. */
  dev?: Corpus;
}

/** One of the models being mixed, and what it gives the mixture's n-grams, an order at a time. */
class Component {
  readonly tables: WorkingTable[];
  readonly unionIds: Int32Array;
  /** For each n-gram of the mixture's last order: the model's own index of it, or -1. */
  matches: Int32Array;
  /** Whether that match needed no word replaced by `<unk>`. */
  exact: Uint8Array;
  /** The model's probability of each of those n-grams. */
  probabilities: Float64Array;

  constructor(
    private readonly part: Part<NgramModel>,
    vocabulary: Vocabulary,
    work: WorkOptions,
  ) {
    const { model, ownIds } = part;
    this.tables = tablesOf(model.store, work);
    rescale(this.tables);
    this.unionIds = Int32Array.from(model.vocabulary.words, (word) => vocabulary.id(word));
    this.matches = ownIds;
    this.exact = Uint8Array.from(ownIds, (own, id) => Number(this.unionIds[own] === id));
    this.probabilities = valuesAt(this.tables[0].probabilities, ownIds).map((probability, id) =>
      ownIds[id] === UNKNOWN_ID ? probability * part.unknownShare : probability,
    );
  }

  /** Moves on to the n-grams of `table`, the mixture's next order. */
  advance(level: number, { starts, words, suffixes }: WorkingTable): void {
    const probabilities = valuesAt(this.probabilities, suffixes);
    this.probabilities = probabilities;
    if (level >= this.tables.length) return;
    const { ownIds, unknownShare } = this.part;
    const own = this.tables[level];
    const matches = new Int32Array(words.length).fill(-1);
    const exact = new Uint8Array(words.length);
    for (let context = 0; context < this.matches.length; context++) {
      const match = this.matches[context];
      if (match < 0) continue;
      for (let index = starts[context]; index < starts[context + 1]; index++) {
        const word = ownIds[words[index]];
        const found = findNgram(own, match, word);
        if (found < 0) {
          probabilities[index] *= own.backoffs[match];
          continue;
        }
        probabilities[index] = own.probabilities[found] * (word === UNKNOWN_ID ? unknownShare : 1);
        matches[index] = found;
        if (word !== UNKNOWN_ID || words[index] === UNKNOWN_ID) exact[index] = this.exact[context];
      }
    }
    this.matches = matches;
    this.exact = exact;
  }
}

/** Sorts `words[start..end]` and removes repeats. Returns the new end. */
function sortDistinct(words: Int32Array, start: number, end: number): number {
  words.subarray(start, end).sort();
  let size = start + 1;
  for (let index = size; index < end; index++)
    if (words[index] !== words[size - 1]) words[size++] = words[index];
  return size;
}

/** The n-grams that any of the models has at one order. */
function unionTable(
  components: readonly Component[],
  level: number,
  contexts: number,
): WorkingTable {
  const sources = components.filter(({ tables }) => level < tables.length);
  const room = sources.reduce((sum, { tables }) => sum + tables[level].words.length, 0);
  const table = emptyTable(contexts, room);
  const { starts, words } = table;
  let size = 0;
  for (let context = 0; context < contexts; context++) {
    let previous = -1;
    let isSorted = true;
    for (let source = 0; source < sources.length; source++) {
      const { exact, matches, tables, unionIds } = sources[source];
      if (exact[context] === 0) continue;
      const own = tables[level];
      for (
        let index = own.starts[matches[context]];
        index < own.starts[matches[context] + 1];
        index++
      ) {
        const word = unionIds[own.words[index]];
        if (word === previous) continue;
        if (word < previous) isSorted = false;
        words[size++] = word;
        previous = word;
      }
    }
    if (!isSorted) size = sortDistinct(words, starts[context], size);
    starts[context + 1] = size;
  }
  return {
    ...table,
    words: words.subarray(0, size),
    probabilities: table.probabilities.subarray(0, size),
    suffixes: table.suffixes.subarray(0, size),
  };
}

function checkMixOptions(count: number, { weights, dev }: MixOptions): void {
  if (weights === undefined) return;
  if (dev !== undefined)
    throw new OptionError("weights", "cannot be combined with `dev`, which fits them");
  if (weights?.length !== count)
    throw new OptionError("weights", `must hold ${count} numbers, one a model`);
}

/**
 * Merges a linear mixture, P(w | h) = Σ λᵢ · Pᵢ(w | h), into one ordinary model. It is exact for every
 * n-gram that any of the models holds; other words back off, with weights that make each context sum to 1.
 * A model shares its `<unk>` equally among `<unk>` and the words that only the others know.
 *
 * @example mix([news, chat], { dev: heldOut }).smoothing.weights
 */
export function mix(models: readonly NgramModel[], options: MixOptions = {}): NgramModel {
  const { vocabulary, tokenizer, parts } = partsOf(models);
  for (const model of models) checkModel(model, "store");
  checkMixOptions(models.length, checkOptions(options, ["weights", "dev", ...WORK_OPTIONS]));
  const weights =
    options.dev === undefined
      ? checkDistribution("weights", options.weights ?? models.map(() => 1 / models.length))
      : fitMixture(models, options.dev, pickOptions(options, WORK_OPTIONS)).weights;
  const components = parts.map((part) => new Component(part, vocabulary, options));
  const order = Math.max(...models.map((model) => model.order));
  const tables = [unigramTable(vocabulary.words.length)];
  for (let level = 0; level < order; level++) {
    checkpoint(options, "Mixing", level, order);
    if (level > 0) {
      tables.push(unionTable(components, level, tables[level - 1].words.length));
      linkSuffixes(tables, level);
      for (const component of components) component.advance(level, tables[level]);
    }
    const mixed = tables[level].probabilities;
    // The given weights may be off by a millionth, which would be all the mass that some contexts have left.
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [part, { probabilities }] of components.entries()) {
      const weight = weights[part] / total;
      for (let index = 0; index < mixed.length; index++)
        mixed[index] += weight * probabilities[index];
    }
  }
  solveBackoffs(tables);
  return new NgramModel({
    store: storeOf(tables),
    vocabulary,
    tokenizer,
    normalized: true,
    smoothing: { name: "mixture", weights },
  });
}
