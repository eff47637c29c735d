import { createRandom, createTokenizer } from "@nlp/core";
import {
  CacheModel,
  modelFromBytes,
  modelToCompactBytes,
  type NgramModel,
  prune,
  type TrainOptions,
  train,
} from "@nlp/ngram";
import { createCorrector, createKeyboard, createSegmenter } from "@nlp/tasks";
import { keystrokesSaved, slipsIn, wordF1 } from "../../../testing/typing.js";
import { PART, sentences, thinned } from "./corpora.js";
import type { Row, Suite } from "./measure.js";
import { phoneRows } from "./phone.js";

const WORDS_TYPED = 8000;
const WORDS_MISTYPED = 3000;
const WORDS_SEGMENTED = 30_000;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const tokenizer = createTokenizer({ tokenizer: "words" });
/** As the text of `english-8m` is. */
const plain = (line: string): string => tokenizer.tokenize(line.toLowerCase()).join(" ");

/** The first lines, with about this many words, since learning needs a text in its order. */
function opening(lines: string[], words: number): string[] {
  let total = 0;
  const texts = lines.map((line) => line.trim()).filter(Boolean);
  return texts.filter((line) => {
    total += line.split(" ").length;
    return total <= words;
  });
}

function savingsRow(work: string, model: NgramModel, lines: string[]): Row {
  const [keyboard, cache] = [createKeyboard(model), new CacheModel(model)];
  const ours = keystrokesSaved(lines, {
    offer: (line) => keyboard.suggest(line).map(({ word }) => word),
    learn: (line) => keyboard.learn(line),
  });
  const peer = keystrokesSaved(lines, {
    offer: (line, typed) =>
      cache
        .predict(line.slice(0, line.length - typed), {
          top: 3,
          prefix: line.slice(line.length - typed),
        })
        .map(({ word }) => word),
    learn: (line) => cache.add(line),
  });
  return {
    work: `keystrokes saved, ${work}`,
    ours: percent(ours),
    peer: `predict with the cache: ${percent(peer)}`,
  };
}

function slipRow(work: string, model: NgramModel, lines: string[]): Row {
  const keyboard = createKeyboard(model);
  const slips = [...slipsIn(thinned(lines, WORDS_MISTYPED), createRandom(1))];
  const share = (passes: (slip: (typeof slips)[number]) => unknown): string =>
    percent(slips.filter(passes).length / slips.length);
  const first = share(
    ({ before, typed, word }) => keyboard.suggest(before + typed)[0]?.word === word,
  );
  const repaired = share(
    ({ before, typed, word }) => keyboard.correct(before + typed)?.text === word,
  );
  const changed = share(({ before, word }) => keyboard.correct(before + word));
  const corrector = createCorrector(model);
  const peer = share(
    ({ before, typed, word }) =>
      corrector.correct(before.slice(-60) + typed).changes.at(-1)?.to === word,
  );
  return {
    work: `one slip in each of ${slips.length} words, ${work}`,
    ours: `${first} come first, ${repaired} corrected; ${changed} changed if typed right`,
    peer: `the corrector: ${peer}`,
  };
}

function segmentRow(
  work: string,
  model: NgramModel,
  lines: string[],
  words = WORDS_SEGMENTED,
): Row {
  const { segment } = createSegmenter(model);
  const held = thinned(lines, words).map((line) => line.split(" "));
  const start = performance.now();
  const f1 = wordF1(held, segment);
  const rate = held.flat().join("").length / (performance.now() - start);
  return {
    work: `segment, ${work}`,
    ours: `word F1 ${(100 * f1).toFixed(1)}, ${rate.toFixed(0)}k characters a second`,
  };
}

async function* englishRows(scratch: string): AsyncGenerator<Row> {
  const whole = train(sentences("english-8m", "train"), { order: 5 });
  const bytes = modelToCompactBytes(prune(whole, { bytes: 5e6 }));
  const model = modelFromBytes(bytes);
  const [own, web, wiki] = ["english-8m", "en_ewt", "wikitext-2"].map((name) =>
    sentences(name, PART),
  );
  const user = createKeyboard(model);
  user.learn(opening(sentences("en_ewt", "train"), 25_000).join("\n"));
  yield* phoneRows(scratch, { bytes, lines: opening(web, 1200), learned: user.save() });
  const typed = opening(web, WORDS_TYPED);
  yield savingsRow("5 MB of english-8m on en_ewt as written", model, typed);
  yield savingsRow("on en_ewt, lower-cased and tokenized", model, typed.map(plain));
  yield savingsRow("on wikitext-2 as written", model, opening(wiki, WORDS_TYPED));
  yield savingsRow(
    "on wikitext-2, lower-cased",
    model,
    opening(wiki, WORDS_TYPED).map((line) => line.toLowerCase()),
  );
  yield slipRow("5 MB of english-8m on its own text", model, own);
  yield slipRow("on en_ewt", model, web);
  yield segmentRow("5 MB of english-8m on its own text", model, own);
  yield segmentRow("on en_ewt", model, web.map(plain));
}

const OTHERS: [corpus: string, options: TrainOptions][] = [
  ["quijote", { order: 3, tokenizer: "words" }],
  ["tr_imst", { order: 3, tokenizer: "words", normalization: { lowercase: true } }],
  ["tr_imst", { order: 4, tokenizer: "bpe" }],
  ["en_ewt", { order: 7, tokenizer: "chars" }],
];

export const suite: Suite = async function* (scratch) {
  yield* englishRows(scratch);
  for (const [corpus, options] of OTHERS) {
    const model = train(sentences(corpus, "train"), options);
    const held = sentences(corpus, PART);
    const work = `${corpus}, ${options.tokenizer}`;
    const row = savingsRow(work, model, opening(held, 2000));
    // A model of pieces predicts no words by itself.
    yield options.tokenizer === "words" ? row : { ...row, peer: undefined };
    yield segmentRow(
      work,
      model,
      held.map((line) => tokenizer.tokenize(line).join(" ")),
      5000,
    );
  }
};
