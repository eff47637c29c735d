import { type NgramCounts, SENTENCE_END, SENTENCE_START, UNKNOWN } from "@nlp/core";
import { explain, type NgramModel } from "@nlp/ngram";
import { inputOf, loadModel, type Trained } from "../../model/load.js";
import type { Recipe } from "../../model/settings.js";
import type { Work } from "../../worker/protocol.js";
import type { Settings } from "./settings.js";

export interface Table {
  words: string[];
  rows: {
    context: string[];
    total?: number;
    cells: { count?: number; probability: number; inSentence: boolean }[];
  }[];
  /** Where the window starts, and the size of the whole. */
  first: { row: number; column: number };
  size: { row: number; column: number };
  /** The most rows, and columns, that the window takes. */
  span: number;
  order: number;
  vocabulary: number;
  ngrams: number;
  corpus?: { tokens: number; seen: number; possible: number; milliseconds: number };
}

interface Axes {
  contexts: string[][];
  words: string[];
}

interface Request extends Recipe, Pick<Settings, "input" | "window"> {
  first: Table["first"];
}

/** The rows, and the columns, in a window. */
const SPAN = 10;
/** A table with no more words than this is shown whole, as in a textbook. */
const MOST_WHOLE = 20;

/** Commonest first, but with the markers where textbooks put them if the table is small. */
function countedAxes(counts: NgramCounts): Axes {
  const words = counts.successors([]).map(({ word }) => word);
  const unknown = counts.vocabulary.closed || words.includes(UNKNOWN) ? [] : [UNKNOWN];
  if (words.length + unknown.length <= MOST_WHOLE)
    words.push(...words.splice(words.indexOf(SENTENCE_END), 1));
  words.push(...unknown);
  if (counts.order === 1) return { words, contexts: [[]] };
  const entries = [...counts.entries(counts.order - 1)].filter(
    ({ ngram }) => ngram.at(-1) !== SENTENCE_END,
  );
  // Ties go by spelling, as the columns' do. In a large table that would take longer than training.
  if (entries.length < 2000)
    entries.sort((left, right) => (left.ngram.join() < right.ngram.join() ? -1 : 1));
  const contexts = entries
    .sort((left, right) => right.count - left.count)
    .map(({ ngram }) => ngram);
  return { words, contexts: [[SENTENCE_START], ...contexts] };
}

/** With no counts to rank longer contexts by, the rows are the likeliest single words. */
function modelAxes(model: NgramModel): Axes {
  const words = model.predict([], { top: Infinity, includeUnknown: true }).map(({ word }) => word);
  const contexts = [SENTENCE_START, ...words]
    .filter((word) => word !== SENTENCE_END)
    .map((word) => [word]);
  return { words, contexts: model.order === 1 ? [[]] : contexts };
}

const knownAxes = new WeakMap<object, Axes>();

function corpusAxes({ model, counts }: Trained): Axes {
  const axes = knownAxes.get(counts ?? model) ?? (counts ? countedAxes(counts) : modelAxes(model));
  knownAxes.set(counts ?? model, axes);
  return axes;
}

/** A window on the table of contexts by next words. */
export async function table(request: Request, work: Work): Promise<Table> {
  const trained = await loadModel(request, work);
  const { model, counts, milliseconds = 0 } = trained;
  const factors = explain(model, await inputOf(request)).factors.map(
    ({ context, word, unknown }) => ({ context, word: unknown ? UNKNOWN : word }),
  );
  const used = new Set(factors.map(({ context, word }) => [...context, word].join(" ")));
  const axes =
    request.window === "corpus"
      ? corpusAxes(trained)
      : {
          contexts: [
            ...new Map(factors.map(({ context }) => [context.join(" "), context])).values(),
          ],
          words: [...new Set(factors.map(({ word }) => word))],
        };
  const size = { row: axes.contexts.length, column: axes.words.length };
  const span = size.column <= MOST_WHOLE ? MOST_WHOLE : SPAN;
  const [row, column] = (["row", "column"] as const).map((axis) =>
    request.first[axis] < size[axis] ? request.first[axis] : 0,
  );
  const words = axes.words.slice(column, column + span);
  return {
    words,
    rows: axes.contexts.slice(row, row + span).map((context) => ({
      context,
      total: counts?.count(context),
      cells: words.map((word) => ({
        count: counts?.count([...context, word]),
        probability: model.probability(word, context),
        inSentence: used.has([...context, word].join(" ")),
      })),
    })),
    first: { row, column },
    size,
    span,
    order: model.order,
    vocabulary: model.vocabulary.size,
    ngrams: model.ngrams[model.order - 1],
    corpus: counts && { tokens: counts.tokens, ...counts.sparsity(counts.order), milliseconds },
  };
}
