import {
  InputError,
  MARKERS,
  MISSING,
  type PairSorter,
  quote,
  SpellingTable,
  withRoom,
} from "@nlp/plumbing";
import { Bytes, SPACE, sharedLength, TAB } from "./bytes.js";

const UNWRITABLE = /[\t\n\r \p{Cs}]/u;

/** Distinct words as UTF-8, numbered as they come, after the markers. It holds no strings. */
export class WordList {
  /** Each word, and then a tab. */
  readonly text = new Bytes();
  /** Word `id` lies from `starts[id]` up to `starts[id + 1]`. */
  starts = new Int32Array(256);
  size = 0;
  private readonly table = new SpellingTable();
  private readonly scratch = new Bytes();
  private readonly encoder = new TextEncoder();
  // Kept from one sorting to the next, since freed arrays linger.
  private ids = new Int32Array(0);
  private ranks = new Int32Array(0);

  constructor() {
    this.clear();
  }

  clear(): void {
    this.table.clear();
    this.size = 0;
    this.text.length = 0;
    for (const marker of MARKERS) this.idOfToken(marker);
  }

  idOfBytes(source: Bytes, start: number, end: number): number {
    const { table, text } = this;
    table.view = source.view;
    const id = table.get(start, end);
    if (id !== MISSING) return id;
    table.add(start, end, this.size);
    text.append(source, start, end);
    text.array[text.length++] = TAB;
    this.starts = withRoom(this.starts, this.size + 2);
    this.starts[this.size + 1] = text.length;
    return this.size++;
  }

  idOfToken(token: string): number {
    if (token === "" || UNWRITABLE.test(token)) {
      throw new InputError(
        `the token ${quote(token)} cannot be written in a count file, where white space separates words of UTF-8`,
      );
    }
    const { scratch } = this;
    scratch.reserve(3 * token.length);
    return this.idOfBytes(scratch, 0, this.encoder.encodeInto(token, scratch.array).written);
  }

  bytesOf(id: number): Uint8Array {
    return this.text.array.subarray(this.starts[id], this.starts[id + 1] - 1);
  }

  /** Whether word `longer` is word `id`, then a control character, then anything. */
  continuesWithControl(id: number, longer: number): boolean {
    const { starts, text } = this;
    const length = starts[id + 1] - starts[id] - 1;
    return (
      starts[longer + 1] - starts[longer] - 1 > length &&
      text.array[starts[longer] + length] < SPACE &&
      sharedLength(text.view, starts[id], text.view, starts[longer], 0, length) === length
    );
  }

  /** The ids in the byte order of their lines, and each id's place in that order. */
  sort(sorter: PairSorter): { ids: Int32Array; ranks: Int32Array } {
    const { size, starts, text } = this;
    this.ids = withRoom(this.ids, size);
    this.ranks = withRoom(this.ranks, size);
    const { ids, ranks: keys } = this;
    for (let id = 0; id < size; id++) ids[id] = id;
    // Three bytes at a time. Two words differ by the shorter one's tab, so what follows is harmless.
    for (const ties = [[0, size, 0]]; ties.length > 0; ) {
      const [start, end, depth] = ties.pop() as number[];
      for (let at = start; at < end; at++)
        keys[at] = text.view.getUint32(starts[ids[at]] + depth) >>> 8;
      sorter.sort(keys, ids, start, end);
      for (let first = start, last = start + 1; first < end; first = last++) {
        while (last < end && keys[last] === keys[first]) last++;
        if (last - first > 1) ties.push([first, last, depth + 3]);
      }
    }
    for (let rank = 0; rank < size; rank++) keys[ids[rank]] = rank;
    return { ids, ranks: keys };
  }
}
