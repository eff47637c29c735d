import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { randomHmm } from "../../../../testing/hmm-cases.js";
import { KINDS, seriesHmm } from "../../../../testing/series-cases.js";
import {
  builtInEmissions,
  chainFromBytes,
  chainToBytes,
  createChain,
  createHmm,
  defineEmission,
  gaussian,
  hmmFromBytes,
  hmmFromJson,
  hmmToBytes,
  hmmToJson,
  logLikelihood,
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

test.each([
  ["gaussian", [0.5, -1], 1 / (2 * Math.PI * Math.sqrt(1.75))],
  ["mixture", 1, (0.25 * Math.exp(-0.5) + 0.75 / Math.SQRT2) / Math.sqrt(2 * Math.PI)],
  ["poisson", 1, 0.5 * Math.exp(-0.5)],
  ["multinomial", [1, 1], 2 * 0.25 * 0.75],
])("version 2 files of a %s open", async (name, row, density) => {
  const hmm = await loadHmm(fixture(`${name}-v2.hmm`));
  expect(Math.exp(logLikelihood(hmm, [row]))).toBeCloseTo(density, 12);
  expect(await loadHmm(fixture(`${name}-v2.json`))).toEqual(hmm);
  expect(JSON.parse(hmmToJson(hmm))).toEqual(
    JSON.parse(readFileSync(fixture(`${name}-v2.json`), "utf8")),
  );
});

test.each(KINDS)("a %s model keeps every bit", (name) => {
  for (const hmm of [seriesHmm(name), seriesHmm(name, 1, 1, 1)]) {
    expect(hmmFromJson(hmmToJson(hmm), { emissions: builtInEmissions })).toEqual(hmm);
    expect(hmmFromBytes(hmmToBytes(hmm), { emissions: builtInEmissions })).toEqual(hmm);
  }
});

test("a kind opens only if it is named, and what JSON would change is not saved", async () => {
  const own = defineEmission({ kind: "own", logDensity: ({ slope }, value) => slope * value });
  const model = (slope) => ({
    states: [0],
    initial: [1],
    transition: [[1]],
    emission: own({ parameters: [{ slope }] }),
  });
  const path = join(scratchFolder(), "own.hmm");
  await saveHmm(model(-2), path);
  expect(logLikelihood(await loadHmm(path, { emissions: { own } }), [3])).toBeCloseTo(-6, 12);
  await expect(loadHmm(path)).rejects.toThrow(/kind "own"/);
  expect(() => hmmFromJson(hmmToJson(seriesHmm("poisson")), { emissions: { gaussian } })).toThrow(
    /kind "poisson"/,
  );
  for (const slope of [-Infinity, new Float64Array(1)])
    expect(() => hmmToJson(model(slope))).toThrow(/can be saved only if/);
});

test("a chain keeps its end state, and is not taken for an HMM", () => {
  expect(chainFromBytes(chainToBytes(odd).buffer)).toEqual(createChain(odd));
  expect(() => hmmFromBytes(chainToBytes(odd))).toThrow(/"chain"/);
});

test("faults in JSON are named", async () => {
  expect(() => hmmFromJson(json.replace("0.3, 0.1]", "0.3; 0.1]"))).toThrow(/line 5: .* JSON/);
  expect(() => hmmFromJson(json.replace('"version"', '"ends"'))).toThrow(/"ends" is not a field/);
  expect(() => hmmFromJson(json.replace("0.6", '"0,6"'))).toThrow(/initial .* got "0,6"/);
  expect(() => hmmFromJson(json.replace(": 1,", ": 3,"))).toThrow(/upgrade/);
  const folder = scratchFolder({ "latin1.json": Buffer.from(json, "latin1") });
  await expect(loadHmm(join(folder, "latin1.json"))).rejects.toThrow(
    /latin1.json, line 4: .* UTF-8/,
  );
});
