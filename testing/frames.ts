// Made-up output of a recogniser, for the tests of @nlp/ctc.
import type { Random } from "@nlp/core";

export const LETTERS = ["", " ", ..."abcdefghijklmnopqrstuvwxyz'"];

/** A label, or the probabilities of several. */
export type Sound = string | Record<string, number>;

/** Probabilities: a frame for each sound and then a blank one, with a little for every other label. */
export function spoken(labels: readonly string[], sounds: Iterable<Sound>, blank = ""): number[][] {
  return [...sounds]
    .flatMap((sound) => [sound, blank])
    .map((sound) => {
      const given = typeof sound === "string" ? { [sound]: 1 } : sound;
      const row = labels.map((label) => given[label] ?? 1e-7);
      const sum = row.reduce((total, value) => total + value);
      return row.map((value) => value / sum);
    });
}

export function randomFrames(random: Random, length: number, width: number): number[][] {
  return Array.from({ length }, () => {
    const row = Array.from({ length: width }, () => random() ** 4 + 1e-4);
    const sum = row.reduce((total, value) => total + value);
    return row.map((value) => value / sum);
  });
}

/** Every path through the frames, with the text that it spells. `texts` is what each label writes. */
export function* everyPath(frames: number[][], texts: readonly string[]) {
  const width = texts.length;
  for (let code = 0; code < width ** frames.length; code++) {
    const path = frames.map((_row, frame) => Math.floor(code / width ** frame) % width);
    const written = path.map((label, frame) => (label === path[frame - 1] ? "" : texts[label]));
    const probability = path.reduce((product, label, frame) => product * frames[frame][label], 1);
    yield { text: written.join("").replace(/ +/g, " ").trim(), probability };
  }
}

/** A NumPy file of version 1. */
export function npyFile(descr: string, shape: number[], data: ArrayBufferView, fortran = false) {
  const order = fortran ? "True" : "False";
  const header = `{'descr': '${descr}', 'fortran_order': ${order}, 'shape': (${shape.join(", ")}), }`;
  const head = Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(117)}\n`, "latin1");
  return Buffer.concat([head, new Uint8Array(data.buffer)]);
}

export const framesFile = (frames: number[][]): Buffer =>
  npyFile("<f4", [frames.length, frames[0].length], Float32Array.from(frames.flat()));
