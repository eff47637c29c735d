import { readText } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { evaluate } from "@nlp/info";
import {
  CacheModel,
  fitCache,
  type GenerateOptions,
  generateSentences,
  sentenceLengths,
  train,
} from "@nlp/ngram";
import { dataPath, type Row, type Suite, timeCall } from "./measure.js";

const QUERIES = 20_000;

const read = (corpus: string, part: string): Promise<string> =>
  readText(textFiles(dataPath(`text/${corpus}/${part}.txt.gz`)));

const microseconds = (seconds: number): string => `${(seconds * 1e6).toFixed(1)} µs`;

function timeOnce(call: () => unknown): number {
  const start = performance.now();
  call();
  return (performance.now() - start) / 1000;
}

/** Each word of a text, with the sentence before it. */
function queriesOf(text: string): { context: string[]; word: string }[] {
  const sentences = text.split("\n", QUERIES).map((line) => line.split(" "));
  return sentences
    .flatMap((words) =>
      words.map((word, at) => ({ context: ["<s>", ...words.slice(0, at)].slice(-4), word })),
    )
    .slice(0, QUERIES);
}

async function* askingRows(): AsyncGenerator<Row> {
  const model = train(await read("english-8m", "train"), { order: 5 });
  const queries = queriesOf(await read("english-8m", "test"));
  const each = (ask: (query: (typeof queries)[number]) => unknown, count = QUERIES): number =>
    timeCall(() => queries.slice(0, count).forEach(ask)) / count;
  const row = (work: string, seconds: number): Row => ({
    work: `english-8m order 5: ${work}`,
    ours: microseconds(seconds),
  });

  const cold = timeOnce(() => queries.map(({ context }) => model.predict(context)));
  yield row(`predict top 10, the first ${QUERIES} calls, sorting included`, cold / QUERIES);
  yield row(
    "predict top 10",
    each(({ context }) => model.predict(context)),
  );
  for (const letters of [1, 3]) {
    const seconds = each(({ context, word }) =>
      model.predict(context, { prefix: word.slice(0, letters) }),
    );
    yield row(`predict top 10, ${letters}-letter prefix`, seconds);
  }
  yield row(
    "the whole distribution",
    each(({ context }) => model.distribution(context), 500),
  );
  const keyboard = new CacheModel(model);
  keyboard.evaluate((await read("english-8m", "dev")).split("\n", 200));
  yield row(
    "predict top 10 with a full cache",
    each(({ context }) => keyboard.predict(context), 1000),
  );

  const settings: GenerateOptions[] = [{}, { temperature: 0.5 }, { topK: 40 }, { topP: 0.9 }];
  for (const options of settings) {
    const sentences = generateSentences(model, options);
    const seconds = timeCall(() => {
      for (let tokens = 0; tokens < QUERIES; ) tokens += sentences.next().value.tokens.length + 1;
    });
    yield row(
      `generate, a token ${Object.entries(options).flat().join(" ")}`.trim(),
      seconds / QUERIES,
    );
  }
}

async function* cacheRows(corpus: string, published?: string): AsyncGenerator<Row> {
  const [training, dev, test] = await Promise.all(
    ["train", "dev", "test"].map((part) => read(corpus, part)),
  );
  const model = train(training, { order: 5 });
  const options = fitCache(model, dev);
  const { perplexity, tokens } = new CacheModel(model, options).evaluate(test);
  const name = `${corpus} order 5`;
  yield {
    work: `${name}: perplexity without a cache`,
    ours: evaluate(model, test).perplexity.toFixed(1),
  };
  yield {
    work: `${name}: with a cache, default weights`,
    ours: new CacheModel(model).evaluate(test).perplexity.toFixed(1),
  };
  yield {
    work: `${name}: with a cache fitted on dev`,
    ours: perplexity.toFixed(1),
    peer: published,
  };
  const seconds = timeCall(() => new CacheModel(model, options).evaluate(test));
  yield { work: `${name}: scoring with a cache, a token`, ours: microseconds(seconds / tokens) };
  yield {
    work: `${name}: sentence lengths up to 100`,
    ours: `${timeOnce(() => sentenceLengths(model)).toFixed(1)} s`,
  };
}

export const suite: Suite = async function* () {
  yield* askingRows();
  yield* cacheRows("ptb", "125.7, published");
  yield* cacheRows("wikitext-2");
};
