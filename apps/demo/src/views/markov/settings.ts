import { CORPORA } from "../../corpora/texts.js";
import type { Translated } from "../../language.js";
import { flag, oneOf, text, within } from "../../state/fields.js";
import type { Definition, Example } from "../../state/state.js";
import { SEED } from "../../ui/seed-field.js";

/** Tables are kept as typed, bad cells too: `_` parts cells, and `*` rows, since links escape neither. */
export interface Settings {
  source: "tables" | "data";
  hidden: boolean;
  hasEnd: boolean;
  states: string;
  symbols: string;
  initial: string;
  transition: string;
  end: string;
  emission: string;
  /** The cells of names that have left the lists, in case they come back. No link carries these two. */
  remembered?: Record<string, string>;
  /** While a list of names is being edited: for each, the name that it had before, if any. */
  formerNames?: string[];
  /** Sequences to estimate the tables from, one a line. */
  data: string;
  epsilon: string;
  observations: string;
  /** States, to which a plain chain gives a probability. */
  sequence: string;
  logs: boolean;
  decoder: "viterbi" | "posteriors";
  /** The beam's width; 0 for exact search. */
  beam: number;
  /** How many steps of the trellis are shown; -1 for all. */
  step: number;
  /** Sequences for Baum-Welch. If there are none, it learns from a sample of the model. */
  training: string;
  seed: number;
}

export const LIMITS = { states: 8, symbols: 24, observations: 24 };

const weather: Settings = {
  source: "tables",
  hidden: true,
  hasEnd: false,
  states: "S N L",
  symbols: "paseó jugó casa",
  initial: "0.6_0.3_0.1",
  transition: "0.8_0.15_0.05*0.4_0.3_0.3*0.2_0.3_0.5",
  // Not zeros, with which no sequence could end: turning the end state on flags the rows to lower.
  end: "0.1_0.1_0.1",
  emission: "0.7_0.2_0.1*0.2_0.5_0.3*0_0.1_0.9",
  data: "paseó/S paseó/S jugó/N casa/L\ncasa/L jugó/N paseó/S jugó/S",
  epsilon: "0.001",
  observations: "paseó casa paseó",
  sequence: "S S N",
  logs: false,
  decoder: "viterbi",
  beam: 0,
  step: -1,
  training: "",
  seed: 1,
};

const tags = {
  hidden: false,
  states: "NN VB Other",
  initial: "0.4_0.1_0.5",
  transition: "0.3_0.2_0.5*0.6_0.2_0.2*0.4_0.1_0.5",
  sequence: "NN VB Other NN",
  data: "NN VB Other NN\nOther NN VB NN",
};
const counted = {
  source: "data",
  hidden: false,
  sequence: "X Y",
  data: `${"X Y\n".repeat(6)}${"X Z\n".repeat(4)}`.trim(),
} as const;

const WEATHER = { en: "The weather and the dog", es: "El tiempo y el perro" };
const TAGS = { en: "A chain over tags", es: "Una cadena de etiquetas" };
const DATA = { en: "Estimated from data", es: "Estimada a partir de datos" };

const example = (
  id: string,
  group: Translated,
  en: string,
  es: string,
  changes: Partial<Settings> = {},
): Example<Settings> => ({
  id,
  group,
  title: { en, es },
  settings: { ...weather, ...changes },
});

export const definition: Definition<Settings> = {
  view: "markov",
  fields: {
    source: oneOf(["tables", "data"]),
    hidden: flag,
    hasEnd: flag,
    states: text,
    symbols: text,
    initial: text,
    transition: text,
    end: text,
    emission: text,
    data: text,
    epsilon: text,
    observations: text,
    sequence: text,
    logs: flag,
    decoder: oneOf(["viterbi", "posteriors"]),
    beam: within({ min: 0, max: 2, step: 1 }),
    step: within({ min: -1, max: 1000, step: 1 }),
    training: text,
    seed: within(SEED),
  },
  opening: { en: "weather", es: "weather" },
  examples: [
    example("weather", WEATHER, "The weather and the dog", "El tiempo y el perro"),
    example(
      "beam",
      WEATHER,
      "A beam that misses the best path",
      "Un haz que pierde el mejor camino",
      { observations: "paseó casa casa", beam: 1 },
    ),
    example("tags", TAGS, "Three tags", "Tres etiquetas", tags),
    example("tags-end", TAGS, "With an end state", "Con estado final", {
      ...tags,
      hasEnd: true,
      transition: "0.3_0.2_0.3*0.6_0.2_0.1*0.4_0.1_0.4",
      end: "0.2_0.1_0.1",
    }),
    example("bad-row", TAGS, "A row that does not sum to 1", "Una fila que no suma 1", {
      ...tags,
      transition: "0.3_0.2_0.5*0.6_0.3_0.2*0.4_0.1_0.5",
    }),
    example("counted", DATA, "Counting transitions", "Contar transiciones", {
      ...counted,
      epsilon: "0",
    }),
    example("epsilon", DATA, "Smoothed with ε", "Suavizada con ε", counted),
    example(
      "lengths",
      DATA,
      "Cats and dogs: sentence length",
      "Gatos y perros: longitud de la oración",
      {
        ...counted,
        data: CORPORA.cats.text,
        sequence: "el gato duerme",
        epsilon: "0",
        hasEnd: true,
      },
    ),
    example(
      "unknown",
      DATA,
      "Rare words stand in for unseen ones",
      "Las palabras raras representan a las nuevas",
      {
        source: "data",
        data: "el/DET gato/NOUN duerme/VERB\nel/DET perro/NOUN come/VERB\nun/DET gato/NOUN come/VERB\nun/DET ratón/NOUN duerme/VERB",
        observations: "el loro duerme",
        sequence: "DET NOUN VERB",
      },
    ),
  ],
};
