import { NlpError } from "@nlp/core";
import { refuseOptions } from "@nlp/plumbing";
import type { Alphabet } from "./alphabet.js";
import type { Beam } from "./beam.js";
import { FrameReader, type Frames, logAdd } from "./frames.js";
import type { TextScorer } from "./language/text-scorer.js";
import type { TextState } from "./language/text-state.js";
import { plainText } from "./letters.js";
import { commonTrace, emissionsAfter, type Prefix, type Trace, traceAt } from "./prefix.js";
import { Transcript, type Word } from "./transcript.js";

/** A text that the frames may spell. Scores are natural logarithms. */
export interface Hypothesis {
  text: string;
  /** What texts are ranked by: `acoustic`, the weighted `language`, and the bonuses. */
  score: number;
  /** log P(text | frames), over the alignments that the beam kept. */
  acoustic: number;
  /** The model's log P(text), unweighted, with the price of unknown words. 0 without a model. */
  language: number;
  words: Word[];
}

/** What a stream has heard so far. */
export interface PartialResult {
  /** The best text so far. Its end may still change. */
  text: string;
  /** The beginning of `text` that every later result will have. */
  final: string;
  /** The words that this push added to `final`. */
  words: Word[];
}

/** Texts that still disagree this many frames back, 40 s of speech, yield to the best. It bounds memory. */
const LONGEST_DOUBT = 2000;
const FRAMES_BETWEEN_SETTLING = 250;

interface Ending {
  prefix: Prefix;
  state: TextState;
  acoustic: number;
}

/** A last label may still grow, and the letters of a lexicon's unfinished word may be taken back. */
function lastCertain({ trace, state }: Prefix): Trace | undefined {
  let last = trace?.previous;
  // A letter takes up to four bytes.
  for (let back = 0; back < 4 * state.loose; back++) last = last?.previous;
  return last;
}

/** A decoding in progress. It holds the final words, and a bounded beam for the rest. */
export class DecoderStream {
  private readonly transcript: Transcript;
  /** The last label in the transcript. */
  private settled: Trace | undefined;
  private wordsGiven = 0;
  private areLogs: boolean | undefined;
  private isFinished = false;

  /** @internal Use `stream` of a decoder. */
  constructor(
    private readonly alphabet: Alphabet,
    private readonly scorer: TextScorer,
    private readonly beam: Beam,
    private readonly top: number,
  ) {
    this.transcript = new Transcript(alphabet.texts);
  }

  /** Reads more frames. If they are refused, the stream is as it was. */
  push(frames: Frames, ...surplus: []): PartialResult {
    refuseOptions(surplus.at(0));
    this.read(frames);
    this.settle();
    const words = this.transcript.words.slice(this.wordsGiven);
    this.wordsGiven += words.length;
    const { text } = this.ended(this.beam.prefixes[0].trace);
    return { text, final: this.transcript.text, words };
  }

  /** Ends the sentence, after any last frames, and returns the `top` best texts, best first. */
  finish(frames: Frames = [], ...surplus: []): Hypothesis[] {
    refuseOptions(surplus.at(0));
    this.read(frames);
    this.isFinished = true;
    const hypotheses = new Map<string, Hypothesis>();
    for (const { prefix, state, acoustic } of this.endings()) {
      if (hypotheses.size === this.top) break;
      const { text, words } = this.ended(prefix.trace);
      // One text can be cut into tokens in several ways, of which the best counts.
      if (hypotheses.has(text)) continue;
      const { score, language } = state;
      const all = this.transcript.words.concat(words);
      hypotheses.set(text, { text, score: acoustic + score, acoustic, language, words: all });
    }
    return hypotheses.size > 0 ? [...hypotheses.values()] : [this.withoutLastWord()];
  }

  private read(frames: Frames): void {
    if (this.isFinished) throw new NlpError("the stream is finished; start another");
    const { beam } = this;
    const reader = new FrameReader(frames, this.alphabet, beam.frame, this.areLogs);
    this.areLogs = reader.evidentlyLogs;
    for (let frame = 0; frame < reader.length; frame++) {
      reader.moveTo(frame);
      beam.advance(reader);
      if (beam.frame % FRAMES_BETWEEN_SETTLING > 0 || beam.frame < LONGEST_DOUBT) continue;
      const horizon = beam.frame - LONGEST_DOUBT;
      const past = traceAt(beam.prefixes[0].trace, horizon);
      beam.keep(({ trace }) => traceAt(trace, horizon) === past);
      this.settle();
    }
  }

  /** Moves the labels on which all prefixes agree to the transcript. */
  private settle(): void {
    const common = this.beam.prefixes.map(lastCertain).reduce(commonTrace);
    if (!common) return;
    for (const emission of emissionsAfter(this.settled, common)) this.transcript.add(emission);
    common.previous = undefined;
    this.settled = common;
  }

  private ended(trace: Trace | undefined): { text: string; words: Word[] } {
    return this.transcript.endedWith(emissionsAfter(this.settled, trace));
  }

  /** The beam's texts, best first. Several prefixes may spell one, such as with a last space and without. */
  private endings(): Ending[] {
    const byText = new Map<string, Ending>();
    for (const prefix of this.beam.prefixes.toSorted((left, right) => right.total - left.total)) {
      const state = this.scorer.finish(prefix.state);
      if (!state) continue;
      const key = `${state.hash} ${state.language}`;
      const ending = byText.get(key);
      if (ending) ending.acoustic = logAdd(ending.acoustic, prefix.total);
      else byText.set(key, { prefix, state, acoustic: prefix.total });
    }
    const scoreOf = ({ acoustic, state }: Ending): number => acoustic + state.score;
    return [...byText.values()].sort((left, right) => scoreOf(right) - scoreOf(left));
  }

  /** For frames that stop inside a word which the lexicon does not let end. */
  private withoutLastWord(): Hypothesis {
    const [{ trace, total, state }] = this.beam.prefixes;
    const ended = this.ended(trace);
    const words = this.transcript.words.concat(ended.words);
    let { text } = ended;
    let loose = Math.max(1, state.loose + Number(state.ending === "letter"));
    while (loose > 0 && words.length > 0) {
      const last = (words.pop() as Word).text;
      text = text.slice(0, -last.length).trimEnd();
      loose -= plainText(last).match(/\S+/g)?.length ?? 0;
    }
    return { text, score: total + state.settled, acoustic: total, language: state.language, words };
  }
}
