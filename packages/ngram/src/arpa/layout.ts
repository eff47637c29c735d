import { InputError } from "@nlp/core";
import { LINE_FEED, MAXIMUM_ORDER, quote } from "@nlp/plumbing";
import type { ParsedPiece, Piece } from "./row-parser.js";
import { type ArpaSettings, parseSettingsLine } from "./settings.js";
import { isBlank } from "./word-reader.js";

const BACKSLASH = 0x5c;
const SECTION = /^\\(\d+)-grams:$/;
const END = "\\end\\";

/** Follows an ARPA file's outline, line by line, and checks it against the header. */
export class Layout {
  /** The number of the next line. */
  line = 1;
  readonly settings: ArpaSettings = {};
  /** The header's count for each order. */
  readonly counts: number[] = [];
  /** The order whose section is open: 0 in the header, and one above the top after `\end\`. */
  order = 0;
  #sawData = false;
  #rows = 0;
  readonly #decoder = new TextDecoder();

  get ended(): boolean {
    return this.order > this.counts.length;
  }

  /** Cuts the text into pieces. The header's lines are not among them: it reads those itself. */
  async *pieces(blocks: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
    // This runs ahead of `accept`, so it keeps its own place.
    let order = 0;
    for await (const block of blocks) {
      for (let start = 0; start < block.length; ) {
        const directive = order === 0 ? start : findDirective(block, start);
        if (directive > start) yield { order, bytes: block.subarray(start, directive) };
        if (directive === block.length) break;
        start = block.indexOf(LINE_FEED, directive) + 1 || block.length;
        const bytes = block.subarray(directive, start);
        const text = this.#decoder.decode(bytes).trim();
        if (order === 0 && this.#readHeaderLine(text)) continue;
        yield { order: 0, bytes };
        order = Number(SECTION.exec(text)?.[1]);
        if (!(order >= 1 && order <= this.counts.length)) return;
      }
    }
  }

  /** Takes account of the next piece. */
  accept({ rows, lines, fault, directive }: ParsedPiece): void {
    if (directive !== undefined) this.#openSection(directive);
    this.line += lines;
    if (fault) throw new InputError(fault);
    this.#rows += rows.length / (this.order + 2);
  }

  checkEnded(): void {
    if (this.ended) return;
    if (this.#sawData) {
      this.line--;
      throw new InputError(`the file is cut off: it stops without ${END}`);
    }
    this.line = 0;
    throw new InputError(
      "this is not a model: it is neither an @nlp binary file nor UTF-8 text with ARPA's \\data\\ line",
    );
  }

  /** Returns false for the line that ends the header. */
  #readHeaderLine(text: string): boolean {
    if (this.#sawData && text.startsWith("\\")) return false;
    if (this.#sawData) {
      if (text !== "") this.#readCount(text);
    } else if (/^[iq]ARPA\b/.test(text)) {
      throw new InputError(
        `this is IRSTLM's ${text.slice(0, 5)} format, not ARPA; convert it with compile-lm --text=yes`,
      );
    } else {
      this.#sawData = text === "\\data\\";
      Object.assign(this.settings, parseSettingsLine(text));
    }
    this.line++;
    return true;
  }

  #readCount(text: string): void {
    const expected = this.counts.length + 1;
    const match = /^ngram\s+(\d+)\s*=\s*(\d+)$/.exec(text);
    if (Number(match?.[1]) !== expected)
      throw new InputError(`expected "ngram ${expected}=COUNT", and found ${quote(text)}`);
    if (expected > MAXIMUM_ORDER) throw new InputError(`the order is above ${MAXIMUM_ORDER}`);
    this.counts.push(Number(match?.[2]));
  }

  #openSection(directive: string): void {
    const { counts } = this;
    if (!(counts[0] > 0)) throw new InputError("the header lists no unigrams");
    const next = directive === END ? counts.length + 1 : Number(SECTION.exec(directive)?.[1]);
    if (!(next > this.order && (directive === END || next <= counts.length))) {
      const expected = this.order < counts.length ? `\\${this.order + 1}-grams:` : END;
      throw new InputError(`the header calls for ${expected} here, not ${quote(directive)}`);
    }
    // An empty order may have no section at all.
    for (; this.order < next; this.order++, this.#rows = 0) {
      if (this.order > 0 && this.#rows !== counts[this.order - 1]) {
        throw new InputError(
          `the header says ${counts[this.order - 1]} ${this.order}-grams, but ${this.#rows} come before this line`,
        );
      }
    }
  }
}

/** The start of the next line that opens with a backslash, or the block's length. */
function findDirective(block: Uint8Array, from: number): number {
  for (let at = block.indexOf(BACKSLASH, from); at >= 0; at = block.indexOf(BACKSLASH, at + 1)) {
    let start = at;
    while (start > from && isBlank(block[start - 1])) start--;
    if (start === from || block[start - 1] === LINE_FEED) return start;
  }
  return block.length;
}
