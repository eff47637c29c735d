export const messages = {
  title: { en: "Measuring surprise", es: "Medir la sorpresa" },
  introduction: {
    en: "The less a model expected a word, the more bits of surprise it carries: −log₂ of its probability. The average over a text is the cross-entropy, and 2 to that power is the perplexity. It is a fair test only on text that the model has not seen.",
    es: "Cuanto menos esperaba el modelo una palabra, más bits de sorpresa aporta: −log₂ de su probabilidad. La media en un texto es la entropía cruzada, y 2 elevado a ella, la perplejidad. La prueba solo es justa con un texto que el modelo no haya visto.",
  },
  coloured: { en: "A text, as the model reads it", es: "Un texto, tal como lo lee el modelo" },
  passage: { en: "Text to test", es: "Texto de prueba" },
  expected: { en: "expected", es: "previsible" },
  surprising: { en: "surprising", es: "sorprendente" },
  scale: {
    en: "Bits under each token. Choose one to open it up.",
    es: "Bajo cada token, sus bits. Elige uno para ver el cálculo.",
  },
  cut: {
    en: "Only the start is coloured, and averaged for the entropy.",
    es: "Solo se colorea el principio, y sobre él se promedia la entropía.",
  },
  before: {
    en: (bits: string, most: string): string =>
      `Before this token, the entropy of what would come next was ${bits} bits; the most possible is ${most}.`,
    es: (bits: string, most: string): string =>
      `Antes de leer este token, la entropía de lo que podía venir era de ${bits} bits; el máximo posible es ${most}.`,
  },
  entropy: { en: "Entropy", es: "Entropía" },
  entropyNote: { en: "bits of doubt a token, on average", es: "bits de duda por token, de media" },
  bitsPerCharacter: { en: "Bits per character", es: "Bits por carácter" },
  lossy: { en: "this tokenizer loses the spaces", es: "este tokenizador pierde los espacios" },
  unspelled: { en: "unknown words are not spelled out", es: "hay palabras desconocidas" },
  mostlyNew: { en: "too many new words", es: "demasiadas palabras nuevas" },
  notComparable: {
    en: "Half or more of this text is outside the vocabulary, so an average by token could not tell it from gibberish.",
    es: "La mitad o más de este texto queda fuera del vocabulario, así que una media por token no lo distinguiría de letras al azar.",
  },
  spell: { en: "Measure it letter by letter", es: "Medirlo letra a letra" },
  overlapTitle: { en: "The model has seen this text.", es: "El modelo ya ha visto este texto." },
  overlap: {
    en: (copies: string, all: string, share: string): string =>
      `Sentences that are in the corpus, or nearly so: ${copies} of ${all}. Trigrams that are: ${share}. These figures flatter the model.`,
    es: (copies: string, all: string, share: string): string =>
      `Oraciones que están en el corpus, iguales o casi: ${copies} de ${all}. Trigramas que están: ${share}. Estas cifras favorecen al modelo.`,
  },
  pieces: {
    en: (share: string): string =>
      `No whole sentence is in the corpus, but ${share} of the trigrams are. These figures flatter the model.`,
    es: (share: string): string =>
      `Ninguna oración entera está en el corpus, pero sí el ${share} de los trigramas. Estas cifras favorecen al modelo.`,
  },
  noOverlap: {
    en: (share: string): string =>
      `A fair test: no sentence here is in the corpus, which has ${share} of their trigrams.`,
    es: (share: string): string =>
      `La prueba es justa: ninguna oración está en el corpus, que contiene el ${share} de sus trigramas.`,
  },
  gap: {
    en: "Training text against new text",
    es: "Texto de entrenamiento frente a texto nuevo",
  },
  gapHint: {
    en: "A longer context fits the training text ever more closely. On held-out text the gain soon stops: the gap between the lines is what the model has only memorised.",
    es: "Con más contexto, el modelo se ajusta cada vez más al texto de entrenamiento. Con texto nuevo la mejora se agota pronto: la distancia entre las dos líneas es lo que solo ha memorizado.",
  },
  train: { en: "Training", es: "Entrenamiento" },
  test: { en: "Held out", es: "Texto nuevo" },
  ruler: { en: "From probability to bits", es: "De probabilidad a bits" },
  rulerHint: {
    en: "Each halving of a probability adds one bit.",
    es: "Cada vez que la probabilidad se reduce a la mitad, la sorpresa aumenta un bit.",
  },
  probabilities: { en: "Probabilities", es: "Probabilidades" },
  notAProbability: { en: "is not a number from 0 to 1", es: "no es un número entre 0 y 1" },
};
