import { CORPORA, type CorpusName } from "../../corpora/texts.js";
import type { Translated } from "../../language.js";
import {
  type ModelSettings,
  modelFields,
  modelOf,
  openForNewWords,
  textShelf,
} from "../../model/settings.js";
import { text } from "../../state/fields.js";
import type { Definition, Example } from "../../state/state.js";

export interface Settings extends ModelSettings {
  /** To turn into bits. */
  probabilities: string;
}

const example = (
  id: string,
  corpus: CorpusName,
  input: string,
  title: Translated,
  changes: Partial<ModelSettings> = {},
): Example<Settings> => ({
  id,
  group: CORPORA[corpus].name,
  title,
  settings: { ...modelOf(corpus, input, changes), probabilities: "1/2 1/8 1" },
});

const trigrams = { order: 3, method: "modified" } as const;
/** A model to which no word is new. */
export const LETTERS = { ...trigrams, order: 5, tokenizer: "chars" } as const;
const WHALES =
  "The captain stood upon the deck and looked at the sea.\nAt last the white whale rose, and asked for a cup of coffee.";
const MIXED =
  "a quien madruga pocas palabras bastan\nmás vale pájaro en boca cerrada\nno hay mal que ladra";

export const definition: Definition<Settings> = {
  view: "surprise",
  fields: { ...modelFields, probabilities: text },
  shelf: textShelf,
  derive: openForNewWords,
  opening: { en: "moby", es: "proverbs" },
  examples: [
    example("cats", "cats", "el gato duerme", {
      en: "Entropy of each next word",
      es: "Entropía de cada palabra siguiente",
    }),
    example("zero", "cats", "un perro come", {
      en: "An infinite surprise",
      es: "Una sorpresa infinita",
    }),
    example(
      "proverbs",
      "proverbs",
      MIXED,
      { en: "Mixed-up proverbs", es: "Refranes mezclados" },
      trigrams,
    ),
    example("letters", "proverbs", MIXED, { en: "Letter by letter", es: "Letra a letra" }, LETTERS),
    example(
      "moby",
      "moby",
      WHALES,
      { en: "Sentences that Melville never wrote", es: "Oraciones que Melville no escribió" },
      { ...trigrams, tokenizer: "bpe" },
    ),
    example(
      "leak",
      "moby",
      "Call me Ishmael.\nIt is a way I have of driving off the spleen and regulating the circulation.",
      { en: "Testing on the training text", es: "Evaluar con el texto de entrenamiento" },
      trigrams,
    ),
  ],
};
