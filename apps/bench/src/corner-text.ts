// What the suite `corners` times of other stores and tokenizers, crawls and typing.
import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import {
  generateSentences,
  modelFromBytes,
  type NgramModel,
  prune,
  train,
  writeArpa,
} from "@nlp/ngram";
import { createKeyboard, createSegmenter, filter, readField } from "@nlp/tasks";
import { type Call, type Corner, collect, opened, TRAIN, unspaced } from "./corner-list.js";
import { joined, ORDER, type Sample } from "./corner-sample.js";

const stored =
  (name: string, use: (model: NgramModel, sample: Sample) => Call) =>
  async (sample: Sample): Promise<Call> =>
    use(modelFromBytes(await sample.file(name)), sample);

function steps(model: NgramModel, { tokens }: Sample): Call {
  const ids = tokens.flat().map((token) => model.vocabulary.id(token));
  const state = model.state();
  return () => {
    for (const id of ids) model.step(state, id, state);
  };
}

function typing(model: NgramModel, { unseen }: Sample): Call {
  const lines = joined(unseen)
    .slice(0, 5 * unseen.length + 20)
    .split("\n");
  return () => {
    const keyboard = createKeyboard(model);
    for (const line of lines) {
      for (let end = 0; end < line.length; end++) {
        if (line[end - 1] === " ") keyboard.correct(line.slice(0, end));
        keyboard.suggest(line.slice(0, end));
      }
      keyboard.learn(line);
    }
  };
}

const CCNET = { form: "ccnet" } as const;

export const textCorners: Corner[] = [
  ...["probing", "trie"].map((name) => ({
    work: `read KenLM ${name}`,
    call: opened(name),
    command: `inspect @${name}`,
    route: "read ARPA",
  })),
  { work: "step", call: stored("model", steps), route: "score" },
  ...Object.entries({ probing: "KenLM probing", compact: "compact" }).flatMap(
    ([name, store]): Corner[] => [
      {
        work: `score, ${store}`,
        call: stored(
          name,
          (model, { lines }) =>
            () =>
              model.scoreBatch(lines),
        ),
        command: `score @${name} @text`,
        route: "score",
      },
      { work: `step, ${store}`, call: stored(name, steps), route: "step" },
      {
        work: `predict, ${store}`,
        how: "once in 100 lines",
        call: stored(
          name,
          (model, { tokens }) =>
            () =>
              tokens.map((words, line) => line % 100 || model.predict(words.slice(0, 3))),
        ),
        command: `predict @${name} don`,
      },
      {
        work: `generate, ${store}`,
        how: "once in 500 lines",
        call: stored(name, (model, { lines }) => () => {
          const sentences = generateSentences(model);
          return lines.map((_line, index) => index % 500 || sentences.next());
        }),
        command: `generate @${name}`,
      },
    ],
  ),
  {
    work: "write ARPA, from compact",
    call:
      ({ packed }) =>
      () =>
        collect(writeArpa(packed)),
    command: "convert @compact --output @out.arpa",
    route: "write ARPA",
  },
  {
    work: "prune, to bytes",
    call:
      ({ model, compact }) =>
      () =>
        prune(model, { bytes: Math.max(8000, compact.length >> 1) }),
    command: "prune @model --bytes 1M --output @out",
    route: "prune",
  },
  ...["unigram.model", "bpe.model", "tokenizer.json"].map(
    (name): Corner => ({
      work: `train, ${name}`,
      async call({ file, lines }) {
        const bytes = await file(name);
        return () => train(lines, { order: ORDER, tokenizer: tokenizerFromBytes(bytes) });
      },
      command: `${TRAIN} @text --tokenizer @${name}`,
      route: "train, bpe",
    }),
  ),
  {
    work: "train, ccnet",
    call:
      ({ lines }) =>
      () =>
        train(lines, { order: ORDER, normalization: CCNET }),
    command: `${TRAIN} @text --normalize ccnet`,
    route: "train",
  },
  {
    work: "filter, JSON Lines",
    call:
      ({ model, records }) =>
      async () => {
        for await (const batch of readField([records], "text")) filter(model, batch.map(joined));
      },
    command: "filter @model @records --field text",
    route: "filter",
  },
  {
    work: "segment",
    call:
      ({ whole: { words }, unseen }) =>
      () => {
        const segmenter = createSegmenter(words);
        return unseen.map((line) => segmenter.segment(unspaced(line)));
      },
    command: "segment @@words @unspaced",
  },
  { work: "keyboard", call: (sample) => typing(sample.whole.words, sample) },
];
