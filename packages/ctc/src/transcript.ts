import { addBytes, hasBytes } from "./bytes.js";
import { UNSPACED_LETTER } from "./letters.js";

/** A word and where it lies. In a script without spaces, each label is one. */
export interface Word {
  text: string;
  /** Its first frame, counting from 0. */
  start: number;
  /** The frame after its last. */
  end: number;
  /** From 0 to 1: the geometric mean, over its labels, of the greatest probability that each reached. */
  confidence: number;
}

/** A label in a path through the frames. */
export interface Emission {
  label: number;
  start: number;
  end: number;
  /** Its greatest log probability in those frames. */
  peak: number;
}

export function wordOf(text: string, emissions: readonly Emission[]): Word {
  const peaks = emissions.reduce((sum, { peak }) => sum + peak, 0);
  const { end } = emissions[emissions.length - 1];
  return { text, start: emissions[0].start, end, confidence: Math.exp(peaks / emissions.length) };
}

/** Turns labels into words and text. */
export class Transcript {
  /** The words that have ended, and their text. */
  readonly words: Word[] = [];
  text = "";
  private spelling = "";
  private emissions: Emission[] = [];
  private isSpaceDue = false;
  private wasUnspaced = false;
  /** An unfinished letter's bytes, and their labels. */
  private bytes = "";
  private byteEmissions: Emission[] = [];

  constructor(private readonly texts: readonly string[]) {}

  add({ label, start, end, peak }: Emission): void {
    const text = this.texts[label];
    // A copy, which does not hold on to the path before it.
    const emission = { label, start, end, peak };
    const { letters, bytes } = hasBytes(text)
      ? addBytes(this.bytes, text)
      : { letters: text, bytes: "" };
    const isContinued = /^[\udc80-\udcbf]/.test(text);
    const emissions = isContinued ? [...this.byteEmissions, emission] : [emission];
    this.bytes = bytes;
    this.byteEmissions = bytes === "" ? [] : letters === "" ? emissions : [emission];
    for (const [index, part] of letters.split(" ").entries()) {
      if (index > 0) {
        this.endWord();
        this.isSpaceDue = this.text !== "";
      }
      if (part === "") continue;
      if (!/^\p{M}/u.test(part)) {
        const isUnspaced = UNSPACED_LETTER.test(part);
        if (isUnspaced || this.wasUnspaced) this.endWord();
        this.wasUnspaced = isUnspaced;
      }
      this.spelling += part;
      this.emissions.push(...emissions);
    }
  }

  /** The whole text if these labels end it, and the words that are not among `words`. Changes nothing. */
  endedWith(emissions: readonly Emission[]): { text: string; words: Word[] } {
    const rest = new Transcript(this.texts);
    Object.assign(rest, this, { words: [], emissions: [...this.emissions] });
    for (const emission of emissions) rest.add(emission);
    rest.endWord();
    return { text: rest.text, words: rest.words };
  }

  private endWord(): void {
    if (this.spelling === "") return;
    const word = wordOf(this.spelling.normalize(), this.emissions);
    this.words.push(word);
    this.text += this.isSpaceDue ? ` ${word.text}` : word.text;
    this.spelling = "";
    this.emissions = [];
    this.isSpaceDue = false;
  }
}
