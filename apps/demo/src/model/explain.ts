import { log10UnknownShare } from "@nlp/core";
import { surprisal } from "@nlp/info";
import { type Explanation, explain, type ModelFactor, type NgramModel } from "@nlp/ngram";

export interface SharedFactor extends ModelFactor {
  /** The word's part of what the model gives its token: below 1 only for a word that is `<unk>`. */
  share: number;
}

/** `explain`, but an unknown word gets only its share of `<unk>`, or gibberish could beat prose. */
export function explainShared(model: NgramModel, sentence: string): Explanation<SharedFactor> {
  const whole = explain(model, sentence);
  const unknowns = whole.factors.filter(({ unknown }) => unknown).length;
  const log10Share = unknowns > 0 ? log10UnknownShare(model) : 0;
  const charged = <Part extends Omit<Explanation<never>, "factors">>(
    part: Part,
    times: number,
  ): Part => ({
    ...part,
    probability: part.probability * 10 ** (times * log10Share),
    log10: part.log10 + times * log10Share,
    surprisal: part.surprisal + times * surprisal(10 ** log10Share),
  });
  const factors = whole.factors.map((factor) =>
    factor.unknown ? { ...charged(factor, 1), share: 10 ** log10Share } : { ...factor, share: 1 },
  );
  return { ...charged(whole, unknowns), factors };
}
