// The corners that run in a browser too. The suite `corners` bundles this for its page.
import { type Call, type Corner, modelCorners } from "./corner-list.js";
import { samplesOf } from "./corner-sample.js";
import { sequenceCorners } from "./corner-sequences.js";
import { textCorners } from "./corner-text.js";

export const portableCorners: Corner[] = [...modelCorners, ...textCorners, ...sequenceCorners];

export type Prepare = (corner: number, size: number) => Promise<Call>;

/** The files lie beside the page. Node has written each before the page asks for it. */
export function start(book: string, treebank: string): Prepare {
  const samples = samplesOf(book, treebank, async (name, { share }) => {
    const response = await fetch(`${share}-${name}`);
    return new Uint8Array(await response.arrayBuffer());
  });
  return async (corner, size) => portableCorners[corner].call(samples[size]);
}
