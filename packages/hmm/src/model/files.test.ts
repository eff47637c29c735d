import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRandom, NlpError } from "@nlp/core";
import { decodeContainer, encodeContainer } from "@nlp/core/internal";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { randomHmm } from "../../../../testing/hmm-cases.js";
import {
  chainFromBytes,
  chainToBytes,
  createChain,
  createHmm,
  hmmFromBytes,
  hmmFromJson,
  hmmToBytes,
  hmmToJson,
  logLikelihood,
  tableFaults,
} from "../index.js";
import { loadHmm, saveHmm } from "../node/index.js";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
const json = readFileSync(fixture("weather.json"), "utf8");
const weather = hmmFromJson(json);
const odd = createHmm({
  ...randomHmm(1, 2, [null], true),
  symbols: ["__proto__", 'a "b"\n', 7],
  unknownSymbol: 7,
});
const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 5000);

test("version 1 files open", async () => {
  expect(JSON.parse(hmmToJson(weather))).toEqual(JSON.parse(json));
  expect(await loadHmm(fixture("weather-v1.hmm"))).toEqual(weather);
  expect(chainFromBytes(readFileSync(fixture("weather-v1.chain")))).toEqual(createChain(weather));
});

test.each(["model.json", "model.json.gz", "model.hmm", "model.hmm.gz"])(
  "%s keeps every label and bit",
  async (name) => {
    const path = join(scratchFolder(), name);
    await saveHmm(odd, path);
    expect(await loadHmm(path)).toEqual(odd);
  },
);

test("a chain keeps its end state, and is not taken for an HMM", () => {
  expect(chainFromBytes(chainToBytes(odd))).toEqual(createChain(odd));
  expect(() => hmmFromBytes(chainToBytes(odd))).toThrow(/"chain"/);
});

test("faults in JSON are named", async () => {
  expect(() => hmmFromJson(json.replace("0.3, 0.1]", "0.3; 0.1]"))).toThrow(/line 5: .* JSON/);
  expect(() => hmmFromJson(json.replace('"version"', '"ends"'))).toThrow(/"ends" is not a field/);
  expect(() => hmmFromJson(json.replace("0.6", '"0,6"'))).toThrow(/initial .* got "0,6"/);
  expect(() => hmmFromJson(json.replace(": 1,", ": 2,"))).toThrow(/upgrade/);
  const folder = scratchFolder({ "latin1.json": Buffer.from(json, "latin1") });
  await expect(loadHmm(join(folder, "latin1.json"))).rejects.toThrow(
    /latin1.json, line 4: .* UTF-8/,
  );
});

test("any changed or missing byte of a binary file is detected", () => {
  const bytes = hmmToBytes(odd);
  for (const at of bytes.keys()) {
    expect(() => hmmFromBytes(bytes.with(at, bytes[at] ^ 1))).toThrow(NlpError);
    expect(() => hmmFromBytes(bytes.subarray(0, at))).toThrow(NlpError);
  }
});

const random = createRandom(1);
const pick = (items) => items[Math.floor(random() * items.length)];
const strays = [
  null,
  true,
  0,
  1,
  -1,
  0.5,
  1e308,
  5e-324,
  "",
  "S",
  [],
  [[]],
  [1],
  {},
  { length: 1e9 },
  { toString: 1 },
];

/** A copy with one value, at any depth, replaced or removed. */
function mutated(value) {
  if (typeof value !== "object" || value === null || random() < 0.1) return pick(strays);
  const key = pick(Object.keys(value));
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (random() < 0.9) copy[key] = mutated(value[key]);
  else if (Array.isArray(copy)) copy.pop();
  else delete copy[key];
  return copy;
}

function expectValidOrRefused(read) {
  let hmm: ReturnType<typeof createHmm>;
  try {
    hmm = read();
  } catch (error) {
    if (error instanceof NlpError) return;
    throw error;
  }
  expect(tableFaults(hmm)).toEqual([]);
  expect(logLikelihood(hmm, hmm.symbols)).toBeLessThan(1e-5);
}

test("mutated JSON gives a typed error or a valid model", () => {
  for (let run = 0; run < FUZZ_RUNS; run++) {
    const text = run % 4 < 2 ? json : hmmToJson(odd);
    const at = Math.floor(random() * text.length);
    const edited =
      text.slice(0, at) + pick([...'0e-.,[]{}"\\ ', ""]) + text.slice(at + pick([0, 1, 5]));
    expectValidOrRefused(() =>
      hmmFromJson(run % 2 ? edited : JSON.stringify(mutated(JSON.parse(text)))),
    );
  }
});

test("a binary file with true checksums and false contents gives a typed error or a valid model", () => {
  const container = decodeContainer(hmmToBytes(odd), { hmm: 1 });
  for (let run = 0; run < FUZZ_RUNS; run++) {
    const { metadata, sections } = container;
    const [name, values] = pick(Object.entries(sections));
    const section = pick([
      values.subarray(1),
      new Uint8Array(values.length),
      values.with(0, pick([Number.NaN, Infinity, -1, random()])),
    ]);
    const change =
      run % 2 ? { metadata: mutated(metadata) } : { sections: { ...sections, [name]: section } };
    expectValidOrRefused(() => hmmFromBytes(encodeContainer({ ...container, ...change })));
  }
});
