const times = (count: string): string => ({ 1: "once", 2: "twice" })[count] ?? `${count} times`;
const veces = (count: string): string => (count === "1" ? "una vez" : `${count} veces`);

export const messages = {
  title: { en: "Counting words", es: "Contar palabras" },
  introduction: {
    en: "An n-gram model guesses each word from the n − 1 before it, by counting what came next in a corpus. The probability of a sentence is the product of those guesses. Choose any factor to see where it comes from.",
    es: "Un modelo de n-gramas predice cada palabra a partir de las n − 1 anteriores, contando qué venía después en un corpus. La probabilidad de una oración es el producto de esas predicciones. Elige un factor para ver de dónde sale.",
  },
  chainRule: { en: "The chain rule", es: "La regla de la cadena" },
  sentence: { en: "Sentence", es: "Oración" },
  probability: { en: "Probability", es: "Probabilidad" },
  more: {
    en: (count: string): string => `and ${count} more`,
    es: (count: string): string => `y ${count} más`,
  },
  counted: {
    en: (context: string, total: string, word: string, count: string): string =>
      `“${context}” occurs ${times(total)} in the corpus, and “${word}” ${count === "0" ? "never follows it" : `follows it ${times(count)}`}.`,
    es: (context: string, total: string, word: string, count: string): string =>
      `«${context}» aparece ${veces(total)} en el corpus, y ${count === "0" ? "nunca" : veces(count)} le sigue «${word}».`,
  },
  neverSeen: {
    en: (context: string): string =>
      `“${context}” never occurs in the corpus, so every word gets the same share.`,
    es: (context: string): string =>
      `«${context}» no aparece en el corpus, así que todas las palabras reciben lo mismo.`,
  },
  countedAlone: {
    en: (total: string, word: string, count: string): string =>
      `“${word}” makes up ${count} of the corpus's ${total} tokens.`,
    es: (total: string, word: string, count: string): string =>
      `De los ${total} tokens del corpus, a «${word}» le ${count === "1" ? "corresponde" : "corresponden"} ${count}.`,
  },
  shortened: {
    en: "The whole context was never seen, so a shorter one is used.",
    es: "El contexto completo no aparece nunca, así que se usa uno más corto.",
  },
  added: {
    en: (k: string, size: string): string =>
      `Smoothing adds ${k} to the count of each of the ${size} tokens in the vocabulary.`,
    es: (k: string, size: string): string =>
      `El suavizado suma ${k} al recuento de cada uno de los ${size} tokens del vocabulario.`,
  },
  backOff: {
    en: "is not in the model. Back off to a shorter context, paying its weight.",
    es: "no está en el modelo: se retrocede a un contexto más corto y se multiplica por su peso.",
  },
  freeBackOff: {
    en: "is not in the model, and neither is its context. Backing off costs nothing.",
    es: "no está en el modelo, y su contexto tampoco: retroceder no cuesta nada.",
  },
  found: {
    en: "is in the model, with this smoothed probability.",
    es: "está en el modelo, con esta probabilidad ya suavizada.",
  },
  seen: { en: "Count in the corpus:", es: "Apariciones en el corpus:" },
  table: { en: "What follows what", es: "Qué sigue a qué" },
  cells: { en: "Cells", es: "Celdas" },
  counts: { en: "Counts", es: "Recuentos" },
  probabilities: { en: "Probabilities", es: "Probabilidades" },
  window: { en: "Rows and columns", es: "Filas y columnas" },
  ofCorpus: { en: "Commonest", es: "Más frecuentes" },
  ofSentence: { en: "This sentence", es: "Esta oración" },
  corner: { en: "context\u00a0↓ next\u00a0→", es: "contexto\u00a0↓ siguiente\u00a0→" },
  noContext: { en: "(none)", es: "(ninguno)" },
  total: { en: "Total", es: "Total" },
  used: { en: "Used by the sentence", es: "Interviene en la oración" },
  row: { en: "Contexts", es: "Contextos" },
  column: { en: "Words", es: "Palabras" },
  of: { en: "of", es: "de" },
  previous: { en: "previous", es: "anteriores" },
  next: { en: "next", es: "siguientes" },
  tokens: { en: "Tokens", es: "Tokens" },
  trained: {
    en: (time: string): string => `trained in ${time} ms`,
    es: (time: string): string => `entrenado en ${time} ms`,
  },
  vocabulary: { en: "Vocabulary, |V|", es: "Vocabulario, |V|" },
  distinct: {
    en: (order: number): string =>
      `Distinct ${["unigrams", "bigrams", "trigrams"][order - 1] ?? `${order}-grams`}`,
    es: (order: number): string =>
      `${["Unigramas", "Bigramas", "Trigramas"][order - 1] ?? `${order}-gramas`} distintos`,
  },
  possible: {
    en: (count: string): string => `of ${count} possible`,
    es: (count: string): string => `de ${count} posibles`,
  },
  filled: { en: "Cells filled", es: "Celdas ocupadas" },
  sparsity: { en: "the rest are zeros: sparsity", es: "el resto son ceros: dispersión" },
};
