// What the two kinds of explanation share.
import {
  contextTokens,
  SENTENCE_END,
  SENTENCE_START,
  type Sentence,
  type Tokenizer,
  UNKNOWN,
  type Vocabulary,
} from "@nlp/core";
import { surprisalOfLog10 } from "@nlp/plumbing";

/** Options of `explain`. */
export interface ExplainOptions {
  /**
   * Explain only the given words, after this context and without `</s>`. As text it is the
   * sentence so far; as an array, exactly those tokens.
   */
  context?: Sentence;
}

/** One factor of the chain rule, P(word | context). */
export interface Factor {
  word: string;
  /** Whether the word is outside the vocabulary, and so stands for `<unk>`. */
  unknown: boolean;
  /** The last `order - 1` tokens, with `<unk>` for unknown ones. */
  context: string[];
  probability: number;
  log10: number;
  /** In bits. */
  surprisal: number;
}

/** The factors of the chain rule, and their product. */
export interface Explanation<Kind extends Factor> {
  factors: Kind[];
  /** It underflows to 0 on a long text, where `log10` does not. */
  probability: number;
  log10: number;
  /** In bits. */
  surprisal: number;
}

interface Reader {
  order: number;
  tokenizer: Tokenizer;
  vocabulary: Vocabulary;
}

function measures(log10: number): Pick<Factor, "probability" | "log10" | "surprisal"> {
  return { probability: 10 ** log10, log10, surprisal: surprisalOfLog10(log10) };
}

/** Explains each token in turn. `explainWord` is given `<unk>` for an unknown word. */
export function chainRule<Details extends { log10: number }>(
  reader: Reader,
  text: Sentence,
  { context }: ExplainOptions,
  explainWord: (word: string, context: string[]) => Details,
): Explanation<Factor & Details> {
  const known = (token: string): string => (reader.vocabulary.has(token) ? token : UNKNOWN);
  const history = contextTokens(context ?? "", reader).map(known);
  if (typeof context !== "object" && history[0] !== SENTENCE_START) history.unshift(SENTENCE_START);
  const words =
    context === undefined
      ? [...reader.tokenizer.tokenize(text), SENTENCE_END]
      : contextTokens(text, reader).filter((token) => token !== SENTENCE_START);
  const factors = words.map((word) => {
    const recent = history.slice(Math.max(0, history.length - reader.order + 1));
    history.push(known(word));
    const details = explainWord(known(word), recent);
    const unknown = known(word) === UNKNOWN;
    return { word, unknown, context: recent, ...measures(details.log10), ...details };
  });
  return { factors, ...measures(factors.reduce((sum, { log10 }) => sum + log10, 0)) };
}
