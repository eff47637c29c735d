// What is said of counts that cannot be trained on, whether they are checked in memory or in shards.
import { InputError, LimitError } from "./errors.js";
import { quote } from "./quote.js";
import { JOINED_FILES } from "./text/not-text.js";
import type { TextSource } from "./text/sources.js";

/** A table's counts have 32 bits. */
export const MAXIMUM_COUNT = 0xffffffff;

export function countTooLarge(): LimitError {
  return new LimitError(
    "an n-gram occurs more than 4,294,967,295 times, the most that a model can be trained on; use part of the text",
  );
}

interface Words {
  words: readonly string[];
}

export function countFault({ words }: Words, ngram: string[], problem: string): InputError {
  let cause =
    "training needs the whole counts of a text, of every order, with <s> and </s> and no cut-offs (use `prune` for those)";
  if (['"<s>', '</s>"', '","', '""""'].some((word) => words.includes(word)))
    cause = `a spreadsheet seems to have put some n-grams in quotes, and ${cause}`;
  else if (words.some((word) => word.startsWith("\uFEFF"))) cause = `${JOINED_FILES}; ${cause}`;
  return new InputError(`${quote(ngram.join(" "))} ${problem}; ${cause}`);
}

/** For an n-gram whose count is not the `sum` of those that start, or end, with it. */
export function countMismatch(
  vocabulary: Words,
  ngram: string[],
  count: number,
  side: string,
  sum: number,
): InputError {
  const problem = `has a count of ${count}, but the ${ngram.length + 1}-grams that ${side} with it sum to ${sum}`;
  return countFault(vocabulary, ngram, count === 0 ? "is missing" : problem);
}

/** A fault in the counts as a whole has a place only if they came from one file. */
export function blamingOnlySource(error: unknown, sources: readonly TextSource[]): unknown {
  if (!(error instanceof InputError) || error.place.source || sources.length !== 1) return error;
  return new InputError(error.reason, { source: sources[0].name });
}
