import {
  checkBytes,
  damaged,
  decodeContainer,
  encodeContainer,
  requireSection,
} from "@nlp/plumbing";
import {
  type AnyHmm,
  createChain,
  createHmm,
  type Hmm,
  type Label,
  type MarkovChain,
} from "../chain/tables.js";
import {
  checkSavable,
  type EmissionKinds,
  emissionFrom,
  kindsOf,
  type ReadHmmOptions,
} from "./saved-emission.js";

function encode(
  kind: string,
  model: MarkovChain<Label> & Partial<AnyHmm>,
): Uint8Array<ArrayBuffer> {
  const { states, symbols, unknownSymbol, initial, transition, end, emission } = model;
  const series = symbols ? undefined : emission;
  if (series) checkSavable(series);
  const sections = {
    initial: new Float64Array(initial),
    transition: new Float64Array(transition.flat()),
    ...(end && { end: new Float64Array(end) }),
    ...(Array.isArray(emission) && { emission: new Float64Array(emission.flat()) }),
  };
  return encodeContainer({
    kind,
    version: series ? 2 : 1,
    metadata: { states, symbols, unknownSymbol, emission: series },
    sections,
  });
}

/** The file's tables, of the right sizes but with their values not yet checked. */
function decode(kind: string, bytes: Uint8Array | ArrayBuffer, kinds: EmissionKinds = {}): AnyHmm {
  const container = decodeContainer(checkBytes(bytes), { [kind]: kind === "hmm" ? 2 : 1 });
  const { states, symbols, unknownSymbol, emission } = Object(container.metadata);
  const hasSymbols = kind === "hmm" && emission === undefined;
  if (!Array.isArray(states) || (hasSymbols && !Array.isArray(symbols))) {
    throw damaged("its labels are missing");
  }
  const rows = (name: string, height: number, width: number): number[][] => {
    const values = requireSection(container, name, Float64Array, height * width);
    return Array.from({ length: height }, (_, row) =>
      Array.from(values.subarray(row * width, (row + 1) * width)),
    );
  };
  const size = states.length;
  const chain = {
    states,
    initial: rows("initial", 1, size)[0],
    transition: rows("transition", size, size),
    end: container.sections.end && rows("end", 1, size)[0],
  };
  return hasSymbols
    ? { ...chain, symbols, unknownSymbol, emission: rows("emission", size, symbols.length) }
    : { ...chain, emission: emission && emissionFrom(emission, kinds) };
}

/** The bytes of an HMM's binary file, which holds its numbers exactly, under a checksum. */
export const hmmToBytes = (hmm: AnyHmm): Uint8Array<ArrayBuffer> => encode("hmm", createHmm(hmm));

/** Reads what {@link hmmToBytes} wrote. */
export function hmmFromBytes(bytes: Uint8Array | ArrayBuffer): Hmm<Label, Label>;
export function hmmFromBytes(bytes: Uint8Array | ArrayBuffer, options: ReadHmmOptions): AnyHmm;
export function hmmFromBytes(
  bytes: Uint8Array | ArrayBuffer,
  options: ReadHmmOptions = {},
): AnyHmm {
  return createHmm(decode("hmm", bytes, kindsOf(options)));
}

/** The bytes of a chain's binary file. */
export const chainToBytes = (chain: MarkovChain<Label>): Uint8Array<ArrayBuffer> =>
  encode("chain", createChain(chain));

/** Reads what {@link chainToBytes} wrote. */
export const chainFromBytes = (bytes: Uint8Array | ArrayBuffer): MarkovChain<Label> =>
  createChain(decode("chain", bytes));
