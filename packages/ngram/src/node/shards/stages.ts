// Training in shards, stage by stage. `docs/architecture.md` says how the mail goes between them.
import type { WorkOptions } from "@nlp/core";
import type { SpooledCorpus } from "@nlp/core/node";
import { checkpoint, sharedArray } from "@nlp/plumbing";
import type { Smoother } from "@nlp/smoothing";
import {
  type CountSummary,
  type OrderSummary,
  planShards,
  type ShardPlan,
} from "@nlp/smoothing/node";
import { letteringOf } from "../../arpa/row-writer.js";
import { ARPA_FOOT, arpaHead, sectionHead } from "../../arpa/write.js";
import { storeBytes } from "../../store/hashed/slice-builder.js";
import type { ModelSummary } from "../summary.js";
import { faultAmong } from "./check-counts.js";
import { COUNT_CLASSES } from "./count.js";
import type { EstimateInput } from "./estimate.js";
import type { JobName, ResultOf, Stage, StageRunner } from "./jobs.js";
import type { PiecesInput } from "./pieces.js";
import { type Routes, routesFrom, shardsOf } from "./routes.js";

/** A shard's size is then known to within a tenth or so. */
const SAMPLES_PER_SHARD = 128;

export interface ShardSettings extends WorkOptions {
  corpus: SpooledCorpus;
  /** How many addresses the corpus was spooled to. */
  pieces: number;
  isCounts: boolean;
  smoother: Smoother;
  /** One an order. */
  cutoffs: readonly number[];
  dev?: Int32Array;
  shardRows: number;
  output: EstimateInput["output"];
}

/** A copy that goes to workers without being copied again. */
function shared<Numbers extends Int32Array | Float32Array | Float64Array>(array: Numbers): Numbers {
  const copy = sharedArray<Numbers>(array.constructor as never, array.length);
  copy.set(array);
  return copy;
}

export class ShardedTraining {
  /** By order: the n-grams that the model lists, and their slots in a store. */
  readonly sizes: number[];
  readonly slots: number[];
  plan!: ShardPlan;
  private readonly order: number;
  private readonly summary: CountSummary;
  private routes: Routes[] = [];
  /** Each stage is taken to last in proportion to the length of its n-grams. */
  private workDone = 0;
  private readonly work: number;

  constructor(
    private readonly settings: ShardSettings,
    private readonly runner: StageRunner,
  ) {
    const { corpus, cutoffs, dev, output } = settings;
    const { vocabulary, tokenizer, unigrams } = corpus;
    const order = cutoffs.length;
    this.order = order;
    this.sizes = cutoffs.map((_cutoff, level) => (level === 0 ? unigrams.length : 0));
    this.slots = [...this.sizes];
    this.summary = {
      vocabulary,
      tokenizer,
      unigrams,
      cutoffs,
      dev: dev && shared(dev),
      orders: [],
    };
    this.work = order + ((order * (order + 1)) / 2 - 1) * (output === "arpa" ? 4 : 3);
  }

  /** Counts every order, and lets the smoother plan. */
  async count(): Promise<ModelSummary> {
    const { runner, order, summary } = this;
    const { smoother, onNotice, dev } = this.settings;
    if (order > 1) await this.split();
    for (let length = order; length > 1; length--)
      summary.orders.unshift(await this.countOrder(length));
    if (order > 1) {
      const continuations = new Float64Array(summary.unigrams.length);
      const stage = {
        input: undefined,
        shards: shardsOf(this.routes[0]),
        reads: ["tally1" as const],
      };
      for await (const pairs of this.run("Counting words", 0, {
        name: "countContinuations",
        ...stage,
      }))
        for (let at = 0; at < pairs.length; at += 2) continuations[pairs[at]] = pairs[at + 1];
      if (smoother.adjustsCounts) summary.continuations = continuations;
    }
    // Fitting takes the memory that the jobs had.
    if (dev) await runner.rest();
    this.plan = planShards(summary, smoother, onNotice);
    summary.dev &&= new Int32Array(0);
    for (const own of summary.orders) own.devFacts = [];
    if (dev) await runner.rest();

    const { vocabulary, tokenizer } = summary;
    const { normalized, smoothing } = this.plan;
    const ngrams = this.sizes.with(0, this.sizes[0] - Number(vocabulary.closed));
    return {
      order,
      ngrams,
      bytes: storeBytes(this.slots),
      vocabulary,
      tokenizer,
      normalized,
      smoothing,
    };
  }

  /** Yields each shard once its weights are in the mail. The order below must have been estimated. */
  async *estimate(length: number): AsyncGenerator<number> {
    const { cutoffs, output } = this.settings;
    const { rules, probabilities } = this.plan;
    const rule = rules[length - 1];
    const unigrams = shared(probabilities.subarray(0, length === 2 ? undefined : 0));
    const isTop = length === this.order;
    let shard = 0;
    for await (const _done of this.run(`Smoothing ${length}-grams`, length, {
      name: "estimate",
      input: { length, isTop, cutoff: cutoffs[length - 1], rule, unigrams, output },
      shards: shardsOf(this.routes[length - 1]),
      reads: [`table${length}`, `answer${length}`, `ticket${length}`],
      summary: typeof rule.share === "function" ? this.summary : undefined,
    }))
      yield shard++;
  }

  /** Estimates, and yields the address of each part of the ARPA file once it is in the mail. */
  async *print(model: ModelSummary): AsyncGenerator<[`text${number}`, number]> {
    const { order } = this;
    const lettering = letteringOf(model);
    for (let length = 1; length <= order; length++) {
      if (length < order) for await (const _shard of this.estimate(length + 1));
      const shards = length === 1 ? 1 : shardsOf(this.routes[length - 1]);
      const input = {
        length,
        lettering,
        shards,
        unigrams: length === 1 ? this.plan.log10Probabilities : undefined,
        head: (length === 1 ? arpaHead(model) : "") + sectionHead(length),
        foot: length === order ? ARPA_FOOT : "",
      };
      let shard = 0;
      for await (const _done of this.run(`Writing ${length}-grams`, length === 1 ? 0 : length, {
        name: "print",
        input,
        shards,
        reads: [`ngrams${length}`, `weights${length}`, `backoffs${length}`],
      }))
        yield [`text${length}`, shard++];
    }
  }

  private async *run<Name extends JobName>(
    label: string,
    work: number,
    stage: Stage<Name>,
  ): AsyncGenerator<ResultOf<Name>> {
    const report = (shards: number): void =>
      checkpoint(this.settings, label, this.workDone + (work * shards) / stage.shards, this.work);
    let shards = 0;
    report(0);
    for await (const result of this.runner.run(stage)) {
      yield result;
      report(++shards);
    }
    this.workDone += work;
  }

  private overPieces<Name extends JobName>(
    label: string,
    work: number,
    name: Name,
    input: Stage<Name>["input"],
  ): AsyncGenerator<ResultOf<Name>> {
    return this.run(label, work, { name, input, shards: this.settings.pieces, reads: ["piece"] });
  }

  private async checkCounts(input: PiecesInput): Promise<void> {
    let sums: Int32Array | undefined;
    for await (const own of this.overPieces("Checking counts", 0, "balance", input))
      sums = own.map((sum, bucket) => sum + (sums?.[bucket] ?? 0));
    const bucket = sums?.findIndex((sum) => sum !== 0) ?? -1;
    if (bucket < 0) return;
    const entries: number[][][] = [];
    for await (const own of this.overPieces("Checking counts", 0, "audit", { ...input, bucket }))
      entries.push(own);
    throw faultAmong(entries.flat(), this.summary.vocabulary);
  }

  /** Chooses each order's shards, and sends the corpus to them. */
  private async split(): Promise<void> {
    const { order } = this;
    const { corpus, isCounts, shardRows } = this.settings;
    const { ids, starts } = corpus.translation;
    const input = { order, translation: { ids: shared(ids), starts: starts && shared(starts) } };
    if (isCounts) await this.checkCounts(input);
    const perShard = Math.min(SAMPLES_PER_SHARD, shardRows);
    const every = Math.floor(shardRows / perShard);
    // Every n-gram is a suffix of a longest one, so their suffixes bound the shards of each order.
    const keys = this.sizes.map((): number[] => []);
    for await (const ngrams of this.overPieces("Sampling", 0, "sample", { ...input, every })) {
      for (const ngram of ngrams) {
        for (let length = 1; length <= ngram.length; length++)
          keys[length - 1].push(...ngram.subarray(-length, length > 1 ? -1 : undefined));
      }
    }
    this.routes = keys.map((own, level) =>
      routesFrom(Int32Array.from(own), Math.max(1, level), perShard, this.sizes[0]),
    );
    for await (const _done of this.overPieces("Sharding", order, "split", {
      ...input,
      routes: this.routes,
    }));
  }

  private async countOrder(length: number): Promise<OrderSummary> {
    const { cutoffs, smoother, output } = this.settings;
    const level = length - 1;
    const own: OrderSummary = { countsOfCounts: new Float64Array(COUNT_CLASSES), devFacts: [] };
    for await (const shard of this.run(`Counting ${length}-grams`, 2 * length, {
      name: "count",
      input: {
        length,
        adjusts: smoother.adjustsCounts === true && length < this.order,
        cutoff: cutoffs[level],
        // Every word keeps its unigram.
        contextCutoff: length > 2 ? cutoffs[level - 1] : 0,
        routes: this.routes[level],
        lowerRoutes: this.routes[level - 1],
        dev: this.summary.dev,
        output,
      },
      shards: shardsOf(this.routes[level]),
      reads: [`tally${length}`],
    })) {
      this.sizes[level] += shard.kept;
      this.slots[level] += shard.slots;
      for (const [count, tally] of shard.countsOfCounts.entries())
        own.countsOfCounts[count] += tally;
      own.devFacts.push(shard.devFacts);
    }
    return own;
  }
}
