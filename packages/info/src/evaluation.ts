import {
  createTokenizer,
  InputError,
  type LanguageModel,
  type LineScores,
  log10UnknownShare,
  type Normalization,
  type Place,
} from "@nlp/core";
import { checkModel, checksum, formatFingerprint, surprisalOfLog10 } from "@nlp/plumbing";

/** What a perplexity depends on, besides the model. Two are comparable only if these are equal. */
export interface Conditions {
  /** Its name; for subwords, with a checksum of the merges. */
  tokenizer: string;
  normalization: Normalization;
  vocabulary: { size: number; closed: boolean; fingerprint: string };
  unknownWords: "scored as <unk>" | "probability zero";
  boundaries: "<s> is context only; </s> is predicted and counted";
  /** Of the test sentences, whatever their order, spacing, line ends and Unicode composition. */
  textFingerprint: string;
}

/** How well a model predicts a text, with all predicted tokens pooled. */
export interface Evaluation {
  /** Pooled over all predicted tokens. By the field's convention, an unknown word is scored as `<unk>`. */
  perplexity: number;
  /**
   * The figure by which to rank texts: an unknown word gets only its share of `<unk>`. `null` for a
   * model with no `distribution`, which would have to be asked about every word.
   */
  rankingPerplexity: number | null;
  perplexityExcludingUnknown: number;
  /** Bits a token: log₂ of the perplexity. */
  crossEntropy: number;
  /** Over the code points of the normalised text, plus one a sentence. */
  bitsPerCharacter: number | null;
  /** Why `bitsPerCharacter` is null. */
  bitsPerCharacterReason?: string;
  /** Of the whole text. */
  log10: number;
  sentences: number;
  /** Words, and one `</s>` a sentence. */
  tokens: number;
  unknownTokens: number;
  unknownRate: number;
  conditions: Conditions;
}

/** Sums scores line by line, so that the result does not depend on how the text was cut into batches. */
export class EvaluationTotals {
  #log10 = 0;
  #knownLog10 = 0;
  #sentences = 0;
  #tokens = 0;
  #unknownTokens = 0;
  #characters = 0;
  readonly #fingerprint = new Int32Array(2);
  readonly #model: LanguageModel;

  /** `place` names the model, where it is one of several. */
  constructor(model: LanguageModel, place?: Place) {
    checkModel(model);
    if (model.normalized === false) throw unnormalized(place);
    this.#model = model;
  }

  add({ log10, knownLog10, tokens, unknownTokens, characters, fingerprint }: LineScores): void {
    for (let line = 0; line < tokens.length; line++) {
      this.#log10 += log10[line];
      this.#knownLog10 += knownLog10[line];
      this.#tokens += tokens[line];
      this.#unknownTokens += unknownTokens[line];
      if (tokens[line] > 0) this.#sentences++;
    }
    this.#characters += characters;
    this.#fingerprint[0] += fingerprint[0];
    this.#fingerprint[1] += fingerprint[1];
  }

  result(): Evaluation {
    const tokens = this.#tokens;
    const unknownTokens = this.#unknownTokens;
    if (tokens === 0) throw new InputError("the text has no sentences");
    const { vocabulary, tokenizer = createTokenizer() } = this.#model;
    const { name, merges, file, normalization } = tokenizer.settings;
    const subwords = merges ?? file;
    const bits = surprisalOfLog10(this.#log10);
    const isPriced = unknownTokens > 0 && this.#model.distribution;
    const penalty = isPriced ? unknownTokens * log10UnknownShare(this.#model) : 0;
    let reason: string | undefined;
    if (unknownTokens > 0) reason = "unknown words are not spelled out";
    if (!tokenizer.lossless) reason = `the ${name} tokenizer loses text`;
    return {
      perplexity: 10 ** (-this.#log10 / tokens),
      rankingPerplexity: this.#model.distribution
        ? 10 ** (-(this.#log10 + penalty) / tokens)
        : null,
      perplexityExcludingUnknown: 10 ** (-this.#knownLog10 / (tokens - unknownTokens)),
      crossEntropy: bits / tokens,
      bitsPerCharacter: reason ? null : bits / this.#characters,
      ...(reason && { bitsPerCharacterReason: reason }),
      log10: this.#log10,
      sentences: this.#sentences,
      tokens,
      unknownTokens,
      unknownRate: unknownTokens / tokens,
      conditions: {
        tokenizer: subwords
          ? `${name} ${formatFingerprint([checksum(new TextEncoder().encode(JSON.stringify(subwords)))])}`
          : name,
        normalization,
        vocabulary: {
          size: vocabulary.size,
          closed: vocabulary.closed,
          fingerprint: vocabulary.fingerprint,
        },
        unknownWords: vocabulary.closed ? "probability zero" : "scored as <unk>",
        boundaries: "<s> is context only; </s> is predicted and counted",
        textFingerprint: formatFingerprint(this.#fingerprint),
      },
    };
  }
}

export function unnormalized(place?: Place): InputError {
  return new InputError(
    "this model's scores do not sum to 1, as with stupid back-off, so it has no perplexity or entropy",
    place,
  );
}
