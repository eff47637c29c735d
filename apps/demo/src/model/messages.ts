import type { Translated } from "../language.js";
import type { Method } from "./settings.js";

export const methodNames: Record<Method, Translated> = {
  mle: { en: "None (maximum likelihood)", es: "Ninguno (máxima verosimilitud)" },
  "add-k": { en: "Add-k (Laplace)", es: "Aditivo (Laplace)" },
  interpolation: { en: "Interpolation", es: "Interpolación" },
  "witten-bell": { en: "Witten-Bell", es: "Witten-Bell" },
  katz: { en: "Good-Turing, Katz", es: "Good-Turing, Katz" },
  absolute: { en: "Absolute discounting", es: "Descuento absoluto" },
  "kneser-ney": { en: "Kneser-Ney", es: "Kneser-Ney" },
  modified: { en: "Modified Kneser-Ney", es: "Kneser-Ney modificado" },
};

export const modelMessages = {
  settings: { en: "Corpus and model", es: "Corpus y modelo" },
  corpus: { en: "Corpus", es: "Corpus" },
  typed: { en: "Your own text", es: "Tu propio texto" },
  text: { en: "One sentence a line", es: "Una oración por línea" },
  proseText: { en: "Text", es: "Texto" },
  drop: { en: "Drop or choose a file", es: "Arrastra o elige un archivo" },
  dropHint: { en: "Texts, ARPA or a saved model", es: "Textos, ARPA o un modelo guardado" },
  suit: {
    en: "Suit real text: words, lower case, Kneser-Ney trigrams",
    es: "Ajustar a un texto real: palabras, minúsculas y trigramas de Kneser-Ney",
  },
  loaded: {
    en: "This file is a finished model, so it brings its own tokenizer, order and smoothing.",
    es: "Este archivo es un modelo ya entrenado: trae su tokenizador, su orden y su suavizado.",
  },
  needsText: {
    en: "This needs the training text, which a finished model does not keep. Choose a corpus or drop a text.",
    es: "Para esto hace falta el texto de entrenamiento, y un modelo ya entrenado no lo conserva. Elige un corpus o arrastra un texto.",
  },
  prose: { en: "Running prose: find the sentences", es: "Texto corrido: separar las oraciones" },
  tokenizer: { en: "Tokenizer", es: "Tokenizador" },
  whitespace: { en: "Split on spaces", es: "Separar por espacios" },
  words: { en: "Words and punctuation", es: "Palabras y signos" },
  chars: { en: "Characters", es: "Caracteres" },
  bpe: { en: "Subwords (BPE)", es: "Subpalabras (BPE)" },
  lowercase: { en: "Lower case", es: "Pasar a minúsculas" },
  closed: { en: "Closed vocabulary, no <unk>", es: "Vocabulario cerrado, sin <unk>" },
  order: { en: "Order, n", es: "Orden, n" },
  method: { en: "Smoothing", es: "Suavizado" },
  k: { en: "Added count, k", es: "Cantidad añadida, k" },
  countStart: { en: "Count <s> in |V|", es: "Contar <s> en |V|" },
  lambda: { en: "Top order's weight, λ", es: "Peso del orden superior, λ" },
  discount: { en: "Discount, D", es: "Descuento, D" },
  perplexity: { en: "Perplexity", es: "Perplejidad" },
  crossEntropy: { en: "Cross-entropy", es: "Entropía cruzada" },
  surprisal: { en: "Surprisal", es: "Sorpresa" },
  bitsAToken: { en: "bits a token", es: "bits por token" },
  unknownTokens: { en: "unknown", es: "fuera del vocabulario" },
  convention: {
    en: "By the convention that gives each all of <unk>:",
    es: "Con el convenio de dar a cada una todo <unk>:",
  },
  unknownWord: {
    en: "This word is outside the vocabulary, so it is scored as <unk>.",
    es: "Esta palabra no está en el vocabulario, así que cuenta como <unk>.",
  },
  outside: {
    en: "This word is outside the vocabulary, which is closed, so no smoothing gives it anything. Open the vocabulary to change that.",
    es: "Esta palabra no está en el vocabulario, que es cerrado, así que ningún suavizado le da nada. Desmarca «Vocabulario cerrado» para cambiarlo.",
  },
  share: {
    en: "stands for every unknown word, so one of them gets only a share: no more than the rarest known word.",
    es: "representa a todas las palabras desconocidas, así que a una sola le toca una parte: no más que a la conocida más rara.",
  },
  alike: {
    en: "They are much alike, which flatters the result.",
    es: "Se parecen mucho entre sí, lo que favorece el resultado.",
  },
  held: {
    en: (train: string, test: string): string =>
      `Trained on ${train} sentences and tested on another ${test}.`,
    es: (train: string, test: string): string =>
      `Se entrena con ${train} oraciones y se evalúa con otras ${test}.`,
  },
  knownOnly: {
    en: "Unknown words are left out, since each method prices them differently.",
    es: "No se cuentan las palabras desconocidas, porque cada método las valora a su manera.",
  },
  infinite: {
    en: "An infinite perplexity is not drawn: one probability of zero is enough to cause it.",
    es: "Las perplejidades infinitas no se dibujan: basta una probabilidad nula para que aparezcan.",
  },
};
