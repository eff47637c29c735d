import { readdirSync, readFileSync } from "node:fs";
import { InputError } from "@nlp/core";
import { builtInEmissions, chainFromBytes, hmmFromBytes, Tagger } from "@nlp/hmm";
import { modelFromBytes } from "@nlp/ngram";
import { expect, test } from "vitest";
import { fuzz } from "./harness.js";
import { PARSERS } from "./parsers.js";
import { checkNoNaN } from "./uses.js";

test.each(Object.keys(PARSERS))(
  "mutated %s gives a typed error or a sound result",
  async (name) => {
    const { opened, refused, faults } = await fuzz(name, PARSERS[name], 1000);
    expect(faults).toEqual([]);
    expect(Math.min(opened, refused)).toBeGreaterThan(30);
  },
);

let hoard: unknown;
const refuse = () => {
  throw new InputError("refused");
};

test.each([
  ["an untyped error", () => JSON.parse("{")],
  ["NaN", () => () => checkNoNaN([{ score: Number.NaN }], "a score")],
  ["a result that cannot be used", () => refuse],
  [
    "a large allocation",
    () => {
      hoard = [hoard, new SharedArrayBuffer(2 ** 28)];
      refuse();
    },
  ],
])("the harness reports %s", async (name, open) => {
  const { faults } = await fuzz(name, { mutate: () => new Uint8Array(0), open }, 1);
  expect(faults).toHaveLength(1);
});

const READERS = {
  nlm: modelFromBytes,
  hmm: (bytes) => hmmFromBytes(bytes, { emissions: builtInEmissions }),
  chain: chainFromBytes,
  tagger: Tagger.fromBytes,
};
const packages = new URL("../../packages/", import.meta.url);
const fixtures = ["ngram", "hmm"]
  .flatMap((name) =>
    readdirSync(new URL(`${name}/fixtures`, packages)).map((file) => `${name}/fixtures/${file}`),
  )
  .filter((path) => !/(\.json|\.arpa|kenlm)$/.test(path));

test.each(fixtures)("any changed or missing byte of %s is detected", (path) => {
  const read = READERS[path.split(".").at(-1)];
  const bytes = Uint8Array.from(readFileSync(new URL(path, packages)));
  const opens = (file) => {
    try {
      return Boolean(read(file));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  expect(opens(bytes)).toBe(true);
  const missed = [...bytes.keys()].filter((at) =>
    [
      bytes.with(at, bytes[at] ^ (1 << (at % 8))),
      bytes.with(at, ~bytes[at]),
      bytes
        .slice()
        .copyWithin(at, at + 1)
        .subarray(0, -1),
      bytes.subarray(0, at),
    ].some(opens),
  );
  expect(missed).toEqual([]);
});
