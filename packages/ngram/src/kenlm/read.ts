// KenLM's binary files. docs/reference/formats.md describes the format.
import { NgramModel } from "../model.js";
import { readHeader } from "./header.js";
import { Input, type Reading } from "./input.js";
import { readProbing } from "./probing.js";
import { readTrie } from "./trie.js";
import type { KenlmOptions } from "./words.js";

/** `size` is the file's, if that is known. */
export function* parseKenlm(options: KenlmOptions, size?: number): Reading<NgramModel> {
  const input = new Input(options, size);
  const header = yield* readHeader(input);
  const parts = yield* (header.kind.isTrie ? readTrie : readProbing)(input, header, options);
  const smoothing = { name: `unknown (from KenLM, ${header.kind.name})` };
  return new NgramModel({ ...parts, normalized: true, smoothing });
}

export function kenlmFromBytes(bytes: Uint8Array, options: KenlmOptions): NgramModel {
  const reading = parseKenlm(options, bytes.length);
  for (let step = reading.next(), offset = 0; ; ) {
    if (step.done) return step.value;
    const part = bytes.subarray(offset, offset + step.value.length);
    step.value.set(part);
    offset += part.length;
    step = reading.next(part.length);
  }
}

/** Each chunk goes straight to its place, so the file is never held twice. */
export async function kenlmFromStream(
  chunks: AsyncIterable<Uint8Array>,
  options: KenlmOptions,
): Promise<NgramModel> {
  const reading = parseKenlm(options);
  let step = reading.next();
  let filled = 0;
  for await (let chunk of chunks) {
    while (!step.done && chunk.length > 0) {
      const part = chunk.subarray(0, step.value.length - filled);
      step.value.set(part, filled);
      filled += part.length;
      chunk = chunk.subarray(part.length);
      if (filled < step.value.length) break;
      step = reading.next(filled);
      filled = 0;
    }
  }
  for (; !step.done; filled = 0) step = reading.next(filled);
  return step.value;
}
