import type { CorpusSize, Spool } from "@nlp/core/node";
import { createFolder } from "@nlp/plumbing/node";
import type { Budget } from "./budget.js";
import { Mail } from "./mail.js";

/** A job gets at least this many rows of the corpus, and one part in `PIECES` of what came before. */
const PIECE_ROWS = 1 << 18;
const PIECES = 24;

/** Keeps in the mail the corpus that a budget cannot hold. */
export class MailSpool implements Spool {
  readonly readingThreads?: number;
  /** How many addresses it has used. */
  pieces = 0;
  /** The tokens of text, or the rows of count files. */
  rows = 0;
  private pieceEnd = 0;
  private readonly mail: Mail;

  constructor(
    readonly folder: string,
    private readonly budget: Pick<Budget, "fits" | "isExceeded" | "readingThreads">,
    private onNotice?: (message: string) => void,
  ) {
    this.readingThreads = budget.readingThreads;
    this.mail = new Mail(folder);
  }

  fits(size: CorpusSize): boolean {
    return this.budget.fits(size);
  }

  write(length: number, ids: Int32Array): void {
    if (this.budget.isExceeded) {
      // With a pipe, the refusal must wait for the last word, which may be hours away.
      this.onNotice?.(
        "`memory` is too small for the words of this text; reading on, only to find the size that will do",
      );
      this.onNotice = undefined;
      return;
    }
    if (this.pieces === 0) createFolder(this.folder);
    if (this.rows >= this.pieceEnd) {
      this.pieces++;
      this.pieceEnd = this.rows + Math.max(PIECE_ROWS, this.rows / PIECES);
    }
    this.mail.send("piece", this.pieces - 1, length, ids);
    this.rows += length > 0 ? ids.length / (length + 1) : ids.length;
  }
}
