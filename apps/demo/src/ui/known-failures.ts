import type { Language, Translated } from "../language.js";

export const BAD_ENCODING = /.*(?:not valid utf|byte-order mark says|has NUL bytes).*/is;

/** The libraries' commonest messages, in the reader's language and in terms of this page. Some need no other English. */
const KNOWN: [RegExp, Partial<Translated>][] = [
  [
    BAD_ENCODING,
    {
      en: "The file is not UTF-8 text. If it is text in another encoding, choose which:",
      es: "El archivo no es texto en UTF-8. Si es texto con otra codificación, elige cuál:",
    },
  ],
  [
    /^the file is not text/,
    {
      en: "The file is not text. It may be a picture, a PDF or a program.",
      es: "El archivo no es texto. Puede que sea una imagen, un PDF o un programa.",
    },
  ],
  [
    /^a model must be dropped by itself/,
    {
      en: "Texts can be joined, but a model must be dropped by itself.",
      es: "Se pueden unir varios textos, pero un modelo hay que arrastrarlo solo.",
    },
  ],
  [
    /.*this is [^;]*; unpack it.*/s,
    {
      en: "The file is compressed, or an office document. Unpack it, or save it as plain text.",
      es: "El archivo está comprimido o es un documento de oficina. Descomprímelo o guárdalo como texto sin formato.",
    },
  ],
  [
    /.*carriage returns alone.*/s,
    {
      en: "The lines end in carriage returns alone (CR). Save the file with LF or CRLF line ends.",
      es: "Las líneas terminan solo en retorno de carro (CR). Guarda el archivo con finales de línea LF o CRLF.",
    },
  ],
  [
    /.*this is a file of n-grams.*/s,
    {
      en: "The file holds counts of n-grams, not text.",
      es: "El archivo contiene recuentos de n-gramas, no texto.",
    },
  ],
  [
    /.*this is an? .*, not text$/s,
    { en: "The file is a model, not text.", es: "El archivo es un modelo, no un texto." },
  ],
  [
    /.*(?:has|are) no (?:sentences|tagged words|sequences).*|.*distinct documents, and the text has 0.*/s,
    {
      en: "There is no text to work with yet.",
      es: "Todavía no hay texto con el que trabajar.",
    },
  ],
  [
    /.*parts need as many distinct documents.*/s,
    {
      en: "Holding text out takes at least two different sentences.",
      es: "Para apartar texto de prueba hacen falta al menos dos oraciones distintas.",
    },
  ],
  [
    /.*the vocabulary is closed, but the text has (".*"),.*/s,
    {
      en: "The vocabulary is closed, and the corpus has $1. Open the vocabulary.",
      es: "El vocabulario es cerrado y el corpus contiene $1. Desmarca «Vocabulario cerrado».",
    },
  ],
  [
    /^(".*"), at position (\d+).* is not a symbol of the model/s,
    {
      en: "Observation $2, $1, is not one of the model's symbols.",
      es: "La observación $2, $1, no es ninguno de los símbolos del modelo.",
    },
  ],
  [
    /^(".*"), at position (\d+).* is not a state of the model/s,
    {
      en: "Step $2, $1, is not one of the model's states.",
      es: "El paso $2, $1, no es ninguno de los estados del modelo.",
    },
  ],
  [
    /^the model needs .*/,
    {
      en: "The states, the symbols and the observations cannot be empty.",
      es: "Hacen falta estados, símbolos y observaciones: escribe al menos uno de cada.",
    },
  ],
  [
    /^the page draws up to (\d+) states/,
    { en: "This page draws up to $1 states.", es: "Esta página dibuja hasta $1 estados." },
  ],
  [
    /^the page draws up to (\d+) symbols/,
    { en: "This page draws up to $1 symbols.", es: "Esta página dibuja hasta $1 símbolos." },
  ],
  [
    /^the page draws up to (\d+) observations/,
    {
      en: "This page draws up to $1 observations.",
      es: "Esta página dibuja hasta $1 observaciones.",
    },
  ],
  [
    /^epsilon must be .*/,
    { en: "ε must be a number, 0 or more.", es: "ε debe ser un número mayor o igual que 0." },
  ],
  [
    /.*line (\d+): the word (".*") has no tag; write word\/TAG.*/s,
    {
      en: "Line $1: $2 has no tag. Write word/TAG.",
      es: "Línea $1: a $2 le falta la etiqueta. Escribe palabra/ETIQUETA.",
    },
  ],
  [
    /.*line (\d+): the word (".*") has no tag in the (\w+) column/s,
    {
      en: "Line $1: $2 has no tag in the $3 column.",
      es: "Línea $1: a $2 le falta la etiqueta en la columna $3.",
    },
  ],
  [
    /.*line (\d+): the word (".*") has no tag; a file must be.*/s,
    {
      en: "Line $1: $2 has no tag. The file must be CoNLL-U, word/TAG or columns.",
      es: "Línea $1: a $2 le falta la etiqueta. El archivo debe estar en CoNLL-U, como palabra/ETIQUETA o en columnas.",
    },
  ],
  [
    /.*line (\d+): CoNLL-U has 10 columns separated by tabs, and this row has (\d+).*/s,
    {
      en: "Line $1: CoNLL-U has 10 columns separated by tabs, and this row has $2.",
      es: "Línea $1: CoNLL-U tiene 10 columnas separadas por tabuladores, y esta fila tiene $2.",
    },
  ],
  [
    /.*line (\d+): this row has (\d+) columns and the first has (\d+).*/s,
    {
      en: "Line $1 has $2 columns and the first has $3. Each needs one word and its tag.",
      es: "La línea $1 tiene $2 columnas y la primera tiene $3. Cada una debe llevar una palabra y su etiqueta.",
    },
  ],
  [
    /^column names a column of CoNLL-U.*/s,
    {
      en: "Only CoNLL-U has an XPOS column. Choose UPOS to use this file's last column.",
      es: "Solo CoNLL-U tiene columna XPOS. Elige UPOS para usar la última columna de este archivo.",
    },
  ],
  [
    /.*line (\d+): (".*") may be in a spreadsheet's quotes.*/s,
    {
      en: "Line $1: $2 may be in a spreadsheet's quotes. Save the file without them, or as CoNLL-U.",
      es: "Línea $1: puede que $2 lleve las comillas de una hoja de cálculo. Guarda el archivo sin ellas o en CoNLL-U.",
    },
  ],
  [
    /.*line (\d+): these words are written as word(.)TAG.*/s,
    {
      en: "Line $1: the words are written as word$2TAG. Write word/TAG.",
      es: "Línea $1: las palabras están escritas como palabra$2ETIQUETA. Escribe palabra/ETIQUETA.",
    },
  ],
  [
    /.*line (\d+): commas or semicolons part these columns.*/s,
    {
      en: "Line $1: commas or semicolons part the columns. Save the file with tabs.",
      es: "Línea $1: las columnas están separadas por comas o por punto y coma. Guarda el archivo con tabuladores.",
    },
  ],
  // This page has none of the options that would settle the layout.
  [
    /.*line (\d+): .*`(?:format|wordColumn|tagColumn)\b.*/s,
    {
      en: "Line $1 leaves the layout unclear. Save the file as CoNLL-U, or with each word and its tag on a line, parted by a tab.",
      es: "La línea $1 no deja claro el formato. Guarda el archivo en CoNLL-U, o con cada palabra y su etiqueta en una línea, separadas por un tabulador.",
    },
  ],
  [
    /.*the model's words are ▁ pieces.*/s,
    {
      en: "The model needs its SentencePiece file. Save the two as one with nlp convert --tokenizer.",
      es: "El modelo necesita su archivo de SentencePiece. Guarda los dos en uno con nlp convert --tokenizer.",
    },
  ],
  [
    /.*the KenLM file .*use the ARPA file that it was built from.*/s,
    {
      en: "This KenLM file cannot be read. Use the ARPA file that it was built from.",
      es: "No se puede leer este archivo de KenLM. Usa el archivo ARPA con el que se construyó.",
    },
  ],
  [
    /.*(?:the (?:model|KenLM) file is damaged|file is cut off|gzip data is cut off).*/s,
    {
      en: "The file is damaged or cut off.",
      es: "El archivo está dañado o incompleto.",
    },
  ],
  [
    /.*(?:this is not a model|this file holds a model of kind).*/s,
    {
      en: "The file is not an n-gram model, in ARPA, KenLM or .nlm format.",
      es: "El archivo no es un modelo de n-gramas en formato ARPA, KenLM ni .nlm.",
    },
  ],
  [
    /.*(?:dynamically imported module|module script|the worker could not start).*/s,
    {
      en: "Part of the page could not be loaded. Check the connection, and reload: your work is kept.",
      es: "No se ha podido cargar una parte de la página. Comprueba la conexión y recárgala: tu trabajo se conserva.",
    },
  ],
  [/.*line (\d+): (".*") should be a number.*/s, { es: "Línea $1: $2 debería ser un número." }],
  [/.*line (\d+): a tag has no word.*/s, { es: "Línea $1: hay una etiqueta sin palabra." }],
  [
    /.*the header says (\d+) (\d+)-grams, but (\d+).*/s,
    { es: "La cabecera anuncia $1 $2-gramas, pero hay $3." },
  ],
  [
    /.*there are (\d+) different tags, and a tagger takes (\d+).*/s,
    { es: "Hay $1 etiquetas distintas y el máximo es $2. Comprueba en qué columna están." },
  ],
  [
    /.*scores do not sum to 1.*/s,
    { es: "Las puntuaciones de este modelo no suman 1, así que no tiene perplejidad ni entropía." },
  ],
];

export function translateFailure(message: string, language: Language): string | undefined {
  const [pattern, words] = KNOWN.find(([known]) => known.test(message)) ?? [];
  return pattern && words?.[language] && message.replace(pattern, words[language]);
}
