import {
  type CompleteModel,
  completeModel,
  type LanguageModel,
  log10UnknownShare,
  SENTENCE_START,
  type State,
  UNKNOWN_ID,
} from "@nlp/core";
import { MARKERS } from "@nlp/plumbing";

/** ARPA's zero. A model that forbids every text would otherwise leave nothing to choose from. */
const LOG10_ZERO = -99;
/**
 * In context a letter costs about this share of the unigrams' entropy, and a word a little more. A bonus
 * above the cost would invent text.
 */
const CONTEXT_SHARE = 0.5;

/** A model's scores as natural logarithms, with a finite price for an unknown token. */
export class TokenScores {
  readonly model: CompleteModel;
  /** By id. That of `<unk>` is for one unknown token. */
  readonly logUnigrams: Float64Array;
  /** About how many nats the model charges for a token of ordinary text. */
  readonly typicalCost: number;
  /** What is added to `<unk>`'s score. A model that gives it none charges its rarest word's. */
  private readonly log10Share?: number;

  constructor(model: LanguageModel) {
    this.model = completeModel(model);
    const unigrams = this.model.distribution([]);
    const logs = new Float64Array(unigrams.length);
    const least = 10 ** (LOG10_ZERO + 1);
    let [rarest, total, entropy] = [0, 0, 0];
    for (let id = 0; id < logs.length; id++) {
      logs[id] = Math.max(Math.log(unigrams[id]), LOG10_ZERO * Math.LN10);
      if (id < MARKERS.length || unigrams[id] < least) continue;
      rarest = Math.min(rarest, logs[id]);
      total += unigrams[id];
      entropy -= unigrams[id] * logs[id];
    }
    if (unigrams[UNKNOWN_ID] < least) logs[UNKNOWN_ID] = rarest;
    else {
      this.log10Share = log10UnknownShare(model);
      logs[UNKNOWN_ID] += this.log10Share * Math.LN10;
    }
    this.logUnigrams = logs;
    this.typicalCost = total > 0 ? (CONTEXT_SHARE * entropy) / total : 0;
  }

  start(boundaries: boolean): State {
    return this.model.state(boundaries ? [SENTENCE_START] : []);
  }

  step(state: State, id: number, next: State): number {
    const log10 = Math.max(this.model.step(state, id, next), LOG10_ZERO);
    if (id !== UNKNOWN_ID) return log10 * Math.LN10;
    if (this.log10Share === undefined) return this.logUnigrams[UNKNOWN_ID];
    return (log10 + this.log10Share) * Math.LN10;
  }
}
