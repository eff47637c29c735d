import { InputError, LimitError } from "@nlp/core";
import { bestStatePath, ImpossibleSequenceError, type StateGraph } from "@nlp/hmm";
import { checkKind, checkOptions, intern, quote } from "@nlp/plumbing";
import { type Alphabet, type AlphabetOptions, readAlphabet } from "./alphabet.js";
import { byteText, hasBytes } from "./bytes.js";
import { FrameReader, type Frames } from "./frames.js";
import { fold, PUNCTUATION, WORD } from "./letters.js";
import { type Emission, type Word, wordOf } from "./transcript.js";

/** Where a known text lies in the frames. */
export interface Alignment {
  /** The text's words, as it writes them. One that is all punctuation without labels is left out. */
  words: Word[];
  /** The natural logarithm of the best path's probability. */
  acoustic: number;
}

/** What `bestStatePath` can hold. */
const MOST_STATES = 2 ** 16;
const MOST_CELLS = 2 ** 29;

const BLANK = -1;

/** A label that spells `start` to `end` of the text, or the blank at a place in it. */
interface Span {
  label: number;
  start: number;
  end: number;
}

const inBytes = (text: string): string =>
  text.replace(/[^ -~\udc80-\udcff]/gu, (letter) =>
    Array.from(new TextEncoder().encode(letter), byteText).join(""),
  );

/** What a label and the text are compared as. */
const keyOf = (text: string, { isByteLevel }: Alphabet): string =>
  isByteLevel ? inBytes(fold(text).normalize()) : fold(text);

/** The text as labels spell it, with a space on each side, and where each word lies in that. */
function spell(text: string, alphabet: Alphabet) {
  const { texts, ordinary, isByteLevel } = alphabet;
  const written = fold(ordinary.join("\n"));
  const letters = new Set(written);
  // Labels that have a letter's parts, as 한 and 금 have those of 근, do not write it.
  const composed = isByteLevel || texts.some(hasBytes) ? new Set(written.normalize()) : undefined;
  const space = texts.some((label) => label.includes(" ")) ? " " : "";
  const words: { text: string; start: number; end: number }[] = [];
  let spelling = space;
  for (const run of text.match(/\S+/g) ?? []) {
    for (const word of run.match(WORD) ?? []) {
      const start = spelling.length;
      for (const whole of word.toLowerCase().normalize()) {
        if (composed?.has(fold(whole).normalize())) spelling += keyOf(whole, alphabet);
        else if (composed && !PUNCTUATION.test(whole)) spelling += inBytes(whole);
        else
          for (const letter of fold(whole)) {
            if (letters.has(letter)) spelling += letter;
            else if (!PUNCTUATION.test(letter) && !/\p{M}/u.test(letter))
              throw new InputError(`no label writes ${quote(letter)}, in ${quote(word)}`);
            else if (/\p{Pd}/u.test(letter) && !spelling.endsWith(" ")) spelling += space;
          }
      }
      const end = spelling.trimEnd().length;
      if (end > start) words.push({ text: word, start, end });
    }
    if (!spelling.endsWith(" ")) spelling += space;
  }
  return { spelling, words, margin: space.length };
}

/** Every label that fits at every place, since pieces can spell a word in many ways. In order of `start`. */
function spansOf(spelling: string, keys: readonly string[]): Span[] {
  const labels = new Map<string, number[]>();
  for (const [label, key] of keys.entries()) labels.set(key, [...(labels.get(key) ?? []), label]);
  const longest = keys.reduce((most, key) => Math.max(most, key.length), 0);
  const spans: Span[] = [];
  for (let start = 0; start <= spelling.length; start++) {
    spans.push({ label: BLANK, start, end: start });
    for (let end = start + 1; end <= Math.min(spelling.length, start + longest); end++)
      for (const label of labels.get(spelling.slice(start, end)) ?? [])
        spans.push({ label, start, end });
  }
  return spans;
}

/** The paths that spell the text, and the fewest frames that one takes. The outer spaces may be left out. */
function graphOf(spans: readonly Span[], spelling: string, margin: number) {
  const startingAt: number[][] = Array.from({ length: spelling.length + 1 }, () => []);
  for (const [state, { start }] of spans.entries()) startingAt[start].push(state);
  const initial = spans.map(({ start }) => (start <= margin ? 0 : -Infinity));
  const end = spans.map((span) => (span.end >= spelling.length - margin ? 0 : -Infinity));
  const edges: [number, number, number][] = [];
  const lengths = initial.map((score) => 1 - score);
  for (const [from, span] of spans.entries()) {
    edges.push([from, from, 0]);
    for (const to of startingAt[span.end]) {
      if (spans[to].label === span.label) continue;
      edges.push([from, to, 0]);
      lengths[to] = Math.min(lengths[to], lengths[from] + 1);
    }
    // A recogniser may write a space twice.
    if (span.end === span.start + 1 && spelling[span.start] === " ")
      edges.push([startingAt[span.end][0], from, 0]);
  }
  const fewest = lengths.reduce(
    (least, length, state) => Math.min(least, length - end[state]),
    Infinity,
  );
  if (fewest < Infinity) return { graph: { initial, edges, end }, fewest };
  const reached = spans[lengths.findLastIndex(Number.isFinite)].end;
  throw new InputError(`no label fits the text at ${quote(spelling.slice(reached).trim())}`);
}

function bestPath(graph: StateGraph, spans: readonly Span[], reader: FrameReader) {
  const { length } = reader;
  if (spans.length > MOST_STATES || spans.length * length > MOST_CELLS) {
    throw new LimitError(
      `the text is too long to align in one piece: it has ${spans.length} states over ${length} frames, and the limits are 65,536 states and 2^29 of both multiplied; split the recording`,
    );
  }
  // A text has few labels and many states, so each label's score is taken once a frame.
  const places = new Map<number, number>();
  const placeOf = Int32Array.from(spans, ({ label }) => intern(places, label));
  const labels = Float64Array.from(places.keys());
  const fill = (block: Float64Array, first: number, count: number): void => {
    for (let frame = first, at = 0; frame < first + count; frame++) {
      reader.moveTo(frame);
      const logs = labels.map((label) => (label === BLANK ? reader.blank : reader.log(label)));
      for (let state = 0; state < placeOf.length; state++) block[at++] = logs[placeOf[state]];
    }
  };
  try {
    return bestStatePath(graph, { length, fill });
  } catch (error) {
    if (!(error instanceof ImpossibleSequenceError)) throw error;
    throw new InputError(
      `the frames give the text a probability of zero, by frame ${error.position}`,
    );
  }
}

export function alignWith(alphabet: Alphabet, frames: Frames, text: string): Alignment {
  checkKind("text", typeof text === "string", "a string");
  const reader = new FrameReader(frames, alphabet);
  const keys = alphabet.texts.map((label) => keyOf(label, alphabet));
  const { spelling, words, margin } = spell(text, alphabet);
  const spans = spansOf(spelling, keys);
  const { graph, fewest } = graphOf(spans, spelling, margin);
  if (words.length > 0 && fewest > reader.length) {
    throw new InputError(
      `the text is too long to align: it needs ${fewest} frames or more, and there are ${reader.length}`,
    );
  }
  const { path, score } = bestPath(graph, spans, reader);

  const emitted: (Emission & { span: Span })[] = [];
  for (const [frame, state] of path.entries()) {
    const span = spans[state];
    if (span.label === BLANK) continue;
    if (state !== path[frame - 1])
      emitted.push({ span, label: span.label, start: frame, end: frame, peak: -Infinity });
    const last = emitted[emitted.length - 1];
    reader.moveTo(frame);
    last.end++;
    last.peak = Math.max(last.peak, reader.log(span.label));
  }
  let first = 0;
  const placed = words.map((word) => {
    while (emitted[first].span.end <= word.start) first++;
    let end = first;
    while (end < emitted.length && emitted[end].span.start < word.end) end++;
    return wordOf(word.text, emitted.slice(first, end));
  });
  return { words: placed, acoustic: score };
}

/**
 * Forced alignment: the likeliest path through the frames that spells `text`. Case is ignored, and so are
 * punctuation and accents that no label writes.
 *
 * @example align(frames, "the cat", { labels }).words // [{ text: "the", start: 2, end: 9, … }, …]
 */
export function align(frames: Frames, text: string, options: AlphabetOptions): Alignment {
  return alignWith(readAlphabet(checkOptions(options, ["labels", "blank"])), frames, text);
}
