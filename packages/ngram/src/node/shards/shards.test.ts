import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countNgrams, createRandom, LimitError, writeCounts } from "@nlp/core";
import * as methods from "@nlp/smoothing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../../../testing/command.js";
import { modelToBytes, train, trainFromCountFiles, writeArpa } from "../../index.js";
import { runClusterJob, trainOnCluster, trainStream, trainToFile } from "../index.js";
import { trainWithin } from "../train.js";
import { Budget } from "./budget.js";

/** Trains under a budget that holds `held` n-grams, and then works in shards of `shardRows`. */
function inShards(
  chunks,
  options,
  { shardRows = 5, held = 0, isCounts = false, arpaPath = undefined } = {},
) {
  const budget = {
    threads: 1,
    readingThreads: 1,
    fits: ({ bytes }) => bytes < held,
    share: (_rows, words) => ({ size: { order: options.order, words, shardRows }, threads: 1 }),
  };
  return trainWithin({ stream: chunks, isCounts, arpaPath }, options, () => budget);
}

async function arpaOf(model) {
  let arpa = "";
  for await (const chunk of writeArpa(model)) arpa += Buffer.from(chunk);
  return arpa;
}

async function expectSame(chunks, options, sharding, expected = train(chunks.join(""), options)) {
  const model = await inShards(chunks, options, sharding);
  expect(Buffer.from(modelToBytes(model)).equals(modelToBytes(expected))).toBe(true);
  const arpaPath = join(scratchFolder(), "model.arpa");
  const { ngrams, bytes } = await inShards(chunks, options, { ...sharding, arpaPath });
  expect(readFileSync(arpaPath, "utf8")).toBe(await arpaOf(expected));
  expect({ ngrams, bytes }).toEqual({ ngrams: expected.ngrams, bytes: expected.bytes });
}

function zipfLines(seed, count, words = 40) {
  const random = createRandom(seed);
  const word = () => `w${Math.floor(words ** random())}`;
  const line = () => Array.from({ length: 1 + 9 * random() }, word).join(" ");
  return Array.from({ length: count }, () => `${line()}\n`);
}

const lines = zipfLines(1, 150);
const dev = zipfLines(2, 20, 60).join("");
const countLines = (text, options) =>
  Buffer.concat([...writeCounts(countNgrams(text, options))])
    .toString()
    .split(/(?<=\n)/);

const dirichlet = {
  name: "dirichlet",
  plan: ({ tables, tokens }) => ({
    rules: tables.map(() => ({ share: (count, total) => count / (total + tokens / 100) })),
  }),
};
const smoothers = [
  methods.modifiedKneserNey(),
  methods.kneserNey(),
  methods.absoluteDiscounting(),
  methods.wittenBell(),
  methods.katz(),
  methods.interpolation(),
  methods.addK({ k: 0.5, countStart: true }),
  methods.maximumLikelihood(),
  methods.stupidBackoff(),
  dirichlet,
];

describe("shards give the bytes of training in memory", () => {
  test.each(smoothers)("under $name", async (smoothing) => {
    await expectSame(lines, { order: 3, smoothing }, { shardRows: 700 });
    const options = {
      order: 4,
      smoothing,
      prune: [0, 1, 2],
      dev: smoothing.usesDev ? dev : undefined,
    };
    await expectSame(lines, options, { shardRows: 400, held: 9000 });
  });

  test("for any text, options and size of shard, from text or from counts", () => {
    const line = fc.array(fc.constantFrom("a", "a", "a", "b", "c", "dd", "<unk>"), {
      minLength: 1,
    });
    const settings = fc.record({
      order: fc.integer({ min: 1, max: 6 }),
      smoothing: fc.constantFrom(...smoothers),
      prune: fc.constantFrom([], [1], [0, 1], [0, 0, 1], [0, 1, 3]),
      vocabulary: fc.constantFrom(
        {},
        { minimumCount: 3 },
        { maximumSize: 2 },
        { words: ["a", "b", "z"] },
      ),
    });
    return fc.assert(
      fc.asyncProperty(
        fc.array(line, { minLength: 1 }),
        settings,
        fc.integer({ min: 8, max: 60 }),
        fc.boolean(),
        async (sentences, drawn, shardRows, isCounts) => {
          const text = sentences.map((words) => `${words.join(" ")}\n`);
          const options = {
            ...drawn,
            prune: drawn.prune.slice(0, drawn.order),
            dev: drawn.smoothing.usesDev && shardRows % 2 ? "a b a\nz a a c" : undefined,
          };
          const chunks = isCounts ? text.flatMap((one) => countLines(one, { order: 6 })) : text;
          await expectSame(chunks, options, { shardRows, isCounts }, train(sentences, options));
        },
      ),
      { numRuns: 20 },
    );
  });

  test.each([
    { tokenizer: "chars", order: 7, vocabulary: { closed: true } },
    { tokenizer: "bpe", merges: 12, order: 3 },
  ])("with %j", (options) => expectSame(lines, options, { shardRows: 600 }));

  test("when one n-gram is far more than a shard", () =>
    expectSame([...lines.slice(0, 30), `${"a ".repeat(900)}\n`], { order: 3 }, { shardRows: 40 }));

  test("when the counts pass 31 bits", async () => {
    const counts = countLines(["a b", "b a b"], { order: 3 }).map((row) =>
      row.replace("\n", "000000000\n"),
    );
    const options = { order: 3, smoothing: methods.wittenBell(), prune: [0, 0, 1e9] };
    await expectSame(
      counts,
      options,
      { isCounts: true },
      await trainFromCountFiles(counts, options),
    );
    const tripled = inShards([...counts, ...counts, ...counts], options, { isCounts: true });
    await expect(tripled).rejects.toThrow(/more than 4,294,967,295/);
  });
});

test.each(["whitespace", "chars"])(
  "a line that is read in parts is one sentence, under %s",
  async (tokenizer) => {
    const filler = " ".repeat(1 << 20);
    const chunks = [
      "x y\n<s> a b",
      filler,
      "c </s> <s> dd ee ff",
      filler,
      "gg hh !",
      filler,
      "! !! !!! !",
      filler,
      "! </s>\nz",
    ];
    const options = { order: 3, tokenizer, normalization: { dropPunctuation: true } };
    const expected = modelToBytes(train(chunks.join(""), options));
    expect(modelToBytes(await trainStream(chunks, { ...options, threads: 1 }))).toEqual(expected);
    expect(modelToBytes(await inShards(chunks, options))).toEqual(expected);
  },
);

test.each([
  { order: 3, prune: [0, 0, 1], vocabulary: { maximumSize: 20 } },
  { order: 3, smoothing: methods.interpolation(), dev },
  { order: 1 },
])("a cluster whose jobs see only the boxes named gives the same ARPA: %#", async (options) => {
  const parts = [lines.slice(0, 60), ["\n"], lines.slice(60)];
  const mail = new Map();
  async function* run({ bytes, shards, reads, keeps }) {
    for (let shard = 0; shard < shards; shard++) {
      const folder = scratchFolder();
      for (const box of reads) {
        const name = `${box}-${shard}-0`;
        if (mail.has(name)) writeFileSync(join(folder, name), mail.get(name));
        if (!keeps.includes(box)) mail.delete(name);
      }
      const { smoothing } = options;
      yield await runClusterJob(bytes, { shard, folder, smoothing, text: () => parts[shard] });
      for (const name of readdirSync(folder)) {
        if (!name.includes("-") || reads.includes(name.split("-")[0])) continue;
        const earlier = mail.get(name) ?? Buffer.alloc(0);
        mail.set(name, Buffer.concat([readFileSync(join(folder, name)), earlier]));
      }
    }
  }
  const settings = { ...options, dev: options.dev && (async () => dev) };
  await trainOnCluster(countLines(lines.join(""), { order: 1 }), { partitions: 3, run }, settings);
  const arpa = [...mail.keys()].sort().map((name) => mail.get(name));
  expect(arpa.join("")).toBe(await arpaOf(train(lines.join(""), options)));
});

test("a budget too small for shards is refused only once the text has outgrown it", () => {
  const budget = new Budget({ order: 3, memory: process.memoryUsage.rss() + 60e6 });
  const size = { bytes: 1e6, ngrams: 0, wordBytes: 1e4, input: { done: 1e8, total: 2e8 } };
  expect(budget.fits(size)).toBe(true);
  expect(budget.fits({ ...size, bytes: 1e8, input: undefined })).toBe(false);
  expect(() => budget.fits(size)).toThrow(/must be about/);
});

describe("is refused, and leaves no file:", () => {
  const file = countLines(["a b", "b a b"], { order: 3 }).join("");
  const readsCounts = {
    name: "nosy",
    plan: ({ tables }) => ({ rules: tables.map(({ counts }) => ({ counts, share: () => 0 })) }),
  };

  test.each([
    [
      "a missing n-gram",
      file.replace("\na b\t2\n", "\n"),
      {},
      /"a b" is missing|"[ab]" has a count of/,
    ],
    [
      "a missing longest n-gram",
      file.replace("b a b\t1\n", ""),
      {},
      /"(b a|a b)" has a count of \d, but the 3-grams/,
    ],
    ["counts with no end", "a b c\t1\n", {}, /"<\/s>" is missing/],
    ["an order above the counts'", file, { order: 4 }, /exceed that of the counts, 3/],
    ["a bad line, late", `${file}a b\n`, {}, /line 14/],
    [
      "a smoother that reads the counts",
      file,
      { smoothing: readsCounts },
      /nosy reads .* `memory`/,
    ],
  ])("%s", async (_name, text, options, message) => {
    const temporaryFolder = scratchFolder();
    const sharding = { isCounts: true, arpaPath: join(temporaryFolder, "model.arpa") };
    const training = inShards(
      text.split(/(?<=\n)/),
      { order: 3, ...options, temporaryFolder },
      sharding,
    );
    await expect(training).rejects.toThrow(message);
    expect(readdirSync(temporaryFolder)).toEqual([]);
  });

  test("work that is cancelled while it writes", async () => {
    const temporaryFolder = scratchFolder();
    const controller = new AbortController();
    const shares = [];
    const onProgress = ({ stage, done, total }) => {
      shares.push(done / total);
      if (stage === "Writing 3-grams") controller.abort();
    };
    const options = { order: 3, temporaryFolder, onProgress, signal: controller.signal };
    const sharding = { shardRows: 300, arpaPath: join(temporaryFolder, "model.arpa") };
    await expect(inShards(lines, options, sharding)).rejects.toThrow(/abort/);
    expect(readdirSync(temporaryFolder)).toEqual([]);
    expect(shares).toEqual(shares.toSorted((left, right) => left - right));
    expect(shares.at(-1)).toBeLessThan(1);
  });

  test("a budget that the words of long files outgrow, early and with a size that will do", () => {
    const total = 1e10;
    const wordBytes = (done) => 100 * done ** 0.6;
    const read = (budget) => {
      for (let done = 1e6; done <= total; done += 1e6) {
        try {
          budget.fits({ bytes: 0, ngrams: 0, wordBytes: wordBytes(done), input: { done, total } });
        } catch ({ message }) {
          return { done, enough: /must be about (\d+)M/.exec(message)[1] * 2 ** 20 };
        }
      }
    };
    const { done, enough } = read(new Budget({ order: 5, memory: 1e6 }));
    expect(done).toBe(68e6);
    expect(enough).toBeGreaterThan(wordBytes(total));
    expect(enough).toBeLessThan(4 * wordBytes(total) + 2 * process.memoryUsage.rss());
  });

  test("a budget below what the process holds", async () => {
    const temporaryFolder = scratchFolder();
    const events = [];
    const onNotice = (message) => events.push(message);
    function* text() {
      for (let block = 0; block < 8; block++) yield `a b${" ".repeat(1 << 19)}\n`;
      events.push("end");
    }
    const options = { order: 3, memory: 1e6, temporaryFolder, onNotice };
    const error = await trainToFile(text(), join(temporaryFolder, "model"), options).catch(
      (own) => own,
    );
    expect(events).toEqual([expect.stringContaining("`memory` is too small"), "end"]);
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toMatch(/`memory` must be \d+M/);
    expect(readdirSync(temporaryFolder)).toEqual([]);
  });
});
