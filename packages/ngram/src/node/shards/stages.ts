// Training in shards, stage by stage. `docs/architecture.md` says how the mail goes between them.
import type { WorkOptions } from "@nlp/core";
import type { SpooledCorpus } from "@nlp/core/node";
import { checkpoint, sharedArray } from "@nlp/plumbing";
import type { Smoother } from "@nlp/smoothing";
import { type CountSummary, planShards, type ShardPlan } from "@nlp/smoothing/node";
import { letteringOf } from "../../arpa/row-writer.js";
import { ARPA_FOOT, arpaHead, sectionHead } from "../../arpa/write.js";
import { storeBytes } from "../../store/hashed/slice-builder.js";
import type { ModelSummary } from "../summary.js";
import { faultAmong } from "./check-counts.js";
import { seamsOf } from "./count.js";
import type { EstimateInput } from "./estimate.js";
import type { JobName, ResultOf, Stage, StageRunner } from "./jobs.js";
import type { Box } from "./mail.js";
import type { PiecesInput } from "./pieces.js";
import { type OrderRoutes, orderRoutes, type Routes, routesFrom, shardsOf } from "./routes.js";
import { COUNT_CLASSES, type ShardSummary } from "./table.js";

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
  private routes: OrderRoutes[] = [];
  /** In units of what smoothing one order takes, roughly. */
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
      orders: cutoffs
        .slice(1)
        .map(() => ({ countsOfCounts: new Float64Array(COUNT_CLASSES), devFacts: [] })),
    };
    this.work = 3 * order + (order - 1) * (output === "arpa" ? 2 : 1);
  }

  /** Counts every order, and lets the smoother plan. */
  async count(): Promise<ModelSummary> {
    const { runner, order, summary } = this;
    const { smoother, onNotice, dev } = this.settings;
    if (order > 1) await this.countWindows(await this.split());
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
    for await (const _done of this.run(`Smoothing ${length}-grams`, 1, {
      name: "estimate",
      input: { length, isTop, cutoff: cutoffs[length - 1], rule, unigrams, output },
      shards: shardsOf(this.routes[length - 1]),
      reads: [`table${length}`, `ngrams${length}`, `answer${length}`, `question${length}`],
      keeps: [`ngrams${length}`],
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
      for await (const _done of this.run(`Writing ${length}-grams`, length === 1 ? 0 : 1, {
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
    const { pieces: shards } = this.settings;
    const keeps: Box[] = name === "split" ? [] : ["piece"];
    return this.run(label, work, { name, input, shards, reads: ["piece"], keeps });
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

  /** Chooses the shards of windows, and sends the corpus to them. */
  private async split(): Promise<Routes> {
    const { order } = this;
    const { corpus, isCounts, shardRows } = this.settings;
    const { ids, starts } = corpus.translation;
    const translation = { ids: shared(ids), starts: starts && shared(starts) };
    const input = { order, words: this.sizes[0], isCounts, translation };
    if (isCounts) await this.checkCounts(input);
    const perShard = Math.min(SAMPLES_PER_SHARD, shardRows);
    const every = Math.floor(shardRows / perShard);
    const keys: number[][] = [];
    for await (const own of this.overPieces("Sampling", 0, "sample", { ...input, every }))
      keys.push(own);
    const routes = routesFrom(Int32Array.from(keys.flat()), order + 1, perShard, input.words);
    for await (const _done of this.overPieces("Sharding", order, "split", { ...input, routes }));
    return routes;
  }

  private async countWindows(windows: Routes): Promise<void> {
    const { order, summary } = this;
    const { cutoffs, isCounts, smoother } = this.settings;
    const adjusts = smoother.adjustsCounts === true;
    if (adjusts) summary.continuations = new Float64Array(windows.words);
    this.routes = cutoffs.map((_cutoff, level) => orderRoutes(windows, level + 1));
    const { routes } = this;
    const { words } = windows;
    const input = { order, words, isCounts, adjusts, cutoffs, routes, dev: summary.dev };
    const stages: [number, Stage<"count" | "joinSeam">][] = [
      [2 * order, { name: "count", input, shards: shardsOf(windows), reads: ["window"] }],
      [0, { name: "joinSeam", input, shards: seamsOf(input).length, reads: ["seam"] }],
    ];
    for (const [work, stage] of stages.filter(([, { shards }]) => shards > 0))
      for await (const shards of this.run("Counting", work, stage))
        for (const shard of shards) this.addSummary(shard);
  }

  private addSummary(shard: ShardSummary): void {
    const { continuations, orders } = this.summary;
    if ("words" in shard) {
      for (const [at, word] of shard.words.entries())
        (continuations as Float64Array)[word] = shard.continuations[at];
      return;
    }
    const level = shard.length - 1;
    this.sizes[level] += shard.kept;
    this.slots[level] += shard.slots;
    for (const [count, tally] of shard.countsOfCounts.entries())
      orders[level - 1].countsOfCounts[count] += tally;
    orders[level - 1].devFacts.push(shard.devFacts);
  }
}
