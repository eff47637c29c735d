// The jobs that read the spooled corpus. All counts follow from those of the longest n-gram that ends
// at each token: one of the top order, or a shorter one that opens with `<s>`.
import { createRandom, START_ID } from "@nlp/core";
import type { SpooledCorpus } from "@nlp/core/node";
import type { Desk } from "./desk.js";
import { NOBODY } from "./mail.js";
import { dealRows, Router, type Routes } from "./routes.js";
import { copyIds } from "./rows.js";

export interface PiecesInput {
  order: number;
  translation: SpooledCorpus["translation"];
}

/** Told of the n-gram `ids[start..start + length]`. */
export type Visit = (ids: Int32Array, start: number, length: number, count: number) => void;

/** Text under the vocabulary's ids, and how many of them only repeat the piece before. */
function translateText(
  desk: Desk,
  piece: Int32Array,
  repeated: number,
  { ids, starts }: PiecesInput["translation"],
): [Int32Array, number] {
  if (!starts) {
    for (let at = 0; at < piece.length; at++) piece[at] = ids[piece[at]];
    return [piece, repeated];
  }
  const lengthOf = (words: Int32Array): number =>
    words.reduce((sum, word) => sum + starts[word + 1] - starts[word], 0);
  const text = desk.integers(lengthOf(piece));
  let length = 0;
  for (const word of piece)
    for (let at = starts[word]; at < starts[word + 1]; at++) text[length++] = ids[at];
  return [text, lengthOf(piece.subarray(0, repeated))];
}

function visitText(text: Int32Array, repeated: number, order: number, visit: Visit): void {
  for (let at = 0, opening = -order; at < text.length; at++) {
    if (text[at] === START_ID) opening = at;
    else if (at >= repeated) {
      const start = Math.max(opening, at + 1 - order);
      visit(text, start, at + 1 - start, 1);
    }
  }
}

function visitRows(rows: Int32Array, length: number, ids: Int32Array, visit: Visit): void {
  for (let start = 0; start < rows.length; start += length + 1) {
    for (let at = start; at < start + length; at++) rows[at] = ids[rows[at]];
    visit(rows, start, length, rows[start + length]);
  }
}

/** Visits the longest n-grams of a text, and every row of count files. */
export function visitPieces(
  desk: Desk,
  shard: number,
  { order, translation }: PiecesInput,
  keep: boolean,
  visit: Visit,
): void {
  const { used } = desk;
  for (const message of desk.mail.receive("piece", shard, keep)) {
    const piece = desk.read(message);
    if (message.tag > 0) visitRows(piece, message.tag, translation.ids, visit);
    else visitText(...translateText(desk, piece, -message.tag, translation), order, visit);
    desk.used = used;
  }
}

const isLongest = (first: number, length: number, order: number): boolean =>
  length === order || (first === START_ID && length > 1);

/** About one in `every` of the longest n-grams. */
export function sample(
  desk: Desk,
  shard: number,
  input: PiecesInput & { every: number },
): Int32Array[] {
  const random = createRandom(shard);
  const ngrams: Int32Array[] = [];
  // Uneven gaps, or a text that repeats could show the same n-gram each time.
  let gap = Math.floor(input.every * random());
  visitPieces(desk, shard, input, true, (ids, start, length) => {
    if (!isLongest(ids[start], length, input.order) || gap-- > 0) return;
    gap = Math.floor((2 * input.every - 1) * random());
    ngrams.push(ids.slice(start, start + length));
  });
  return ngrams;
}

/** Collects n-grams of one length, and sends them to their shards. */
class Outbox {
  private readonly rows: Int32Array;
  private readonly shards: Int32Array;
  private readonly router: Router;
  private size = 0;

  constructor(
    private readonly desk: Desk,
    private readonly length: number,
    routes: Routes,
    room: number,
    private readonly spare: Int32Array,
  ) {
    this.rows = desk.integers(room * (length + 1));
    this.shards = desk.integers(room);
    this.router = new Router(routes);
  }

  add(ids: Int32Array, start: number, count: number): void {
    const { rows, length, size } = this;
    copyIds(ids, start, rows, size * (length + 1), length);
    rows[size * (length + 1) + length] = count;
    this.shards[size] = this.router.shardOf(ids, start);
    if (++this.size === this.shards.length) this.flush();
  }

  flush(): void {
    const { desk, length, rows, shards, router, spare } = this;
    dealRows(
      rows,
      length + 1,
      0,
      shards.subarray(0, this.size),
      router.shards,
      spare,
      (shard, own) => desk.mail.send(`tally${length}`, shard, NOBODY, own),
    );
    this.size = 0;
  }
}

/** Sends each of the longest n-grams to its shard. `routes` is by order, unigrams first. */
export function split(desk: Desk, shard: number, input: PiecesInput & { routes: Routes[] }): void {
  const { order, routes } = input;
  // The rest of the desk is for the pieces.
  const room = Math.ceil(desk.capacity / 2);
  const spare = desk.integers(room * (order + 1));
  const outboxes = routes.map(
    (own, level) =>
      new Outbox(desk, level + 1, own, level + 1 === order ? room : Math.ceil(room / order), spare),
  );
  visitPieces(desk, shard, input, false, (ids, start, length, count) => {
    if (isLongest(ids[start], length, order)) outboxes[length - 1].add(ids, start, count);
  });
  for (const outbox of outboxes) outbox.flush();
}
