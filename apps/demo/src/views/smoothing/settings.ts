import { CORPORA, type CorpusName } from "../../corpora/texts.js";
import { type ModelSettings, modelFields, modelOf, textShelf } from "../../model/settings.js";
import type { Definition, Example } from "../../state/state.js";

const example = (
  id: string,
  corpus: CorpusName,
  input: string,
  title = { en: `After “${input}”`, es: `Después de «${input}»` },
): Example<ModelSettings> => ({
  id,
  group: CORPORA[corpus].name,
  title,
  settings: modelOf(corpus, input),
});

export const definition: Definition<ModelSettings> = {
  view: "smoothing",
  fields: modelFields,
  shelf: textShelf,
  opening: { en: "moby", es: "proverbs" },
  examples: [
    example("cats", "cats", "un"),
    example("unseen", "cats", "loro", {
      en: "A context never seen",
      es: "Un contexto nunca visto",
    }),
    example("wheat", "wheat", "de"),
    example("proverbs", "proverbs", "más"),
    example("moby", "moby", "ivory"),
  ],
};
