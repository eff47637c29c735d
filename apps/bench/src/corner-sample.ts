// The inputs of the suite `corners`. Each is made when it is first read, in Node or in a page.
import { countNgrams, createRandom, splitSentences, writeCounts } from "@nlp/core";
import { createDecoder, type NbestList } from "@nlp/ctc";
import {
  fitHmm,
  gaussianFamily,
  type Hmm,
  parseTagged,
  type SeriesHmm,
  type TaggedSentence,
  type Tagger,
  trainTagger,
} from "@nlp/hmm";
import { modelFromBytes, modelToCompactBytes, type NgramModel, train } from "@nlp/ngram";
import { wittenBell } from "@nlp/smoothing";

export const ORDER = 4;
export const FITTING = { states: 8, iterations: 3, restarts: 0 };
/** Samples have a thousandth, a tenth and all of each input. */
export const SHARES = [1000, 10, 1];

export type Tags = "few" | "many" | "spans";

export interface Recording {
  labels: string[];
  utterances: { text: string; frames: { data: Float32Array; dims: number[] } }[];
}

/** `book` and `treebank` are whole in every sample. `file` gives one of those in corner-files.ts. */
interface Given {
  share: number;
  book: string;
  treebank: string;
  file(name: string): Promise<Uint8Array>;
}

interface Made {
  prose: string;
  lines: string[];
  tokens: string[][];
  dev: string[];
  /** JSON Lines, with ten sentences in each `text`. */
  records: string;
  model: NgramModel;
  other: NgramModel;
  counts: Uint8Array[];
  compact: Uint8Array;
  packed: NgramModel;
  /** Lower-case trigrams, as a keyboard or a recogniser has. */
  words: NgramModel;
  /** The treebank with its 17 universal tags, with the 400 or so that features make of them, and with names as spans. */
  few: TaggedSentence[];
  many: TaggedSentence[];
  spans: TaggedSentence[];
  fewTagger: Tagger;
  manyTagger: Tagger;
  spansTagger: Tagger;
  hmm: Hmm<number, string>;
  /** Sentences of the treebank, which no n-gram model here has seen. */
  unseen: string[];
  /** Those in a recogniser's frames: by letters, by 1,000 pieces, and as one long utterance. */
  letters: Recording;
  pieces: Recording;
  long: Recording;
  nbest: NbestList[];
  /** Three columns that switch among four regimes, and the same as counts. */
  series: number[][];
  tallies: number[][];
  regimes: SeriesHmm;
}

export type Sample = Given & Made & { whole: Sample };

/** A row's first three columns, then UPOS, XPOS and FEATS. */
const TAG_AND_FEATURES = /^(\d+\t[^\t]*\t[^\t]*\t)([^\t]*)\t([^\t]*)\t([^\t]*)/gm;
const LETTERS = [..." abcdefghijklmnopqrstuvwxyzáéíóúüñ"];
const UNSEEN_SENTENCES = 1000;
const ROWS = 100_000;

const last = <Item>(items: Item[], count: number): Item[] => items.slice(-Math.ceil(count));
const shareOf = <Item>(items: Item[], share: number): Item[] => last(items, items.length / share);
export const joined = (lines: string[]): string => lines.join("\n");

const spoken = (sentence: string): string =>
  sentence
    .toLowerCase()
    .replace(new RegExp(`[^${LETTERS.slice(1).join("")}]+`, "g"), " ")
    .trim();

/** Logits with a peak for each piece, the longest that fits, and then for a blank. One peak in five has a rival. */
function recording(texts: string[], pieces: string[]): Recording {
  const random = createRandom(1);
  const labels = ["", ...pieces];
  const piece = new RegExp(pieces.toSorted((one, two) => two.length - one.length).join("|"), "g");
  const utterances = texts.map((text) => {
    const path = ` ${text}`.match(piece)?.flatMap((one) => [labels.indexOf(one), 0]) ?? [];
    const data = new Float32Array(path.length * labels.length).map(() => -4 - 12 * random());
    for (const [frame, column] of path.entries()) {
      const rival = Math.floor(random() * labels.length);
      if (random() < 0.2) data[frame * labels.length + rival] = 3 + 4 * random();
      data[frame * labels.length + column] = 6;
    }
    return { text, frames: { data, dims: [path.length, labels.length] } };
  });
  return { labels, utterances };
}

const makers: { [Name in keyof Made]: (sample: Sample) => Made[Name] } = {
  prose: ({ book, share }) => book.slice(-book.length / share),
  lines: ({ prose }) => splitSentences(prose),
  tokens: ({ lines }) => lines.map((line) => line.split(" ")),
  dev: ({ lines }) => lines.filter((_line, at) => at % 10 === 0).map((line) => line.toLowerCase()),
  records: ({ lines, dev }) =>
    joined(
      dev.map((_line, id) =>
        JSON.stringify({ id, text: joined(lines.slice(10 * id, 10 * id + 10)) }),
      ),
    ),
  model: ({ lines }) => train(lines, { order: ORDER }),
  other: ({ lines }) => train(lines, { order: ORDER - 1, smoothing: wittenBell() }),
  counts: ({ lines }) =>
    Array.from(writeCounts(countNgrams(lines, { order: ORDER })), (chunk) => chunk.slice()),
  compact: ({ model }) => modelToCompactBytes(model),
  packed: ({ compact }) => modelFromBytes(compact),
  words: ({ lines }) =>
    train(lines, { order: 3, tokenizer: "words", normalization: { lowercase: true } }),
  few: ({ treebank, share, whole }) =>
    share > 1 ? shareOf(whole.few, share) : parseTagged(treebank),
  many: ({ treebank, share, whole }) =>
    share > 1
      ? shareOf(whole.many, share)
      : parseTagged(treebank.replace(TAG_AND_FEATURES, "$1$2|$4\t$3\t$4")),
  spans: ({ few }) =>
    few.map(({ words, tags }) => ({
      words,
      tags: tags.map((tag, at) => (tag !== "PROPN" ? "O" : tags[at - 1] === tag ? "I-N" : "B-N")),
    })),
  fewTagger: ({ few }) => trainTagger(few),
  manyTagger: ({ many }) => trainTagger(many),
  spansTagger: ({ spans }) => trainTagger(spans),
  hmm: ({ lines }) => fitHmm(lines, { ...FITTING, iterations: 1 }).hmm,
  unseen: ({ whole, share }) =>
    last(whole.few, UNSEEN_SENTENCES / share).map(({ words }) => words.join(" ")),
  letters: ({ unseen }) => recording(shareOf(unseen, 5).map(spoken), LETTERS),
  pieces({ unseen, whole }) {
    const commonest = whole.words.predict([], { top: 1200 }).map(({ word }) => ` ${spoken(word)}`);
    const pieces = [...new Set([...LETTERS, ...commonest])].slice(0, 1000);
    return recording(shareOf(unseen, 20).map(spoken), pieces);
  },
  long: ({ unseen, share }) =>
    recording([spoken(unseen.join(" ")).slice(0, Math.max(20, 4000 / share))], LETTERS),
  nbest({ letters: { labels, utterances } }) {
    const decoder = createDecoder({ labels });
    return utterances.map(({ frames, text: reference }) => ({
      reference,
      hypotheses: decoder
        .decode(frames, { top: 20, beamWidth: 20, beamMargin: 6 })
        .map(({ text, score }) => ({ text, score })),
    }));
  },
  series({ share }) {
    const random = createRandom(1);
    let regime = 0;
    return Array.from({ length: ROWS / share }, () => {
      if (random() < 0.05) regime = Math.floor(4 * random());
      const level = (column: number): number => 3 * ((regime * column) % 5);
      return [1, 2, 3].map((column) => +(level(column) + 4 * (random() + random())).toFixed(3));
    });
  },
  tallies: ({ series }) => series.map((row) => row.map(Math.round)),
  regimes: ({ series }) =>
    fitHmm([series.slice(0, 1000)], { ...FITTING, family: gaussianFamily() }).hmm,
};

/** The samples, smallest first. */
export function samplesOf(
  book: string,
  treebank: string,
  file: (name: string, sample: Sample) => Promise<Uint8Array>,
): Sample[] {
  const samples = SHARES.map((share) => {
    const sample = { share, book, treebank, file: (name) => file(name, sample) } as Sample;
    for (const [name, make] of Object.entries(makers)) {
      let value: unknown;
      Object.defineProperty(sample, name, { get: () => (value ??= make(sample)) });
    }
    return sample;
  });
  for (const sample of samples) sample.whole = samples[samples.length - 1];
  return samples;
}
