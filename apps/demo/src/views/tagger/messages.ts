import type { Translated } from "../../language.js";

export const messages = {
  title: { en: "Tagging parts of speech", es: "Etiquetar categorías gramaticales" },
  introduction: {
    en: "The same word can be a noun or a verb, and its neighbours decide which. This tagger is a hidden Markov model whose states are tags and whose observations are words. For a word that it has never met, it goes by the spelling.",
    es: "Una misma palabra puede ser sustantivo o verbo, y son sus vecinas las que lo deciden. Este etiquetador es un modelo oculto de Markov: los estados son las categorías y las observaciones, las palabras. Ante una palabra desconocida, se guía por su forma.",
  },
  settings: { en: "Training data", es: "Datos de entrenamiento" },
  corpus: { en: "Corpus", es: "Corpus" },
  drop: { en: "Drop or choose a file", es: "Arrastra o elige un archivo" },
  dropHint: { en: "CoNLL-U, in any language", es: "CoNLL-U, en cualquier lengua" },
  column: { en: "Column of tags", es: "Columna de etiquetas" },
  download: { en: "Download the model", es: "Descargar el modelo" },
  tagged: { en: "A sentence, tagged", es: "Una oración, etiquetada" },
  sentence: { en: "Sentence", es: "Oración" },
  confidence: {
    en: "Confidence: the tag's probability over all ways to tag the sentence",
    es: "Confianza: probabilidad de la etiqueta entre todos los análisis posibles",
  },
  unknown: { en: "Unknown word", es: "Palabra desconocida" },
  cut: {
    en: "Only the first sentences are shown.",
    es: "Solo se muestran las primeras oraciones.",
  },
  quality: { en: "How often is it right?", es: "¿Cuánto acierta?" },
  held: {
    en: (train: string, test: string): string =>
      `Trained on ${train} sentences, and tested on another ${test} that it had not seen.`,
    es: (train: string, test: string): string =>
      `Se entrena con ${train} oraciones y se evalúa con otras ${test} que no ha visto.`,
  },
  accuracy: { en: "Accuracy", es: "Aciertos" },
  words: { en: "words", es: "palabras" },
  known: { en: "Known words", es: "Palabras conocidas" },
  unknowns: { en: "Unknown words", es: "Palabras desconocidas" },
  baseline: { en: "Without context", es: "Sin contexto" },
  baselineNote: { en: "each word's commonest tag", es: "la etiqueta más común de cada palabra" },
  confusions: { en: "The commonest confusions", es: "Las confusiones más frecuentes" },
  corner: { en: "right\u00a0↓ given\u00a0→", es: "correcta\u00a0↓ asignada\u00a0→" },
  flawless: {
    en: "It made no mistake on these sentences.",
    es: "No cometió ningún error en estas oraciones.",
  },
};

/** The universal tags. Others are shown without a name. */
export const tagNames: Record<string, Translated> = {
  ADJ: { en: "adjective", es: "adjetivo" },
  ADP: { en: "adposition", es: "preposición" },
  ADV: { en: "adverb", es: "adverbio" },
  AUX: { en: "auxiliary", es: "auxiliar" },
  CCONJ: { en: "coordinator", es: "coordinante" },
  DET: { en: "determiner", es: "determinante" },
  INTJ: { en: "interjection", es: "interjección" },
  NOUN: { en: "noun", es: "sustantivo" },
  NUM: { en: "numeral", es: "numeral" },
  PART: { en: "particle", es: "partícula" },
  PRON: { en: "pronoun", es: "pronombre" },
  PROPN: { en: "proper noun", es: "nombre propio" },
  PUNCT: { en: "punctuation", es: "puntuación" },
  SCONJ: { en: "subordinator", es: "subordinante" },
  SYM: { en: "symbol", es: "símbolo" },
  VERB: { en: "verb", es: "verbo" },
  X: { en: "other", es: "otra" },
};
