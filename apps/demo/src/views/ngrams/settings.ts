import { CORPORA, type CorpusName } from "../../corpora/texts.js";
import {
  type ModelSettings,
  modelFields,
  modelOf,
  openForNewWords,
  textShelf,
} from "../../model/settings.js";
import { oneOf } from "../../state/fields.js";
import type { Definition, Example } from "../../state/state.js";

export interface Settings extends ModelSettings {
  cells: "counts" | "probabilities";
  /** Which contexts and words the table starts from. */
  window: "corpus" | "sentence";
}

function example(
  id: string,
  corpus: CorpusName,
  input: string,
  [en, es]: string[],
  changes: Partial<Settings> = {},
): Example<Settings> {
  return {
    id,
    group: CORPORA[corpus].name,
    title: { en: `${en}: ${input}`, es: `${es}: ${input}` },
    settings: { ...modelOf(corpus, input), cells: "counts", window: "corpus", ...changes },
  };
}

const BIGRAMS = ["Bigrams", "Bigramas"];
const UNIGRAMS = ["Unigrams", "Unigramas"];
const ZERO = ["A zero", "Un cero"];
const ADD_ONE = ["Add-one", "Laplace"];
const BACK_OFF = ["Back-off", "Retroceso"];
const addOne = { method: "add-k", cells: "probabilities" } as const;
const backOff = { order: 3, method: "modified", window: "sentence" } as const;

export const definition: Definition<Settings> = {
  view: "ngrams",
  fields: {
    ...modelFields,
    cells: oneOf(["counts", "probabilities"]),
    window: oneOf(["corpus", "sentence"]),
  },
  shelf: textShelf,
  derive: openForNewWords,
  opening: { en: "cats", es: "cats" },
  examples: [
    example("cats", "cats", "el gato duerme", BIGRAMS),
    example("unigrams", "cats", "el gato duerme", UNIGRAMS, { order: 1 }),
    example("unigrams-shuffled", "cats", "duerme gato el", UNIGRAMS, { order: 1 }),
    example("zero", "cats", "un perro come", ZERO),
    example("add-one", "cats", "un perro come", ADD_ONE, addOne),
    example("interpolation", "cats", "un perro come", ["Interpolation", "Interpolación"], {
      method: "interpolation",
      cells: "probabilities",
    }),
    example("wheat", "wheat", "en un plato de trigo", BIGRAMS),
    example("tigers", "wheat", "en un plato de tigres", ZERO),
    example("wheat-add-one", "wheat", "en un plato de trigo", ADD_ONE, {
      ...addOne,
      countStart: true,
    }),
    example("tigers-add-one", "wheat", "en un plato de tigres", ADD_ONE, {
      ...addOne,
      countStart: true,
    }),
    example("proverbs", "proverbs", "más vale pan que oro", BACK_OFF, backOff),
    example("moby", "moby", "the white whale sang", BACK_OFF, backOff),
  ],
};
