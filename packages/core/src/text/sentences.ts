import {
  checkKind,
  readLines,
  refuseOptions,
  sentenceSources,
  type TextSource,
  type TextStream,
} from "@nlp/plumbing";

/** English and Spanish abbreviations that usually come before a name or a number. */
const ABBREVIATION =
  /(?:^|[^\p{L}\p{M}\p{N}'’])(?:\p{Lu}\p{M}*|(?:\p{L}\.)+\p{L}|Mrs?|Ms|Messrs|Dra?|Prof|Capt|Col|Gen|Gov|Lt|Rev|Sgt|Sen|St|Mt|Sra?|Sres|Srta|Dña|Dn|Lic|Ing|Sta|Sto|Av|Avda|EE|[UV]ds?|[Ff]ig|[Vv]ol|[Pp]ágs?|[Nn]úm|vs|pp|cf|ej)$/u;

// An end mark and its closers, before anything but a lower-case letter; or a full-width end mark.
const BOUNDARY =
  /(?<![.!?…؟।])[.!?…؟।]+["'”’»)\]_]* (?![-—–"'“‘«([¿¡]*\p{Ll})|[。！？]+[”’」』）]* ?/gu;

function splitParagraph(paragraph: string): string[] {
  const text = paragraph.replace(/\p{White_Space}{2,}|[^\P{White_Space} ]/gu, " ").trim();
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(BOUNDARY)) {
    if (mark === ". " && ABBREVIATION.test(text.slice(Math.max(start, index - 12), index)))
      continue;
    sentences.push(text.slice(start, index + mark.length).trimEnd());
    start = index + mark.length;
  }
  if (start < text.length) sentences.push(text.slice(start));
  return sentences;
}

const BLANK_LINE = /\n[^\P{White_Space}\n]*\n/u;

/**
 * The sentences of running prose. A blank line always ends one; a single line break is only a space.
 *
 * @example splitSentences("¿Vienes? Sí, con el\nSr. Panza.") // ["¿Vienes?", "Sí, con el Sr. Panza."]
 */
export function splitSentences(prose: string, ...surplus: []): string[] {
  refuseOptions(surplus.at(0));
  checkKind("prose", typeof prose === "string", "a string");
  return prose.replace(/\r\n?/g, "\n").split(BLANK_LINE).flatMap(splitParagraph);
}

async function* sentenceLines(source: TextSource): AsyncGenerator<string> {
  let pending = "";
  let carried = 0;
  for await (const { lines } of readLines(source)) {
    pending += `${lines.join("\n")}\n`;
    // Waiting until the text has doubled keeps prose without end marks from being searched again and again.
    if (pending.length < 2 * carried) continue;
    const sentences = splitSentences(pending);
    // The last sentence may go on in the next lines, unless a blank line has ended it.
    const isEnded = BLANK_LINE.test(pending.slice(pending.trimEnd().length));
    pending = isEnded ? "" : `${sentences.pop() ?? ""}\n`;
    carried = pending.length;
    if (sentences.length > 0) yield `${sentences.join("\n")}\n`;
  }
  yield splitSentences(pending).join("\n");
}

/** A stream of running prose as a stream of one sentence a line. */
export function proseToLines(stream: TextStream, ...surplus: []): TextSource[] {
  refuseOptions(surplus.at(0));
  return sentenceSources(stream).map((source) => ({
    name: source.name,
    verbatim: true,
    chunks: { [Symbol.asyncIterator]: () => sentenceLines(source) },
  }));
}
