// What the suite `corners` times of taggers, HMMs and recognisers.
import { align, createDecoder, rescore, tuneDecoder, tuneRescoring } from "@nlp/ctc";
import {
  createFilter,
  fitHmm,
  gaussianFamily,
  poissonFamily,
  posteriorPath,
  sampleHmm,
  trainTagger,
  viterbi,
} from "@nlp/hmm";
import type { Call, Corner } from "./corner-list.js";
import { FITTING, joined, type Sample } from "./corner-sample.js";

const FIT = "--iterations 3 --restarts 0 --output @out";

const families = {
  gaussian: gaussianFamily(),
  "gaussian --covariance full": gaussianFamily({ covariance: "full" }),
  "gaussian --mixtures 3": gaussianFamily({ mixtures: 3 }),
};

const decoding =
  (name: "letters" | "pieces" | "long") =>
  ({ [name]: { labels, utterances }, whole: { words: model } }: Sample): Call =>
  () => {
    const decoder = createDecoder({ labels, model });
    return utterances.map(({ frames }) => decoder.decode(frames));
  };

export const sequenceCorners: Corner[] = [
  ...(["few", "many"] as const).flatMap((tags): Corner[] => [
    {
      work: `tagger train, ${tags} tags`,
      call:
        ({ [tags]: sentences }) =>
        () =>
          trainTagger(sentences),
      command: `tagger train @${tags} --output @out`,
    },
    {
      work: `tagger tag, ${tags} tags`,
      how: "a sentence a call",
      call:
        ({ whole: { [`${tags}Tagger` as const]: tagger }, tokens }) =>
        () =>
          tokens.map((words) => tagger.tag(words)),
      command: `tagger tag @@${tags}.tagger @text --tokenizer whitespace`,
    },
  ]),
  {
    work: "tagger tag, spans",
    call:
      ({ whole: { spansTagger }, lines }) =>
      () =>
        spansTagger.annotateText(joined(lines)),
    command: "tagger tag @@spans.tagger @text --json",
    route: "tagger tag, few tags",
  },
  {
    work: "hmm decode, characters",
    call:
      ({ hmm, lines }) =>
      () =>
        lines.map((line) => viterbi(hmm, line)),
    command: "hmm decode @hmm @text --characters",
  },
  {
    work: "hmm fit, characters",
    call:
      ({ lines }) =>
      () =>
        fitHmm(lines, FITTING),
    command: `hmm fit @text --characters --states 8 ${FIT}`,
  },
  ...Object.entries(families).map(
    ([flags, family]): Corner => ({
      work: `hmm fit, ${flags}`,
      call:
        ({ series }) =>
        () =>
          fitHmm([series], { ...FITTING, family }),
      command: `hmm fit @series --emission ${flags} --states 8 ${FIT}`,
    }),
  ),
  {
    work: "hmm fit, poisson, 2 to 5 states",
    call:
      ({ tallies }) =>
      () =>
        fitHmm([tallies], { ...FITTING, family: poissonFamily(), states: { from: 2, to: 5 } }),
    command: `hmm fit @tallies --emission poisson --states 2-5 ${FIT}`,
  },
  {
    work: "hmm decode, series",
    call:
      ({ regimes, series }) =>
      () =>
        viterbi(regimes, series),
    command: "hmm decode @regimes @series",
  },
  {
    work: "hmm decode, series, posteriors",
    call:
      ({ regimes, series }) =>
      () =>
        posteriorPath(regimes, series),
    command: "hmm decode @regimes @series --posteriors --plot @out.svg",
    route: "hmm decode, series",
  },
  {
    work: "hmm filter, series",
    call:
      ({ regimes, series }) =>
      () => {
        const filter = createFilter(regimes);
        for (const row of series) filter.update(row);
      },
    route: "hmm decode, series",
  },
  {
    work: "hmm sample, series",
    call:
      ({ regimes, series }) =>
      () =>
        sampleHmm(regimes, { length: series.length }),
    command: "hmm sample @regimes --length #series",
  },
  ...(["letters", "pieces", "long"] as const).flatMap((name): Corner[] => [
    {
      work: `ctc decode, ${name}`,
      call: decoding(name),
      command: `ctc decode --labels @${name}.labels --model @@words @${name}*`,
    },
    {
      work: `ctc align, ${name}`,
      call:
        ({ [name]: { labels, utterances } }) =>
        () =>
          utterances.map(({ frames, text }) => align(frames, text, { labels })),
      command: `ctc align --labels @${name}.labels @${name}`,
      route: `ctc decode, ${name}`,
    },
  ]),
  {
    work: "ctc stream, long, a frame a push",
    call:
      ({ long: { labels, utterances }, whole: { words: model } }) =>
      () => {
        const stream = createDecoder({ labels, model }).stream();
        const { data } = utterances[0].frames;
        for (let at = 0; at < data.length; at += labels.length)
          stream.push([data.subarray(at, at + labels.length)]);
        return stream.finish();
      },
    route: "ctc decode, long",
  },
  {
    work: "ctc tune, long",
    call:
      ({ long: { labels, utterances }, whole: { words: model } }) =>
      () =>
        tuneDecoder(createDecoder({ labels, model }), utterances),
    command: "ctc tune --labels @long.labels --model @@words @long",
  },
  {
    work: "rescore",
    call:
      ({ nbest, whole: { words } }) =>
      () =>
        nbest.map(({ hypotheses }) => rescore(words, hypotheses)),
    command: "rescore @@words @nbest",
  },
  {
    work: "rescore, tuning",
    call:
      ({ nbest, whole: { words } }) =>
      () =>
        tuneRescoring(words, nbest),
    command: "rescore @@words @nbest --tune",
    route: "rescore",
  },
];
