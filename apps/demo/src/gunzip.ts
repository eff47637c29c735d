import { InputError } from "@nlp/core";
import { Inflate } from "pako";

const damaged = (): InputError => new InputError("the gzip data is cut off or damaged");

/** Unpacks every member of a gzip file. The browser's `DecompressionStream` refuses a second one. */
export async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let inflater: Inflate | undefined;
  let input = { avail_in: 0 };
  for await (let chunk of chunks) {
    // An inflater ends where a member does, if a NUL or the end of a chunk comes next.
    while (inflater ? chunk.length > 0 : chunk.some((byte) => byte !== 0)) {
      if (!inflater) {
        chunk = chunk.subarray(chunk.findIndex((byte) => byte !== 0));
        inflater = new Inflate();
        inflater.onStart = (stream) => (input = stream);
        inflater.onEnd = () => {};
      }
      if (!inflater.push(chunk)) throw damaged();
      yield* inflater.chunks.splice(0);
      chunk = chunk.subarray(chunk.length - input.avail_in);
      if (inflater.ended) inflater = undefined;
    }
  }
  if (inflater) throw damaged();
}
