import {
  checkBytes,
  damaged,
  decodeContainer,
  encodeContainer,
  requireSection,
} from "@nlp/plumbing";
import { createChain, createHmm, type Hmm, type Label, type MarkovChain } from "../chain/tables.js";

const VERSION = 1;

function encode(
  kind: string,
  model: MarkovChain<Label> & Partial<Hmm<Label, Label>>,
): Uint8Array<ArrayBuffer> {
  const { states, symbols, unknownSymbol, initial, transition, end, emission } = model;
  const sections = {
    initial: new Float64Array(initial),
    transition: new Float64Array(transition.flat()),
    ...(end && { end: new Float64Array(end) }),
    ...(emission && { emission: new Float64Array(emission.flat()) }),
  };
  return encodeContainer({
    kind,
    version: VERSION,
    metadata: { states, symbols, unknownSymbol },
    sections,
  });
}

/** The file's tables, of the right sizes but with their values not yet checked. */
function decode(kind: string, bytes: Uint8Array | ArrayBuffer): Hmm<Label, Label> {
  const container = decodeContainer(checkBytes(bytes), { [kind]: VERSION });
  const { states, symbols, unknownSymbol } = Object(container.metadata);
  if (!Array.isArray(states) || (kind === "hmm" && !Array.isArray(symbols))) {
    throw damaged("its labels are missing");
  }
  const rows = (name: string, height: number, width: number): number[][] => {
    const values = requireSection(container, name, Float64Array, height * width);
    return Array.from({ length: height }, (_, row) =>
      Array.from(values.subarray(row * width, (row + 1) * width)),
    );
  };
  const size = states.length;
  return {
    states,
    symbols,
    unknownSymbol,
    initial: rows("initial", 1, size)[0],
    transition: rows("transition", size, size),
    end: container.sections.end && rows("end", 1, size)[0],
    emission: kind === "hmm" ? rows("emission", size, symbols.length) : [],
  };
}

/** The bytes of an HMM's binary file, which holds its numbers exactly, under a checksum. */
export const hmmToBytes = (hmm: Hmm<Label, Label>): Uint8Array<ArrayBuffer> =>
  encode("hmm", createHmm(hmm));

/** Reads what {@link hmmToBytes} wrote. */
export const hmmFromBytes = (bytes: Uint8Array | ArrayBuffer): Hmm<Label, Label> =>
  createHmm(decode("hmm", bytes));

/** The bytes of a chain's binary file. */
export const chainToBytes = (chain: MarkovChain<Label>): Uint8Array<ArrayBuffer> =>
  encode("chain", createChain(chain));

/** Reads what {@link chainToBytes} wrote. */
export const chainFromBytes = (bytes: Uint8Array | ArrayBuffer): MarkovChain<Label> =>
  createChain(decode("chain", bytes));
