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
const ROWS_PER_ROOT = 120;
/** The numbers in a shard's rows must be indexed, and a message's bytes counted, in 31 bits. */
const MOST_NUMBERS = 1 << 27;

/** Reading this much takes a second or two, which is worth it to name a size exactly. */
const SHORT_INPUT_BYTES = 64 * MEBIBYTE;
/** Added to the exponent of a vocabulary's growth, so that a forecast errs on the high side. */
const GROWTH_MARGIN = 0.1;
/** The least that a word takes. */
const BYTES_PER_WORD = 240;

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
  /** From then on, `fits` is told the bytes of the latest block alone. */
  private hasSpilled = false;
  /** After each block: the bytes read, and those of the words. */
  private readonly growth: [number, number][] = [];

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

  /** Whether a corpus of this size can be trained on in memory. Refuses one whose words are too many, if it can say what would do. */
  fits({ bytes, ngrams, wordBytes, input }: CorpusSize): boolean {
    this.wordBytes = wordBytes;
    if (input) this.growth.push([input.done, wordBytes]);
    const arrays = LINGERING * Math.max(bytes, ngrams * BYTES_PER_NGRAM);
    // Small work starts no worker.
    const workers = Math.min(this.threads - 1, ngrams >>> 18) * WORKER_BYTES;
    const writing = Math.min(arrays, GARBAGE_BYTES);
    const fits =
      withOverhead(arrays, 0) + workers + writing + wordBytes + this.devBytes <= this.room;
    this.hasSpilled ||= !fits;
    if (input && this.hasSpilled) this.refuseEarly(input);
    if (wordBytes > this.available) throw this.refusal(GARBAGE_BYTES + wordBytes, "at least ");
    return fits;
  }

  /** Whether the words alone are too many. Any more reading is only to learn what would be enough. */
  get isExceeded(): boolean {
    return this.needed(this.wordBytes, 0) > this.room;
  }

  /** How to work in shards on about this many n-grams of one order. A cluster says how many `shards` it would like. */
  share(
    rows: number,
    words: number,
    dev: number,
    shards?: number,
  ): { size: JobSize; threads: number } {
    const { order } = this;
    const facts = dev * factBytes(order);
    const needed = (shardRows: number, threads: number): number =>
      facts + this.needed(this.wordBytes, words, shardRows, threads);
    // No text is being read or written during the fit.
    const fitting = GARBAGE_BYTES / 2 + this.wordBytes + facts + dev * fitBytes(order);
    const least = Math.max(needed(FEWEST_ROWS, 1), fitting);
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

  /** What working in shards takes, dev text aside. */
  private needed(wordBytes: number, words: number, shardRows = FEWEST_ROWS, threads = 1): number {
    const desk = deskBytes({ order: this.order, words, shardRows });
    return GARBAGE_BYTES + wordBytes + threads * desk + (threads - 1) * WORKER_BYTES;
  }

  /** By Heaps' law, words grow as a power of the text. The latter half of what was read gives the exponent. */
  private refuseEarly({ done, total }: NonNullable<CorpusSize["input"]>): void {
    const { growth, wordBytes } = this;
    if (!this.isExceeded || done < SHORT_INPUT_BYTES || total - done < SHORT_INPUT_BYTES) return;
    const half = growth.findLast(([read]) => read > 0 && read <= done / 2);
    const exponent = half ? Math.log(wordBytes / half[1]) / Math.log(done / half[0]) : 1;
    const forecast = wordBytes * (total / done) ** Math.min(1, exponent + GROWTH_MARGIN);
    const room = this.needed(forecast, forecast / BYTES_PER_WORD) + 2 * this.devBytes;
    throw this.refusal(room, "about ");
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
