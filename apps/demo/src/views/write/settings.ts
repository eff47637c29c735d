import { CORPORA, type CorpusName } from "../../corpora/texts.js";
import type { Translated } from "../../language.js";
import { type ModelSettings, modelFields, modelOf, textShelf } from "../../model/settings.js";
import { flag, within } from "../../state/fields.js";
import type { Definition, Example } from "../../state/state.js";
import { SEED } from "../../ui/seed-field.js";

export interface Settings extends ModelSettings {
  temperature: number;
  seed: number;
  /** Whether generated sentences open with what is typed. */
  continues: boolean;
}

export const TEMPERATURE = { min: 0, max: 2, step: 0.05 };

const example = (
  id: string,
  corpus: CorpusName,
  input: string,
  title: Translated,
  changes: Partial<Settings> = {},
): Example<Settings> => ({
  id,
  group: CORPORA[corpus].name,
  title,
  settings: { ...modelOf(corpus, input), temperature: 1, seed: 1, continues: false, ...changes },
});

export const definition: Definition<Settings> = {
  view: "write",
  fields: { ...modelFields, temperature: within(TEMPERATURE), seed: within(SEED), continues: flag },
  shelf: textShelf,
  opening: { en: "moby", es: "proverbs" },
  examples: [
    example("cats", "cats", "el gato ", {
      en: "Everything that five sentences can say",
      es: "Lo que dan de sí cinco oraciones",
    }),
    example(
      "proverbs",
      "proverbs",
      "no hay ",
      { en: "New proverbs", es: "Refranes nuevos" },
      { method: "kneser-ney", discount: 0.05, temperature: 0.8, seed: 8 },
    ),
    example(
      "letters",
      "proverbs",
      "más val",
      { en: "Letter by letter", es: "Letra a letra" },
      { tokenizer: "chars", order: 5 },
    ),
    example(
      "moby",
      "moby",
      "the old ",
      { en: "In the manner of Melville", es: "A la manera de Melville" },
      { order: 3, method: "modified", temperature: 0.8 },
    ),
  ],
};
