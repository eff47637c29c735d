/** Letters fall into this many classes: a word's edge, the commonest letters, and all the others. */
const BITS = 6;
const CLASSES = 1 << BITS;
const OTHERS = CLASSES - 1;
/** More spellings than this teach a trigram model nothing. */
const SAMPLE = 20_000;
/** A letter that no word has, such as a digit, costs what an ordinary one does: the model has no view. */
const LOG_FOREIGN_LETTER = -3;

/** The class of a word's start and end, and the history before its first letter. */
export const EDGE = 0;

/** A Witten-Bell trigram model of the letters in a vocabulary's words. It prices unknown spellings. */
export class SpellingModel {
  private readonly letters = new Map<number, { kind: number; logShare: number }>();
  /** Counts by history and class, for histories of no, one and two letters. */
  private readonly counts = [1, 2, 3].map((order) => new Int32Array(CLASSES ** order));
  /** Log probabilities by history and class. A row is filled when it is first needed. */
  private readonly logs = new Float32Array(CLASSES ** 3);

  constructor(spellings: readonly string[]) {
    const stride = Math.ceil(spellings.length / SAMPLE);
    const sample = spellings.filter((_spelling, index) => index % stride === 0);
    const totals = new Map<number, number>();
    for (const letter of sample.join("")) {
      const code = letter.codePointAt(0) as number;
      totals.set(code, (totals.get(code) ?? 0) + 1);
    }
    const ranked = [...totals].sort((left, right) => right[1] - left[1]);
    const others = ranked.slice(OTHERS - 1).reduce((sum, [, total]) => sum + total, 0);
    for (const [rank, [code, total]] of ranked.entries()) {
      const kind = Math.min(rank + 1, OTHERS);
      this.letters.set(code, { kind, logShare: kind === OTHERS ? Math.log(total / others) : 0 });
    }
    for (const spelling of sample) {
      let history = EDGE;
      for (const letter of spelling) {
        const { kind } = this.classOf(letter.codePointAt(0) as number);
        this.count(history, kind);
        history = this.after(history, kind);
      }
      this.count(history, EDGE);
    }
  }

  private count(history: number, kind: number): void {
    this.counts[0][kind]++;
    this.counts[1][((history & OTHERS) << BITS) | kind]++;
    this.counts[2][(history << BITS) | kind]++;
  }

  /** A letter's class, which is -1 if no word has it, and its log probability within that. */
  classOf(letter: number): { kind: number; logShare: number } {
    return this.letters.get(letter) ?? { kind: -1, logShare: LOG_FOREIGN_LETTER };
  }

  after(history: number, kind: number): number {
    return ((history & OTHERS) << BITS) | (kind & OTHERS);
  }

  /** log P(class | history) */
  log(history: number, kind: number): number {
    if (kind < 0) return 0;
    const at = (history << BITS) | kind;
    if (this.logs[at] === 0) this.fillRow(history);
    return this.logs[at];
  }

  private fillRow(history: number): void {
    let row = new Float64Array(CLASSES).fill(1 / CLASSES);
    for (const [length, table] of this.counts.entries()) {
      const start = (history % CLASSES ** length) * CLASSES;
      const counts = table.subarray(start, start + CLASSES);
      const total = counts.reduce((sum, count) => sum + count, 0);
      const kinds = counts.reduce((sum, count) => sum + Math.sign(count), 0) || 1;
      row = row.map((lower, kind) => (counts[kind] + kinds * lower) / (total + kinds));
    }
    this.logs.set(row.map(Math.log), history * CLASSES);
  }
}
