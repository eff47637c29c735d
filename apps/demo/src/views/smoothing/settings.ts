import { CORPORA, type CorpusName } from "../../corpora/texts.js";
import type { Definition, Example } from "../../link/link.js";
import { localSettings, type ModelSettings, modelFields, modelOf } from "../../model/settings.js";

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
  local: localSettings,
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
