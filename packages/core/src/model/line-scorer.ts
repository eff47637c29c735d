import { type Place, START_ID, splitBlock, UNKNOWN_ID, wholeText, withRoom } from "@nlp/plumbing";
import { type Corpus, checkSentences, Encoder } from "../text/encoder.js";
import type { Sentence, Tokenizer } from "../text/tokenizer.js";
import { completeModel } from "./complete-model.js";
import type { CompleteModel, LanguageModel } from "./language-model.js";

/** A model's scores for consecutive lines. A blank line has 0 tokens and log10 0. */
export interface LineScores {
  log10: Float64Array;
  /** The same, over the known tokens alone. */
  knownLog10: Float64Array;
  /** Predicted tokens, `</s>` included. */
  tokens: Int32Array;
  unknownTokens: Int32Array;
  /** Code points of all the lines, plus one a sentence, if the tokenizer is lossless and no word unknown. */
  characters: number;
  fingerprint: Int32Array;
}

/** Text is scored in batches of about this size, whose ids and scores stay in cache. */
const BATCH_BYTES = 1 << 16;
const BATCH_SENTENCES = 512;

function emptyScores(lines: number): LineScores {
  return {
    log10: new Float64Array(lines),
    knownLog10: new Float64Array(lines),
    tokens: new Int32Array(lines),
    unknownTokens: new Int32Array(lines),
    characters: 0,
    fingerprint: new Int32Array(2),
  };
}

/** Scores text line by line. `lineScorerOf` gives one for any model. */
export class LineScorer {
  private readonly tokenizer: Tokenizer;
  private readonly encoder: Encoder;
  private readonly single = emptyScores(1);
  /** The log10 probability of each of the encoder's ids. */
  private log10 = new Float64Array(256);
  /** The characters that each id stands for, plus one; 0 until it is first needed. */
  private readonly widths: Int32Array;

  constructor(
    private readonly model: Pick<CompleteModel, "vocabulary" | "tokenizer" | "scoreIds">,
  ) {
    const { vocabulary } = model;
    this.tokenizer = model.tokenizer;
    this.encoder = new Encoder(this.tokenizer, (token) => vocabulary.id(token));
    this.widths = new Int32Array(vocabulary.length);
  }

  /** Scores whole lines of UTF-8. `place` is that of the first. */
  scoreBlock(block: Uint8Array, place?: Place): LineScores {
    this.encoder.clear();
    this.encoder.addLines(block, place);
    return this.sumLines();
  }

  /** The result is overwritten by the next call: making its arrays would cost more than the scoring. */
  scoreSentence(sentence: Sentence): LineScores {
    this.encoder.clear();
    this.encoder.addSentence(sentence);
    return this.sumLines(this.single);
  }

  *scoreCorpus(corpus: Corpus): Generator<LineScores> {
    if (typeof corpus === "string") {
      const bytes = wholeText(new TextEncoder().encode(corpus));
      for (const block of splitBlock(bytes, BATCH_BYTES)) yield this.scoreBlock(block);
      return;
    }
    // A batch is gathered before it is encoded, since the caller's iterator may use this scorer too.
    let batch: Sentence[] = [];
    for (const sentence of checkSentences(corpus)) {
      if (batch.push(sentence) < BATCH_SENTENCES) continue;
      yield this.scoreSentences(batch);
      batch = [];
    }
    yield this.scoreSentences(batch);
  }

  private scoreSentences(sentences: readonly Sentence[]): LineScores {
    this.encoder.clear();
    this.encoder.addCorpus(sentences);
    return this.sumLines();
  }

  private countCharacters(): number {
    const { ids, length } = this.encoder;
    const { widths, tokenizer, model } = this;
    let characters = 0;
    for (let position = 0; position < length; position++) {
      const id = ids[position];
      if (id === START_ID) continue;
      widths[id] ||= tokenizer.width(model.vocabulary.word(id)) + 1;
      characters += widths[id] - 1;
    }
    return characters;
  }

  private sumLines(scores: LineScores = emptyScores(this.encoder.lines)): LineScores {
    const { ids, length, ends, lines } = this.encoder;
    this.log10 = withRoom(this.log10, length);
    this.model.scoreIds(ids, length, this.log10);
    const tokenLog10 = this.log10;
    const { log10, knownLog10, tokens, unknownTokens } = scores;
    let isSpelledOut = this.tokenizer.lossless;
    for (let line = 0, start = 0; line < lines; start = ends[line++]) {
      const end = ends[line];
      let known = 0;
      let unknown = 0;
      unknownTokens[line] = 0;
      for (let position = start + 1; position < end; position++) {
        if (ids[position] === UNKNOWN_ID) {
          unknown += tokenLog10[position];
          unknownTokens[line]++;
          isSpelledOut = false;
        } else known += tokenLog10[position];
      }
      log10[line] = known + unknown;
      knownLog10[line] = known;
      tokens[line] = Math.max(0, end - start - 1);
    }
    scores.characters = isSpelledOut ? this.countCharacters() : 0;
    scores.fingerprint.set(this.encoder.fingerprint);
    return scores;
  }
}

const scorers = /* @__PURE__ */ new WeakMap<LanguageModel, LineScorer>();

/** The model's scorer, whose cache of spellings lasts from one call to the next. */
export function lineScorerOf(model: LanguageModel): LineScorer {
  let scorer = scorers.get(model);
  if (!scorer) {
    scorer = new LineScorer(completeModel(model));
    scorers.set(model, scorer);
  }
  return scorer;
}
