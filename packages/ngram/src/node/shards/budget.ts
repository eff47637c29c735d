// What a training may take, and how that is shared out. The figures bound the peaks measured on Linux.
import { type Corpus, LimitError } from "@nlp/core";
import type { CorpusSize } from "@nlp/core/node";
import { checkNumber, withOverhead } from "@nlp/plumbing";
import { availableMemory, type ThreadOptions, threadCount } from "@nlp/plumbing/node";
import { BYTES_PER_NGRAM, type TrainOptions } from "../../train.js";
import { deskBytes, type JobSize } from "./desk.js";

const MEBIBYTE = 2 ** 20;
/** Of the memory available. The rest is for other programs, and for caching the temporary files. */
const DEFAULT_SHARE = 0.75;
/** Compiled code, the young heap, and chunks of input and output that are yet to be freed. */
const GARBAGE_BYTES = 72 * MEBIBYTE;
/** A worker's own heap and code. */
const WORKER_BYTES = 24 * MEBIBYTE;
/** Each worker must come with this much of the budget, and one that reads text, with its own words, with more. */
const BYTES_PER_THREAD = 128 * MEBIBYTE;
const BYTES_PER_READER = 400 * MEBIBYTE;

/** In memory, arrays outlive their use until V8 collects them. */
const LINGERING = 1.35;

const FEWEST_ROWS = 1 << 15;
/**
 * Small shards are sorted in the processor's cache, but each writes to every other. The two costs balance
 * at this many rows a shard for each root of all the rows.
 */
const ROWS_PER_ROOT = 60;
/** The numbers in a shard's rows must be indexed, and a message's bytes counted, in 31 bits. */
const MOST_NUMBERS = 1 << 27;

/** A token of dev text: what is gathered from the shards, and then what fitting on it adds. */
const factBytes = (order: number): number => 48 * (order - 1);
const fitBytes = (order: number): number => 42 * order + 84;

function devTokens(dev: Corpus | undefined, tokenizer: unknown = "words"): number {
  const sentences = typeof dev === "string" ? [dev] : Array.isArray(dev) ? dev : [];
  const length = sentences.reduce((sum: number, sentence) => sum + (sentence?.length ?? 0), 0);
  return tokenizer === "words" || tokenizer === "whitespace" ? length / 4 : length;
}

export class Budget {
  /** The most threads that may work, and that may read text. */
  readonly threads: number;
  readonly readingThreads: number;
  /** What the process held before. */
  private readonly held = process.memoryUsage.rss();
  private readonly available = availableMemory();
  private readonly room: number;
  private readonly order: number;
  private readonly devBytes: number;
  private wordBytes = 0;

  constructor(options: TrainOptions & ThreadOptions) {
    const { memory, order, dev, tokenizer } = options;
    this.room =
      memory === undefined
        ? DEFAULT_SHARE * this.available
        : Math.min(this.available, checkNumber("memory", memory, { above: 0 }) - this.held);
    const within = (bytes: number): number =>
      Math.min(threadCount(options), 1 + Math.max(0, Math.floor(this.room / bytes)));
    this.threads = within(BYTES_PER_THREAD);
    this.readingThreads = within(BYTES_PER_READER);
    this.order = order;
    this.devBytes = devTokens(dev, tokenizer) * fitBytes(order);
  }

  /** Whether a corpus of this size can be trained on in memory. */
  fits({ bytes, ngrams, wordBytes }: CorpusSize): boolean {
    this.wordBytes = wordBytes;
    if (wordBytes > this.available) throw this.refusal(GARBAGE_BYTES + wordBytes, "at least ");
    const arrays = LINGERING * Math.max(bytes, ngrams * BYTES_PER_NGRAM);
    // Small work starts no worker.
    const workers = Math.min(this.threads - 1, ngrams >>> 18) * WORKER_BYTES;
    const writing = Math.min(arrays, GARBAGE_BYTES);
    return withOverhead(arrays, 0) + workers + writing + wordBytes + this.devBytes <= this.room;
  }

  /** Whether the words alone are too many. Reading then goes on only to learn what would be enough. */
  get isExceeded(): boolean {
    return GARBAGE_BYTES + this.wordBytes > this.room;
  }

  /** How to work in shards on about this many n-grams of one order. A cluster says how many `shards` it would like. */
  share(
    rows: number,
    words: number,
    dev: number,
    shards?: number,
  ): { size: JobSize; threads: number } {
    const { order } = this;
    const fixed = GARBAGE_BYTES + this.wordBytes + dev * factBytes(order);
    const needed = (shardRows: number, threads: number): number =>
      fixed + threads * deskBytes({ order, words, shardRows }) + (threads - 1) * WORKER_BYTES;
    // No text is being read or written during the fit.
    const least = Math.max(
      needed(FEWEST_ROWS, 1),
      fixed + dev * fitBytes(order) - GARBAGE_BYTES / 2,
    );
    if (least > this.room) throw this.refusal(least, "");

    const most = MOST_NUMBERS / (order + 1);
    const best = shards ? rows / shards : Math.max(FEWEST_ROWS, ROWS_PER_ROOT * Math.sqrt(rows));
    let shardRows = Math.ceil(Math.min(most, best));
    let { threads } = this;
    // Threads that would leave the shards very many cost more than they give.
    const small = Math.max(FEWEST_ROWS, shardRows / 4);
    while (threads > 1 && needed(small, threads) > this.room) threads--;
    while (needed(shardRows, threads) > this.room) shardRows = Math.floor(0.9 * shardRows);
    return { size: { order, words, shardRows }, threads };
  }

  private refusal(room: number, bound: string): LimitError {
    // The next run will not start with exactly the same.
    const enough = Math.ceil((this.held + room) / MEBIBYTE) + 8;
    const budget = Math.floor((this.held + this.room) / MEBIBYTE);
    const orDev = this.devBytes > this.wordBytes ? ", or less `dev` text" : "";
    return new LimitError(
      `a budget of ${budget}M is too small for the process and the words of this text: \`memory\` must be ${bound}${enough}M; or give a fixed list as \`vocabulary.words\`${orDev}`,
    );
  }
}
